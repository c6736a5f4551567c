package stack

import (
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Range is a subspace that holds every matrix of a singular stack. It is given
// by channels to keep, of which the rest are fixed mixtures. Choosing channels,
// rather than rotating, leaves the numbers and their precision as they came;
// by affine invariance, any other basis would give the same mean.
type Range struct {
	d    int
	keep []int
	mix  []float64 // d×rank: each channel in terms of those kept
}

// Rank returns the dimension of the range.
func (r *Range) Rank() int { return len(r.keep) }

// Channels returns the size of the full matrices.
func (r *Range) Channels() int { return r.d }

// Restrict writes the rows and columns of the kept channels to dst.
func (r *Range) Restrict(dst, a []float64) {
	for i, row := range r.keep {
		for j, col := range r.keep {
			dst[i*r.Rank()+j] = a[row*r.d+col]
		}
	}
}

// RestrictAll restricts each matrix of a stack.
func (r *Range) RestrictAll(matrices array.Array) array.Array {
	n, rank := matrices.Shape[0], r.Rank()
	reduced := matrices
	reduced.Data, reduced.Shape = make([]float64, n*rank*rank), []int{n, rank, rank}
	for i := range n {
		r.Restrict(reduced.Item(i), matrices.Item(i))
	}
	return reduced
}

// Extend is the inverse of Restrict. Its result is exactly symmetric.
func (r *Range) Extend(dst, a []float64) {
	rank := r.Rank()
	mix, half := dense.View(r.mix, r.d, rank), make([]float64, r.d*rank)
	dense.Mul(half, mix, dense.View(a, rank, rank))
	dense.Mul(dst, dense.View(half, r.d, rank), mix.T())
	dense.MirrorLower(dst, r.d)
}

// contains reports whether the channels dropped from a are the expected
// mixtures, up to tolerance times the size of the terms.
func (r *Range) contains(a []float64, tolerance float64) bool {
	d, rank := r.d, r.Rank()
	for j := range d {
		if slices.Contains(r.keep, j) {
			continue
		}
		mix := r.mix[j*rank : (j+1)*rank]
		size := math.Sqrt(math.Abs(a[j*d+j]))
		for i, kept := range r.keep {
			size += math.Abs(mix[i]) * math.Sqrt(math.Abs(a[kept*d+kept]))
		}
		for k := range d {
			miss := a[j*d+k]
			for i, kept := range r.keep {
				miss -= mix[i] * a[kept*d+k]
			}
			if !(math.Abs(miss) <= tolerance*size*math.Sqrt(math.Abs(a[k*d+k]))) {
				return false
			}
		}
	}
	return true
}

// outside lists the matrices that the range does not contain.
func (e *examiner) outside(r *Range) []int {
	var strays []int
	for i := range e.matrices.Shape[0] {
		if !r.contains(e.matrices.Item(i), 10*limitsOf(e.matrices, i).zero) {
			strays = append(strays, i)
		}
	}
	return strays
}

// sharedRange returns the range of the matrices' mean, or nil if that is
// everything or nothing. skip, which may be nil, leaves matrices out.
func (e *examiner) sharedRange(skip func(int) bool) *Range {
	d := len(e.typical)
	mean, carry := make([]float64, d*d), make([]float64, d*d)
	zero := 0.0
	for i := range e.matrices.Shape[0] {
		a := e.matrices.Item(i)
		if size := sizeIn(a, e.typical); size > 0 && (skip == nil || !skip(i)) {
			addCompensated(mean, carry, a, 1/size)
			zero = max(zero, limitsOf(e.matrices, i).zero)
		}
	}
	variances := make([]float64, d)
	for j := range d {
		variances[j] = mean[j*d+j]
	}
	rank := countAbove(e.eigenvalues(mean, variances), zero)
	if rank == 0 || rank == d {
		return nil
	}
	return spanOf(e.scaled, variances, rank)
}

// addCompensated is Kahan's sum += scale·a. A plain sum of many matrices would
// round away the exact dependence among channels that is being looked for.
func addCompensated(sum, carry, a []float64, scale float64) {
	for k, v := range a {
		term := float64(scale*v) - carry[k]
		next := sum[k] + term
		sum[k], carry[k] = next, next-sum[k]-term
	}
}

// spanOf eliminates, rank times, the channel that those before it explain
// least. correlation, which it destroys, is in units of the variances.
func spanOf(correlation, variances []float64, rank int) *Range {
	d := len(variances)
	r := &Range{d: d, mix: make([]float64, d*rank)}
	for step := range rank {
		pivot := 0
		for j := range d {
			if correlation[j*d+j] > correlation[pivot*d+pivot] {
				pivot = j
			}
		}
		r.keep = append(r.keep, pivot)
		row := slices.Clone(correlation[pivot*d : (pivot+1)*d])
		pivotMix := slices.Clone(r.mix[pivot*rank : (pivot+1)*rank])
		for j := range d {
			share := row[j] / row[pivot]
			kernel.Axpy(-share, row, correlation[j*d:(j+1)*d])
			kernel.Axpy(-share, pivotMix, r.mix[j*rank:(j+1)*rank])
			r.mix[j*rank+step] = share
		}
	}
	for j := range d {
		for i, kept := range r.keep {
			r.mix[j*rank+i] *= math.Sqrt(max(variances[j], 0)) / math.Sqrt(variances[kept])
		}
	}
	return r
}
