package completion

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
)

// forbidding is a penalty that keeps a coefficient at zero, to within rounding.
const forbidding = 1e60

// Widen returns the same fit with a basis of r columns, of which the new ones are unused.
func (m Model) Widen(r int) Model {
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

// WithStrangers adds a last row and a last column, which stand for any that the
// model has not seen: they have only the typical offsets.
func (m Model) WithStrangers() (Model, error) {
	if err := cmp.Or(m.checkColumns(), m.Coefficients.Check("the coefficients", 2, "n×r")); err != nil {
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

// Grown returns a point of rank r, as a matrix: the model's basis, and then the
// leading directions of what it leaves of its table.
func (m Model) Grown(ctx context.Context, t *Table, r int, rng *rand.Rand) ([]float64, error) {
	misses, err := m.misses(ctx, t)
	if err != nil {
		return nil, err
	}
	used := m.Basis.Shape[1]
	added := r - used
	rest, err := New(ctx, t.with(misses), added, None)
	if err != nil {
		return nil, err
	}
	leading, basis := make([]float64, rest.space.Len()), withColumns(m.Basis, r)
	err = rest.Start(ctx, leading, rng)
	for j := range t.d {
		copy(basis.Item(j)[used:], leading[j*added:])
	}
	dense.Orthonormalise(basis.Data, t.d, r)
	return Join(basis, m.ColumnOffsets).Data, err
}

// WidenPoint gives a point of a [Problem] the basis that [Model.Widen] would.
func WidenPoint(point array.Array, r int) array.Array {
	if point.Shape[1] == r+1 {
		return point
	}
	basis, offsets := Split(point)
	return Join(widenBasis(basis, r), offsets)
}

// widenBasis relies on reflections, which make columns of zeros orthonormal too.
func widenBasis(basis array.Array, r int) array.Array {
	wide := withColumns(basis, r)
	dense.Orthonormalise(wide.Data, wide.Shape[0], r)
	return wide
}

func withColumns(a array.Array, columns int) array.Array {
	wide := array.Of(make([]float64, a.Shape[0]*columns), a.Shape[0], columns)
	for i := range a.Shape[0] {
		copy(wide.Item(i), a.Item(i))
	}
	return wide
}
