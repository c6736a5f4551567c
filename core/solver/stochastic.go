package solver

import (
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// stochastic is what the mini-batch methods share: loops of cheap steps along
// an estimate v, each loop ended by a look at all the data.
type stochastic struct {
	*run
	sampler sampler
	tuner   *tuner // nil if the caller set the step
	plan    plan

	anchor, end *point // where the loop began, and scratch for where it ends
	t           int    // steps taken in the loop
	x, previous []float64
	v           []float64
	batch       []int

	grad, stride []float64 // scratch
}

func newStochastic(r *run) (*stochastic, error) {
	anchor, err := r.begin(r.pass)
	if err != nil {
		return nil, err
	}
	s := &stochastic{
		run: r, sampler: newSampler(r), anchor: anchor, end: r.newPoint(),
		x: r.vector(), previous: r.vector(), v: r.vector(), grad: r.vector(), stride: r.vector(),
	}
	if r.Step == 0 {
		s.tuner = newTuner(r, s.sampler)
	}
	return s, s.beginLoop()
}

func (s *stochastic) beginLoop() error {
	s.plan = givenPlan(s.run)
	if s.tuner != nil {
		var err error
		s.plan, err = s.tuner.plan(s.anchor)
		if err != nil {
			return err
		}
	}
	if s.RandomRestart { // the steps after the chosen iterate would change nothing
		s.plan.steps = s.rng.IntN(s.plan.steps)
	}
	if cap(s.batch) < s.plan.batch {
		s.batch = make([]int, s.plan.batch)
	}
	s.batch = s.batch[:s.plan.batch]
	s.t = 0
	copy(s.x, s.anchor.x)
	copy(s.v, s.anchor.Gradient)
	return s.afford(0)
}

func (s *stochastic) drawBatch() {
	if s.harness.Draw != nil {
		s.harness.Draw(s.batch, len(s.history)-1, s.t)
	} else {
		s.sampler.draw(s.batch)
	}
}

// advance moves from x against v, preconditioned if the step is automatic. It returns
// whether the loop can go on, to a step of so many single-sample gradients.
func (s *stochastic) advance(step float64, gradients int) (more bool, err error) {
	var exact *point
	if s.t == 0 {
		exact = s.anchor
	}
	if err := s.report(s.x, s.v, exact); err != nil {
		return false, err
	}
	direction := s.v
	if s.tuner != nil {
		step, direction = s.tuner.steer(step, s.v, s.x, s.anchor)
	}
	s.x, s.previous = s.previous, s.x
	s.move(s.x, s.previous, floats.ScaleTo(s.stride, -step, direction))
	s.t++
	s.iteration++
	return s.t <= s.plan.steps && dense.Finite(kernel.Dot(s.x, s.x)) && s.afford(gradients) == nil, nil
}

// reduce finishes a step of a variance-reduced method.
func (s *stochastic) reduce(leave bool) error {
	more, err := s.advance(s.plan.step, 2*len(s.batch))
	if err != nil || (more && !leave) {
		return err
	}
	copy(s.end.x, s.x)
	if err := s.evaluate(s.end, s.pass); err != nil {
		return err
	}
	return s.nextLoop(more)
}

// nextLoop starts again from the evaluated end of the loop. With an automatic
// step, a loop that did harm is undone instead.
func (s *stochastic) nextLoop(earlyExit bool) error {
	keep := true
	if s.tuner != nil {
		keep = s.tuner.review(s.anchor, s.end)
	}
	if keep {
		s.anchor, s.end = s.end, s.anchor
	} else if s.tuner.exhausted() {
		return s.stall(s.anchor)
	}
	if err := s.check(s.anchor, earlyExit); err != nil {
		return err
	}
	return s.beginLoop()
}
