package view

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Ellipsoids describes {x : xᵀA⁻¹x = 1} for each of n d×d matrices A. The rows
// of axes (n×d×d) are its semi-axes, longest first, and logVolumes (n) holds
// the logarithm of its volume over that of the unit ball.
func Ellipsoids(ctx context.Context, matrices array.Array) (axes, logVolumes array.Array, err error) {
	d, err := checkSquares(matrices)
	if err != nil {
		return axes, logVolumes, err
	}
	n := matrices.Shape[0]
	axes, logVolumes = zeros(n, d, d), zeros(n)
	symmetric := make([]float64, d*d)
	var spectrum dense.Spectrum
	for i := range n {
		if err := ctx.Err(); err != nil {
			return array.Array{}, array.Array{}, err
		}
		dense.Symmetrise(symmetric, matrices.Item(i), d)
		size := decomposePositive(&spectrum, symmetric, d)
		for j, value := range spectrum.Values {
			length := math.Sqrt(value) * math.Sqrt(size)
			kernel.Axpy(length, spectrum.Vectors[j*d:(j+1)*d], axes.Item(i)[j*d:(j+1)*d])
			logVolumes.Data[i] += math.Log(length)
		}
	}
	return axes, logVolumes, nil
}

// ArithmeticMean returns the entry-by-entry mean of n d×d matrices, which
// pictures set against their centroid.
func ArithmeticMean(matrices array.Array) (array.Array, error) {
	d, err := checkSquares(matrices)
	if err != nil {
		return array.Array{}, err
	}
	return array.Of(meanItem(matrices), d, d), nil
}

// meanItem averages over the first axis.
func meanItem(a array.Array) []float64 {
	n := a.Shape[0]
	mean := make([]float64, len(a.Data)/n)
	for i := range n {
		kernel.Axpy(1/float64(n), a.Item(i), mean)
	}
	return mean
}

// decomposePositive divides a by its size, which it returns, and decomposes it,
// raising its eigenvalues to the floor.
func decomposePositive(spectrum *dense.Spectrum, a []float64, d int) (size float64) {
	size = overLargest(a, a)
	spectrum.Decompose(a, d)
	for j, value := range spectrum.Values {
		spectrum.Values[j] = max(value, floor*max(spectrum.Values[0], 1))
	}
	return size
}

// overLargest divides by the largest entry, so that a diverged matrix overflows nothing.
func overLargest(dst, a []float64) (size float64) {
	size = max(floats.Norm(a, math.Inf(1)), 1e-300)
	floats.ScaleTo(dst, 1/size, a)
	return size
}
