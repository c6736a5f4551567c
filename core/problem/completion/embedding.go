package completion

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
)

// embedding converts between a problem on the compacted table and what the caller
// sees: all the rows and columns, and a basis of the rank asked for.
type embedding struct {
	occupied
	problem     *subspace
	rank        int
	typicalUnit float64
}

// Split parts a d×(r+1) iterate into its basis and its columns' offsets.
func Split(point array.Array) (basis array.Array, offsets []float64) {
	r := point.Shape[1] - 1
	for row := range slices.Chunk(point.Data, r+1) {
		offsets = append(offsets, row[r])
	}
	return withColumns(point, r), offsets
}

func checkStart(start []float64, d, r int) error {
	if start == nil {
		return nil
	}
	if len(start) != d*r && len(start) != d*(r+1) {
		return fault.New(fault.BadShape, "start must be %d×%d, but it has %d numbers", d, r, len(start))
	}
	basis := withColumns(array.Of(start, d, len(start)/d), r).Data
	if manifold.NewGrassmann(d, r).Import(basis, basis) != nil || !dense.Finite(floats.Sum(start)) {
		return fault.New(fault.BadOption, "start is not a valid point: the columns must be finite and linearly independent")
	}
	return nil
}

// start converts a basis, or an iterate, to a point.
func (e embedding) start(given []float64) []float64 {
	p := e.problem
	rows := array.Of(gather(given, e.cols, e.d), p.d, len(given)/e.d)
	x := p.through(withColumns(rows, p.r).Data)
	for j := 0; rows.Shape[1] > p.r && j < p.d; j++ {
		p.shift(x)[j] = p.see(rows.Item(j)[p.r]*p.scaleOf(j), j)
	}
	return x
}

// iterate converts a point.
func (e embedding) iterate(x []float64) array.Array {
	basis, offsets := e.problem.export(x)
	point := withColumns(e.basis(widenBasis(basis, e.rank)), e.rank+1)
	for j, offset := range e.offsets(offsets) {
		point.Item(j)[e.rank] = offset
	}
	return point
}

func (e embedding) model(m Model) Model {
	m = m.widened(e.rank)
	m.Basis, m.ColumnOffsets = e.basis(m.Basis), e.offsets(m.ColumnOffsets)
	if m.Scale != nil {
		m.Scale = e.byColumn(m.Scale, e.typicalUnit)
	}
	for k, j := range m.MeanColumns {
		m.MeanColumns[k] = e.cols[j]
	}
	m.Coefficients = array.Of(scatter(m.Coefficients.Data, e.rows, e.n, 0), e.n, e.rank)
	m.RowOffsets = scatter(m.RowOffsets, e.rows, e.n, 0)
	return m
}

func (e embedding) basis(compact array.Array) array.Array {
	return array.Of(e.byColumn(compact.Data, 0), e.d, e.rank)
}

func (e embedding) offsets(compact []float64) []float64 {
	if e.problem.scale != nil {
		return e.byColumn(compact, e.problem.emptyCentre/e.typicalUnit)
	}
	return e.byColumn(compact, e.problem.emptyCentre)
}

func (e embedding) byColumn(compact []float64, fill float64) []float64 {
	return scatter(compact, e.cols, e.d, fill)
}
