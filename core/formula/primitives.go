package formula

import (
	"slices"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// apply makes an elementwise node, or works out its value if that is known beforehand.
func (g *graph) apply(f *function, inputs ...*node) *node {
	a, b := inputs[0], inputs[len(inputs)-1]
	shape, fits := broadcast(a.shape, b.shape)
	if !fits {
		g.fail(fault.BadFormula, "%s cannot match the shapes %s and %s; they must agree from the last axis back, or be 1 there",
			g.at.name, describe(a.shape), describe(b.shape))
	}
	x, aKnown := a.literal()
	y, bKnown := b.literal()
	if aKnown && bKnown {
		xs, ys, value := padded(1), padded(1), padded(1)
		dense.Fill(xs, x)
		dense.Fill(ys, y)
		f.kernel(value, xs, ys, 0, 0, 1)
		return g.number(value[0])
	}
	for _, pair := range [][2]*node{{a, b}, {b, a}} {
		if f.name == "*" && g.isOne(pair[0]) && slices.Equal(pair[1].shape, shape) && (pair[1].batched || !pair[0].batched) {
			return pair[1]
		}
	}
	return g.add(&node{kind: elementwise, function: f, inputs: inputs, shape: shape, batched: a.batched || b.batched})
}

func (g *graph) isOne(n *node) bool {
	if n.kind == view {
		n = n.inputs[0]
	}
	value, _ := n.literal()
	return n == g.ones || value == 1
}

// view returns a with the given axes, of which those marked −1 are new and take their size from shape.
// It may leave out axes of size 1.
func (g *graph) view(a *node, axes, shape []int) *node {
	if a.kind == view { // a chain of views would be walked at every use
		axes = slices.Clone(axes)
		for k, axis := range axes {
			if axis >= 0 {
				axes[k] = a.axes[axis]
			}
		}
		a = a.inputs[0]
	}
	if slices.Equal(axes, upTo(len(a.shape))) {
		return a
	}
	return g.add(&node{kind: view, inputs: []*node{a}, axes: axes, shape: shape, batched: a.batched})
}

// arrange is a view whose new axes have size 1.
func (g *graph) arrange(a *node, axes ...int) *node {
	shape := make([]int, len(axes))
	for k, axis := range axes {
		shape[k] = 1
		if axis >= 0 {
			shape[k] = a.shape[axis]
		}
	}
	return g.view(a, axes, shape)
}

// insert adds an axis of size 1, with so many after it.
func (g *graph) insert(a *node, after int) *node {
	return g.arrange(a, slices.Insert(upTo(len(a.shape)), len(a.shape)-after, -1)...)
}

// squeeze drops the listed axes, which have size 1.
func (g *graph) squeeze(a *node, dropped ...int) *node {
	return g.arrange(a, slices.DeleteFunc(upTo(len(a.shape)), func(axis int) bool { return slices.Contains(dropped, axis) })...)
}

// expand repeats a to fill a shape that it broadcasts to.
func (g *graph) expand(a *node, shape []int) *node {
	axes, lead := make([]int, len(shape)), len(shape)-len(a.shape)
	for k := range axes {
		axes[k] = -1
		if k >= lead && a.shape[k-lead] == shape[k] {
			axes[k] = k - lead
		}
	}
	return g.view(a, axes, shape)
}

func upTo(n int) []int {
	axes := make([]int, n)
	for k := range axes {
		axes[k] = k
	}
	return axes
}

// collapsed returns a shape with 1 on the listed axes.
func collapsed(shape, axes []int) []int {
	shape = slices.Clone(shape)
	for _, axis := range axes {
		shape[axis] = 1
	}
	return shape
}

// sumTo adds up a over the axes where shape has 1, and over the samples too unless batched
// is set. A product is summed as it is formed, which is what makes a matrix product of it.
func (g *graph) sumTo(a *node, shape []int, batched bool) *node {
	if slices.Equal(a.shape, shape) && (batched || !a.batched) {
		return a
	}
	inputs := []*node{a, g.number(1)}
	if a.kind == elementwise && a.function.name == "*" {
		inputs = a.inputs
	}
	return g.add(&node{kind: contraction, inputs: inputs, shape: shape, batched: batched && a.batched})
}

// like undoes broadcasting: it sums or repeats a until it is laid out as model is.
func (g *graph) like(a, model *node) *node {
	whole, _ := broadcast(a.shape, model.shape)
	lead := len(whole) - len(model.shape)
	shape := slices.Concat(collapsed(whole[:lead], upTo(lead)), model.shape)[len(whole)-len(a.shape):]
	for k, size := range a.shape {
		shape[k] = min(shape[k], size)
	}
	sum := g.sumTo(a, shape, model.batched)
	return g.expand(g.squeeze(sum, upTo(max(len(shape)-len(model.shape), 0))...), model.shape)
}

// rows returns a in row-major order.
func (g *graph) rows(a *node) *node {
	switch {
	case a.stored() && a.inRowOrder():
		return a
	case a.kind == relayout:
		return a.inputs[0]
	}
	return g.add(&node{kind: relayout, inputs: []*node{a}, shape: a.shape, batched: a.batched, rowMajor: true})
}

// lanes returns a in the order that suits the kernels.
func (g *graph) lanes(a *node) *node {
	if a.stored() && (!a.rowMajor || (!a.batched && innermost(a.shape) == len(a.shape)-1)) {
		return a
	}
	return g.add(&node{kind: relayout, inputs: []*node{a}, shape: a.shape, batched: a.batched})
}

// matmul is NumPy's @.
func (g *graph) matmul(a, b *node) *node {
	left, right := a, b
	if len(a.shape) == 1 {
		left = g.insert(a, 1)
	}
	if len(b.shape) == 1 {
		right = g.insert(b, 0)
	}
	m, n := len(left.shape), len(right.shape)
	if m == 0 || n == 0 {
		g.fail(fault.BadFormula, "%s needs vectors or matrices, not the shapes %s and %s; use * with a number", g.at.name, describe(a.shape), describe(b.shape))
	}
	if _, fits := broadcast(left.shape[:m-2], right.shape[:n-2]); !fits || left.shape[m-1] != right.shape[n-2] {
		g.fail(fault.BadFormula, "%s cannot multiply the shapes %s and %s; the first's columns must match the second's rows, and any leading axes agree",
			g.at.name, describe(a.shape), describe(b.shape))
	}
	terms := g.apply(functions["*"], g.insert(left, 0), g.insert(right, 2))
	inner := len(terms.shape) - 2
	dropped := []int{inner}
	if left != a {
		dropped = append(dropped, inner-1)
	}
	if right != b {
		dropped = append(dropped, inner+1)
	}
	return g.squeeze(g.sumTo(terms, collapsed(terms.shape, []int{inner}), true), dropped...)
}

// gather returns the item of a, along its first axis, that index names.
func (g *graph) gather(a, index *node) *node {
	batched := a.batched || index.batched
	return g.lanes(g.add(&node{kind: gather, inputs: []*node{g.rows(a), g.rows(index)}, shape: a.shape[1:], batched: batched, rowMajor: !batched}))
}

// scatter is the adjoint of a gather from source.
func (g *graph) scatter(items, index, source *node) *node {
	if items.batched {
		items = g.lanes(items)
	} else {
		items = g.rows(items)
	}
	return g.lanes(g.add(&node{kind: scatter, inputs: []*node{items, index}, shape: source.shape, batched: source.batched, rowMajor: true}))
}

// eachMatrix applies a function to square matrices, giving such a matrix or one number for each.
// Of two inputs, the first may be one matrix for all of the second's.
func (g *graph) eachMatrix(f *function, inputs []*node) *node {
	a, b := inputs[0], inputs[len(inputs)-1]
	shape, _ := broadcast(a.shape, b.shape)
	n := &node{kind: stack, function: f, shape: shape, batched: a.batched || b.batched, rowMajor: true}
	for k, input := range inputs {
		if shared := k < len(inputs)-1 && !input.batched && len(input.shape) == 2; !shared {
			input = g.expand(input, shape)
			if n.batched {
				input = g.apply(functions["*"], g.ones, input)
			}
		}
		n.inputs = append(n.inputs, g.rows(input))
	}
	if f.oneNumber {
		n.shape = shape[:len(shape)-2]
	}
	return g.lanes(g.add(n))
}
