package problem

import (
	"context"
	"math"

	"github.com/riemopt/riemopt/core/manifold"
)

// SecondOrder implements [TwiceDifferentiable].
func (f *Func) SecondOrder() SecondOrder {
	if f.Hessian == nil {
		return nil
	}
	return f.expansion()
}

func (f *Func) expansion() *expansion {
	rows, cols := f.On.Shape()
	matrix := func() []float64 { return make([]float64, rows*cols) }
	return &expansion{
		f: f, curved: manifold.CurvedOf(f.On), x: make([]float64, f.On.Len()),
		gradient: matrix(), point: matrix(), velocity: matrix(), product: matrix(),
	}
}

// expansion keeps the Euclidean gradient at x, which the manifold's curvature term needs.
type expansion struct {
	f           *Func
	curved      manifold.Curved
	x, gradient []float64

	point, velocity, product []float64 // scratch
}

func (e *expansion) Expand(ctx context.Context, value *Evaluation, x []float64) error {
	copy(e.x, x)
	cost, err := meanOverSamples(ctx, e.f.Samples(), e.gradient, func(grad []float64, batch []int) float64 {
		e.f.On.Export(e.point, x)
		clear(grad)
		return e.f.Cost(grad, e.point, batch)
	})
	value.Cost, value.Residual = cost, math.NaN()
	e.f.On.Gradient(value.Gradient, x, e.gradient)
	return err
}

func (e *expansion) Hessian(ctx context.Context, dst, v []float64) error {
	_, err := meanOverSamples(ctx, e.f.Samples(), e.product, func(product []float64, batch []int) float64 {
		e.f.On.Export(e.point, e.x)
		e.curved.Velocity(e.velocity, e.x, v)
		clear(product)
		e.f.Hessian(product, e.point, e.velocity, batch)
		return 0
	})
	e.curved.Hessian(dst, e.x, v, e.gradient, e.product)
	return err
}
