// Package spectral is the contract between PCA and the block solver.
package spectral

import (
	"context"
	"math"
)

// Problem has the cost tr C − tr UᵀCU for a covariance C, so
// that C's leading eigenvectors solve it.
type Problem interface {
	// TotalVariance returns tr C.
	TotalVariance() float64
	// Covariance forms C in one pass, or returns nil where products are cheaper.
	Covariance(ctx context.Context) ([]float64, error)
	// Multiply sets the rows of dst to C times those of vectors, in one pass.
	Multiply(ctx context.Context, dst, vectors []float64) error
	// BlockWidth is a good number of vectors to multiply at a time.
	BlockWidth() int
	// SetAxes hands over those of the solver's latest subspace.
	SetAxes(Axes)
}

// Axes are the principal axes within a subspace.
type Axes struct {
	Variances  []float64 // descending, with divisor n
	Directions []float64 // one a row
}

// CancellingShare is the share of the total variance below which a cost has too
// few digits if taken as a difference, and must be summed from the rows.
const CancellingShare = 1e-4

// NegligibleVariance is the share of the variance that rounding alone can leave.
const NegligibleVariance = 1e-24

// AxisResidual scales ‖Cu − λu‖ by the axis's own variance λ, so that a dominant
// column cannot hide an error in the other axes. Below 1e-12 of the top
// variance it asks no more than an SVD of the data could give.
func AxisResidual(miss, variance, top float64) float64 {
	if miss == 0 {
		return 0
	}
	variance = max(variance, NegligibleVariance*top, math.SmallestNonzeroFloat64)
	return miss / max(variance, 1e-6*math.Sqrt(variance)*math.Sqrt(top))
}
