package formula

import (
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// contractor returns the function that adds a contraction's terms to dst.
func (m *machine) contractor(n *node, count int, dst []float64) func() {
	x, y := n.inputs[0], n.inputs[1]
	whole, _ := broadcast(x.shape, y.shape)
	out := m.operand(n, count, false)
	// A product that runs over the samples reads them best as they were given, one a row.
	a, b := m.operand(x, count, n.totals), m.operand(y, count, n.totals)
	if product := matrixProduct(loopsOver(whole, count, out, a, b), dst, a, b); product != nil {
		return product
	}
	a, b = m.operand(x, count, false), m.operand(y, count, false)
	return m.vectorProducts(loopsOver(whole, count, out, a, b), dst, a, b)
}

// swapInputs makes b of a, and a of b.
func swapInputs(loops []loop) {
	for k, l := range loops {
		loops[k].a, loops[k].b = l.b, l.a
	}
}

// matrixProduct returns nil unless three of the loops make one that is worth the kernel's set-up.
func matrixProduct(loops []loop, dst []float64, a, b operand) func() {
	const thinnest = 12
	if _, across := take(loops, when(func(l loop) bool { return l.out == 1 })); across.a != 0 {
		swapInputs(loops)
		a, b = b, a
	}
	loops, across := take(loops, when(func(l loop) bool { return l.out == 1 && l.a == 0 }))
	loops, down := take(loops, when(func(l loop) bool { return l.out != 0 && l.b == 0 }))
	loops, deep := take(loops, when(func(l loop) bool { return l.out == 0 }))
	rows, cols, depth := down.size, across.size, deep.size
	if min(rows, cols, depth) < 2 || rows*cols*depth < thinnest*max(rows, cols, depth) {
		return nil
	}
	visit := func(out, i, j int) {
		kernel.AddProduct(
			kernel.Strided{Data: dst[out:], Down: down.out, Across: 1},
			kernel.Strided{Data: (*a.data)[i:], Down: down.a, Across: deep.a},
			kernel.Strided{Data: (*b.data)[j:], Down: deep.b, Across: across.b},
			rows, cols, depth)
	}
	return func() { walk(loops, 0, 0, 0, visit) }
}

// vectorProducts runs along the longest loop, preferring one whose numbers lie side by side.
func (m *machine) vectorProducts(loops []loop, dst []float64, a, b operand) func() {
	const shortest, vectorGain = 8, 6
	suitsKernels := func(l loop) bool { return max(l.out, l.a, l.b) <= 1 && l.a+l.b > 0 && l.size >= shortest }
	score := func(l loop) int {
		if suitsKernels(l) {
			return vectorGain * l.size
		}
		return l.size
	}
	if _, inner := take(loops, score); inner.a == 0 {
		swapInputs(loops)
		a, b = b, a
	}
	loops, inner := take(loops, score)
	n := inner.size
	var visit func(out, i, j int)
	switch {
	case !suitsKernels(inner):
		visit = func(out, i, j int) {
			for x, y, k := *a.data, *b.data, 0; k < n; k++ {
				dst[out+k*inner.out] += x[i+k*inner.a] * y[j+k*inner.b]
			}
		}
	case inner.out == 1 && inner.b == 1:
		visit = func(out, i, j int) { kernel.AddProducts(dst[out:out+n], (*a.data)[i:], (*b.data)[j:]) }
	case inner.out == 1:
		visit = func(out, i, j int) { kernel.Axpy((*b.data)[j], (*a.data)[i:i+n], dst[out:]) }
	case inner.b == 1:
		visit = func(out, i, j int) { dst[out] += kernel.Dot((*a.data)[i:i+n], (*b.data)[j:]) }
	default:
		if len(m.ones) < n {
			m.ones = make([]float64, n)
			dense.Fill(m.ones, 1)
		}
		visit = func(out, i, j int) { dst[out] += kernel.Dot((*a.data)[i:i+n], m.ones) * (*b.data)[j] }
	}
	return func() { walk(loops, 0, 0, 0, visit) }
}
