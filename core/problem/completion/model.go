package completion

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/initial"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// Model is a fitted table, whose entry (i, j) is
//
//	RowOffsets[i] + ColumnOffsets[j] + (row i of Coefficients)·(row j of Basis)
//
// times Scale[j], if there is one.
type Model struct {
	// Scale is nil unless the columns were standardised.
	Scale []float64
	// Basis is d×r and orthonormal.
	Basis         array.Array
	ColumnOffsets []float64
	// Penalty is the matrix of the ridge on a row's coefficients, before it is
	// multiplied by the root of the row's number of entries. It is r×r, or has a
	// last row and column for the row's offset.
	Penalty array.Array

	// Coefficients is n×r.
	Coefficients array.Array
	RowOffsets   []float64
}

// Model fits the table's rows, given a point as a matrix and the detail of its evaluation.
//
// The cost must penalise all directions alike to be a function of the subspace.
// Once that is known, the ridge is shared out in inverse proportion to the
// directions' variances, which predicts better.
func (p *Problem) Model(ctx context.Context, point array.Array) (Model, error) {
	x, err := initial.Point(ctx, p, point.Data, nil)
	if err == nil && !floats.EqualApprox(x, p.lastPoint, 1e-14) {
		err = p.Evaluate(ctx, &problem.Evaluation{Gradient: make([]float64, len(x))}, x)
	}
	if err != nil {
		return Model{}, err
	}
	found := p.last
	r, k := p.design.r, p.design.k
	p.spectrum.Decompose(found.moments, r)
	largest := max(p.spectrum.Values[0], negligible)
	weakness := func(moment float64) float64 { return largest / max(moment, 1e-6*largest) }
	typical := 1.0
	for _, moment := range p.spectrum.Values {
		typical *= math.Pow(weakness(moment), 1/float64(r))
	}
	ridge := ((p.ridge-p.leastRidge)/typical + p.leastRidge) / p.meanWeight
	p.spectrum.Apply(p.small, func(moment float64) float64 { return ridge * weakness(moment) })

	m := Model{Penalty: array.Of(slices.Clone(p.design.penalty), k, k)}
	for c := range r {
		copy(m.Penalty.Item(c), p.small[c*r:(c+1)*r])
	}
	m.Basis, m.ColumnOffsets = Split(point)
	return m.Refit(ctx, p.table)
}

// checkColumns reports a model whose parts for the columns do not fit together.
func (m Model) checkColumns() error {
	if err := m.Basis.Check("the basis", 2, "d×r"); err != nil {
		return err
	}
	if len(m.ColumnOffsets) != m.Basis.Shape[0] {
		return fault.New(fault.BadShape, "there must be %d column offsets, one for each row of the basis", m.Basis.Shape[0])
	}
	if m.Scale != nil && len(m.Scale) != m.Basis.Shape[0] {
		return fault.New(fault.BadShape, "there must be %d scales, one for each row of the basis", m.Basis.Shape[0])
	}
	return nil
}

// Refit returns the model with other rows in place of its own.
func (m Model) Refit(ctx context.Context, t *Table) (Model, error) {
	if err := cmp.Or(m.checkColumns(), m.Penalty.Check("the penalty", 2, "square")); err != nil {
		return Model{}, err
	}
	d, r, k := m.Basis.Shape[0], m.Basis.Shape[1], m.Penalty.Shape[0]
	if m.Penalty.Shape[1] != k || (k != r && k != r+1) {
		return Model{}, fault.New(fault.BadShape, "the penalty must be a square of side %d or %d, but its shape is %v", r, r+1, m.Penalty.Shape)
	}
	if t.d != d {
		return Model{}, fault.New(fault.BadShape, "the rows have %d columns, but the fitted table has %d", t.d, d)
	}
	var err error
	if m.Coefficients, err = array.Zeros(t.n, r); err != nil {
		return Model{}, err
	}
	m.RowOffsets, t = make([]float64, t.n), t.over(m.Scale)

	a := newDesign(d, r, k > r)
	a.penalty = m.Penalty.Data
	a.set(slices.Concat(m.Basis.Data, m.ColumnOffsets))
	shards := parallel.New(t.n, grain(t, r), nil)
	regressors := newRegressors(shards.Workers(), k)
	_, err = shards.Sum(ctx, 0, func(c parallel.Chunk, _ []float64) {
		g := regressors[c.Worker]
		eachBlock(c, func(rows []int) {
			g.solve(a, t, rows)
			for b, i := range rows {
				if copy(m.Coefficients.Data[i*r:(i+1)*r], g.coefficients.Row(b)); k > r {
					m.RowOffsets[i] = g.coefficients.Row(b)[r]
				}
			}
		})
	})
	return m, err
}

func (m *Model) at(i, j int) float64 {
	r := m.Basis.Shape[1]
	value := m.RowOffsets[i] + m.ColumnOffsets[j] + kernel.Dot(m.Coefficients.Data[i*r:(i+1)*r], m.Basis.Data[j*r:(j+1)*r])
	if m.Scale != nil {
		value *= m.Scale[j]
	}
	return value
}

// Entries returns the fitted table's values at rows[e], cols[e].
func (m Model) Entries(ctx context.Context, rows, cols []int) ([]float64, error) {
	if err := cmp.Or(m.checkColumns(), m.Coefficients.Check("the coefficients", 2, "n×r")); err != nil {
		return nil, err
	}
	n, r := len(m.RowOffsets), m.Basis.Shape[1]
	if !slices.Equal(m.Coefficients.Shape, []int{n, r}) {
		return nil, fault.New(fault.BadShape, "the coefficients must be %d×%d, but their shape is %v", n, r, m.Coefficients.Shape)
	}
	if len(rows) != len(cols) {
		return nil, fault.New(fault.BadShape, "rows and cols must be equally long, not %d and %d", len(rows), len(cols))
	}
	if err := checkPlaces(rows, cols, n, m.Basis.Shape[0]); err != nil {
		return nil, err
	}
	values := make([]float64, len(rows))
	for e, i := range rows {
		if values[e] = m.at(i, cols[e]); e%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return values, nil
}

// Fill returns a copy of some rows, seen before or not, with each NaN replaced by
// what the row's other values predict.
func (m Model) Fill(ctx context.Context, rows array.Array) (array.Array, error) {
	t, err := FromDense(ctx, rows)
	if err != nil {
		return array.Array{}, err
	}
	if m, err = m.Refit(ctx, t); err != nil {
		return array.Array{}, err
	}
	filled := array.Of(slices.Clone(rows.Data), t.n, t.d)
	for at, v := range filled.Data {
		if math.IsNaN(v) {
			filled.Data[at] = m.at(at/t.d, at%t.d)
		}
		if at%pollEvery == 0 && ctx.Err() != nil {
			return array.Array{}, ctx.Err()
		}
	}
	return filled, nil
}

// RMSE returns the root mean square error on some entries of the fitted table.
func (m Model) RMSE(ctx context.Context, t *Table) (float64, error) {
	misses, err := m.misses(ctx, t)
	return floats.Norm(misses, 2) / math.Sqrt(float64(len(misses))), err
}

func (m Model) misses(ctx context.Context, t *Table) ([]float64, error) {
	misses := make([]float64, 0, t.Len())
	err := t.eachRow(ctx, func(i int, cols []int32, values []float64) {
		for e, j := range cols {
			misses = append(misses, m.at(i, int(j))-values[e])
		}
	})
	return misses, err
}
