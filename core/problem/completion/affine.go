package completion

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
)

// affine is the Grassmann manifold with a shift: a subspace, and the columns'
// offsets that it passes through. Offsets that were fixed beforehand would keep
// their sampling error, and exact data could not be recovered.
//
// A point is U followed by δ. It is exported as the d×(r+1) matrix [U, origin + unit·δ].
type affine struct {
	grassmann *manifold.Grassmann
	d, r      int
	origin    []float64
	unit      float64
	// pinned keeps δ at zero.
	pinned bool
}

// Split parts a d×(r+1) point of a [Problem] into its basis and its columns' offsets.
func Split(point array.Array) (basis array.Array, offsets []float64) {
	d, r := point.Shape[0], point.Shape[1]-1
	x := make([]float64, len(point.Data))
	unpack(x, point.Data, r, r+1, r)
	return array.Of(x[:d*r:d*r], d, r), x[d*r:]
}

// Join undoes [Split].
func Join(basis array.Array, offsets []float64) array.Array {
	d, r := basis.Shape[0], basis.Shape[1]
	point := make([]float64, d*(r+1))
	pack(point, slices.Concat(basis.Data, offsets), r, r+1, r)
	return array.Of(point, d, r+1)
}

// pack writes U and δ into rows of the given stride, with δ in the given column.
func pack(dst, x []float64, r, stride, column int) {
	d := len(x) / (r + 1)
	for j, shift := range x[d*r:] {
		copy(dst[j*stride:], x[j*r:(j+1)*r])
		dst[j*stride+column] = shift
	}
}

// unpack undoes pack.
func unpack(x, rows []float64, r, stride, column int) {
	d := len(x) / (r + 1)
	for j := range d {
		copy(x[j*r:(j+1)*r], rows[j*stride:])
		x[d*r+j] = rows[j*stride+column]
	}
}

func (m *affine) basis(x []float64) []float64 { return x[:m.d*m.r] }
func (m *affine) shift(x []float64) []float64 { return x[m.d*m.r:] }

func (m *affine) Shape() (rows, cols int) { return m.d, m.r + 1 }

func (m *affine) Len() int { return m.d * (m.r + 1) }

func (m *affine) Import(x, matrix []float64) error {
	unpack(x, matrix, m.r, m.r+1, m.r)
	shift := m.shift(x)
	floats.Sub(shift, m.origin)
	floats.Scale(1/m.unit, shift)
	if m.pin(x); !dense.Finite(floats.Sum(shift)) {
		return fault.New(fault.NaN, "the offsets must be finite")
	}
	return m.grassmann.Import(m.basis(x), m.basis(x))
}

func (m *affine) Export(matrix, x []float64) {
	pack(matrix, x, m.r, m.r+1, m.r)
	for j, shift := range m.shift(x) {
		matrix[j*(m.r+1)+m.r] = m.origin[j] + m.unit*shift
	}
}

func (m *affine) pin(v []float64) {
	if m.pinned {
		clear(m.shift(v))
	}
}

func (m *affine) Project(dst, x, v []float64) {
	m.grassmann.Project(m.basis(dst), m.basis(x), m.basis(v))
	copy(m.shift(dst), m.shift(v))
	m.pin(dst)
}

func (m *affine) Tangent(dst, x, velocity []float64) { m.convert(dst, x, velocity, 1/m.unit) }

func (m *affine) Gradient(dst, x, euclidean []float64) { m.convert(dst, x, euclidean, m.unit) }

func (m *affine) convert(dst, x, matrix []float64, shiftFactor float64) {
	unpack(dst, matrix, m.r, m.r+1, m.r)
	floats.Scale(shiftFactor, m.shift(dst))
	m.Project(dst, x, dst)
}

func (m *affine) Retract(dst, x, v []float64) {
	m.grassmann.Retract(m.basis(dst), m.basis(x), m.basis(v))
	floats.AddTo(m.shift(dst), m.shift(x), m.shift(v))
}

func (m *affine) Transport(dst, _, to, v []float64) { m.Project(dst, to, v) }

func (m *affine) Exp(dst, x, v []float64) {
	m.grassmann.Exp(m.basis(dst), m.basis(x), m.basis(v))
	floats.AddTo(m.shift(dst), m.shift(x), m.shift(v))
}

func (m *affine) Log(dst, x, y []float64) {
	m.grassmann.Log(m.basis(dst), m.basis(x), m.basis(y))
	floats.SubTo(m.shift(dst), m.shift(y), m.shift(x))
}

func (m *affine) Distance(x, y []float64) float64 {
	return dense.Norm([]float64{m.grassmann.Distance(m.basis(x), m.basis(y)), floats.Distance(m.shift(x), m.shift(y), 2)})
}
