package solver

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lincg"
)

// estimateResidual is the length of a Newton step, or infinite where that is not
// worth measuring or leads to no minimum. A curvature from elsewhere only says
// when it is time to measure.
func (r *run) estimateResidual(p *point, lastChance bool) (float64, error) {
	if p.norm == 0 {
		return 0, r.surveyCurvature(p)
	}
	floor := toleranceFloor
	if lastChance && r.nearOrigin(p.x, r.Tolerance) { // zero has no digits of its own to get right
		floor = 1
	}
	slope := r.relative(p.Gradient, p.x, floor)
	if r.curvature != 0 && slope > r.Tolerance*r.curvature && !lastChance {
		return math.Inf(1), nil
	}
	length, last, convex, err := r.newtonLength(p, floor)
	r.curvature = slope / length
	if !convex {
		length = math.Inf(1)
	}
	if err != nil || (length > r.Tolerance && !lastChance) {
		return length, err
	}
	if err := r.surveyCurvature(p); err != nil || length <= r.Tolerance {
		return length, err
	}
	return length, r.suspectSymmetry(p, last, floor)
}

// newtonLength estimates the relative distance from p to the solution, as
// ‖H⁻¹·gradient‖, and returns the last direction that added to it. It stops as
// soon as it is known which side of the tolerance that lies, or H is found not to
// be convex. Each product with H costs a pass.
//
// The curvature along the gradient would not do: one stiff direction can make up
// most of the gradient, while a gentle one holds all the distance. Conjugate
// gradients strip off the stiff ones.
func (r *run) newtonLength(p *point, floor float64) (length float64, last []float64, convex bool, err error) {
	const (
		mostProducts = 12
		enough       = 1e-4 // of the gradient left, which is above the differences' own error
	)
	// Dividing by the gradient's norm keeps squares in range, whatever the cost's scale.
	newton := floats.ScaleTo(r.vector(), -1/p.norm, p.Gradient)
	r.space.Project(newton, p.x, newton) // a gradient that is only rounding need not be a tangent
	differences, cg := r.newDifferences(), lincg.New(len(newton))
	left, products := 1.0, 0
	var surveyErr error
	outcome, err := cg.Solve(newton, newton, lincg.System{
		MaxProducts:  mostProducts,
		Precondition: func(v []float64) { r.space.Project(v, p.x, v) },
		Multiply: func(dst, v []float64) error {
			products++
			err := differences.product(dst, p, v)
			floats.Scale(1/p.norm, dst)
			r.space.Project(dst, p.x, dst)
			return err
		},
		Done: func(x, residual []float64) bool {
			before, room := left, r.Tolerance-r.relative(x, p.x, floor)
			left = dense.Norm(residual)
			// A sudden fall strips a stiff direction, and says nothing yet of the curvature of what is left.
			sudden := left < before/100 && left > 100*array.Float64Precision
			if !(room >= 0) || (left <= enough && !sudden) {
				return true
			}
			// The point has come this far, so it will need the survey, which bounds what is left.
			if products == 2 {
				surveyErr = r.surveyCurvature(p)
			}
			return surveyErr != nil || (products >= 2 && left*p.norm*r.survey.inverse <= room)
		},
	})
	if outcome.Ending == lincg.NegativeCurvature {
		kernel.Axpy(-1/outcome.Curvature, cg.Direction, newton)
	}
	length = r.relative(newton, p.x, floor)
	if math.IsNaN(length) || outcome.Ending == lincg.NotFinite {
		length = math.Inf(1)
	}
	return length, cg.Direction, outcome.Ending != lincg.NegativeCurvature, cmp.Or(err, surveyErr)
}
