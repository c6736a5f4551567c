package formula

import "slices"

// The kernels run along one axis. A batched node keeps its samples along that one, so that
// every operation is as long as a block. Any other keeps its last axis there, unless it is short.

// innermost returns that axis for a node that is not batched.
func innermost(shape []int) int {
	const short = 8
	inner := len(shape) - 1
	for inner > 0 && shape[inner] == 1 {
		inner--
	}
	if inner > 0 && shape[inner] < short && slices.Max(shape) >= 2*short {
		return slices.Index(shape, slices.Max(shape))
	}
	return len(shape) - 1
}

func (n *node) inRowOrder() bool {
	return n.rowMajor || (!n.batched && innermost(n.shape) == len(n.shape)-1)
}

// operand is a node's numbers in a block of some length.
type operand struct {
	data *[]float64
	// strides has one for each axis, and last that from sample to sample. Along an axis of size 1 it is 0.
	strides []int
}

// operand locates n. With asRows it reads through a copy, to the row-major numbers behind it.
func (m *machine) operand(n *node, count int, asRows bool) operand {
	if n.kind == alias || (asRows && n.kind == relayout && !n.rowMajor) {
		return m.operand(n.inputs[0], count, asRows)
	}
	axes := len(n.shape)
	strides := make([]int, axes+1)
	if n.kind == view {
		source := m.operand(n.inputs[0], count, asRows)
		for k, axis := range n.axes {
			if axis >= 0 {
				strides[k] = source.strides[axis]
			}
		}
		strides[axes] = last(source.strides)
		return operand{source.data, strides}
	}
	sizes, order := append(slices.Clip(n.shape), 1), upTo(axes+1)
	if n.batched {
		sizes[axes] = count
	}
	if n.rowMajor {
		order = append([]int{axes}, order[:axes]...)
	} else if inner := innermost(n.shape); !n.batched && axes > 0 {
		order = append(slices.Delete(order, inner, inner+1), inner)
	}
	stride := 1
	for _, axis := range slices.Backward(order) {
		if sizes[axis] > 1 {
			strides[axis], stride = stride, stride*sizes[axis]
		}
	}
	return operand{&m.buffers[n.id], strides}
}

// loop is one level of a nest: its length, and the strides of the result and of two inputs.
type loop struct{ size, out, a, b int }

// loopsOver returns the fewest loops that cover a shape and so many samples, by descending stride of the result.
func loopsOver(shape []int, count int, out, a, b operand) []loop {
	var loops []loop
	for k, size := range append(slices.Clip(shape), count) {
		stride := func(o operand) int {
			if at := k + len(o.strides) - len(shape) - 1; at >= 0 {
				return o.strides[at]
			}
			return 0
		}
		if size > 1 {
			loops = append(loops, loop{size, stride(out), stride(a), stride(b)})
		}
	}
	for i := 0; i < len(loops); i++ {
		inner := loops[i]
		continues := func(l loop) bool {
			return l.out == inner.size*inner.out && l.a == inner.size*inner.a && l.b == inner.size*inner.b
		}
		if j := slices.IndexFunc(loops, continues); j >= 0 && j != i {
			loops[i].size *= loops[j].size
			loops, i = slices.Delete(loops, j, j+1), -1
		}
	}
	for i := range loops { // there are few
		for j := i; j > 0 && loops[j].out > loops[j-1].out; j-- {
			loops[j], loops[j-1] = loops[j-1], loops[j]
		}
	}
	return loops
}

// take removes the loop with the highest positive score. If none has one, it returns a loop of one turn.
func take(loops []loop, score func(loop) int) (rest []loop, best loop) {
	at, highest := -1, 0
	for k, l := range loops {
		if s := score(l); s > highest {
			at, highest = k, s
		}
	}
	if at < 0 {
		return loops, loop{size: 1}
	}
	return slices.Concat(loops[:at], loops[at+1:]), loops[at]
}

// when scores a loop by its length, if it suits.
func when(suits func(loop) bool) func(loop) int {
	return func(l loop) int {
		if suits(l) {
			return l.size
		}
		return 0
	}
}

// walk calls visit with the offsets at each turn of a nest of loops.
func walk(loops []loop, out, a, b int, visit func(out, a, b int)) {
	if len(loops) == 0 {
		visit(out, a, b)
		return
	}
	for l, i := loops[0], 0; i < l.size; i++ {
		if len(loops) == 1 {
			visit(out+i*l.out, a+i*l.a, b+i*l.b)
		} else {
			walk(loops[1:], out+i*l.out, a+i*l.a, b+i*l.b, visit)
		}
	}
}
