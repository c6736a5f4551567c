package view

import (
	"math"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/stack"
)

// Shrunk returns the matrices that the centroid's shrinkage option would average.
func Shrunk(matrices array.Array, shrinkage float64) (array.Array, error) {
	if err := stack.CheckShape("the matrices", matrices); err != nil {
		return array.Array{}, err
	}
	return stack.Shrink(matrices, shrinkage)
}

// Condition returns the ratio of a matrix's first eigenvalue to its rank-th, once
// it is scaled to a unit diagonal, so that the channels' units do not count.
func Condition(matrix array.Array, rank int) (float64, error) {
	if err := matrix.Check("the matrix", 2, "d×d"); err != nil {
		return 0, err
	}
	d := matrix.Shape[0]
	if err := check(matrix, "the matrix", "d×d", d, d); err != nil {
		return 0, err
	}
	spectrum, _, err := correlationSpectrum(matrix.Data, d, rank)
	if err != nil {
		return 0, err
	}
	return spectrum.Values[0] / spectrum.Values[rank-1], nil
}

// correlationSpectrum decomposes a matrix of a given rank after scaling it to a
// unit diagonal, and returns the channels' factors too.
func correlationSpectrum(a []float64, d, rank int) (spectrum dense.Spectrum, scales []float64, err error) {
	if rank < 1 || rank > d {
		return spectrum, nil, fault.New(fault.BadOption, "rank must be from 1 to %d, not %d", d, rank)
	}
	scales, correlation := make([]float64, d), make([]float64, d*d)
	for j := range d {
		if variance := a[j*d+j]; variance > 0 {
			scales[j] = 1 / math.Sqrt(variance)
		}
	}
	for k, v := range a {
		correlation[k] = v * scales[k/d] * scales[k%d]
	}
	if spectrum.Decompose(correlation, d); !(spectrum.Values[rank-1] > floor) {
		err = fault.New(fault.Singular, "the matrix has fewer than %d positive eigenvalues; give its rank", rank)
	}
	return spectrum, scales, err
}
