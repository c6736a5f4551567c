package completion

import (
	"context"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/lowrank"
)

// maxRows and maxEntries limit a table, besides the limits of [lowrank.CheckRank].
const (
	maxRows    = 1 << 24
	maxEntries = 1 << 25
)

// pollEvery is the number of entries to handle between two looks at the context.
const pollEvery = 1 << 16

// Table is the observed entries of an n×d table, row by row and in column order.
// It never changes.
type Table struct {
	n, d   int
	starts []int // row i is entries starts[i] to starts[i+1]
	cols   []int32
	values []float64
}

// FromDense copies the entries of an n×d array that are not NaN.
func FromDense(ctx context.Context, a array.Array) (*Table, error) {
	if err := a.Check("the table", 2, "n×d, with NaN for each missing value and n and d at least 1"); err != nil {
		return nil, err
	}
	count := 0
	for _, v := range a.Data {
		count += observed(v)
	}
	t, err := newTable(a.Shape[0], a.Shape[1], count)
	if err != nil {
		return nil, err
	}
	// Each value is written, and then kept or overwritten: a branch would be a guess.
	cols, values, at := t.cols[:count+1], t.values[:count+1], 0
	for i := range t.n {
		for j, v := range a.Data[i*t.d : (i+1)*t.d] {
			cols[at], values[at] = int32(j), v
			at += observed(v)
		}
		if t.starts[i+1] = at; (i+1)*t.d%pollEvery < t.d && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return t, t.checkFinite()
}

// observed is 0 for NaN, and otherwise 1.
func observed(v float64) int {
	const infinity = 0x7ff << 52
	return int((math.Float64bits(v)&^(1<<63) - infinity - 1) >> 63)
}

// FromEntries copies a list of entries of an n×d table, in any order. Entry e
// has the value values[e] at rows[e], cols[e]. A NaN value is a missing one.
func FromEntries(ctx context.Context, rows, cols []int, values []float64, n, d int) (*Table, error) {
	if len(rows) != len(values) || len(cols) != len(values) {
		return nil, fault.New(fault.BadShape, "rows, cols and values must be equally long, not %d, %d and %d", len(rows), len(cols), len(values))
	}
	t, err := newTable(n, d, len(values))
	if err != nil {
		return nil, err
	}
	if err := checkPlaces(rows, cols, n, d); err != nil {
		return nil, err
	}
	order, sorted, last := make([]int32, 0, len(values)), true, -1
	for e, v := range values {
		if !math.IsNaN(v) {
			sorted = sorted && (last < 0 || rows[e] > rows[last] || (rows[e] == rows[last] && cols[e] > cols[last]))
			order, last = append(order, int32(e)), e
		}
	}
	if !sorted {
		if order, err = sortPlaces(ctx, order, rows, cols, n, d); err != nil {
			return nil, err
		}
	}
	t.cols, t.values = t.cols[:len(order)], t.values[:len(order)]
	for at, e := range order {
		t.starts[rows[e]+1]++
		t.cols[at], t.values[at] = int32(cols[e]), values[e]
	}
	accumulate(t.starts)
	return t, t.checkFinite()
}

// newTable leaves room for one entry more than count.
func newTable(n, d, count int) (*Table, error) {
	if n < 1 || d < 1 {
		return nil, fault.New(fault.BadShape, "the table must have a row and a column, but the shape is [%d %d]", n, d)
	}
	if n > maxRows || d > lowrank.MaxColumns || count > maxEntries {
		return nil, fault.New(fault.TooLarge,
			"the table has %d rows, %d columns and %d entries, and the limits are %d, %d and %d; use a part of it, with no gaps in the numbering",
			n, d, count, maxRows, lowrank.MaxColumns, maxEntries)
	}
	return &Table{n, d, make([]int, n+1), make([]int32, count, count+1), make([]float64, count, count+1)}, nil
}

func checkPlaces(rows, cols []int, n, d int) error {
	var outside []int
	for e, i := range rows {
		if uint(i) >= uint(n) || uint(cols[e]) >= uint(d) {
			outside = append(outside, e)
		}
	}
	if outside == nil {
		return nil
	}
	e := outside[0]
	return fault.At(fault.BadShape, outside, "entry %d is at row %d, column %d, outside the %d×%d table%s; rows and columns count from 0",
		e, rows[e], cols[e], n, d, fault.Others(outside))
}

// sortPlaces orders the listed entries by row and column, and refuses two in one place.
func sortPlaces(ctx context.Context, order []int32, rows, cols []int, n, d int) ([]int32, error) {
	order = sortByKey(order, cols, d)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	order = sortByKey(order, rows, n)
	var repeats []int
	for at := 1; at < len(order); at++ {
		if e, before := order[at], order[at-1]; rows[e] == rows[before] && cols[e] == cols[before] {
			repeats = append(repeats, int(e))
		}
	}
	if repeats == nil {
		return order, ctx.Err()
	}
	slices.Sort(repeats)
	e := repeats[0]
	return nil, fault.At(fault.BadShape, repeats, "entry %d is a duplicate: row %d, column %d already has a value%s; keep one, or their mean",
		e, rows[e], cols[e], fault.Others(repeats))
}

// sortByKey is a stable counting sort, for keys below limit.
func sortByKey(order []int32, keys []int, limit int) []int32 {
	next, sorted := make([]int, limit+1), make([]int32, len(order))
	for _, e := range order {
		next[keys[e]+1]++
	}
	accumulate(next)
	for _, e := range order {
		sorted[next[keys[e]]] = e
		next[keys[e]]++
	}
	return sorted
}

func accumulate(counts []int) {
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
}

func (t *Table) checkFinite() error {
	if dense.Finite(dense.Norm(t.values)) {
		return nil
	}
	var offenders []int
	var column int32
	for i := range t.n {
		cols, values := t.row(i)
		if at := slices.IndexFunc(values, func(v float64) bool { return !dense.Finite(v) }); at >= 0 {
			if offenders = append(offenders, i); len(offenders) == 1 {
				column = cols[at]
			}
		}
	}
	if offenders == nil {
		return nil
	}
	return fault.At(fault.Infinite, offenders, "row %d holds an infinite value in column %d%s; make it NaN if it is missing",
		offenders[0], column, fault.Others(offenders))
}

// check reports a table that no constructor made.
func (t *Table) check() error {
	if t == nil || t.starts == nil {
		return fault.New(fault.BadShape, "the table is missing; make one with FromDense or FromEntries")
	}
	return nil
}

// Shape returns n and d.
func (t *Table) Shape() (n, d int) { return t.n, t.d }

// Len returns the number of observed entries.
func (t *Table) Len() int { return len(t.values) }

func (t *Table) row(i int) ([]int32, []float64) {
	lo, hi := t.starts[i], t.starts[i+1]
	return t.cols[lo:hi], t.values[lo:hi]
}

// eachRow visits the rows in order, unless the context ends.
func (t *Table) eachRow(ctx context.Context, visit func(i int, cols []int32, values []float64)) error {
	done := 0
	for i := range t.n {
		cols, values := t.row(i)
		visit(i, cols, values)
		if done += len(cols) + 8; done >= pollEvery {
			if done = 0; ctx.Err() != nil {
				break
			}
		}
	}
	return ctx.Err()
}

// with returns a table with other values in the same places.
func (t *Table) with(values []float64) *Table { return &Table{t.n, t.d, t.starts, t.cols, values} }
