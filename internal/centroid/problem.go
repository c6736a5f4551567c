// Package centroid finds the Riemannian mean of SPD matrices.
package centroid

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/stack"
)

// Problem is the cost that the mean minimises: fᵢ(X) = dist(X, Aᵢ)².
// Its residual is the gradient's norm, which is at least twice the distance to
// the mean and does not depend on the matrices' units.
type Problem struct {
	stack *stack.Stack
	spd   *manifold.SPD

	frame        []float64   // L⁻¹ of the current point
	spectra      [][]float64 // by chunk, from the last Expand
	inOrder      []int
	batchWeights []float64
}

// New checks and factors an n×d×d array, and keeps no reference to it.
// Matrices that share a null space are averaged on their common range. team is
// nil unless other processes hold the rest of the matrices.
func New(ctx context.Context, matrices array.Array, options problem.CentroidOptions, team *parallel.Team) (*Problem, error) {
	s, err := stack.New(ctx, matrices, stack.Options{Weights: options.Weights, Shrinkage: options.Shrinkage, Team: team})
	if err != nil {
		return nil, err
	}
	p := &Problem{
		stack:   s,
		spd:     manifold.NewSPD(s.Dim),
		frame:   make([]float64, s.Dim*s.Dim),
		spectra: make([][]float64, s.Shards.Chunks()),
		inOrder: make([]int, min(stack.Grain(s.Dim).Chunk, s.Shards.Samples())),
	}
	for i := range p.inOrder {
		p.inOrder[i] = i
	}
	return p, nil
}

// Manifold is SPD, on the matrices' common range if they have one.
func (p *Problem) Manifold() manifold.Manifold {
	if p.stack.Range != nil {
		return newRangeSPD(p.spd, p.stack.Range)
	}
	return p.spd
}

// Samples returns the number of matrices.
func (p *Problem) Samples() int { return p.stack.Shards.Samples() }

// Weights implements [problem.Weighted].
func (p *Problem) Weights() []float64 { return p.stack.Weights }

// Rank returns the matrices' common rank.
func (p *Problem) Rank() int { return p.stack.Dim }

// Start is the midpoint of the arithmetic and harmonic means, which lie on
// either side of the centroid, with the centroid's own determinant.
func (p *Problem) Start(ctx context.Context, x []float64, _ *rand.Rand) error {
	d, moments := p.stack.Dim, p.stack.Moments
	arithmetic, harmonic, v := slices.Clone(moments.Shape), make([]float64, d*d), slices.Clone(moments.InverseShape)
	dense.Cholesky(arithmetic, d)
	dense.Cholesky(v, d)
	if err := ctx.Err(); err != nil {
		return err
	}
	dense.InvertLower(v, v, d)
	dense.Mul(harmonic, dense.View(v, d, d).T(), dense.View(v, d, d))
	dense.Cholesky(harmonic, d)
	if err := ctx.Err(); err != nil {
		return err
	}
	if p.midpoint(ctx, x, arithmetic, harmonic); floats.HasNaN(x) {
		copy(x, arithmetic)
	}

	excess := -moments.LogDet / 2
	for j := range d {
		excess += math.Log(x[j*d+j])
	}
	floats.Scale(math.Exp(-excess/float64(d)), x)
	return ctx.Err()
}

// midpoint is the manifold's Exp of half its Log, in a form that can be cancelled.
func (p *Problem) midpoint(ctx context.Context, dst, from, to []float64) {
	d, batch := p.stack.Dim, p.stack.Batches[0]
	packed := make([]float64, 0, kernel.PackedLen(d))
	for i := range d {
		packed = append(packed, to[i*d:][:i+1]...)
	}
	var square [1]float64
	whitened := make([]float64, d*d)
	batch.Watch(ctx)
	defer batch.Unwatch()
	p.setFrame(from, p.stack.Batches[:1])
	batch.Logs(whitened, square[:], packed)

	var spectrum dense.Spectrum
	spectrum.Watch(ctx)
	if spectrum.Decompose(whitened, d); ctx.Err() != nil {
		return
	}
	spectrum.Apply(whitened, func(log float64) float64 { return math.Exp(log / 2) })
	dense.Cholesky(whitened, d)
	dense.Mul(dst, dense.View(from, d, d), dense.View(whitened, d, d))
}

// Gradient implements [problem.Problem].
func (p *Problem) Gradient(grad, x []float64, batch []int) float64 {
	p.batchWeights = dense.Resize(p.batchWeights, len(batch))
	dense.Fill(p.batchWeights, -2/float64(len(batch)))
	p.setFrame(x, p.stack.Batches[:1])
	clear(grad)
	return p.stack.Batches[0].SumLogs(grad, p.stack.Factors, batch, p.batchWeights, nil) / -2
}

// Evaluate implements [problem.Evaluator].
func (p *Problem) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	return p.pass(ctx, e, x, false)
}

// Expand implements [problem.SecondOrder]. It keeps each matrix's eigendecomposition.
func (p *Problem) Expand(ctx context.Context, e *problem.Evaluation, x []float64) error {
	return p.pass(ctx, e, x, true)
}

// Hessian implements [problem.SecondOrder].
func (p *Problem) Hessian(ctx context.Context, dst, v []float64) error {
	sum, err := p.stack.Sum(ctx, len(v), func(c parallel.Chunk, out []float64) {
		p.stack.Batches[c.Worker].SumHessians(out, v, p.spectra[c.Index], p.stack.ChunkWeights(c))
	})
	floats.ScaleTo(dst, 2, sum)
	p.spd.Project(dst, nil, dst)
	return err
}

func (p *Problem) pass(ctx context.Context, e *problem.Evaluation, x []float64, keepSpectra bool) error {
	s, size := p.stack, len(x)
	p.setFrame(x, s.Batches)
	sum, err := s.Sum(ctx, size+1, func(c parallel.Chunk, out []float64) {
		var spectra []float64
		if keepSpectra {
			spectra = dense.Resize(p.spectra[c.Index], kernel.SpectraLen(s.Dim, c.Hi-c.Lo))
			p.spectra[c.Index] = spectra
		}
		out[size] += s.Batches[c.Worker].SumLogs(out[:size], s.ChunkFactors(c), p.inOrder[:c.Hi-c.Lo], s.ChunkWeights(c), spectra)
	})
	floats.ScaleTo(e.Gradient, -2, sum[:size])
	e.Cost, e.Residual = sum[size], dense.Norm(e.Gradient)
	return err
}

func (p *Problem) setFrame(x []float64, batches []*kernel.Batch) {
	dense.InvertLower(p.frame, x, p.stack.Dim)
	for _, b := range batches {
		b.SetFrame(p.frame)
	}
}
