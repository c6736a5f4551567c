package stack

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
)

// Shrink returns the matrices (1−amount)·A + amount·μD. D holds each channel's
// typical variance over the stack and μ is A's size in those units, so that
// channels in small units are not swamped. With channels of one scale, μD is
// the usual (tr A / d)·I.
func Shrink(matrices array.Array, amount float64) (array.Array, error) {
	if !(amount >= 0 && amount <= 1) {
		return matrices, fault.New(fault.BadOption, "shrinkage must be between 0 and 1, not %g", amount)
	}
	if err := matrices.CheckFinite("matrix"); err != nil {
		return matrices, err
	}
	typical := channelVariances(matrices)
	matrices.Data = slices.Clone(matrices.Data)
	for i := range matrices.Shape[0] {
		a := matrices.Item(i)
		size := sizeIn(a, typical)
		floats.Scale(1-amount, a)
		for j, variance := range typical {
			a[j*len(typical)+j] += amount * size * variance
		}
	}
	return matrices, nil
}

// channelVariances averages the diagonals, each divided by its geometric mean
// so that no one matrix dominates. A channel that is flat throughout gets zero.
func channelVariances(matrices array.Array) []float64 {
	n, d := matrices.Shape[0], matrices.Shape[1]
	typical := make([]float64, d)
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
	return typical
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

// inUnits writes the symmetric part of a, each channel divided by the square
// root of its variance, to dst. Channels without variance are left as they are.
func inUnits(dst, a, variances []float64) {
	d := len(variances)
	units := make([]float64, d)
	for j, variance := range variances {
		units[j] = 1
		if variance > 0 {
			units[j] = math.Sqrt(variance)
		}
	}
	for j := range d {
		for k := range d {
			dst[j*d+k] = (a[j*d+k]/2 + a[k*d+j]/2) / units[j] / units[k]
		}
	}
}
