package formula

import "slices"

// differentiate adds the reverse sweep to the graph, and returns the gradient of the cost's
// sum over the samples with respect to each variable.
func (g *graph) differentiate(cost *node, variables []*node) []*node {
	adjoints := make([]*node, len(g.nodes))
	adjoints[cost.id] = g.expand(g.number(1), cost.shape)
	if cost.batched {
		adjoints[cost.id] = g.expand(g.ones, cost.shape)
	}
	for _, n := range slices.Backward(g.nodes[:cost.id+1]) {
		if adjoints[n.id] == nil {
			continue
		}
		g.at = n.origin
		g.at.derivative = true
		for k, input := range n.inputs {
			if !input.varies || (n.kind == alias && k == 0) {
				continue
			}
			pulled := g.like(g.pullBack(n, k, adjoints[n.id]), input)
			if sum := adjoints[input.id]; sum != nil {
				pulled = g.apply(functions["+"], sum, pulled)
			}
			adjoints[input.id] = pulled
		}
	}
	gradients := make([]*node, len(variables))
	for i, v := range variables {
		gradients[i] = g.expand(g.number(0), v.shape)
		if adjoints[v.id] != nil {
			gradients[i] = adjoints[v.id]
		}
		gradients[i] = g.rows(gradients[i])
	}
	return gradients
}

// pullBack turns the gradient with respect to n into that with respect to its input k,
// which may still have to be summed over the axes that it was broadcast along.
func (g *graph) pullBack(n *node, k int, adjoint *node) *node {
	switch n.kind {
	case view:
		return g.unview(n, adjoint)
	case relayout:
		return adjoint
	case contraction:
		whole, _ := broadcast(n.inputs[0].shape, n.inputs[1].shape)
		return g.apply(functions["*"], g.expand(adjoint, whole), n.inputs[1-k])
	case gather:
		return g.scatter(adjoint, n.inputs[1], n.inputs[0])
	}
	s := n.scope
	if n.kind == alias {
		k--
	} else {
		s = g.definition(n.inputs, nil)
	}
	s.names["g"], s.names["y"] = adjoint, n
	if n.kind == stack {
		s.names["y"] = g.lanes(n)
	}
	return s.evaluate(n.function.derivatives[k])
}

func (g *graph) unview(n, adjoint *node) *node {
	var repeated []int
	for k, axis := range n.axes {
		if axis < 0 {
			repeated = append(repeated, k)
		}
	}
	axes := upTo(len(n.inputs[0].shape))
	for axis := range axes {
		axes[axis] = slices.Index(n.axes, axis)
	}
	return g.arrange(g.sumTo(adjoint, collapsed(n.shape, repeated), true), axes...)
}
