package formula

import (
	"context"
	"slices"

	"github.com/riemopt/riemopt/internal/kernel"
)

// memoNumbers bounds a memo, so that memory does not grow with the samples.
const memoNumbers = 1 << 19

// memo keeps, from pass to pass, what blocks of samples give before any variable enters.
// A small problem fits whole, and so do the shares that a large one begins with.
type memo struct {
	// blocks holds the numbers of the program's reused nodes, by first sample and length.
	blocks map[[2]int][][]float64
	room   int
}

// fixed reports a node that is worked out for each sample, and is the same at every point.
func (n *node) fixed() bool { return n.batched && n.stored() && n.kind != leaf && !n.varies }

// findReused lists the fixed nodes that others read.
func (p *program) findReused() {
	read := make([]bool, p.ids)
	for _, n := range p.nodes {
		for _, input := range n.inputs {
			for !input.stored() {
				input = input.inputs[0]
			}
			if n.stored() && !n.fixed() && input.fixed() && !read[input.id] {
				read[input.id], p.reused = true, append(p.reused, input)
			}
		}
	}
}

// addRemembered is addBlock for the count samples from lo, through the memo.
func (m *machine) addRemembered(ctx context.Context, lo, count int) {
	kept, found := m.memo.blocks[[2]int{lo, count}]
	if !found {
		m.addBlock(ctx, count)
		if m.memo.room > 0 && len(m.reused) > 0 && ctx.Err() == nil {
			m.remember(lo, count)
		}
		return
	}
	steps := m.blockPlan(count) // before the exchange, since steps write to the machine's own buffers
	m.exchange(kept)
	run(ctx, steps.varying)
	m.exchange(kept)
}

func (m *machine) remember(lo, count int) {
	kept := make([][]float64, len(m.reused))
	for k, n := range m.reused {
		kept[k] = slices.Clone(m.buffers[n.id][:n.size()*count+kernel.Overrun])
		m.memo.room -= len(kept[k])
	}
	m.memo.blocks[[2]int{lo, count}] = kept
}

func (m *machine) exchange(kept [][]float64) {
	for k, n := range m.reused {
		kept[k], m.buffers[n.id] = m.buffers[n.id], kept[k]
	}
}
