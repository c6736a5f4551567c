package completion

import (
	"cmp"
	"slices"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

const (
	// Each trial is solved only as far as its held-out error can tell.
	trialTolerance = 2e-4
	trialPasses    = 30
	// leastTrialPasses is for a start, a step and the predictions.
	leastTrialPasses = startSweeps + 4

	// maxRidge leaves only the offsets.
	maxRidge = 1e12
)

// candidate is one way to fit the table. A changed copy of a tried one starts from its fits.
type candidate struct {
	preparation
	rank  int
	ridge float64
	// chained candidates are fitted by [gaussNewton].
	chained bool
	// whole is its fit to all the entries, if it was found that way.
	whole *Model

	// By fold.
	baselines []*baseline
	models    []*Model
	score
}

// directions is the rank that is used.
func (c candidate) directions() int {
	if c.ridge == maxRidge {
		return 0
	}
	return c.rank
}

func (c candidate) withRidge(ridge float64) candidate {
	c.ridge = ridge
	return c
}

func (c candidate) prepared(change func(*preparation)) candidate {
	change(&c.preparation)
	c.baselines = nil
	return c
}

// try fits and scores a candidate. It has no score if the budget is spent, or the search has failed.
func (s *search) try(c candidate) candidate {
	folds := len(s.hidden)
	from := c.models
	c.score = score{}
	if s.err != nil || s.exact.whole != nil || s.passesLeft() < leastTrialPasses*folds {
		return c
	}
	if c.baselines == nil {
		c.baselines = make([]*baseline, folds)
		for f, hidden := range s.hidden {
			c.baselines[f] = s.prepare(c, hidden)
		}
	}
	c.models = make([]*Model, folds)
	for f, b := range c.baselines {
		start := c.whole
		if from != nil {
			start = from[f]
		}
		most := min(max(s.passesLeft()/(folds-f), leastTrialPasses)-startSweeps-2, trialPasses)
		p := newSubspace(b, c.rank, c.ridge)
		s.minimise(p, s.startFrom(p, start), c.chained, trialTolerance, most)
		c.models[f] = s.model(p)
		if s.err != nil {
			return c
		}
	}
	if from != nil {
		c.whole = nil
	}
	c.score = s.heldOut.score(s.table, s.columns.units, func(e heldEntry) float64 { return c.models[e.fold].at(e.row, e.col) })
	return c
}

func (s *search) fail(err error) { s.err = cmp.Or(s.err, err) }

func (s *search) prepare(c candidate, hidden []bool) *baseline {
	b, err := newBaseline(s.ctx, s.table, hidden, s.columns, c.preparation, c.rank)
	s.fail(err)
	return b
}

// startFrom returns a first point for p: near a model, or a cold one if that is nil.
func (s *search) startFrom(p *subspace, model *Model) (x []float64) {
	// A start is needed even if the search's own budget is spent, and leaves a pass of the whole.
	sweeps := int(max(min(s.maxPasses-s.passes-1, startSweeps), 0))
	var err error
	if model == nil || model.Basis.Shape[1] < p.r {
		s.passes += float64(sweeps)
	}
	if model == nil {
		x, err = p.coldStart(s.ctx, sweeps, s.rng)
	} else {
		x, err = p.warmStart(s.ctx, model, s.rng)
	}
	s.fail(err)
	return x
}

// minimise improves x in at most so many passes, and one more if it takes that to leave p evaluated at the best point.
func (s *search) minimise(p *subspace, x []float64, chained bool, tolerance float64, most int) {
	if s.err != nil {
		return
	}
	if chained && s.affords(s.order.factorFlops(p.r+1), p.r) {
		passes, err := newGaussNewton(p, s.order).minimise(s.ctx, x, tolerance, most, s.outOfTime)
		s.passes += float64(passes)
		s.fail(err)
		return
	}
	result, err := solver.Minimize(s.ctx, p, solver.Settings{
		Method: solver.LBFGS, Start: x, Tolerance: tolerance, MaxPasses: float64(max(most, 1)), MaxSeconds: max(s.secondsLeft(), 1e-9),
	})
	if err != nil {
		s.fail(err)
		return
	}
	s.passes += result.Passes + s.evaluateAt(p, result.Point.Data)
}

// evaluateAt makes x the point evaluated, and returns the passes that took.
func (s *search) evaluateAt(p *subspace, x []float64) float64 {
	if slices.Equal(p.evaluated, x) {
		return 0
	}
	s.fail(p.Evaluate(s.ctx, &problem.Evaluation{Gradient: make([]float64, len(x))}, x))
	return 1
}

func (s *search) model(p *subspace) *Model {
	if s.err != nil {
		return nil
	}
	s.passes++
	m, err := p.model(s.ctx)
	s.fail(err)
	return &m
}
