package problem

import (
	"math"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
)

// Func is a [Problem] given by a function of ordinary matrices.
type Func struct {
	On manifold.Manifold
	// N is the number of samples. Zero means one: a cost that is no sum.
	N int
	// Cost returns the mean cost of the listed samples at the row-major matrix
	// point, and adds their mean gradient to grad, which starts at zero. Where the
	// cost is not finite, a solver steps back and tries a shorter step.
	Cost func(grad, point []float64, batch []int) float64
	// Riemannian says that Cost gives the Riemannian gradient, as a matrix like
	// point, rather than the Euclidean one.
	Riemannian bool
	// Slope, if set, is Cost without the cost. Stochastic steps call it instead,
	// so also where the cost is not finite.
	Slope func(grad, point []float64, batch []int)
	// Hessian, if set, adds to product, which starts at zero, the samples' mean
	// Euclidean Hessian times direction. It needs the Euclidean gradient too.
	Hessian func(product, point, direction []float64, batch []int)

	point, grad []float64
}

// Manifold returns On.
func (f *Func) Manifold() manifold.Manifold { return f.On }

// Samples returns N, or 1.
func (f *Func) Samples() int { return max(f.N, 1) }

// Misuse says what is missing from f or contradicts the rest, if anything. Solvers call it first.
func (f *Func) Misuse() error {
	switch {
	case f.Cost == nil:
		return fault.New(fault.BadOption, "the Func has no Cost")
	case f.N < 0:
		return fault.New(fault.BadOption, "N, the number of samples, must not be negative, but it is %d", f.N)
	case f.Hessian != nil && f.Riemannian:
		return fault.New(fault.BadOption, "a Euclidean Hessian needs the Euclidean gradient, not the Riemannian one")
	}
	return nil
}

// Gradient calls Cost and converts what it gives.
func (f *Func) Gradient(grad, x []float64, batch []int) float64 {
	f.moveTo(x)
	cost := f.Cost(f.grad, f.point, batch)
	if dense.Finite(cost) {
		f.convertGradient(grad, x)
	} else {
		dense.Fill(grad, math.NaN())
	}
	return cost
}

// GradientOnly implements [CostSkipper].
func (f *Func) GradientOnly() func(grad, x []float64, batch []int) {
	if f.Slope == nil {
		return nil
	}
	return func(grad, x []float64, batch []int) {
		f.moveTo(x)
		f.Slope(f.grad, f.point, batch)
		f.convertGradient(grad, x)
	}
}

func (f *Func) moveTo(x []float64) {
	rows, cols := f.On.Shape()
	f.point, f.grad = dense.Resize(f.point, rows*cols), dense.Resize(f.grad, rows*cols)
	f.On.Export(f.point, x)
	clear(f.grad)
}

func (f *Func) convertGradient(grad, x []float64) {
	if f.Riemannian {
		f.On.Tangent(grad, x, f.grad)
	} else {
		f.On.Gradient(grad, x, f.grad)
	}
}
