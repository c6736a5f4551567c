package view

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// pull is the weight of the target's axes against the previous frame's. Below
// 1, the previous frame always decides the orientation.
const pull = 0.5

// Scenery is what stays fixed while a subspace moves.
type Scenery struct {
	// Target is the r×d matrix whose rows span the subspace being approached,
	// most important first, as PCA's components do.
	Target array.Array
	// Samples (n×d) are the points to project. As in PCA, Mean (d) is taken from
	// each, and each is then divided by Scale (d) unless that is empty.
	Samples, Mean, Scale array.Array
}

// Film has a frame for each of k subspaces. With c = min(r, 2):
type Film struct {
	// Angles (k×r) are the principal angles to the target, ascending, in radians.
	Angles array.Array
	// Axes (k×d×c) are orthonormal axes that lie in the subspace.
	Axes array.Array
	// Scores (k×n×c) are the samples' coordinates on those axes.
	Scores array.Array
}

// Follow films a sequence of subspaces, given as k×d×r bases. The picture does
// not depend on the choice of bases, and never flips: each frame's axes are
// those nearest to the frame before, drawn gently towards the target's leading
// two. To continue a film, pass its last axes (d×c) as previous; to begin one,
// pass an empty array.
func Follow(ctx context.Context, bases array.Array, scenery Scenery, previous array.Array) (Film, error) {
	if err := scenery.check(bases, previous); err != nil {
		return Film{}, err
	}
	k, d, r := bases.Shape[0], bases.Shape[1], bases.Shape[2]
	n, c := scenery.Samples.Shape[0], min(r, 2)
	scores, err := array.Zeros(k, n, c)
	if err != nil {
		return Film{}, err
	}
	film := Film{Angles: zeros(k, r), Axes: zeros(k, d, c), Scores: scores}

	space := manifold.NewGrassmann(d, r)
	basis, target, leading := make([]float64, d*r), make([]float64, d*r), make([]float64, d*c)
	dense.Transpose(basis, scenery.Target.Data, r, d)
	if err := space.Import(target, basis); err != nil {
		return Film{}, err
	}
	for i := range d {
		copy(leading[i*c:(i+1)*c], target[i*r:])
	}
	centred := dense.View(centre(scenery.Samples, scenery.Mean.Data, scenery.Scale.Data), n, d)

	last, wanted := previous.Data, make([]float64, d*c)
	for i := range k {
		if err := ctx.Err(); err != nil {
			return Film{}, err
		}
		if err := space.Import(basis, bases.Item(i)); err != nil {
			return Film{}, err
		}
		space.Angles(film.Angles.Item(i), target, basis)
		copy(wanted, last)
		kernel.Axpy(pull, leading, wanted)
		last = film.Axes.Item(i)
		nearestAxes(last, basis, wanted, d, r, c)
		dense.Mul(film.Scores.Item(i), centred, dense.View(last, d, c))
	}
	return film, nil
}

func (s Scenery) check(bases, previous array.Array) error {
	if err := check(bases, "bases", "k×d×r", 0, 0, 0); err != nil {
		return err
	}
	d, r := bases.Shape[1], bases.Shape[2]
	checks := []error{
		check(bases, "bases", "k×d×r with r ≤ d", 0, d, min(r, d)),
		check(s.Target, "components", "r×d, to match the bases", r, d),
		check(s.Samples, "samples", "n×d, to match the bases", 0, d),
		check(s.Mean, "mean", "of length d", d),
	}
	if len(s.Scale.Data) > 0 {
		checks = append(checks, check(s.Scale, "scale", "of length d", d))
	}
	if len(previous.Data) > 0 {
		checks = append(checks, check(previous, "previous", "one frame of axes", d, min(r, 2)))
	}
	return cmp.Or(checks...)
}

// nearestAxes solves the Procrustes problem: it sets dst to the c orthonormal
// columns in the span of basis (d×r) that are nearest to wanted (d×c).
func nearestAxes(dst, basis, wanted []float64, d, r, c int) {
	overlap := make([]float64, r*c)
	dense.Mul(overlap, dense.View(basis, d, r).T(), dense.View(wanted, d, c))
	left, _, right := dense.SVD(overlap, r, c)
	dense.Mul(overlap, dense.View(left, r, c), dense.View(right, c, c))
	dense.Mul(dst, dense.View(basis, d, r), dense.View(overlap, r, c))
}

// centre returns a copy of the samples less mean, over scale if there is one.
func centre(samples array.Array, mean, scale []float64) []float64 {
	factor, centred := slices.Repeat([]float64{1}, len(mean)), make([]float64, len(samples.Data))
	if len(scale) > 0 {
		floats.Div(factor, scale)
	}
	kernel.Centre(centred, samples.Data, mean, factor)
	return centred
}
