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
		return gatherer(&kernel.Table{Items: x.shape[0], Size: n.size(), Stride: last(a.strides), Starts: make([]int, count)}, dst, a, b)
	case scatter:
		fill = scatterer(&kernel.Table{Items: n.shape[0], Size: x.size(), Stride: last(out.strides), Starts: make([]int, count)}, dst, a, b)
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
	// The kernel must not overrun into other results.
	if inner.out == 1 && inner.a == 1 && (inner.size == len(dst) || inner.size%kernel.Overrun == 0) {
		visit = func(out, at, _ int) {
			row := dst[out:cap(dst)]
			kernel.Maximum(row, row, (*a.data)[at:], 1, 1, inner.size)
		}
	}
	return func() {
		dense.Fill(dst, math.Inf(-1))
		walk(loops, 0, 0, 0, visit)
	}
}

func gatherer(t *kernel.Table, dst []float64, table, index operand) func() {
	return func() {
		invalid := t.Locate(*index.data, index.strides[0])
		t.Gather(dst, *table.data)
		for at := invalid; at >= 0 && at < len(dst); at += len(t.Starts) {
			dst[at] = math.NaN()
		}
	}
}

func scatterer(t *kernel.Table, table []float64, items, index operand) func() {
	return func() {
		if t.Locate(*index.data, index.strides[0]) >= 0 { // the sample spoils the cost, whichever of the item's numbers it uses
			table[0] = math.NaN()
		}
		t.Scatter(table, *items.data)
	}
}
