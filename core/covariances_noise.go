package core

import (
	"cmp"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/stack"
)

// rounding writes the variance of each channel's rounding in the last window,
// whose covariance is a. An error that is uniform within a spacing h has h²/12.
func (e *estimator) rounding(noise, a, rows []float64, signal array.Array) {
	d, format := len(noise), stack.FormatOf(signal)
	if !slices.ContainsFunc(rows[:d], func(v float64) bool { _, printed := format.LastPlace(v); return !printed }) {
		e.decimalRounding(noise, a, rows, format)
		return
	}
	// Twice the spacing allows for a reference that was subtracted in the same format.
	precision := 2 * max(signal.Precision, array.Float64Precision)
	for j, mean := range e.mean {
		spacing := precision*math.Hypot(mean, math.Sqrt(a[j*d+j])) + signal.Resolution
		noise[j] = min(spacing*spacing/12, math.MaxFloat64)
	}
}

// keepLastDigits limits the noise of a printed channel to a small share of its
// variance. Printing leaves a constant constant, so a channel that moves only
// between 10.1 and 10.2 does move, unless it seldom does or is a faint copy of another.
func keepLastDigits(noise, a []float64, signal array.Array, window int) {
	if signal.Resolution == 0 && signal.Precision <= array.Float32Precision {
		return
	}
	const largestShare = 1.0 / 16
	for j := range noise {
		variance := a[j*len(noise)+j]
		if noise[j] > largestShare*variance && noise[j] < variance && !followsAnother(a, len(noise), j, window) {
			noise[j] = largestShare * variance
		}
	}
}

// followsAnother reports whether some correlation of channel j is four standard errors from zero.
func followsAnother(a []float64, d, j, window int) bool {
	for k, covariance := range a[j*d:][:d] {
		if k != j && (covariance/a[j*d+j])*(covariance/a[k*d+k])*float64(window-1) > 4*4 {
			return true
		}
	}
	return false
}

// decimalRounding is rounding for significant digits, where the spacing grows
// tenfold at each power of ten. It counts the samples in a channel's usual top
// decade, takes the rest to be in the one below, and weighs spikes one by one.
func (e *estimator) decimalRounding(noise, a, rows []float64, format stack.Format) {
	d := len(noise)
	tops, inTop := e.tops[:d], e.inTop[:d]
	// These add up h² and h⁴ over the spikes, in units of the top decade's h.
	squares, fourths := noise, e.squares[:d]
	for j, mean := range e.mean {
		tops[j] = stack.Decade(cmp.Or(math.Abs(mean)+2*math.Sqrt(a[j*d+j]), 1e-300))
		inTop[j], squares[j], fourths[j] = 0, 0, 0
	}
	for at := 0; at < len(rows); at += d {
		for j, value := range rows[at:][:d] {
			// Bits order as sizes do, and spare a branch that could not be predicted.
			size, top := math.Float64bits(value)&^(1<<63), tops[j]
			inTop[j] += int((math.Float64bits(top) - 1 - size) >> 63)
			if math.Abs(value) >= 10*top {
				h := stack.Decade(math.Abs(value)) / top
				squares[j], fourths[j] = squares[j]+h*h-1, fourths[j]+h*h*h*h-1
			}
		}
	}
	count := float64(len(rows) / d)
	for j, top := range tops {
		high, h := float64(inTop[j]), format.Spacing(9*top)
		sum := squares[j] + high + 1e-2*(count-high)
		// Where a few large samples bring most of the noise, it does not average out.
		spread := math.Sqrt(max(fourths[j]+high+1e-4*(count-high)-sum*sum/count, 0))
		noise[j] = min((sum+2*(1+math.Sqrt(float64(d)))*spread)/(12*count)*h*h, math.MaxFloat64)
	}
}

// noiseShares returns the largest share of a channel's variance that is noise,
// in the median window and in the worst.
func noiseShares(matrices array.Array, noise []float64) (typical, worst float64) {
	n, d := matrices.Shape[0], matrices.Shape[1]
	shares := make([]float64, n)
	for i := range n {
		for j, a := 0, matrices.Item(i); j < d; j++ {
			if variance := a[j*d+j]; variance > 0 {
				shares[i] = max(shares[i], min(noise[i*d+j]/variance, 1))
			}
		}
	}
	slices.Sort(shares)
	return shares[n/2], shares[n-1]
}
