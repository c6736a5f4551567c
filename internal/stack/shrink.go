package stack

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// Shrink returns the matrices (1−amount)·A + amount·μD. D holds each channel's
// typical variance over the stack and μ is A's size in those units, so that
// channels in small units are not swamped. With channels of one scale, μD is
// the usual (tr A / d)·I. The result counts as exact: what shrinkage lifts is
// not to be dropped again as rounding.
func Shrink(matrices array.Array, amount float64) (array.Array, error) {
	if !(amount >= 0 && amount <= 1) {
		return matrices, fault.New(fault.BadOption, "shrinkage must be between 0 and 1, not %g", amount)
	}
	if err := matrices.CheckFinite("matrix"); err != nil {
		return matrices, err
	}
	if err := checkSymmetry(wholeSource(matrices)); err != nil {
		return matrices, err
	}
	typical := make([]float64, matrices.Shape[1])
	addChannelVariances(typical, matrices)
	matrices = array.Of(slices.Clone(matrices.Data), matrices.Shape...)
	for i := range matrices.Shape[0] {
		a := matrices.Item(i)
		size := sizeIn(a, typical)
		dense.Symmetrise(a, a, len(typical))
		floats.Scale(1-amount, a)
		for j, variance := range typical {
			a[j*len(typical)+j] += amount * size * variance
		}
	}
	return matrices, nil
}

// addChannelVariances adds the mean diagonal, each divided by its geometric mean
// so that no one matrix dominates. A channel that is flat throughout gets zero.
func addChannelVariances(typical []float64, matrices array.Array) {
	n, d := matrices.Shape[0], matrices.Shape[1]
	for i := range n {
		a := matrices.Item(i)
		logSum, live := 0.0, 0.0
		for j := range d {
			if a[j*d+j] != 0 {
				logSum += math.Log(math.Abs(a[j*d+j]))
				live++
			}
		}
		size := math.Exp(logSum / max(live, 1))
		for j := range d {
			typical[j] += math.Abs(a[j*d+j]) / size / float64(n)
		}
	}
}

// sizeIn returns the mean of a's diagonal in units of typical.
func sizeIn(a, typical []float64) float64 {
	sum, live := 0.0, 0.0
	for j, variance := range typical {
		if variance > 0 {
			sum += math.Abs(a[j*len(typical)+j]) / variance
			live++
		}
	}
	return sum / max(live, 1)
}
