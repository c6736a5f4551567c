package completion

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Model is a fitted table, whose entry (i, j) is
//
//	RowOffsets[i] + ColumnOffsets[j] + (row i of Coefficients)·(row j of Basis)
//
// times Scale[j], if there is one.
type Model struct {
	// Scale is nil unless the columns were divided by units of their own.
	Scale []float64
	// Basis is d×r and orthonormal.
	Basis         array.Array
	ColumnOffsets []float64
	// MeanColumns lists, in order, the columns that the others do not predict. They get
	// their own offset alone, and take no part in fitting a row.
	MeanColumns []int
	// Penalty is the matrix of the ridge on a row's coefficients, before it is
	// multiplied by the root of the row's number of entries. It is r×r, or has a
	// last row and column for the row's offset.
	Penalty array.Array
	// Noise is the usual size of an entry's error, before Scale. A row is fitted without
	// the entries that its others contradict by far more. If it is zero, all are used.
	Noise float64

	// Coefficients is n×r.
	Coefficients array.Array
	RowOffsets   []float64
}

// model fits the known rows at the point evaluated last.
//
// The cost must penalise all directions alike to be a function of the subspace.
// Once that is known, the ridge is shared out in inverse proportion to the
// directions' variances, which predicts better.
func (p *subspace) model(ctx context.Context) (Model, error) {
	r, k := p.design.r, p.design.k
	p.spectrum.Decompose(p.moments, r)
	largest := max(p.spectrum.Values[0], 1e-100)
	weakness := func(moment float64) float64 { return largest / max(moment, 1e-6*largest) }
	typical := 1.0
	for _, moment := range p.spectrum.Values {
		typical *= math.Pow(weakness(moment), 1/float64(r))
	}
	ridge := ((p.ridge-p.leastRidge)/typical + p.leastRidge) / p.meanWeight
	p.spectrum.Apply(p.small, func(moment float64) float64 { return ridge * weakness(moment) })

	m := Model{Scale: p.scale, Penalty: array.Of(slices.Clone(p.design.penalty), k, k), Noise: p.unit * p.noise()}
	for c := range r {
		copy(m.Penalty.Item(c), p.small[c*r:(c+1)*r])
	}
	m.Basis, m.ColumnOffsets = p.export(p.evaluated)
	for j, meanOnly := range p.meanColumns {
		if meanOnly {
			m.MeanColumns = append(m.MeanColumns, j)
		}
	}
	return m.refit(ctx, p.known, nil)
}

// export converts a point to a model's basis and offsets.
func (p *subspace) export(x []float64) (basis array.Array, offsets []float64) {
	offsets = make([]float64, p.d)
	for j, shift := range p.shift(x) {
		offsets[j] = p.centres[j] / p.scaleOf(j)
		if p.offsets != None && p.columnCounts[j] > 0 {
			offsets[j] += p.unit * shift
		}
	}
	return array.Of(slices.Clone(p.basis(x)), p.d, p.r), offsets
}

// strongest returns the directions of the basis that the penalty holds back least.
func (m *Model) strongest(count int) array.Array {
	d, r := m.Basis.Shape[0], m.Basis.Shape[1]
	if count == r {
		return m.Basis
	}
	spectrum := m.weaknesses()
	directions := array.Of(make([]float64, d*count), d, count)
	dense.Mul(directions.Data, dense.View(m.Basis.Data, d, r), dense.View(spectrum.Vectors[(r-count)*r:], count, r).T())
	return directions
}

// strongRank returns the number of directions before the steepest fall in strength, among the weaker half.
func (m *Model) strongRank() int {
	r, weaknesses := m.Basis.Shape[1], m.weaknesses().Values
	strong, steepest := r, 1.0
	for k := range r / 2 {
		if fall := weaknesses[k] / weaknesses[k+1]; fall > steepest {
			strong, steepest = r-1-k, fall
		}
	}
	return strong
}

// weaknesses decomposes the penalty on the basis, which is inverse to the directions' variances.
func (m *Model) weaknesses() *dense.Spectrum {
	r, spectrum := m.Basis.Shape[1], &dense.Spectrum{}
	spectrum.Decompose(withColumns(m.Penalty, r).Data, r)
	return spectrum
}

// checkColumns reports a model whose parts for the columns do not fit together.
func (m *Model) checkColumns() error {
	if err := m.Basis.Check("the basis", 2, "d×r"); err != nil {
		return err
	}
	switch d, last := m.Basis.Shape[0], len(m.MeanColumns)-1; {
	case len(m.ColumnOffsets) != d:
		return fault.New(fault.BadShape, "there must be %d column offsets, one for each row of the basis", d)
	case m.Scale != nil && len(m.Scale) != d:
		return fault.New(fault.BadShape, "there must be %d scales, one for each row of the basis", d)
	case last >= 0 && (!slices.IsSorted(m.MeanColumns) || m.MeanColumns[0] < 0 || m.MeanColumns[last] >= d):
		return fault.New(fault.BadShape, "the mean columns must be in order, from 0 to %d", d-1)
	}
	return nil
}

// checkRows is checkColumns for the whole model.
func (m *Model) checkRows() error {
	if err := cmp.Or(m.checkColumns(), m.Coefficients.Check("the coefficients", 2, "n×r")); err != nil {
		return err
	}
	if n, r := len(m.RowOffsets), m.Basis.Shape[1]; !slices.Equal(m.Coefficients.Shape, []int{n, r}) {
		return fault.New(fault.BadShape, "the coefficients must be %d×%d, but their shape is %v", n, r, m.Coefficients.Shape)
	}
	return nil
}

func (m *Model) scaleOf(j int) float64 {
	if m.Scale == nil {
		return 1
	}
	return m.Scale[j]
}

func (m *Model) meanOnly(j int) bool {
	_, found := slices.BinarySearch(m.MeanColumns, j)
	return found
}

func (m *Model) at(i, j int) float64 {
	r, value := m.Basis.Shape[1], m.ColumnOffsets[j]
	if len(m.MeanColumns) == 0 || !m.meanOnly(j) {
		value = m.RowOffsets[i] + value + kernel.Dot(m.Coefficients.Data[i*r:(i+1)*r], m.Basis.Data[j*r:(j+1)*r])
	}
	return value * m.scaleOf(j)
}
