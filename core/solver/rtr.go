package solver

import (
	"errors"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lincg"
)

// trustRegions is the Riemannian trust-region method (Absil, Baker and Gallivan, 2007):
//
//	η ≈ argmin ⟨grad f, η⟩ + ½⟨Hη, η⟩ within the radius, by truncated CG
//	ρ = (f(w) − f(R(w, η))) / the model's decrease
//
// A step with a poor ρ is shortened along its own line, which needs no more products with H.
type trustRegions struct {
	*run
	by          evaluator
	differences differences
	cg          *lincg.Solver

	here, trial             *point
	step, leaving, arriving []float64
	// radius is in the preconditioner's norm, if there is one.
	radius    float64
	firstNorm float64
	shortened int // steps that the cost rejected at their full length
}

func newTrustRegions(r *run) (stepper, error) {
	if r.Step != 0 {
		return nil, fault.New(fault.BadOption, "the rtr solver chooses its own steps; leave step out")
	}
	t := trustRegionsFor(r)
	here, err := r.begin(t.by)
	if err != nil {
		return nil, err
	}
	t.startAt(here)
	return t, nil
}

// trustRegionsFor returns a state that still needs startAt.
func trustRegionsFor(r *run) *trustRegions {
	t := &trustRegions{
		run: r, by: r.pass, differences: r.newDifferences(), cg: lincg.New(r.space.Len()),
		trial: r.newPoint(), step: r.vector(), leaving: r.vector(), arriving: r.vector(),
	}
	if t.secondOrder != nil {
		t.by = r.expand
	}
	return t
}

func secondOrderOf(p problem.Problem) problem.SecondOrder {
	if twice, ok := p.(problem.TwiceDifferentiable); ok {
		return twice.SecondOrder()
	}
	convex, _ := p.(problem.SecondOrder)
	return convex
}

func (t *trustRegions) startAt(p *point) {
	t.here, t.firstNorm = p, p.norm
	t.radius = t.firstRadius()
}

// firstRadius is the length of the first step that L-BFGS would try.
func (t *trustRegions) firstRadius() float64 {
	x, gradient := t.here.x, t.here.Gradient
	if t.preconditioner == nil {
		return t.stepWithin(1, x, gradient) / 2 * t.here.norm
	}
	copy(t.step, gradient)
	t.precondition(t.step, t.here)
	return min(1, t.stepWithin(mostGrowth, x, t.step)) * math.Sqrt(kernel.Dot(gradient, t.step))
}

func (t *trustRegions) Step() error {
	if err := t.report(t.here.x, nil, t.here); err != nil {
		return err
	}
	model, err := t.minimizeModel()
	if _, atLimit := errors.AsType[stop](err); err != nil && (!atLimit || model.Products == 0) {
		return err // otherwise the last pass goes to the step so far
	}
	slope := kernel.Dot(t.here.Gradient, t.step)
	bend := -slope - model.Decrease*t.here.norm // ½⟨Hη, η⟩
	length := t.relative(t.step, t.here.x, toleranceFloor)

	longest := min(1, t.stepWithin(mostGrowth, t.here.x, t.step))
	for share := longest; slope < 0 && share*length > array.Float64Precision; share /= 4 {
		change, err := t.try(share)
		if err != nil {
			return err
		}
		if ratio := change / (share * (slope + share*bend)); ratio > 0.1 {
			if share < longest {
				t.shortened++
			}
			t.adjustRadius(ratio, share, model.Length)
			t.here, t.trial = t.trial, t.here
			t.iteration++
			return t.check(t.here, false)
		}
	}
	return t.stall(t.here)
}

// minimizeModel sets the step. The model is divided by the gradient's norm, which
// keeps squares in range whatever the cost's scale.
func (t *trustRegions) minimizeModel() (lincg.Outcome, error) {
	// Asking for more as the gradient falls makes the convergence superlinear. But
	// differences have few digits, and there is no use in going far past the tolerance.
	const loosest, tightest = 0.1, 1e-5
	needed := t.Tolerance * t.curvature / t.relative(t.here.Gradient, t.here.x, toleranceFloor)
	target := min(max(math.Sqrt(t.here.norm/t.firstNorm), needed/10, tightest), loosest)
	return t.cg.Solve(t.step, floats.ScaleTo(t.step, -1/t.here.norm, t.here.Gradient), lincg.System{
		Multiply:     t.multiply,
		Precondition: t.preconditionResidual,
		Radius:       t.radius,
		MaxProducts:  max(4*len(t.step), 50), // rounding delays CG past its theoretical end
		Done:         func(_, residual []float64) bool { return dense.Norm(residual) <= target },
	})
}

// preconditionResidual also removes what rounding has left outside the tangent space.
func (t *trustRegions) preconditionResidual(v []float64) {
	t.space.Project(v, t.here.x, v)
	t.precondition(v, t.here)
}

// multiply spends a pass on Hv, and leaves one for trying the step. Where H is not
// finite the model is linear.
func (t *trustRegions) multiply(dst, v []float64) error {
	if err := t.afford(t.problem.Samples()); err != nil {
		return err
	}
	err := t.differences.product(dst, t.here, v)
	floats.Scale(1/t.here.norm, dst)
	if !dense.Finite(floats.Sum(dst)) {
		clear(dst)
	}
	return err
}

// try evaluates a share of the step, and returns the change in the cost.
func (t *trustRegions) try(share float64) (float64, error) {
	if err := t.afford(0); err != nil {
		return 0, err
	}
	t.move(t.trial.x, t.here.x, floats.ScaleTo(t.leaving, share, t.step))
	t.space.Transport(t.arriving, t.here.x, t.trial.x, t.leaving)
	err := t.evaluate(t.trial, t.by)
	return t.costChange(t.here, t.trial, t.leaving, t.arriving), err
}

// adjustRadius follows an accepted share of a step of that length.
func (t *trustRegions) adjustRadius(ratio, share, length float64) {
	switch {
	case ratio < 0.25:
		t.radius = share * length / 2
	case share < 1:
		t.radius = 2 * share * length
	case ratio > 0.95:
		t.radius = max(t.radius, 4*length)
	case ratio > 0.75:
		t.radius = max(t.radius, 2*length)
	}
}
