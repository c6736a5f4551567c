package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lincg"
)

// differenceStep is the relative length of the step in a difference of gradients.
const differenceStep = 1e-6

// newtonLength estimates the relative distance from p to the solution, as
// ‖H⁻¹·gradient‖. It stops as soon as that is known to pass the tolerance, or H
// is found not to be convex. Each product with H costs a pass. A part of the
// gradient no larger than rounding is ignored.
//
// The curvature along the gradient would not do: one stiff direction can make up
// most of the gradient, while a gentle one holds all the distance. Conjugate
// gradients strip off the stiff ones.
func (r *run) newtonLength(p *point, floor, rounding float64) (length float64, convex bool, err error) {
	const (
		mostProducts = 12
		enough       = 1e-4 // of the gradient left, which is above the differences' own error
	)
	// Dividing by the gradient's norm keeps squares in range, whatever the cost's scale.
	newton := floats.ScaleTo(r.vector(), -1/p.norm, p.Gradient)
	differences, cg := r.newDifferences(), lincg.New(len(newton))
	left := 1.0
	outcome, err := cg.Solve(newton, newton, lincg.System{
		MaxProducts:  mostProducts,
		Precondition: func(v []float64) { r.space.Project(v, p.x, v) },
		Multiply: func(dst, v []float64) error {
			err := differences.hessian(dst, p, v)
			floats.Scale(1/p.norm, dst)
			return err
		},
		Done: func(x, residual []float64) bool {
			before := left
			left = dense.Norm(residual)
			// A sudden fall strips a stiff direction, and says nothing yet of the curvature of what is left.
			sudden := left < before/100 && left > 100*array.Float64Precision
			return !(r.relative(x, p.x, floor) <= r.Tolerance) || (left <= enough && !sudden) || left*p.norm <= rounding
		},
	})
	if outcome.Ending == lincg.NegativeCurvature {
		kernel.Axpy(-1/outcome.Curvature, cg.Direction, newton)
	}
	length = r.relative(newton, p.x, floor)
	if math.IsNaN(length) || outcome.Ending == lincg.NotFinite {
		length = math.Inf(1)
	}
	return length, outcome.Ending != lincg.NegativeCurvature, err
}

// gradientRounding spends a pass on how much the gradient changes when only the last bits of p do.
func (r *run) gradientRounding(p *point) (float64, error) {
	step, change := r.vector(), r.vector()
	manifold.RandomTangent(r.space, step, p.x, r.rng)
	if r.scaled != nil {
		floats.Mul(step, r.unitsAt(p.x, toleranceFloor))
	}
	err := r.newDifferences().hessian(change, p, step)
	return array.Float64Precision * floats.Norm(change, 2), err
}

// differences measures how the full gradient changes near a point, at a pass a time.
type differences struct {
	*run
	near *point
	step []float64
}

func (r *run) newDifferences() differences { return differences{r, r.newPoint(), r.vector()} }

// hessian sets dst to the product of the Hessian at p with v.
func (d differences) hessian(dst []float64, p *point, v []float64) error {
	d.space.Project(d.step, p.x, v)
	h := differenceStep / d.relative(d.step, p.x, differenceFloor)
	floats.Scale(h, d.step)
	err := d.gradientChange(dst, p, d.step)
	floats.Scale(1/h, dst)
	return err
}

// gradientChange sets dst to grad f(p + step) − grad f(p), as a tangent at p.
func (d differences) gradientChange(dst []float64, p *point, step []float64) error {
	if err := d.afford(d.reserved); err != nil {
		return err
	}
	d.move(d.near.x, p.x, step)
	err := d.evaluate(d.near, d.fullPass)
	d.space.Transport(dst, d.near.x, p.x, d.near.Gradient)
	floats.Sub(dst, p.Gradient)
	if !d.near.finite() {
		dense.Fill(dst, math.NaN())
	}
	return err
}
