package stack

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// normalise returns a copy of weights that sums to one, or nil for nil.
func normalise(weights []float64, n int) ([]float64, error) {
	if weights == nil {
		return nil, nil
	}
	if len(weights) != n {
		return nil, fault.New(fault.BadWeights, "there are %d weights for %d matrices; give one for each", len(weights), n)
	}
	var offenders []int
	for i, w := range weights {
		if w < 0 || !dense.Finite(w) {
			offenders = append(offenders, i)
		}
	}
	if offenders != nil {
		first, kind := offenders[0], "non-finite"
		if weights[first] < 0 {
			kind = "negative"
		}
		return nil, fault.At(fault.BadWeights, offenders, "matrix %d has a %s weight, %g%s; weights must be finite and at least 0",
			first, kind, weights[first], fault.Others(offenders))
	}
	largest := slices.Max(weights)
	if largest == 0 {
		return nil, fault.New(fault.BadWeights, "the weights sum to zero; at least one must be positive")
	}
	scaled := make([]float64, n)
	for i, w := range weights {
		scaled[i] = w / largest // so that the sum cannot overflow
	}
	floats.Scale(1/floats.SumCompensated(scaled), scaled)
	return scaled, nil
}
