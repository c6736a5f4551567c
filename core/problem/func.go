package problem

import (
	"math"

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

	point, grad []float64
}

// Manifold returns On.
func (f *Func) Manifold() manifold.Manifold { return f.On }

// Samples returns N, or 1.
func (f *Func) Samples() int { return max(f.N, 1) }

// Gradient calls Cost and converts what it gives.
func (f *Func) Gradient(grad, x []float64, batch []int) float64 {
	if f.point == nil {
		rows, cols := f.On.Shape()
		f.point, f.grad = make([]float64, rows*cols), make([]float64, rows*cols)
	}
	f.On.Export(f.point, x)
	clear(f.grad)
	cost := f.Cost(f.grad, f.point, batch)
	switch {
	case !dense.Finite(cost):
		dense.Fill(grad, math.NaN())
	case f.Riemannian:
		f.On.Tangent(grad, x, f.grad)
	default:
		f.On.Gradient(grad, x, f.grad)
	}
	return cost
}
