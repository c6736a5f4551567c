package manifold

import (
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/kernel"
)

// Curved is a manifold that converts a Euclidean Hessian by formula.
type Curved interface {
	// Velocity converts the tangent v at x to a velocity of the exported matrix. Tangent undoes it.
	Velocity(velocity, x, v []float64)
	// Hessian sets dst to the Riemannian Hessian at x times v, given the Euclidean
	// gradient, and the Euclidean Hessian's product with v's velocity.
	Hessian(dst, x, v, gradient, product []float64)
}

// CurvedOf returns m if it is [Curved], and otherwise the same conversions by central differences.
func CurvedOf(m Manifold) Curved {
	if curved, ok := m.(Curved); ok {
		return curved
	}
	rows, cols := m.Shape()
	return &differenced{m, make([]float64, m.Len()), make([]float64, m.Len()), make([]float64, rows*cols)}
}

type differenced struct {
	m                       Manifold
	near, tangent, exported []float64 // scratch
}

func (d *differenced) Velocity(velocity, x, v []float64) {
	clear(velocity)
	d.addDerivative(velocity, x, v, func() []float64 {
		d.m.Export(d.exported, d.near)
		return d.exported
	})
}

// Hessian takes the curvature term from how Gradient's conversion changes along v.
func (d *differenced) Hessian(dst, x, v, gradient, product []float64) {
	d.m.Gradient(dst, x, product)
	d.addDerivative(dst, x, v, func() []float64 {
		d.m.Gradient(d.tangent, d.near, gradient)
		d.m.Transport(d.tangent, d.near, x, d.tangent)
		return d.tangent
	})
}

// addDerivative adds to dst the derivative of valueNear as d.near leaves x along v.
func (d *differenced) addDerivative(dst, x, v []float64, valueNear func() []float64) {
	Scale(d.m, d.tangent, x)
	for i, scale := range d.tangent {
		if scale == 0 {
			scale = 1
		}
		d.tangent[i] = v[i] / scale
	}
	length := floats.Norm(d.tangent, 2)
	if length == 0 {
		return
	}
	for _, h := range []float64{1e-5 / length, -1e-5 / length} {
		d.m.Retract(d.near, x, floats.ScaleTo(d.tangent, h, v))
		kernel.Axpy(0.5/h, valueNear(), dst)
	}
}
