package formula

import (
	"slices"

	"github.com/riemopt/riemopt/core/fault"
)

// program is the nodes that a cost and its gradient need.
type program struct {
	// nodes are in the order of their making.
	nodes []*node
	// ids is more than any of theirs.
	ids       int
	variables []Variable
	// By variable.
	points, gradients []*node
	// cost is a sum over the samples, like the gradients, if it depends on them.
	cost    *node
	samples []*node
	totals  []*node
	// reused are those that a memo keeps.
	reused []*node
	// last is the origin of the last line.
	last origin

	// block is the most samples to evaluate at once.
	block int
	// work is roughly the flops for a sample, and width the numbers in the totals.
	work, width int
}

func compile(spec Spec) (p *program, err error) {
	defer func() {
		cause := recover()
		if refusal, ok := cause.(*fault.Error); ok {
			p, err = nil, refusal
		} else if cause != nil {
			panic(cause)
		}
	}()
	g := &graph{known: map[string]*node{}}
	if len(spec.Cost) > maxText {
		g.fail(fault.TooLarge, "a formula may have up to %d bytes, not %d; pass numbers as constants", maxText, len(spec.Cost))
	}
	p = &program{variables: spec.Variables}
	cost := p.declare(g, spec).evaluate(spec.Cost)
	p.last = g.at
	switch {
	case cost.size() != 1:
		g.fail(fault.BadFormula, "the last line is the cost, so it must be one number, but its shape is %s; wrap it in sum or mean", describe(cost.shape))
	case !cost.varies:
		g.fail(fault.BadFormula, "the cost depends on no variable")
	}
	p.cost = g.rows(g.sumTo(cost, cost.shape, false))
	p.gradients = g.differentiate(cost, p.points)
	p.keepNeeded(g)
	p.findReused()
	p.measure(g)
	return p, nil
}

// declare makes a leaf of each name that the formula is given.
func (p *program) declare(g *graph, spec Spec) *scope {
	s := &scope{graph: g, names: map[string]*node{}}
	bind := func(name string, n *node) {
		if tokens := scan(name); len(tokens) != 2 || tokens[0].class != word || tokens[0].text != name || name == "None" {
			g.fail(fault.BadOption, "%q cannot be a name in a formula; use letters, digits and _, beginning with a letter", name)
		}
		if s.names[name] != nil {
			g.fail(fault.BadOption, "the name %s is given twice, among the variables, samples and constants", name)
		}
		g.checkAxes(n)
		s.names[name] = n
	}
	g.ones = g.add(&node{batched: true, stage: eachBlock})
	for _, v := range spec.Variables {
		g.at.name = v.Name
		point := g.add(&node{shape: v.Shape, rowMajor: true, stage: eachPoint, varies: true})
		p.points, s.unnamed = append(p.points, point), g.lanes(point)
		s.unnamed.on = v.Manifold
		if v.Name != "" {
			bind(v.Name, s.unnamed)
			s.unnamed = nil
		}
	}
	for _, name := range sortedNames(spec.Samples) {
		a := spec.Samples[name]
		g.at.name = "samples." + name
		p.samples = append(p.samples, g.add(&node{shape: a.Shape[1:], batched: true, rowMajor: true, stage: eachBlock, data: a.Data}))
		bind(name, g.lanes(p.samples[len(p.samples)-1]))
	}
	for _, name := range sortedNames(spec.Constants) {
		g.at.name = "constants." + name
		bind(name, g.lanes(g.constant(spec.Constants[name].Data, spec.Constants[name].Shape...)))
	}
	return s
}

// keepNeeded drops the nodes that no result depends on, such as products that were summed as they were formed.
func (p *program) keepNeeded(g *graph) {
	needed := make([]bool, len(g.nodes))
	for _, n := range slices.Concat(p.points, p.gradients, []*node{p.cost}) {
		needed[n.id] = true
	}
	for _, n := range slices.Backward(g.nodes) {
		for k, input := range n.inputs {
			if needed[n.id] && (n.stored() || k == 0) {
				needed[input.id] = true
			}
		}
	}
	unneeded := func(n *node) bool { return !needed[n.id] }
	p.ids, p.nodes, p.samples = len(needed), slices.DeleteFunc(g.nodes, unneeded), slices.DeleteFunc(p.samples, unneeded)
}

// measure keeps to the limits before anything is allocated, and sizes a block to stay in the cache.
func (p *program) measure(g *graph) {
	numbers, perSample := g.generated, 1
	for _, n := range p.nodes {
		if !n.stored() || n.data != nil {
			continue
		}
		g.at, numbers = n.origin, numbers+n.size()
		if numbers > maxNumbers {
			g.fail(fault.TooLarge, "%s gives the shape %s, which takes the intermediate results past their limit of %d numbers", g.at.name, describe(n.shape), maxNumbers)
		}
		if n.batched {
			perSample += n.size()
		}
		if n.totals {
			p.totals, p.width = append(p.totals, n), p.width+n.size()
		}
		if n.stage == eachBlock {
			p.work += n.work()
		}
	}
	// Blocks that are no power of two long keep their rows out of each other's cache lines.
	const cached, mostWork, step, longest = 60_000, 20_000_000, 80, 240
	p.work = max(p.work, 1)
	p.block = min(max(cached/perSample/step*step, step), longest, max(min(maxNumbers/16/perSample, mostWork/p.work), 1))
}

// work is roughly the time of a node for one sample, in flops of a matrix product.
func (n *node) work() int {
	const perElement = 8
	switch n.kind {
	case contraction:
		whole, _ := broadcast(n.inputs[0].shape, n.inputs[1].shape)
		return 3 * sizeOf(whole)
	case stack:
		return n.inputs[0].size() * (10*last(n.inputs[0].shape) + 100)
	case scatter:
		return 3 * perElement * n.inputs[0].size()
	default:
		return perElement * n.size()
	}
}
