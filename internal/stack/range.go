package stack

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Range is a subspace that holds every matrix of a singular stack. Its
// coordinates are some of the channels, of which the rest are fixed mixtures.
// Unlike a rotation, that keeps a channel's digits however small it is in one
// matrix; by affine invariance, any other basis would give the same mean.
type Range struct {
	// Tilt is about the angle by which rounding leaves the subspace in doubt, in units of that rounding.
	Tilt float64

	d, rank int
	units   []float64 // of rounding, by channel, up to a common factor
	null    []float64 // the directions left out, one a row, orthonormal in those units
	// project is rank×d: the chosen channels, less their parts in the null space.
	// Those parts are rounding, which choosing alone would magnify.
	project []float64
	mix     []float64 // d×rank: each channel in terms of those chosen
}

// newRange returns the complement of the rows of null, which are orthonormal in
// the given units. A channel without typical variance stays exactly flat.
func newRange(null, units, typical []float64) *Range {
	d := len(units)
	rank, directions := d-len(null)/d, dense.View(null, len(null)/d, d)
	projector := make([]float64, d*d)
	dense.Identity(projector, d)
	dense.AddMul(projector, -1, directions.T(), directions)
	for at := range projector {
		if typical[at/d] == 0 || typical[at%d] == 0 {
			projector[at] = 0
		}
	}
	chosen, mix := chooseChannels(slices.Clone(projector), d, rank)
	r := &Range{d: d, rank: rank, units: units, null: null, project: make([]float64, rank*d), mix: mix}
	for i, channel := range chosen {
		for j, unit := range units {
			r.project[i*d+j] = projector[channel*d+j] * (units[channel] / unit)
			r.mix[j*rank+i] *= unit / units[channel]
		}
	}
	return r
}

// chooseChannels eliminates from a, rank times, the channel that those before
// it explain least. It returns those channels, and all d in terms of them.
func chooseChannels(a []float64, d, rank int) (chosen []int, mix []float64) {
	mix = make([]float64, d*rank)
	for step := range rank {
		pivot := 0
		for j := range d {
			if a[j*d+j] > a[pivot*d+pivot] {
				pivot = j
			}
		}
		chosen = append(chosen, pivot)
		row := slices.Clone(a[pivot*d : (pivot+1)*d])
		pivotMix := slices.Clone(mix[pivot*rank : (pivot+1)*rank])
		for j := range d {
			share := row[j] / row[pivot]
			kernel.Axpy(-share, row, a[j*d:(j+1)*d])
			kernel.Axpy(-share, pivotMix, mix[j*rank:(j+1)*rank])
			mix[j*rank+step] = share
		}
	}
	return chosen, mix
}

// Rank returns the dimension of the range.
func (r *Range) Rank() int { return r.rank }

// Channels returns the size of the full matrices.
func (r *Range) Channels() int { return r.d }

// Doubt writes how far Tilt may move each channel's deviation, given the variances of a matrix.
func (r *Range) Doubt(dst, variances []float64) {
	largest := 0.0
	for j, unit := range r.units {
		largest = max(largest, math.Sqrt(variances[j])/unit)
	}
	floats.ScaleTo(dst, r.Tilt*largest, r.units)
}

// lift returns the matrix scaled, whose channels are in the given units of its own
// rounding, with the null space raised far above that rounding.
func (r *Range) lift(scaled, units []float64) []float64 {
	const height = 1e6
	lifted, null := slices.Clone(scaled), slices.Clone(r.null)
	for direction := range slices.Chunk(null, r.d) {
		floats.Mul(direction, units)
		floats.Div(direction, r.units)
		floats.Scale(1/floats.Norm(direction, 2), direction)
	}
	directions := dense.View(null, r.d-r.rank, r.d)
	dense.AddMul(lifted, height, directions.T(), directions)
	return lifted
}

// Restrict converts the symmetric part of a full matrix to the range's
// coordinates. Here and below, scratch holds Channels×Rank numbers.
func (r *Range) Restrict(dst, a, scratch []float64) {
	dense.Congruence(dst, dense.View(r.project, r.rank, r.d), a, scratch)
}

// Extend is the inverse of Restrict. Its result is exactly symmetric.
func (r *Range) Extend(dst, a, scratch []float64) {
	dense.Congruence(dst, dense.View(r.mix, r.d, r.rank), a, scratch)
}

// RestrictGradient converts a function's Euclidean gradient: it is the adjoint of Extend.
func (r *Range) RestrictGradient(dst, gradient, scratch []float64) {
	dense.Congruence(dst, dense.View(r.mix, r.d, r.rank).T(), gradient, scratch)
}

// factor restricts the matrices, and factors them.
func (r *Range) factor(ctx context.Context, matrices source, weights []float64) (*Stack, error) {
	n := matrices.Shape[0]
	reduced, scratch := array.Of(make([]float64, n*r.rank*r.rank), n, r.rank, r.rank), make([]float64, r.d*r.rank)
	for i := range n {
		if i%max(pollEvery/(r.d*r.d), 1) == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		r.Restrict(reduced.Item(i), matrices.Item(i), scratch)
	}
	s, err := factor(ctx, reduced, matrices, weights, nil)
	if err == nil {
		s.Range = r
	}
	return s, err
}
