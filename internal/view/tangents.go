package view

import (
	"context"
	"math"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Tangents flattens n d×d matrices into the tangent space at base, and returns
// a row of orthonormal coordinates for each. A row's length is that matrix's
// distance from base, so the rows' principal components make a map.
//
// rank is that of base, or 0 if it is full. Matrices that share a null space
// are compared on their common range, in rank·(rank+1)/2 coordinates.
func Tangents(ctx context.Context, matrices, base array.Array, rank int) (array.Array, error) {
	d, err := checkSquares(matrices)
	if err == nil {
		err = check(base, "base", "d×d, like the matrices", d, d)
	}
	if err != nil {
		return array.Array{}, err
	}
	if rank == 0 {
		rank = d
	}
	whitener, err := whiten(base.Data, d, rank)
	if err != nil {
		return array.Array{}, err
	}

	rows := zeros(matrices.Shape[0], kernel.PackedLen(rank))
	scaled, half, small := make([]float64, d*d), make([]float64, rank*d), make([]float64, rank*rank)
	var spectrum dense.Spectrum
	for i := range matrices.Shape[0] {
		if err := ctx.Err(); err != nil {
			return array.Array{}, err
		}
		size := overLargest(scaled, matrices.Item(i))
		dense.Mul(half, whitener, dense.View(scaled, d, d))
		dense.Mul(small, dense.View(half, rank, d), whitener.T())
		dense.Symmetrise(small, small, rank)
		logSize := math.Log(size) + math.Log(decomposePositive(&spectrum, small, rank))
		spectrum.Apply(small, func(value float64) float64 { return math.Log(value) + logSize })
		for j := range rank {
			row := rows.Item(i)[kernel.PackedLen(j):]
			kernel.Axpy(math.Sqrt2, small[j*rank:j*rank+j], row[:j]) // each stands for two entries
			row[j] = small[j*rank+j]
		}
	}
	return rows, nil
}

// whiten returns a rank×d matrix W with W·base·Wᵀ = I. It works on
// correlations, so that channels may differ in scale by any factor.
func whiten(base []float64, d, rank int) (dense.Matrix, error) {
	spectrum, scales, err := correlationSpectrum(base, d, rank)
	if err != nil {
		return dense.Matrix{}, err
	}
	w := spectrum.Vectors[:rank*d]
	for k := range w {
		w[k] *= scales[k%d] / math.Sqrt(spectrum.Values[k/d])
	}
	return dense.View(w, rank, d), nil
}
