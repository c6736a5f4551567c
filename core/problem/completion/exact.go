package completion

import (
	"math"
	"slices"
)

// A fit that leaves no residual, with fewer unknowns than there are entries, would
// predict any entry that the others determine. Held-out entries cannot always show that,
// as hiding some leaves others undetermined. So such a fit is looked for on the whole table.

const (
	// exactResidual is the root mean square, in the columns' own units, that counts as none.
	exactResidual = 1e-9
	// exactTolerance ends a fit whose cost levels off. On the way to zero each step removes much more.
	exactTolerance = 1e-3
	exactPasses    = 400
)

// wholeFit is a candidate fitted to all the entries without a ridge.
type wholeFit struct {
	candidate
	// estimate is the loss expected on new entries, by generalised cross-validation.
	// It is infinite if the fit is not overdetermined.
	estimate float64
	exact    bool
}

// fitWhole improves the start that it is given for the problem, unless there are too many unknowns.
func (s *search) fitWhole(c candidate, most int, start func(*subspace) []float64) wholeFit {
	c.ridge, c.baselines, c.models, c.whole, c.score = 0, nil, nil, nil, score{}
	fit := wholeFit{candidate: c, estimate: math.Inf(1)}
	if s.err != nil || s.passesLeft() < 2*leastTrialPasses || (s.options.Ridge != nil && *s.options.Ridge != 0) {
		return fit
	}
	p := newSubspace(s.prepare(c, nil), c.rank, 0)
	entries, spare := float64(p.seen.Len()), float64(p.spareEntries())
	if spare <= 0 {
		return fit
	}
	x := start(p)
	s.minimise(p, x, c.chained, exactTolerance, min(most, s.passesLeft()-2))
	if p.misfit < 1e-9*p.meanSquare && s.passesLeft() > leastTrialPasses {
		s.minimise(p, slices.Clone(p.evaluated), c.chained, 1e-8, min(most, s.passesLeft()-2))
	}
	if fit.whole = s.model(p); s.err != nil {
		return fit
	}
	squares := 0.0
	for e, residual := range p.residuals(fit.whole).values {
		j := int(p.seen.cols[e])
		residual *= p.unit * p.scaleOf(j) / s.columns.units[j]
		squares += residual * residual
	}
	fit.estimate, fit.exact = squares*entries/spare/spare, squares <= exactResidual*exactResidual*entries
	return fit
}

// spareEntries returns the number of entries less that of the unknowns.
func (p *subspace) spareEntries() int {
	k, width := p.design.k, p.unknownsPerColumn()
	spare := p.seen.Len() + k*width // as many only choose the basis
	for _, count := range p.columnCounts {
		spare -= min(int(count), width)
	}
	for i := range p.seen.n {
		spare -= min(p.seen.starts[i+1]-p.seen.starts[i], k)
	}
	if spare >= p.seen.Len() || p.d <= k {
		return 0
	}
	return spare
}

func (p *subspace) unknownsPerColumn() int {
	if p.offsets == None {
		return p.r
	}
	return p.r + 1
}

// seekExact looks for an exact fit from a candidate. Needless directions also fit exactly,
// and leave the gaps undetermined, so it takes the lowest rank that does.
func (s *search) seekExact(c candidate) {
	// With this much of the means' loss left, or of the variance after a fit without ridge, the table has noise.
	const hopeless, noisy = 0.5, 1e-5
	if s.exact.whole != nil || !c.scored() || c.directions() == 0 || c.level > hopeless*s.means.level {
		return
	}
	near := func(model *Model) func(*subspace) []float64 {
		return func(p *subspace) []float64 { return s.startFrom(p, model) }
	}
	found := s.fitWhole(c, exactPasses/4, near(c.models[0]))
	if !(found.estimate < noisy) {
		return
	}
	lower := c
	for lower.rank = max(s.leastRank, c.rank/2); lower.rank < c.rank; lower.rank++ {
		if fit := s.fitWhole(lower, exactPasses/4, near(found.whole)); fit.exact {
			s.exact = fit.candidate
			return
		}
	}
	if !found.exact {
		found = s.fitWhole(c, exactPasses, near(found.whole))
	}
	if found.exact {
		s.exact = found.candidate
	}
}

// asGiven drops the scale of an exact fit if it stays exact, and then scores it.
func (s *search) asGiven(exact candidate) candidate {
	if s.options.Scale == nil && exact.scale != nil {
		unscaled := exact
		unscaled.scale = nil
		if fit := s.fitWhole(unscaled, trialPasses/2, func(p *subspace) []float64 { return s.startFrom(p, exact.whole) }); fit.exact {
			exact = fit.candidate
		}
	}
	s.exact = candidate{}
	return s.try(exact)
}
