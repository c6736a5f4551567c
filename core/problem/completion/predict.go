package completion

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// Entries returns the fitted table's values at rows[e], cols[e].
func (m Model) Entries(ctx context.Context, rows, cols []int) ([]float64, error) {
	if err := m.checkRows(); err != nil {
		return nil, err
	}
	if len(rows) != len(cols) {
		return nil, fault.New(fault.BadShape, "rows and cols must be equally long, not %d and %d", len(rows), len(cols))
	}
	if err := checkPlaces(rows, cols, len(m.RowOffsets), m.Basis.Shape[0]); err != nil {
		return nil, err
	}
	values := make([]float64, len(rows))
	for e, i := range rows {
		if e%pollEvery == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		values[e] = m.at(i, cols[e])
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
	if err := cmp.Or(m.checkRows(), t.check()); err != nil {
		return 0, err
	}
	if n, d := len(m.RowOffsets), m.Basis.Shape[0]; t.n > n || t.d > d {
		return 0, fault.New(fault.BadShape, "the entries are of a %d×%d table, but the fitted one is %d×%d; Refit takes new rows", t.n, t.d, n, d)
	}
	residuals := make([]float64, 0, t.Len())
	err := t.eachRow(ctx, func(i int, cols []int32, values []float64) {
		for e, j := range cols {
			residuals = append(residuals, values[e]-m.at(i, int(j)))
		}
	})
	return floats.Norm(residuals, 2) / math.Sqrt(float64(len(residuals))), err
}

// Refit returns the model with other rows in place of its own.
func (m Model) Refit(ctx context.Context, t *Table) (Model, error) {
	if err := cmp.Or(m.checkColumns(), m.Penalty.Check("the penalty", 2, "square"), t.check()); err != nil {
		return Model{}, err
	}
	d, r, k := m.Basis.Shape[0], m.Basis.Shape[1], m.Penalty.Shape[0]
	if m.Penalty.Shape[1] != k || (k != r && k != r+1) {
		return Model{}, fault.New(fault.BadShape, "the penalty must be a square of side %d or %d, but its shape is %v", r, r+1, m.Penalty.Shape)
	}
	if t.d != d {
		return Model{}, fault.New(fault.BadShape, "the rows have %d columns, but the fitted table has %d", t.d, d)
	}
	return m.refit(ctx, t, nil)
}

// refit is Refit for a sound model. If there is a list for them, it flags the entries that
// their rows contradict, and all those of a row that is an outlier itself. It leaves the
// flags of the mean columns as they are.
func (m Model) refit(ctx context.Context, whole *Table, outliers []bool) (Model, error) {
	d, r, k := m.Basis.Shape[0], m.Basis.Shape[1], m.Penalty.Shape[0]
	var err error
	if m.Coefficients, err = array.Zeros(whole.n, r); err != nil {
		return Model{}, err
	}
	m.RowOffsets = make([]float64, whole.n)
	keep := func(i int, coefficients []float64) {
		copy(m.Coefficients.Data[i*r:(i+1)*r], coefficients)
		if k > r {
			m.RowOffsets[i] = coefficients[r]
		}
	}

	t, a := m.regressands(whole), newDesign(d, r, k > r)
	a.penalty = m.Penalty.Data
	a.set(slices.Concat(m.Basis.Data, m.ColumnOffsets))
	flagged := make([]bool, t.Len())
	shards := parallel.New(t.n, grain(t, r), nil)
	regressors := newRegressors(shards.Workers(), k)
	_, err = shards.Sum(ctx, 0, func(c parallel.Chunk, _ []float64) {
		g := regressors[c.Worker]
		eachBlock(c, func(rows []int) {
			var suspects []int
			g.solve(a, t, rows)
			for b, i := range rows {
				keep(i, g.coefficients.Row(b))
				if m.Noise > 0 && suspicious(g.cost(a, b, m.Noise), len(g.block[b].Index)) {
					suspects = append(suspects, i)
				}
			}
			for _, i := range suspects {
				cols, values := t.row(i)
				flags := flagged[t.starts[i]:t.starts[i+1]]
				wild := g.screen(a, kernel.Regression{Index: cols, Values: values, Weight: rowWeight(len(cols))}, m.Noise, flags)
				keep(i, g.coefficients.Row(0))
				for e := range flags {
					flags[e] = flags[e] || wild
				}
			}
		})
	})
	for e := range outliers {
		if !m.meanOnly(int(whole.cols[e])) {
			outliers[e], flagged = flagged[0], flagged[1:]
		}
	}
	return m, err
}

// regressands returns the entries that rows are fitted to, divided by their scales.
func (m *Model) regressands(t *Table) *Table {
	if len(m.MeanColumns) > 0 {
		meanOnly := make([]bool, t.d)
		for _, j := range m.MeanColumns {
			meanOnly[j] = true
		}
		t = t.where(func(_ int, j int32) bool { return !meanOnly[j] })
	}
	values := slices.Clone(t.values)
	for e, j := range t.cols {
		values[e] /= m.scaleOf(int(j))
		// An outlier's square must stay in range until it is found.
		if limit := 1e100 * m.Noise; limit > 0 && math.Abs(values[e]-m.ColumnOffsets[j]) > limit {
			values[e] = m.ColumnOffsets[j] + math.Copysign(limit, values[e])
		}
	}
	return t.with(values)
}
