package formula

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/parallel"
)

// findingLen is what a shard reports of its first sample that is not finite: the sample plus one,
// the node's place in the program, and its value. Every member of a team gets them all.
const findingLen = 3

// blame finds the operation that made the last pass not finite.
func (p *Problem) blame(ctx context.Context) error {
	lead := p.machines[0]
	at, value := lead.firstFault(func(n *node) bool { return !n.batched })
	sample := -1
	findings, err := p.shards.Gather(ctx, findingLen, func(c parallel.Chunk, out []float64) {
		m := p.machines[c.Worker]
		for i := c.Lo; out[0] == 0 && i < c.Hi && m.spoils(ctx, i, c.Hi); i++ {
			for !m.spoils(ctx, i, i+1) && i < c.Hi-1 {
				i++
			}
			if at, value := m.firstFault(func(n *node) bool { return n.stage <= eachBlock }); at >= 0 {
				out[0], out[1], out[2] = float64(p.shards.Offset()+i+1), float64(at), value
			}
		}
	})
	if err != nil {
		return err
	}
	for finding := range slices.Chunk(findings, findingLen) {
		if finding[0] > 0 {
			sample, at, value = int(finding[0])-1, int(finding[1]), finding[2]
			break
		}
	}
	if at < 0 {
		return lead.last.refuse(fault.Infinite, "at the start the cost is too large to add up; divide it by a constant")
	}
	return refusalAt(lead.nodes[at], sample, value)
}

// spoils reports whether samples lo to hi give totals that are not finite.
func (m *machine) spoils(ctx context.Context, lo, hi int) bool {
	m.clearTotals()
	m.addRange(ctx, lo, hi)
	return slices.ContainsFunc(m.totals, func(n *node) bool { return !dense.Finite(floats.Sum(m.values(n))) })
}

// firstFault returns the place of the first chosen node that holds NaN or else infinity, or −1.
func (m *machine) firstFault(chosen func(*node) bool) (at int, value float64) {
	for _, faulty := range []func(float64) bool{math.IsNaN, isInfinite} {
		for _, n := range m.nodes {
			if !n.stored() || !chosen(n) || !slices.ContainsFunc(m.values(n), faulty) {
				continue
			}
			if n.origin.derivative { // its NaN is mostly an infinity from elsewhere, times zero
				n = m.sourceOfInfinity(n, chosen)
			}
			if slices.ContainsFunc(m.values(n), math.IsNaN) {
				return slices.Index(m.nodes, n), math.NaN()
			}
			return slices.Index(m.nodes, n), math.Inf(1)
		}
	}
	return -1, 0
}

func isInfinite(v float64) bool { return math.IsInf(v, 0) }

// sourceOfInfinity follows infinite inputs back from n, among the chosen nodes.
func (m *machine) sourceOfInfinity(n *node, chosen func(*node) bool) *node {
	for k := 0; k < len(n.inputs); k++ {
		input := n.inputs[k]
		for !input.stored() {
			input = input.inputs[0]
		}
		if chosen(input) && slices.ContainsFunc(m.values(input), isInfinite) {
			n, k = input, -1
		}
	}
	return n
}

func refusalAt(n *node, sample int, value float64) error {
	code, what, who := fault.NaN, "NaN", n.origin.name
	if math.IsInf(value, 0) {
		code, what = fault.Infinite, "infinity"
	}
	if n.origin.derivative {
		who = "the derivative of " + who
	}
	format, remedy := "at the start, %s gave %s", "; change the formula or the start"
	switch {
	case n.origin.line == 0:
		format, remedy = "%s holds %s", "; fill the value in, or leave it out"
	case n.kind == gather || n.kind == scatter:
		code, who, what = fault.BadShape, "the index", "no whole number within its axis"
		format, remedy = "%s is %s", "; indices count from 0"
	}
	if n.stage != eachBlock || sample < 0 {
		return n.origin.refuse(code, format+remedy, who, what)
	}
	err := n.origin.refuse(code, format+" for sample %d"+remedy, who, what, sample)
	err.Indices = []int{sample}
	return err
}

// checkBases refuses a cost that changes when a Grassmann variable's basis is turned within its span.
func (p *Problem) checkBases(ctx context.Context) error {
	const fewSamples, rounding = 100, 1e-7
	lead, rng, offset := p.machines[0], rand.New(rand.NewPCG(0, 0)), 0
	share := fewSamples / float64(p.Samples())
	for _, v := range lead.variables {
		size := sizeOf(v.Shape)
		bases := p.point[offset : offset+size]
		offset += size
		if v.Manifold != "grassmann" {
			continue
		}
		x := make([]float64, p.space.Len())
		if err := manifold.RandomPoint(p.space, x, rng); err != nil {
			return err
		}
		p.space.Export(p.point, x)
		before, _, err := p.pass(ctx, share)
		// A cost that is near zero by cancellation has the rounding of its terms, which the gradient shows.
		scale := math.Abs(before) + floats.Norm(p.gradient, 2)
		turn(bases, v.Shape, rng)
		after, _, later := p.pass(ctx, share)
		if err := cmp.Or(err, later); err != nil {
			return err
		}
		if math.Abs(after-before) > rounding*scale {
			return lead.last.refuse(fault.BadFormula,
				`the cost depends on the basis of %s and not only on its span, as it must on "grassmann"; use "stiefel"`, cmp.Or(v.Name, "the variable"))
		}
	}
	return ctx.Err()
}

// turn reflects each d×r basis in a random direction within its span.
func turn(bases []float64, shape []int, rng *rand.Rand) {
	r := last(shape)
	normal := make([]float64, r)
	for basis := range slices.Chunk(bases, shape[len(shape)-2]*r) {
		for k := range normal {
			normal[k] = rng.NormFloat64()
		}
		for row := range slices.Chunk(basis, r) {
			floats.AddScaled(row, -2*floats.Dot(row, normal)/floats.Dot(normal, normal), normal)
		}
	}
}
