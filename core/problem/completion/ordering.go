package completion

import "slices"

// ordering numbers the columns so that those known in the same rows are near each
// other, which keeps the Gauss–Newton matrix narrow.
type ordering struct {
	// place is each column's position.
	place []int
	// first is, by position, the first position that shares a row with it.
	first []int
}

// newOrdering is a breadth-first search from a far end, after Cuthill and McKee.
func newOrdering(t *Table) *ordering {
	o, rowsOf := &ordering{place: make([]int, t.d), first: make([]int, t.d)}, t.rowsByColumn()
	order := make([]int, t.d)
	for j := range order {
		order[j] = j
	}
	order = breadthFirst(t, rowsOf, order)
	slices.Reverse(order)
	order = breadthFirst(t, rowsOf, order)
	for at, j := range order {
		o.place[j], o.first[t.d-1-at] = t.d-1-at, t.d-1-at
	}
	for i := range t.n {
		cols, _ := t.row(i)
		first := t.d
		for _, j := range cols {
			first = min(first, o.place[j])
		}
		for _, j := range cols {
			o.first[o.place[j]] = min(o.first[o.place[j]], first)
		}
	}
	return o
}

// factorFlops is the cost of a Cholesky factorisation in that order, with so many unknowns in each column.
func (o *ordering) factorFlops(width int) (flops float64) {
	for at, first := range o.first {
		length := float64((at + 1 - first) * width)
		flops += float64(width) * length * length
	}
	return flops
}

// breadthFirst lists the columns as it reaches them, from each seed that it has not yet.
func breadthFirst(t *Table, rowsOf [][]int32, seeds []int) (order []int) {
	reached, rowReached := make([]bool, t.d), make([]bool, t.n)
	reach := func(j int) {
		if !reached[j] {
			reached[j], order = true, append(order, j)
		}
	}
	at := 0
	for _, seed := range seeds {
		for reach(seed); at < len(order); at++ {
			for _, i := range rowsOf[order[at]] {
				if rowReached[i] {
					continue
				}
				rowReached[i] = true
				cols, _ := t.row(int(i))
				for _, j := range cols {
					reach(int(j))
				}
			}
		}
	}
	return order
}
