package kernel

// Position reads an index into so many items. A negative one counts from the end.
func Position(index float64, items int) (at int, valid bool) {
	at = int(index)
	whole := float64(at) == index
	if at < 0 {
		at += items
	}
	return at, whole && uint(at) < uint(items)
}

// Table is row-major items, of which each of several samples names one.
type Table struct {
	// Size is the numbers in an item.
	Items, Size int
	// Stride is that from one sample's table to the next, or 0 if they share one.
	Stride int
	// Starts has room for each sample.
	Starts []int
}

// Locate finds the item that index[s·step] names for each sample s. It returns a sample
// whose index is not valid, or −1. Such a sample gets the first item.
func (t *Table) Locate(index []float64, step int) (invalid int) {
	starts, items, size, stride := t.Starts, t.Items, t.Size, t.Stride
	from := first(index, (len(starts)-1)*step+1)
	invalid = -1
	for s := range starts {
		at, valid := Position(from.float(s*step), items)
		if !valid {
			at, invalid = 0, s
		}
		starts[s] = s*stride + at*size
	}
	return invalid
}

func (t *Table) spans(table, items []float64) (ptr, ptr) {
	return first(table, (len(t.Starts)-1)*t.Stride+t.Items*t.Size), first(items, len(t.Starts)*t.Size)
}

// Gather copies the located items to dst, with the samples innermost.
func (t *Table) Gather(dst, table []float64) {
	from, to := t.spans(table, dst)
	count, size, s := len(t.Starts), t.Size, 0
	for ; s+4 <= count; s += 4 {
		starts := (*[4]int)(t.Starts[s:])
		a, b, c, d := from.plusFloats(starts[0]), from.plusFloats(starts[1]), from.plusFloats(starts[2]), from.plusFloats(starts[3])
		for e := range size {
			row := to.plusFloats(e*count + s)
			row.setFloat(0, a.float(e))
			row.setFloat(1, b.float(e))
			row.setFloat(2, c.float(e))
			row.setFloat(3, d.float(e))
		}
	}
	for ; s < count; s++ {
		for e := range size {
			to.setFloat(e*count+s, from.float(t.Starts[s]+e))
		}
	}
}

// Scatter adds items, laid out as Gather gives them, to those located.
func (t *Table) Scatter(table, items []float64) {
	to, from := t.spans(table, items)
	count, size, s := len(t.Starts), t.Size, 0
	for ; s+4 <= count; s += 4 {
		starts := (*[4]int)(t.Starts[s:])
		a, b, c, d := to.plusFloats(starts[0]), to.plusFloats(starts[1]), to.plusFloats(starts[2]), to.plusFloats(starts[3])
		for e := range size {
			row := from.plusFloats(e*count + s)
			a.setFloat(e, a.float(e)+row.float(0))
			b.setFloat(e, b.float(e)+row.float(1))
			c.setFloat(e, c.float(e)+row.float(2))
			d.setFloat(e, d.float(e)+row.float(3))
		}
	}
	for ; s < count; s++ {
		for e, item := 0, to.plusFloats(t.Starts[s]); e < size; e++ {
			item.setFloat(e, item.float(e)+from.float(e*count+s))
		}
	}
}
