package stack

import (
	"math"

	"github.com/riemopt/riemopt/core/array"
)

// limits are what rounding can explain in a matrix scaled to a unit diagonal.
type limits struct {
	zero      float64 // an eigenvalue this small may be zero
	asymmetry float64
}

// coarsest bounds the rounding that is believed: numbers with fewer digits were
// typed, not rounded, and doubting them would make every matrix singular.
const coarsest = 1e-3

func limitsOf(matrices array.Array, i int) limits {
	d := matrices.Shape[1]
	spacing := matrices.Precision
	if matrices.Resolution > 0 {
		for j, a := 0, matrices.Item(i); j < d; j++ {
			if variance := a[j*d+j]; variance > 0 {
				spacing = max(spacing, matrices.Resolution/variance)
			}
		}
	}
	spacing = min(spacing, coarsest)
	// Independent errors of one spacing move an eigenvalue by about √d of them.
	// The second term allows for the float64 arithmetic that made the matrix.
	// Inverses and long products are asymmetric by far more than one spacing.
	return limits{
		zero:      2*math.Sqrt(float64(d))*spacing + 16*float64(d)*array.Float64Precision,
		asymmetry: max(min(100*spacing, 10*coarsest), 1e-8),
	}
}
