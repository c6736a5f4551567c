package completion

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Offsets says which constants are fitted besides the low-rank part.
type Offsets string

// The kinds of offsets.
const (
	// None fits the low-rank part alone.
	None Offsets = "none"
	// Columns adds a constant to each column.
	Columns Offsets = "columns"
	// Both adds one to each row too.
	Both Offsets = "both"
)

// baseline is the fit by offsets alone, which the ridge pulls towards.
type baseline struct {
	// columns is in the data's units.
	columns []float64
	// A value is seen as (value − its column's offset)/unit. The unit gives a
	// row's coefficients a mean square near 1.
	unit float64
	seen *Table
	// remainder is what is left of seen without the rows' offsets too.
	remainder *Table
	// rowShrinkage is the number of imagined zeros in the mean that is a row's offset.
	rowShrinkage float64
	// columnCounts holds the number of entries in each column.
	columnCounts []float64
}

func newBaseline(ctx context.Context, t *Table, rank int, offsets Offsets) (*baseline, error) {
	b := &baseline{columns: make([]float64, t.d), columnCounts: make([]float64, t.d)}
	for _, j := range t.cols {
		b.columnCounts[j]++
	}
	left, scale := slices.Clone(t.values), 1.0
	if norm := dense.Norm(left); !(norm > 1e-100 && norm < 1e100) { // squares must stay in range
		_, exponent := math.Frexp(floats.Norm(left, math.Inf(1)))
		scale = math.Ldexp(1, max(exponent-1, -1000))
		floats.Scale(1/scale, left)
	}
	b.remainder = t.with(left)

	var rows []float64
	if offsets != None {
		mean := floats.Sum(left) / float64(len(left))
		floats.AddConst(-mean, left)
		var err error
		if rows, err = b.sweep(ctx, offsets == Both); err != nil {
			return nil, err
		}
		floats.AddConst(mean, b.columns)
		floats.Scale(scale, b.columns)
	}

	unit := dense.Norm(left) * math.Sqrt(float64(t.d)/float64(rank)/float64(len(left)))
	if unit == 0 {
		unit = 1
	}
	floats.Scale(1/unit, left)
	b.unit, b.seen = unit*scale, b.remainder
	if rows == nil {
		return b, nil
	}
	b.seen = t.with(slices.Clone(left))
	return b, b.seen.eachRow(ctx, func(i int, _ []int32, values []float64) { floats.AddConst(rows[i]/unit, values) })
}

// sweep takes the columns' offsets out of the remainder, in turn with the rows' if asked.
func (b *baseline) sweep(ctx context.Context, byRow bool) (rows []float64, err error) {
	t := b.remainder
	sweepColumns := func() {
		sums, values := make([]float64, t.d), t.values[:len(t.cols)]
		for e, j := range t.cols {
			sums[j] += values[e]
		}
		refit(b.columns, sums, b.columnCounts, kernel.Dot(values, values))
		for e, j := range t.cols {
			values[e] -= sums[j]
		}
	}
	if sweepColumns(); !byRow {
		return nil, ctx.Err()
	}

	rows = make([]float64, t.n)
	sums, counts := make([]float64, t.n), make([]float64, t.n)
	if err := t.eachRow(ctx, func(i int, _ []int32, values []float64) {
		sums[i], counts[i] = floats.Sum(values), float64(len(values))
	}); err != nil {
		return nil, err
	}
	b.rowShrinkage = refit(rows, sums, counts, kernel.Dot(t.values, t.values))
	if err := t.eachRow(ctx, func(i int, _ []int32, values []float64) { floats.AddConst(-sums[i], values) }); err != nil {
		return nil, err
	}
	sweepColumns()
	return rows, nil
}

// refit sets each group's offset to its mean, shrunk as far as the groups differ
// by chance alone. It takes the groups' sums and the total square of what the old
// offsets left, and overwrites the sums with the offsets' changes.
//
// It returns the shrinkage: the variance within groups over that between them.
func refit(offsets, sums, counts []float64, squares float64) (shrinkage float64) {
	var entries, groups, crowding, between float64
	within := squares
	for g, count := range counts {
		if count > 0 {
			within -= sums[g] * sums[g] / count
			sums[g] += count * offsets[g]
			between += sums[g] * sums[g] / count
			entries, groups, crowding = entries+count, groups+1, crowding+count*count
		}
	}
	shrinkage = 1 // if the two variances cannot be told apart
	if groups > 1 && entries > groups && between > 0 {
		within = max(within, 0) / (entries - groups)
		between = (between - (groups-1)*within) / (entries - crowding/entries)
		shrinkage = within / max(between, within/1000)
	}
	for g, count := range counts {
		if count > 0 {
			mean := sums[g] / (count + shrinkage)
			offsets[g], sums[g] = mean, mean-offsets[g]
		}
	}
	return shrinkage
}
