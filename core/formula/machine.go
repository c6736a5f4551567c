package formula

import (
	"context"
	"slices"

	"github.com/riemopt/riemopt/internal/dense"
)

// machine holds a program's numbers for one worker. All share those that depend on no sample.
type machine struct {
	*program
	// buffers are by node. A sample's is a window on the data, or on picked.
	buffers [][]float64
	// picked holds, by sample leaf, the rows of a batch.
	picked [][]float64
	// blocks has the steps for each length of block that has been met.
	blocks map[int]blockPlan
	memo   memo

	spread [2][]float64 // scratch for an operand that the kernels cannot read in place
	ones   []float64
}

// step evaluates one node.
type step struct {
	run func()
	// long says that the context is worth a look afterwards.
	long bool
	// fixed says that a memo can stand in for it.
	fixed bool
}

// blockPlan is the steps for one length of block, and those of them that are not fixed.
type blockPlan struct{ all, varying []step }

// newMachine shares what it can with another, which may be nil.
func newMachine(p *program, other *machine) *machine {
	m := &machine{program: p, buffers: make([][]float64, p.ids), picked: make([][]float64, len(p.samples)), blocks: map[int]blockPlan{}}
	for _, n := range p.nodes {
		switch {
		case !n.stored() || n.data != nil:
			m.buffers[n.id] = n.data
		case other != nil && n.stage != eachBlock:
			m.buffers[n.id] = other.buffers[n.id]
		case n.batched:
			m.buffers[n.id] = padded(n.size() * p.block)
			if n.kind == leaf {
				dense.Fill(m.buffers[n.id], 1)
			}
		default:
			m.buffers[n.id] = padded(n.size())
		}
	}
	return m
}

// values returns the numbers of a node, for one sample if it is batched.
func (m *machine) values(n *node) []float64 { return m.buffers[n.id][:n.size()] }

// plan returns the steps of one stage, for blocks of count samples.
func (m *machine) plan(of stage, count int) (steps []step) {
	const long = 1_000_000
	for _, n := range m.nodes {
		if n.stage == of && n.stored() && n.kind != leaf {
			steps = append(steps, step{m.evaluator(n, count), n.work()*count > long, n.fixed()})
		}
	}
	return steps
}

// run leaves it to the caller to see that the context has ended.
func run(ctx context.Context, steps []step) {
	for _, s := range steps {
		s.run()
		if s.long && ctx.Err() != nil {
			return
		}
	}
}

func (m *machine) clearTotals() {
	for _, n := range m.totals {
		clear(m.values(n))
	}
}

// addRange adds samples lo to hi to the totals.
func (m *machine) addRange(ctx context.Context, lo, hi int) {
	for ; lo < hi; lo += m.block {
		for _, n := range m.samples {
			m.buffers[n.id] = n.data[lo*n.size():]
		}
		m.addRemembered(ctx, lo, min(hi-lo, m.block))
	}
}

// addBatch adds the listed samples to the totals.
func (m *machine) addBatch(ctx context.Context, batch []int) {
	for ; len(batch) > 0; batch = batch[min(len(batch), m.block):] {
		block := batch[:min(len(batch), m.block)]
		for k, n := range m.samples {
			size := n.size()
			m.picked[k] = dense.Resize(m.picked[k], len(block)*size)
			for at, i := range block {
				copy(m.picked[k][at*size:], n.data[i*size:(i+1)*size])
			}
			m.buffers[n.id] = m.picked[k]
		}
		m.addBlock(ctx, len(block))
	}
}

func (m *machine) addBlock(ctx context.Context, count int) { run(ctx, m.blockPlan(count).all) }

func (m *machine) blockPlan(count int) blockPlan {
	const mostPlans = 16
	steps, planned := m.blocks[count]
	if !planned {
		if len(m.blocks) == mostPlans {
			clear(m.blocks)
		}
		steps.all = m.plan(eachBlock, count)
		steps.varying = slices.DeleteFunc(slices.Clone(steps.all), func(s step) bool { return s.fixed })
		m.blocks[count] = steps
	}
	return steps
}
