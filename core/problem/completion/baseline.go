package completion

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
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

// preparation says how a table is presented to the low-rank fit. Its slices never change.
type preparation struct {
	offsets Offsets
	// scale divides each column, unless it is nil.
	scale []float64
	// outliers flags the entries to leave out, and meanColumns the columns that get only their mean.
	outliers, meanColumns []bool
}

func (p *preparation) scaleOf(j int) float64 {
	if p.scale == nil {
		return 1
	}
	return p.scale[j]
}

// baseline is a prepared table, less the offsets that the ridge pulls towards.
type baseline struct {
	preparation
	// known has the outliers too, and the data's own values.
	known *Table
	// centres are in the data's units. emptyCentre is that of a column without entries.
	centres     []float64
	emptyCentre float64
	// A value is seen as (value − centre)/scale/unit. The unit gives a row's
	// coefficients a mean square near 1.
	unit float64
	seen *Table
	// remainder is what is left of seen without the rows' offsets too.
	remainder *Table
	// rowShrinkage is the number of imagined zeros in the mean that is a row's offset.
	rowShrinkage float64
	columnCounts []float64
}

// newBaseline prepares the entries of t that are not hidden. hidden may be nil.
func newBaseline(ctx context.Context, t *Table, hidden []bool, c *columns, how preparation, rank int) (*baseline, error) {
	b := &baseline{preparation: how, known: t}
	if hidden != nil {
		b.known = t.where(func(e int, _ int32) bool { return !hidden[e] })
	}
	sound := t.where(func(e int, _ int32) bool { return !how.outliers[e] && (hidden == nil || !hidden[e]) })
	b.centres, b.emptyCentre = c.means(sound, how.scale == nil)
	var own []float64 // a column that gets only its mean may be in any unit
	if slices.Contains(how.meanColumns, true) {
		own, _ = c.means(sound, false)
		sound = sound.where(func(_ int, j int32) bool { return !how.meanColumns[j] })
	}
	b.columnCounts = sound.columnCounts()
	for j, meanOnly := range how.meanColumns {
		switch {
		case meanOnly:
			b.centres[j] = own[j]
		case how.offsets == None:
			b.centres[j], b.emptyCentre = 0, 0
		}
	}
	b.seen = b.centre(sound, rank)
	b.remainder = b.seen
	if how.offsets != Both {
		return b, ctx.Err()
	}

	// The rows' offsets explain a part of the columns' means.
	rows := b.rowOffsets()
	means, _ := c.means(lessRows(sound, rows, func(j int32) float64 { return b.unit * b.scaleOf(int(j)) }), how.scale == nil)
	for j, count := range b.columnCounts {
		if count > 0 {
			b.centres[j] = means[j]
		}
	}
	b.seen = b.centre(sound, rank)
	b.remainder = lessRows(b.seen, b.rowOffsets(), func(int32) float64 { return 1 })
	return b, ctx.Err()
}

// centre sets the unit, and returns t as it is seen.
func (b *baseline) centre(t *Table, rank int) *Table {
	values, largest := make([]float64, t.Len()), 0.0
	for e, j := range t.cols {
		values[e] = (t.values[e] - b.centres[j]) / b.scaleOf(int(j))
		if size := math.Abs(values[e]); size > largest {
			largest = size
		}
	}
	b.unit = 1
	if largest > 1e-300 {
		floats.Scale(1/largest, values) // so that squares stay in range
		size := dense.Norm(values) * math.Sqrt(float64(t.d)/float64(rank)/float64(len(values)))
		floats.Scale(1/size, values)
		b.unit = size * largest
	}
	return t.with(values)
}

// rowOffsets sets the rows' shrinkage, and returns their shrunken means as they are seen.
func (b *baseline) rowOffsets() []float64 {
	t := b.seen
	sums, rows := make([]float64, t.n), variances{squares: kernel.Dot(t.values, t.values)}
	for i := range sums {
		_, values := t.row(i)
		sums[i] = floats.Sum(values)
		rows.add(sums[i], float64(len(values)))
	}
	b.rowShrinkage = rows.shrinkage()
	for i := range sums {
		sums[i] /= max(float64(t.starts[i+1]-t.starts[i])+b.rowShrinkage, 1)
	}
	return sums
}

// lessRows subtracts each row's offset, in each column's unit.
func lessRows(t *Table, offsets []float64, unit func(j int32) float64) *Table {
	values := slices.Clone(t.values)
	for i, offset := range offsets {
		for e := t.starts[i]; e < t.starts[i+1]; e++ {
			values[e] -= offset * unit(t.cols[e])
		}
	}
	return t.with(values)
}

func (b *baseline) density() float64 {
	return float64(max(b.seen.Len(), 1)) / float64(b.seen.n) / float64(b.seen.d)
}

// coverage returns the share of a basis that a typical row observes. A ridge of that
// size halves the row's coefficients.
func (b *baseline) coverage(basis array.Array) float64 {
	sum := 0.0
	for j, count := range b.columnCounts {
		sum += count * kernel.Dot(basis.Item(j), basis.Item(j))
	}
	return max(sum/float64(b.seen.n*basis.Shape[1]), b.density())
}
