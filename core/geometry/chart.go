package geometry

import (
	"context"
	"math"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/stack"
)

// chart is the tangent space at one of a stack's matrices X = FFᵀ. As in
// [manifold.SPD], the tangent FSFᵀ is kept as the rank×rank matrix S.
type chart struct {
	ctx     context.Context
	bases   *stack.Stack
	d, rank int
	batch   *kernel.Batch

	lower, inverse []float64 // X's Cholesky factor on its range, and its inverse
	factor         []float64 // F
	rotation       []float64 // X^(-½)·F, once axes has been asked for
	variances      []float64 // X's diagonal
	slack          float64   // at most X's least eigenvalue, on a unit diagonal; zero until follow needs it

	spectrum            dense.Spectrum
	small, tall         []float64 // rank×rank and d×rank scratch
	logs, squares, back []float64
}

// visit calls work on runs of n items, on all cores. A run's items share one
// base, which the chart is at.
func visit(ctx context.Context, bases *stack.Stack, n count, work func(c *chart, lo, hi int)) error {
	d, rank := bases.Channels(), bases.Dim
	shards := parallel.New(n.items(), stack.Grain(d), nil)
	charts := make([]chart, shards.Workers())
	_, err := shards.Sum(ctx, 0, func(chunk parallel.Chunk, _ []float64) {
		c := &charts[chunk.Worker]
		if c.bases == nil {
			*c = chart{
				ctx: ctx, bases: bases, d: d, rank: rank, batch: kernel.NewBatch(rank),
				inverse: make([]float64, rank*rank), factor: make([]float64, d*rank),
				lower: make([]float64, rank*rank), variances: make([]float64, d),
				small: make([]float64, rank*rank), tall: make([]float64, d*rank),
			}
			c.batch.Watch(ctx)
			c.spectrum.Watch(ctx)
			c.moveTo(0)
		}
		if bases.Shards.Samples() == 1 {
			work(c, chunk.Lo, chunk.Hi)
			return
		}
		for i := chunk.Lo; i < chunk.Hi && !c.cancelled(); i++ {
			c.moveTo(i)
			work(c, i, i+1)
		}
	})
	return err
}

// cancelled looks at the context between matrices that are large enough to repay it.
func (c *chart) cancelled() bool { return c.d >= 64 && c.ctx.Err() != nil }

func (c *chart) moveTo(base int) {
	c.bases.Unpack(c.lower, c.factor, base)
	dense.InvertLower(c.inverse, c.lower, c.rank)
	c.batch.SetFrame(c.inverse)
	c.rotation, c.slack = nil, 0
}

// towards calls use with the squared distance to the targets of items lo to hi,
// and if asked for, the tangents that lead to them.
func (c *chart) towards(targets *stack.Stack, lo, hi int, tangents bool, use func(i int, square float64, s []float64)) {
	all, size := count(targets.Shards.Samples()), 0
	first, distinct := all.at(lo), min(hi-lo, all.items())
	if tangents {
		size = c.rank * c.rank
		c.logs = dense.Resize(c.logs, distinct*size)
	}
	c.squares = dense.Resize(c.squares, distinct)
	c.batch.Logs(c.logs, c.squares, targets.Factors[first*kernel.PackedLen(c.rank):])
	for i := lo; i < hi && !c.cancelled(); i++ {
		k := all.at(i) - first
		use(i, c.squares[k], c.logs[k*size:(k+1)*size])
	}
}

// follow writes the matrix reached along the tangent s in time t. It works on a
// factor, so that the result's condition number may be anything that its ends' are.
func (c *chart) follow(dst, s []float64, t float64) outcome {
	if c.slack == 0 {
		c.measureBase()
	}
	c.spectrum.Decompose(s, c.rank)
	spread := math.Abs(t) * (c.spectrum.Values[0] - c.spectrum.Values[c.rank-1])
	if math.IsNaN(spread) {
		return overflow
	}
	c.spectrum.Apply(c.small, func(value float64) float64 { return math.Exp(t * value / 2) })
	tall := dense.View(c.tall, c.d, c.rank)
	dense.Mul(c.tall, dense.View(c.factor, c.d, c.rank), dense.View(c.small, c.rank, c.rank))
	dense.Mul(dst, tall, tall.T())
	dense.MirrorLower(dst, c.d)
	return c.judge(dst, spread)
}

// axes returns the orthonormal columns that turn F's coordinates into those of
// the symmetric square root: F's polar factor.
func (c *chart) axes() dense.Matrix {
	if c.rotation == nil {
		c.rotation = polar(&c.spectrum, c.factor, c.d, c.rank, c.cancelled)
	}
	return dense.View(c.rotation, c.d, c.rank)
}
