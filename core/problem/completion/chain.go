package completion

import "math"

const (
	// A Gauss–Newton step, or a propagation, may cost as much as mostPassesPerStep passes, besides freeFlops.
	mostPassesPerStep = 150
	freeFlops         = 4e7
	// A table with at most fewPairs pairs of entries in its rows has too few to hold out, and costs little to try.
	fewPairs = 2000
)

// findChain sets s.order if the table calls for Gauss–Newton steps, and s.chained if that is for its pattern.
func (s *search) findChain() {
	s.chained = s.affords(0, s.leastRank) && s.table.chained(s.rng)
	if s.chained || s.table.pairs() <= fewPairs {
		s.order = newOrdering(s.table)
	}
}

// affords reports whether to spend so many flops, besides those for each pair of entries in a row.
func (s *search) affords(flops float64, rank int) bool {
	width, pass := float64(rank+1), float64(s.table.Len())*float64((rank+4)*(rank+4))
	return flops+width*width*s.table.pairs() <= freeFlops+mostPassesPerStep*pass
}

// leastSquares fits the whole of a chained table with ever more unknowns, and
// returns the first fit that is exact or else the most promising, if any.
func (s *search) leastSquares(from candidate) (best candidate, exact bool) {
	kinds := []Offsets{None, Columns, Both}
	if s.options.Offsets != "" {
		kinds = []Offsets{s.options.Offsets}
	}
	from.chained = true
	lowest, last := math.Inf(1), s.leastRank+2
	for from.rank = s.leastRank; from.rank <= min(s.mostRank, last) && s.affords(0, from.rank); from.rank++ {
		for _, from.offsets = range kinds {
			fit := s.fitWhole(from, chainPasses, s.chainStart)
			if fit.exact {
				return fit.candidate, true
			}
			if fit.estimate < 0.97*lowest {
				best, lowest, last = fit.candidate, fit.estimate, from.rank+2
				if s.options.Ridge == nil {
					best.ridge = s.noiseRidge(fit.estimate, from.rank)
				}
			}
		}
	}
	return best, false
}

// chainPasses is about twice what a propagated start needs, if its rank is right.
const chainPasses = 24

// chainStart returns the point of a [propagation]. The passes over its first columns count by their share of the entries.
func (s *search) chainStart(p *subspace) []float64 {
	const firstPasses = 100
	g, first, in := newPropagation(p)
	before := s.passes
	x := s.startFrom(first, nil)
	if s.err != nil {
		return nil
	}
	steps := newGaussNewton(first, newOrdering(first.seen))
	steps.damping = 1e-2
	passes, err := steps.minimise(s.ctx, x, exactTolerance, min(firstPasses, s.passesLeft()-leastTrialPasses), s.outOfTime)
	s.passes = before + 1 + (s.passes-before+float64(passes))*float64(first.seen.Len())/float64(max(p.seen.Len(), 1))
	if err == nil {
		x, err = g.extend(s.ctx, x, in, s.rng)
	}
	s.fail(err)
	return x
}
