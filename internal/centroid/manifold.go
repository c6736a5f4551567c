package centroid

import (
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/stack"
)

// rangeSPD is SPD on a subspace, seen from outside as singular matrices of full size.
type rangeSPD struct {
	*manifold.SPD
	within                       *stack.Range
	restricted, product, scratch []float64
}

func newRangeSPD(spd *manifold.SPD, within *stack.Range) rangeSPD {
	return rangeSPD{spd, within, make([]float64, spd.Len()), make([]float64, spd.Len()), make([]float64, within.Channels()*within.Rank())}
}

func (m rangeSPD) Shape() (rows, cols int) { return m.within.Channels(), m.within.Channels() }

// Import takes the matrix's part within the subspace, so that any SPD matrix serves as a start.
func (m rangeSPD) Import(x, matrix []float64) error {
	m.within.Restrict(m.restricted, matrix, m.scratch)
	return m.SPD.Import(x, m.restricted)
}

func (m rangeSPD) Export(matrix, x []float64) {
	m.SPD.Export(m.restricted, x)
	m.within.Extend(matrix, m.restricted, m.scratch)
}

func (m rangeSPD) Tangent(dst, x, velocity []float64) {
	m.within.Restrict(m.restricted, velocity, m.scratch)
	m.SPD.Tangent(dst, x, m.restricted)
}

func (m rangeSPD) Gradient(dst, x, euclidean []float64) {
	m.within.RestrictGradient(m.restricted, euclidean, m.scratch)
	m.SPD.Gradient(dst, x, m.restricted)
}

func (m rangeSPD) Velocity(velocity, x, v []float64) {
	m.SPD.Velocity(m.restricted, x, v)
	m.within.Extend(velocity, m.restricted, m.scratch)
}

func (m rangeSPD) Hessian(dst, x, v, gradient, product []float64) {
	m.within.RestrictGradient(m.restricted, gradient, m.scratch)
	m.within.RestrictGradient(m.product, product, m.scratch)
	m.SPD.Hessian(dst, x, v, m.restricted, m.product)
}
