// Package stack turns a caller's n×d×d array into Cholesky factors, or says
// which matrices are unfit and why.
//
// No judgement depends on the channels' units. A direction counts as null only
// if the variance in it is within the rounding that reaches that direction.
package stack

import (
	"context"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// The limits on a stack, besides [array.MaxLen].
const (
	MaxDim   = 512
	MaxCount = 1 << 24
)

// Options are those of problem.CentroidOptions, and the team if there is one.
type Options struct {
	Weights   []float64
	Shrinkage float64
	Team      *parallel.Team

	unshrinkable bool // the call has no shrinkage option to suggest
}

// Stack is a set of weighted SPD matrices, factored.
type Stack struct {
	// Dim is the size of the factors: the matrices' common rank.
	Dim int
	// Factors are packed as the kernels want them.
	Factors []float64
	// Weights sum to one over the whole team. They are nil if all are equal.
	Weights []float64
	// Range is nil unless the matrices share a null space.
	Range   *Range
	Moments kernel.Moments
	Shards  *parallel.Shards
	// Batches holds the scratch space of each worker.
	Batches []*kernel.Batch

	equalWeights []float64 // for one chunk
	suspects     []suspect // among the matrices held here
	doubted      bool      // whether any member of the team found a suspect
}

// Grain sizes chunks at about a millisecond of eigenproblems.
func Grain(d int) parallel.Grain {
	perMillisecond := 600_000 / (d*d*d + 10*d*d + 100)
	return parallel.Grain{Shard: max(perMillisecond/2, 12), Chunk: max(perMillisecond/4, 1) * 4}
}

// CheckShape reports an array that is no stack of square matrices within the limits.
func CheckShape(name string, matrices array.Array) error {
	return checkShape(name, matrices, nil)
}

// checkShape holds the limits against the whole team's matrices.
func checkShape(name string, matrices array.Array, team *parallel.Team) error {
	const want = "a stack of square matrices, n×d×d with n and d at least 1"
	if err := matrices.Check(name, 3, want); err != nil {
		return err
	}
	shape := team.WholeShape(matrices)
	switch n, d := shape[0], shape[1]; {
	case d != shape[2]:
		return fault.New(fault.BadShape, "%s must be %s, but the shape is %v", name, want, shape)
	case d > MaxDim:
		return fault.New(fault.TooLarge, "the matrices are %d×%d, past the limit of %d×%d; use fewer channels", d, d, MaxDim, MaxDim)
	case n > MaxCount:
		return fault.New(fault.TooLarge, "there are %d matrices, past the limit of %d; use fewer", n, MaxCount)
	}
	_, err := array.Len(shape...)
	return err
}

// New checks and factors matrices. It keeps no reference to them.
func New(ctx context.Context, matrices array.Array, options Options) (*Stack, error) {
	if err := checkShape("the matrices", matrices, options.Team); err != nil {
		return nil, err
	}
	n := options.Team.WholeShape(matrices)[0]
	weights, err := normalise(options.Weights, n)
	if err != nil {
		return nil, err
	}
	alone := func() (*Stack, error) {
		all, err := options.Team.GatherAtLeader(matrices)
		if err != nil {
			return nil, err
		}
		return New(ctx, all, Options{Weights: options.Weights, Shrinkage: options.Shrinkage})
	}
	if options.Shrinkage != 0 {
		if options.Team != nil {
			return alone()
		}
		if matrices, err = Shrink(matrices, options.Shrinkage); err != nil {
			return nil, err
		}
	}

	given := newSource(matrices, options.Team.Offset(), n)
	s, err := factor(ctx, matrices, given, weights, options.Team)
	if err != nil || !s.doubted {
		return s, err
	}
	if options.Team != nil {
		return alone()
	}
	return examine(ctx, s, given, options)
}

// Sum is [parallel.Shards.Sum] for work on Batches, which a cancellation cuts short.
func (s *Stack) Sum(ctx context.Context, width int, work func(c parallel.Chunk, out []float64)) ([]float64, error) {
	for _, b := range s.Batches {
		b.Watch(ctx)
		defer b.Unwatch()
	}
	return s.Shards.Sum(ctx, width, work)
}

// ChunkWeights returns the weights of a chunk's matrices.
func (s *Stack) ChunkWeights(c parallel.Chunk) []float64 {
	if s.Weights == nil {
		return s.equalWeights[:c.Hi-c.Lo]
	}
	return s.Weights[s.Shards.Offset():][c.Lo:c.Hi]
}

// ChunkFactors returns the factors of a chunk's matrices.
func (s *Stack) ChunkFactors(c parallel.Chunk) []float64 {
	size := kernel.PackedLen(s.Dim)
	return s.Factors[c.Lo*size : c.Hi*size]
}

// suspect is a matrix that the quick test could not clear.
type suspect struct {
	index    int
	factored bool
	definite bool // if its numbers are taken as exact
}

// factor is the fast path: one pass that factors every matrix, and bounds its
// least eigenvalue and its asymmetry. given is what the matrices were made from.
func factor(ctx context.Context, matrices array.Array, given source, weights []float64, team *parallel.Team) (*Stack, error) {
	held, d := matrices.Shape[0], matrices.Shape[1]
	grain := Grain(d)
	s := &Stack{
		Dim:     d,
		Factors: make([]float64, held*kernel.PackedLen(d)),
		Weights: weights,
		Shards:  parallel.New(held, grain, team),
	}
	for range min(grain.Chunk, held) {
		s.equalWeights = append(s.equalWeights, 1/float64(s.Shards.Samples()))
	}
	health := make([][]kernel.Health, s.Shards.Workers())
	for worker := range health {
		health[worker] = make([]kernel.Health, len(s.equalWeights))
		s.Batches = append(s.Batches, kernel.NewBatch(d))
	}

	size := d * d
	logDet, doubts := 2*size, 2*size+1
	found := make([][]suspect, s.Shards.Chunks())
	sums, err := s.Sum(ctx, doubts+1, func(c parallel.Chunk, out []float64) {
		moments := kernel.Moments{Shape: out[:size], InverseShape: out[size:logDet]}
		report := health[c.Worker][:c.Hi-c.Lo]
		s.Batches[c.Worker].Factor(s.ChunkFactors(c), report, &moments, matrices.Data[c.Lo*size:c.Hi*size], s.ChunkWeights(c))
		out[logDet] += moments.LogDet
		for k, h := range report {
			limit := given.at(c.Lo + k).limits()
			if !(h.Slack > limit.zero && h.Asymmetry <= limit.asymmetry) {
				found[c.Index] = append(found[c.Index], suspect{c.Lo + k, h.Slack > 0, h.Slack > Arithmetic(d)})
				out[doubts]++
			}
		}
	})
	if err != nil {
		return nil, err
	}
	sums, s.doubted = slices.Clone(sums), sums[doubts] > 0
	s.Moments = kernel.Moments{Shape: sums[:size], InverseShape: sums[size:logDet], LogDet: sums[logDet]}
	s.suspects = slices.Concat(found...)
	return s, nil
}
