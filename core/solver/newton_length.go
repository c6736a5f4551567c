package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// newtonLength estimates the distance from p to the solution, as ‖H⁻¹·gradient‖. It
// stops as soon as that is known to pass the tolerance. Each product with the
// Hessian is a difference of gradients, and costs a pass.
//
// The curvature along the gradient would not do: one stiff direction can make up
// most of the gradient, while a gentle one holds all the distance. Conjugate
// gradients strip off the stiff ones.
func (r *run) newtonLength(p *point) (float64, error) {
	const (
		h            = 1e-6
		mostProducts = 12
		enough       = 1e-4 // of the gradient left, which is above the differences' own error
	)
	// Dividing by the gradient's norm keeps squares in range, whatever the cost's scale.
	left := floats.ScaleTo(r.vector(), -1/p.norm, p.Gradient)
	newton, search, step, curved := r.vector(), r.vector(), r.vector(), r.vector()
	copy(search, left)
	steepest := 0.0
	for range mostProducts {
		r.space.Project(search, p.x, search)
		reach := h / dense.Norm(search)
		if err := r.gradientChange(curved, p, floats.ScaleTo(step, reach, search)); err != nil {
			return 0, err
		}
		floats.Scale(1/p.norm, curved)
		steepest = max(steepest, floats.Norm(curved, 2)/h)
		floats.Scale(1/reach, curved)

		square := kernel.Dot(left, left)
		length := square / kernel.Dot(search, curved)
		kernel.Axpy(length, search, newton)
		kernel.Axpy(-length, curved, left)
		rounding := 100 * array.Float64Precision * steepest
		if !(dense.Norm(newton) <= r.Tolerance) || dense.Norm(left) <= max(enough, rounding) {
			break
		}
		floats.AddScaledTo(search, left, kernel.Dot(left, left)/square, search)
	}
	if length := dense.Norm(newton); length > 0 {
		return length, nil
	}
	return math.Inf(1), nil
}

// gradientChange spends a pass on grad f(p + step) − grad f(p), as a tangent at p.
func (r *run) gradientChange(dst []float64, p *point, step []float64) error {
	if err := r.afford(0); err != nil {
		return err
	}
	near := r.newPoint()
	r.move(near.x, p.x, step)
	err := r.evaluate(near, r.fullPass)
	r.space.Transport(dst, near.x, p.x, near.Gradient)
	if floats.Sub(dst, p.Gradient); !near.finite() {
		dense.Fill(dst, math.NaN())
	}
	return err
}
