package pca

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lowrank"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/spectral"
)

// Problem is the subspace nearest to a table's rows: fᵢ(U) = ‖xᵢ − UUᵀxᵢ‖².
// Its residual is the worst [spectral.AxisResidual] of the subspace's principal axes.
type Problem struct {
	table     *table
	r         int
	grassmann *manifold.Grassmann
	scratch   []rowScratch // by worker
	spectrum  dense.Spectrum

	// given are the block solver's axes. evaluated are those at the point evaluatedAt.
	given, evaluated spectral.Axes
	evaluatedAt      []float64
}

type rowScratch struct{ rows, scores []float64 }

// Grain sizes the pieces of a pass over rows of d columns. A chunk fits in
// the cache, and a shard's rows outweigh the d×d or d×r sum that it gives.
func Grain(d, rank int) parallel.Grain {
	width := blockWidth(d, rank)
	if d <= covarianceLimit(rank) {
		width = d
	}
	return parallel.Grain{Shard: max(12*width, 2_000_000/(d*(width+16))), Chunk: min(max(24_000/d, 32), 512)}
}

// New checks an n×d array, which must not change while the problem is in use.
// The team is nil unless other processes hold the rest of the rows.
func New(ctx context.Context, samples array.Array, options problem.PCAOptions, team *parallel.Team) (*Problem, error) {
	if err := samples.Check("the samples", 2, "a table, n×d with one sample a row and n and d at least 1"); err != nil {
		return nil, err
	}
	d, r := samples.Shape[1], options.Rank
	if err := lowrank.CheckRank(r, d); err != nil {
		return nil, err
	}
	t, err := newTable(ctx, samples, options, team)
	if err != nil {
		return nil, err
	}
	return &Problem{table: t, r: r, grassmann: manifold.NewGrassmann(d, r), scratch: make([]rowScratch, t.shards.Workers())}, nil
}

// Manifold is Grassmann.
func (p *Problem) Manifold() manifold.Manifold { return p.grassmann }

// Samples returns the number of rows.
func (p *Problem) Samples() int { return p.table.shards.Samples() }

// Start is a random subspace, which unlike any fixed one is never a saddle.
func (p *Problem) Start(_ context.Context, x []float64, rng *rand.Rand) error {
	for i := range x {
		x[i] = rng.NormFloat64()
	}
	return p.grassmann.Import(x, x)
}

// Gradient implements [problem.Problem].
func (p *Problem) Gradient(grad, x []float64, batch []int) float64 {
	d, s := p.table.d, &p.scratch[0]
	s.rows = dense.Resize(s.rows, len(batch)*d)
	for k, i := range batch {
		p.table.read(s.rows[k*d:], i, i+1)
	}
	clear(grad)
	cost := p.addGradients(grad, x, s, 1/float64(len(batch)))
	p.grassmann.Project(grad, x, grad)
	return cost
}

// Evaluate implements [problem.Evaluator]. It keeps the subspace's axes.
func (p *Problem) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	size, r, share := len(x), p.r, 1/float64(p.Samples())
	sum, err := p.table.shards.Sum(ctx, size+r*r+1, func(c parallel.Chunk, out []float64) {
		s := p.load(c)
		out[size+r*r] += p.addGradients(out[:size], x, s, share)
		scores := dense.View(s.scores, c.Hi-c.Lo, r)
		dense.AddMul(out[size:], share, scores.T(), scores)
	})
	if err != nil {
		return err
	}
	e.Cost = sum[size+r*r]
	p.grassmann.Project(e.Gradient, x, sum[:size])
	p.spectrum.Decompose(sum[size:], r)

	d := p.table.d
	axes := spectral.Axes{Variances: slices.Clone(p.spectrum.Values), Directions: make([]float64, size)}
	rotation, pulls := dense.View(p.spectrum.Vectors, r, r), sum[:size]
	dense.Mul(axes.Directions, rotation, dense.View(x, d, r).T())
	dense.Mul(pulls, rotation, dense.View(e.Gradient, d, r).T())
	p.evaluated, p.evaluatedAt = axes, append(p.evaluatedAt[:0], x...)
	e.Residual = 0
	if exactFit := e.Cost <= spectral.NegligibleVariance*p.TotalVariance(); !exactFit {
		for j, variance := range axes.Variances {
			e.Residual = max(e.Residual, spectral.AxisResidual(dense.Norm(pulls[j*d:(j+1)*d])/2, variance, axes.Variances[0]))
		}
		e.Residual = max(e.Residual, p.missedVariance(axes))
	}
	return nil
}

// SetAxes implements [spectral.Problem].
func (p *Problem) SetAxes(axes spectral.Axes) { p.given = axes }

// axesAt returns the principal axes of a solver's result, which is nearly always the last point evaluated.
func (p *Problem) axesAt(ctx context.Context, x []float64) (spectral.Axes, error) {
	if p.given.Variances != nil {
		return p.given, nil
	}
	var err error
	if !slices.Equal(x, p.evaluatedAt) {
		err = p.Evaluate(ctx, &problem.Evaluation{Gradient: make([]float64, len(x))}, x)
	}
	return p.evaluated, err
}

// missedVariance exposes a saddle, where the gradient vanishes although a
// column has more variance left than the weakest axis explains. It returns the
// excess as a share, or 0.
func (p *Problem) missedVariance(axes spectral.Axes) float64 {
	d, weakest, worst := p.table.d, max(axes.Variances[p.r-1], 0), 0.0
	for k, square := range p.table.squares {
		left := square * (1 - 1e-6) // clear of rounding, and of ties
		for j, variance := range axes.Variances {
			left -= variance * axes.Directions[j*d+k] * axes.Directions[j*d+k]
		}
		if left > weakest {
			worst = max(worst, 1-weakest/left)
		}
	}
	return worst
}

// load reads a chunk into its worker's scratch space.
func (p *Problem) load(c parallel.Chunk) *rowScratch {
	s := &p.scratch[c.Worker]
	s.rows = dense.Resize(s.rows, (c.Hi-c.Lo)*p.table.d)
	p.table.read(s.rows, c.Lo, c.Hi)
	return s
}

// addGradients adds share times the gradients of s.rows, not yet projected, to
// grad, and returns share times their costs. It may overwrite the rows.
func (p *Problem) addGradients(grad, x []float64, s *rowScratch, share float64) float64 {
	d, r := p.table.d, p.r
	count := len(s.rows) / d
	s.scores = dense.Resize(s.scores, count*r)
	rows, scores, basis := dense.View(s.rows, count, d), dense.View(s.scores, count, r), dense.View(x, d, r)
	dense.Mul(s.scores, rows, basis)
	total := kernel.Dot(s.rows, s.rows)
	cost := total - kernel.Dot(s.scores, s.scores)
	if cost < spectral.CancellingShare*total {
		dense.AddMul(s.rows, -1, scores, basis.T())
		cost = kernel.Dot(s.rows, s.rows)
	}
	dense.AddMul(grad, -2*share, rows.T(), scores)
	return share * cost
}
