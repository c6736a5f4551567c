package completion

import "slices"

// where returns the entries that pass a test of their number and column.
func (t *Table) where(keep func(e int, j int32) bool) *Table {
	part := &Table{t.n, t.d, make([]int, t.n+1), make([]int32, t.Len()), make([]float64, t.Len())}
	at := 0
	for i := range t.n {
		for e := t.starts[i]; e < t.starts[i+1]; e++ {
			if keep(e, t.cols[e]) {
				part.cols[at], part.values[at] = t.cols[e], t.values[e]
				at++
			}
		}
		part.starts[i+1] = at
	}
	part.cols, part.values = part.cols[:at], part.values[:at]
	return part
}

func (t *Table) columnCounts() []float64 {
	counts := make([]float64, t.d)
	for _, j := range t.cols {
		counts[j]++
	}
	return counts
}

// occupied says where the rows and columns of a compacted table are in the whole n×d one.
type occupied struct {
	n, d       int
	rows, cols []int
}

// compacted drops the rows and columns without entries, so that a fit's time follows
// the entries. It keeps enough empty columns to have at least the given number.
func (t *Table) compacted(columns int) (*Table, occupied) {
	in := occupied{n: t.n, d: t.d}
	starts := []int{0}
	for i := range t.n {
		if t.starts[i+1] > t.starts[i] {
			in.rows, starts = append(in.rows, i), append(starts, t.starts[i+1])
		}
	}
	place, spare := make([]int32, t.d), columns
	for _, j := range t.cols {
		spare -= int(1 - place[j])
		place[j] = 1
	}
	for j, used := range place {
		if used == 0 && spare <= 0 {
			continue
		}
		spare -= int(1 - used)
		place[j], in.cols = int32(len(in.cols)), append(in.cols, j)
	}
	cols := t.cols
	if len(in.cols) < t.d {
		cols = slices.Clone(cols)
		for e, j := range cols {
			cols[e] = place[j]
		}
	}
	return &Table{len(in.rows), len(in.cols), starts, cols, t.values}, in
}

// scatter spreads the rows of part over a matrix of count rows, and fills the rest.
func scatter(part []float64, places []int, count int, fill float64) []float64 {
	if len(places) == count {
		return part
	}
	width := len(part) / len(places)
	whole := make([]float64, count*width)
	for i := 0; fill != 0 && i < len(whole); i++ {
		whole[i] = fill
	}
	for k, i := range places {
		copy(whole[i*width:(i+1)*width], part[k*width:])
	}
	return whole
}

// gather undoes scatter.
func gather(whole []float64, places []int, count int) []float64 {
	width := len(whole) / count
	part := make([]float64, 0, len(places)*width)
	for _, i := range places {
		part = append(part, whole[i*width:(i+1)*width]...)
	}
	return part
}

// places returns where the flagged entries of the compacted table are in the whole.
func (in occupied) places(t *Table, flags []bool) (rows, cols []int) {
	for i, row := range in.rows {
		for e := t.starts[i]; e < t.starts[i+1]; e++ {
			if flags[e] {
				rows, cols = append(rows, row), append(cols, in.cols[t.cols[e]])
			}
		}
	}
	return rows, cols
}
