package formula

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// evaluator returns the function that fills in a node for a block of count samples.
// All that depends on shapes alone is settled here, once.
func (m *machine) evaluator(n *node, count int) func() {
	x, y := n.inputs[0], n.inputs[len(n.inputs)-1]
	out, a, b := m.operand(n, count, false), m.operand(x, count, false), m.operand(y, count, false)
	length := func(n *node) int {
		if n.batched {
			return n.size() * count
		}
		return n.size()
	}
	dst := m.buffers[n.id][:length(n)]
	var fill func()
	switch n.kind {
	case relayout:
		return copier(loopsOver(n.shape, count, out, a, a), dst, a)
	case elementwise:
		return m.mapper(n.function.kernel, loopsOver(n.shape, count, out, a, b), m.buffers[n.id], a, b)
	case reduction:
		return maximiser(loopsOver(x.shape, count, out, a, a), dst, a)
	case stack:
		w, aLength, bLength, d := &workspace{}, length(x), length(y), last(x.shape)
		return func() { n.function.matrices(w, dst, (*a.data)[:aLength], (*b.data)[:bLength], d) }
	case gather:
		return indexed{x.shape[0], n.size(), count, last(a.strides), b}.gatherer(dst, a)
	case scatter:
		fill = indexed{n.shape[0], x.size(), count, last(out.strides), b}.scatterer(dst, a)
	default:
		fill = m.contractor(n, count, dst)
	}
	if n.totals {
		return fill
	}
	return func() {
		clear(dst)
		fill()
	}
}

func copier(loops []loop, dst []float64, a operand) func() {
	loops, across := take(loops, when(func(l loop) bool { return l.out == 1 }))
	loops, down := take(loops, when(func(loop) bool { return true }))
	visit := func(out, at, _ int) {
		kernel.Copy(dst[out:], down.out, kernel.Strided{Data: (*a.data)[at:], Down: down.a, Across: across.a}, down.size, across.size)
	}
	return func() { walk(loops, 0, 0, 0, visit) }
}

// mapper writes dst in order, so that what a kernel overruns is written again or is padding.
func (m *machine) mapper(f kernel.Elementwise, loops []loop, dst []float64, a, b operand) func() {
	loops, inner := take(loops, when(func(l loop) bool { return l.out == 1 }))
	for k, stride := range []int{inner.a, inner.b} {
		if length := min(stride, 1) * inner.size; stride != 1 && len(m.spread[k]) < length+kernel.Overrun {
			m.spread[k] = padded(length)
		}
	}
	visit := func(out, i, j int) {
		x, y := contiguous((*a.data)[i:], inner.a, inner.size, m.spread[0]), contiguous((*b.data)[j:], inner.b, inner.size, m.spread[1])
		f(dst[out:], x, y, min(inner.a, 1), min(inner.b, 1), inner.size)
	}
	return func() { walk(loops, 0, 0, 0, visit) }
}

// contiguous returns n strided numbers as a kernel reads them, in scratch if need be.
func contiguous(data []float64, stride, n int, scratch []float64) []float64 {
	switch stride {
	case 1:
		return data
	case 0:
		dense.Fill(scratch[:kernel.Overrun], data[0])
	default:
		kernel.Copy(scratch, 0, kernel.Strided{Data: data, Across: stride}, 1, n)
	}
	return scratch
}

func maximiser(loops []loop, dst []float64, a operand) func() {
	loops, inner := take(loops, when(func(loop) bool { return true }))
	visit := func(out, at, _ int) {
		for data, i := *a.data, 0; i < inner.size; i++ {
			if v, largest := data[at+i*inner.a], &dst[out+i*inner.out]; v > *largest {
				*largest = v
			}
		}
	}
	return func() {
		dense.Fill(dst, math.Inf(-1))
		walk(loops, 0, 0, 0, visit)
	}
}

// indexed is a row-major table of items of some size, and an index into it for each of count samples.
// The items taken or given have the samples innermost.
type indexed struct {
	items, size, count int
	// stride is that from one sample's table to the next.
	stride int
	index  operand
}

// start returns where the item of sample s begins, or −1 if its index is not valid.
func (t indexed) start(s int) int {
	at, valid := position((*t.index.data)[s*t.index.strides[0]], t.items)
	if !valid {
		return -1
	}
	return s*t.stride + at*t.size
}

func (t indexed) gatherer(dst []float64, table operand) func() {
	return func() {
		for data, s := *table.data, 0; s < t.count; s++ {
			start := t.start(s)
			if start < 0 {
				for e := range t.size {
					dst[e*t.count+s] = math.NaN()
				}
				continue
			}
			for e, v := range data[start : start+t.size] {
				dst[e*t.count+s] = v
			}
		}
	}
}

func (t indexed) scatterer(table []float64, items operand) func() {
	return func() {
		for data, s := *items.data, 0; s < t.count; s++ {
			start := t.start(s)
			if start < 0 { // the sample spoils the cost, whichever of the item's numbers it uses
				table[0] = math.NaN()
				continue
			}
			item := table[start : start+t.size]
			for e := range item {
				item[e] += data[e*t.count+s]
			}
		}
	}
}
