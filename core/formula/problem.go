package formula

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// Problem is a compiled formula, for solver.Minimize. It serves one solver at a time.
type Problem struct {
	space  manifold.Manifold
	shards *parallel.Shards
	// machines has one for each worker. The first also runs what comes before and after the samples.
	machines      []*machine
	before, after []step
	// point and gradient are laid out as the manifold exports them.
	point, gradient []float64
	// started says that a pass has given a finite result.
	started bool
}

func newProblem(ctx context.Context, compiled *program, space manifold.Manifold, held int) *Problem {
	team := harness.From(ctx).Team
	n := held
	if team != nil {
		n = team.Samples
	}
	rows, cols := space.Shape()
	p := &Problem{space: space, shards: parallel.New(held, compiled.grain(n), team), point: make([]float64, rows*cols), gradient: make([]float64, rows*cols)}
	m := newMachine(compiled, nil)
	p.machines, p.before, p.after = []*machine{m}, m.plan(eachPoint, 1), m.plan(afterSamples, 1)
	for len(p.machines) < p.shards.Workers() {
		p.machines = append(p.machines, newMachine(compiled, m))
	}
	run(ctx, m.plan(once, 1))
	return p
}

// grain makes a piece's samples outweigh the totals that it gives. Whatever the formula,
// 4,096 samples make enough shards for a team of eight.
func (p *program) grain(n int) parallel.Grain {
	const chunkWork, shardWork, perTotal = 2_000_000, 1_000_000, 200
	blocks := max(chunkWork, perTotal*p.width)/(p.work*p.block) + 1
	return parallel.Grain{Shard: min(max(shardWork, perTotal*p.width)/p.work+1, max(n/8, 512)), Chunk: blocks * p.block}
}

// Manifold is that of the one variable, or the product of them all.
func (p *Problem) Manifold() manifold.Manifold { return p.space }

// Samples returns their number, or 1 if there are none.
func (p *Problem) Samples() int { return p.shards.Samples() }

// Gradient implements [problem.Problem].
func (p *Problem) Gradient(grad, x []float64, batch []int) float64 {
	ctx, m := context.Background(), p.machines[0]
	p.space.Export(p.point, x)
	p.begin(ctx)
	m.clearTotals()
	m.addBatch(ctx, batch)
	cost := p.conclude(ctx, float64(len(batch)))
	p.space.Gradient(grad, x, p.gradient)
	return cost
}

// Evaluate implements [problem.Evaluator]. If its first result is not finite, it says which operation is to blame.
func (p *Problem) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	_, err := p.EvaluateShare(ctx, e, x, 1)
	return err
}

// EvaluateShare implements [problem.Subsampler].
func (p *Problem) EvaluateShare(ctx context.Context, e *problem.Evaluation, x []float64, share float64) (taken float64, err error) {
	p.space.Export(p.point, x)
	e.Cost, taken, err = p.pass(ctx, share)
	e.Residual = math.NaN()
	if err != nil {
		return taken, err
	}
	if !p.started && !(dense.Finite(e.Cost) && dense.Finite(floats.Sum(p.gradient))) {
		return taken, p.blame(ctx)
	}
	if !p.started && share == 1 {
		p.started = true
		for _, m := range p.machines { // not before, since blame reads every node
			m.memo = memo{map[[2]int][][]float64{}, memoNumbers}
		}
	}
	p.space.Gradient(e.Gradient, x, p.gradient)
	return taken, nil
}

// pass evaluates p.point on the first share of each chunk, and leaves its gradient in p.gradient.
func (p *Problem) pass(ctx context.Context, share float64) (cost, taken float64, err error) {
	lead := p.machines[0]
	p.begin(ctx)
	if len(lead.totals) == 0 {
		return p.conclude(ctx, 1), 1, ctx.Err()
	}
	sums, err := p.shards.Sum(ctx, lead.width+1, func(c parallel.Chunk, out []float64) {
		m, count := p.machines[c.Worker], int(math.Ceil(min(share, 1)*float64(c.Hi-c.Lo)))
		m.clearTotals()
		m.addRange(ctx, c.Lo, c.Lo+count)
		for _, n := range m.totals {
			kernel.Axpy(1, m.values(n), out)
			out = out[n.size():]
		}
		out[0] += float64(count)
	})
	for _, n := range lead.totals {
		sums = sums[copy(lead.values(n), sums):]
	}
	return p.conclude(ctx, sums[0]), sums[0] / float64(p.Samples()), cmp.Or(err, ctx.Err())
}

// begin evaluates what depends on p.point, but on no sample.
func (p *Problem) begin(ctx context.Context) {
	m, point := p.machines[0], p.point
	for _, n := range m.points {
		point = point[copy(m.values(n), point):]
	}
	run(ctx, p.before)
}

// conclude turns the totals over count samples into their mean cost, and their mean gradient in p.gradient.
func (p *Problem) conclude(ctx context.Context, count float64) float64 {
	m, gradient := p.machines[0], p.gradient
	for _, n := range m.totals {
		floats.Scale(1/count, m.values(n))
	}
	run(ctx, p.after)
	for _, n := range m.gradients {
		gradient = gradient[copy(gradient, m.values(n)):]
	}
	return m.values(m.cost)[0]
}
