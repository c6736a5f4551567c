package geometry

import (
	"context"
	"math"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/stack"
)

// chart is the tangent space at one of a stack's matrices X = FFᵀ. As in
// [manifold.SPD], the tangent FSFᵀ is kept as the rank×rank matrix S.
type chart struct {
	bases   *stack.Stack
	d, rank int
	batch   *kernel.Batch

	inverse  []float64 // of X's Cholesky factor, on its range
	factor   []float64 // F
	rotation []float64 // X^(-½)·F, once axes has been asked for

	spectrum      dense.Spectrum
	small, tall   []float64 // rank×rank and d×rank scratch
	logs, squares []float64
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
				bases: bases, d: d, rank: rank, batch: kernel.NewBatch(rank),
				inverse: make([]float64, rank*rank), factor: make([]float64, d*rank),
				small: make([]float64, rank*rank), tall: make([]float64, d*rank),
			}
			c.moveTo(0)
		}
		if bases.Shards.Samples() == 1 {
			work(c, chunk.Lo, chunk.Hi)
			return
		}
		for i := chunk.Lo; i < chunk.Hi; i++ {
			c.moveTo(i)
			work(c, i, i+1)
		}
	})
	return err
}

func (c *chart) moveTo(base int) {
	c.bases.Unpack(c.inverse, c.factor, base)
	dense.InvertLower(c.inverse, c.inverse, c.rank)
	c.batch.SetFrame(c.inverse)
	c.rotation = nil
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
	for i := lo; i < hi; i++ {
		k := all.at(i) - first
		use(i, c.squares[k], c.logs[k*size:(k+1)*size])
	}
}

// follow writes the matrix reached along the tangent s in time t. It works on a
// factor, so that the result's condition number may be anything that its ends' are.
func (c *chart) follow(dst, s []float64, t float64) {
	c.spectrum.Decompose(s, c.rank)
	c.spectrum.Apply(c.small, func(value float64) float64 { return math.Exp(t * value / 2) })
	tall := dense.View(c.tall, c.d, c.rank)
	dense.Mul(c.tall, dense.View(c.factor, c.d, c.rank), dense.View(c.small, c.rank, c.rank))
	dense.Mul(dst, tall, tall.T())
	dense.MirrorLower(dst, c.d)
}

// axes returns the orthonormal columns that turn F's coordinates into those of
// the symmetric square root: F's polar factor.
func (c *chart) axes() dense.Matrix {
	if c.rotation == nil {
		left, _, right := dense.SVD(c.factor, c.d, c.rank)
		c.rotation = make([]float64, c.d*c.rank)
		dense.Mul(c.rotation, dense.View(left, c.d, c.rank), dense.View(right, c.rank, c.rank))
	}
	return dense.View(c.rotation, c.d, c.rank)
}

// checkReached refuses n matrices, made by follow, of which some left the range of float64.
func checkReached(matrices array.Array, n count) error {
	d := matrices.Shape[len(matrices.Shape)-1]
	var lost []int
	for i := range n.items() {
		for j, a := 0, n.item(matrices, i); j < d; j++ {
			if !dense.Finite(a[j*d+j]) {
				lost = append(lost, i)
				break
			}
		}
	}
	if lost == nil {
		return nil
	}
	return fault.At(fault.TooLarge, lost, "step %d leads to a matrix too large for float64%s; shorten it", lost[0], fault.Others(lost))
}
