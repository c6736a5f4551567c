package completion

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
)

// forbidding is a penalty that keeps a coefficient at zero, to within rounding.
const forbidding = 1e60

// widened returns the same fit with a basis of r columns, of which the new ones are unused.
func (m Model) widened(r int) Model {
	used, k := m.Basis.Shape[1], m.Penalty.Shape[0]
	if r == used {
		return m
	}
	m.Basis, m.Coefficients = widenBasis(m.Basis, r), withColumns(m.Coefficients, r)
	size := k + r - used
	penalty := array.Of(make([]float64, size*size), size, size)
	for c := range used {
		copy(penalty.Item(c), m.Penalty.Item(c)[:used])
	}
	for c := used; c < r; c++ {
		penalty.Item(c)[c] = forbidding
	}
	if k > used { // the rows' offsets stay last
		penalty.Item(r)[r] = m.Penalty.Item(used)[used]
	}
	m.Penalty = penalty
	return m
}

// widenBasis relies on reflections, which make columns of zeros orthonormal too.
func widenBasis(basis array.Array, r int) array.Array {
	if basis.Shape[1] == r {
		return basis
	}
	wide := withColumns(basis, r)
	dense.Orthonormalise(wide.Data, wide.Shape[0], r)
	return wide
}

// withColumns pads the rows of a with zeros, or cuts them short.
func withColumns(a array.Array, columns int) array.Array {
	resized := array.Of(make([]float64, a.Shape[0]*columns), a.Shape[0], columns)
	for i := range a.Shape[0] {
		copy(resized.Item(i), a.Item(i))
	}
	return resized
}

// WithUnseen adds a last row and a last column, which stand for any that the
// model has not seen: they have only the typical offsets.
func (m Model) WithUnseen() (Model, error) {
	if err := m.checkRows(); err != nil {
		return m, err
	}
	withRow := func(a array.Array) array.Array {
		return array.Of(slices.Concat(a.Data, make([]float64, a.Shape[1])), a.Shape[0]+1, a.Shape[1])
	}
	d := float64(len(m.ColumnOffsets))
	offset := floats.Sum(m.ColumnOffsets) / d
	if m.Scale != nil {
		offset = floats.Dot(m.ColumnOffsets, m.Scale) / floats.Sum(m.Scale)
		m.Scale = append(slices.Clip(m.Scale), floats.Sum(m.Scale)/d)
	}
	m.Basis, m.ColumnOffsets = withRow(m.Basis), append(slices.Clip(m.ColumnOffsets), offset)
	m.Coefficients, m.RowOffsets = withRow(m.Coefficients), append(slices.Clip(m.RowOffsets), 0)
	return m, nil
}
