package pca

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lowrank"
	"github.com/riemopt/riemopt/internal/parallel"
)

// blockWidth adds a few vectors to the rank, which widens the gap that sets the rate.
func blockWidth(d, rank int) int { return min((rank+max(rank/5, 2)+3)/4*4, d) }

// covarianceLimit is the d at which forming C, nd² flops, costs as much as the
// dozen products of 4nd·width that would do instead.
func covarianceLimit(rank int) int { return min(48*blockWidth(lowrank.MaxColumns, rank), 1024) }

// TotalVariance implements [spectral.Problem].
func (p *Problem) TotalVariance() float64 { return floats.Sum(p.table.squares) }

// BlockWidth implements [spectral.Problem].
func (p *Problem) BlockWidth() int { return blockWidth(p.table.d, p.r) }

// Covariance implements [spectral.Problem].
func (p *Problem) Covariance(ctx context.Context) ([]float64, error) {
	d := p.table.d
	if d > min(covarianceLimit(p.r), max(p.Samples(), 32)) {
		return nil, nil
	}
	sum, err := p.table.shards.Sum(ctx, d*d, func(c parallel.Chunk, out []float64) {
		kernel.AddGram(dense.General(out, d, d), dense.General(p.load(c).rows, c.Hi-c.Lo, d))
	})
	covariance := floats.ScaleTo(make([]float64, d*d), 1/float64(p.Samples()), sum)
	dense.MirrorLower(covariance, d)
	return covariance, err
}

// Multiply implements [spectral.Problem].
func (p *Problem) Multiply(ctx context.Context, dst, vectors []float64) error {
	d := p.table.d
	width := len(vectors) / d
	columns := make([]float64, len(vectors))
	dense.Transpose(columns, vectors, width, d)
	sum, err := p.table.shards.Sum(ctx, len(vectors), func(c parallel.Chunk, out []float64) {
		s, count := p.load(c), c.Hi-c.Lo
		s.scores = dense.Resize(s.scores, count*width)
		rows := dense.View(s.rows, count, d)
		dense.Mul(s.scores, rows, dense.View(columns, d, width))
		dense.AddMul(out, 1, dense.View(s.scores, count, width).T(), rows)
	})
	floats.ScaleTo(dst, 1/float64(p.Samples()), sum)
	return err
}
