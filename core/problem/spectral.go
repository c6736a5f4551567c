package problem

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// Spectral is a problem whose cost is tr C − tr UᵀCU for a covariance C, so
// that C's leading eigenvectors solve it.
type Spectral interface {
	// TotalVariance returns tr C.
	TotalVariance() float64
	// Covariance forms C in one pass, or returns nil where products are cheaper.
	Covariance(ctx context.Context) ([]float64, error)
	// Multiply sets the rows of dst to C times those of vectors, in one pass.
	Multiply(ctx context.Context, dst, vectors []float64) error
	// BlockWidth is a good number of vectors to multiply at a time.
	BlockWidth() int
}

// Axes are the principal axes within a subspace.
type Axes struct {
	Variances  []float64 // descending, with divisor n
	Directions []float64 // one a row
}

// CancellingShare is the share of the total variance below which a cost has too
// few digits if taken as a difference, and must be summed from the rows.
const CancellingShare = 1e-4

// negligibleVariance is the share of the variance that rounding alone can leave.
const negligibleVariance = 1e-24

// AxisResidual scales ‖Cu − λu‖ by the axis's own variance λ, so that a dominant
// column cannot hide an error in the other axes. Below 1e-12 of the top
// variance it asks no more than an SVD of the data could give.
func AxisResidual(miss, variance, top float64) float64 {
	if miss == 0 {
		return 0
	}
	variance = max(variance, negligibleVariance*top, math.SmallestNonzeroFloat64)
	return miss / max(variance, 1e-6*math.Sqrt(variance)*math.Sqrt(top))
}

// blockWidth adds a few vectors to the rank, which widens the gap that sets the rate.
func blockWidth(d, rank int) int { return min((rank+max(rank/5, 2)+3)/4*4, d) }

// covarianceLimit is the d at which forming C, nd² flops, costs as much as the
// dozen products of 4nd·width that would do instead.
func covarianceLimit(rank int) int { return min(48*blockWidth(MaxColumns, rank), 1024) }

// TotalVariance implements [Spectral].
func (p *PCA) TotalVariance() float64 { return floats.Sum(p.table.squares) }

// BlockWidth implements [Spectral].
func (p *PCA) BlockWidth() int { return blockWidth(p.table.d, p.r) }

// Covariance implements [Spectral].
func (p *PCA) Covariance(ctx context.Context) ([]float64, error) {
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

// Multiply implements [Spectral].
func (p *PCA) Multiply(ctx context.Context, dst, vectors []float64) error {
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
