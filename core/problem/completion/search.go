package completion

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// search chooses whatever the options leave open, by one principle: candidates are
// compared on held-out entries, in each column's own units. It begins at the columns'
// means, and takes on more complexity only where that wins by more than chance.
type search struct {
	ctx     context.Context
	options Options
	table   *Table
	columns *columns
	// order is nil unless the entries form a chain, or are few.
	order   *ordering
	chained bool
	// The ranks allowed.
	leastRank, mostRank int
	rng                 *rand.Rand
	budget
	heldOut
	// means is the score of the columns' means.
	means score
	// exact is a fit with no residual, once there is one. That ends the trials.
	exact candidate
	// err is the first failure, after which every step does nothing.
	err error
}

// plain is the candidate to begin with, and the answer if nothing can be tried.
func (s *search) plain() candidate {
	c := candidate{rank: s.leastRank, ridge: maxRidge}
	c.preparation = preparation{offsets: cmp.Or(s.options.Offsets, Columns), outliers: s.columns.outliers, meanColumns: s.columns.constant}
	if c.offsets == None {
		c.meanColumns = make([]bool, s.table.d)
	}
	if s.options.Ridge != nil {
		c.ridge = *s.options.Ridge
	}
	switch units, scale := s.columns.units, s.options.Scale; {
	case scale == nil && slices.Min(units) < slices.Max(units):
		c.scale = units
	case scale != nil && *scale:
		c.scale = slices.Clone(units)
		for j, deviation := range s.columns.deviations {
			c.scale[j] = cmp.Or(deviation, units[j])
		}
	}
	return c
}

// choose returns the best candidate. It has no score if there was nothing to choose, or no way to.
func (s *search) choose() candidate {
	plain := s.plain()
	given := s.options.Ridge != nil && s.options.Offsets != "" && s.leastRank == s.mostRank && (s.options.Scale != nil || plain.scale == nil)
	if given || s.table.Len() < 2 {
		return plain
	}
	s.findChain()
	folds := s.passesLeft() / passesPerFold
	if s.chained && s.table.pairs() > fewPairs { // Gauss–Newton steps are dear
		folds = min(folds, 2)
	}
	s.heldOut = newHeldOut(s.table, folds, s.rng)
	s.scoreMeans(plain)

	var chain candidate
	if s.order != nil {
		var exact bool
		if chain, exact = s.leastSquares(plain); exact {
			return s.asGiven(chain)
		}
		if chain.whole != nil && s.chained {
			chain = s.improve(s.try(chain))
		}
	}
	// Where least squares leaves so little, nothing else could gain much.
	const little = 0.02
	best := chain
	if !chain.scored() || chain.level > little*s.means.level {
		best = s.improve(s.first(plain))
	}
	switch {
	case s.exact.whole != nil:
		return s.asGiven(s.exact)
	case chain.scored() && !best.beats(chain.score): // others can fit near the chain as well, with a twist in it
		best = chain
	case !best.scored() && s.options.Ridge == nil: // this much ridge halves a row's coefficients
		best.rank, best.ridge = cmp.Or(s.options.Rank, 1), float64(s.table.Len())/float64(s.table.n)/float64(s.table.d)
	}
	if s.seekExact(best); s.exact.whole != nil {
		return s.asGiven(s.exact)
	}
	return s.guard(best)
}

func (s *search) scoreMeans(plain candidate) {
	var means [][]float64
	for _, hidden := range s.hidden {
		own, _ := s.columns.means(s.table.where(func(e int, _ int32) bool { return !hidden[e] && !plain.outliers[e] }), false)
		means = append(means, own)
	}
	s.means = s.heldOut.score(s.table, s.columns.units, func(e heldEntry) float64 { return means[e.fold][e.col] })
}

// first takes the first step from the means. A constant in each row is as much to fit
// as one direction, less the direction itself, so it is preferred if it does as well.
func (s *search) first(plain candidate) candidate {
	best := s.try(plain)
	if s.options.Offsets != "" || s.leastRank > 1 || s.options.Ridge != nil {
		return best
	}
	both := best.prepared(func(p *preparation) { p.offsets = Both })
	both.models = nil
	if both = s.try(both); !both.beatsBy(best.score, clearly) {
		return best
	}
	if one := s.withRank(best, 1); one.beats(both.score) {
		return one
	}
	return both
}
