package geometry

import (
	"context"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/limits"
)

// PrincipalAngles returns the angles, ascending and in radians, between the
// spans of the columns of a (d×p) and of b (d×q): min(p, q) for each pair. The
// columns need only be independent. The angles' norm is the Grassmann distance.
func PrincipalAngles(ctx context.Context, a, b array.Array) (array.Array, error) {
	wide, err := orthonormalise(ctx, "a", a)
	if err != nil {
		return array.Array{}, err
	}
	narrow, err := orthonormalise(ctx, "b", b)
	if err != nil {
		return array.Array{}, err
	}
	if wide.d != narrow.d {
		return array.Array{}, fault.New(fault.BadShape, "a has %d rows but b has %d; the subspaces must be of one space", wide.d, narrow.d)
	}
	if wide.r < narrow.r {
		wide, narrow = narrow, wide
	}
	n, err := broadcast(wide.count, narrow.count)
	if err != nil {
		return array.Array{}, err
	}
	angles, err := n.zeros(narrow.r)
	for i := 0; err == nil && i < n.items(); i++ {
		dense.Angles(n.item(angles, i), wide.basis(i), narrow.basis(i), wide.d)
		err = ctx.Err()
	}
	return angles, err
}

// subspaces are orthonormal d×r bases.
type subspaces struct {
	count
	bases array.Array
	d, r  int
}

func (s subspaces) basis(i int) []float64 { return s.item(s.bases, i) }

func orthonormalise(ctx context.Context, name string, a array.Array) (subspaces, error) {
	const want = "a d×r basis with r ≤ d, one direction a column, or a stack of them"
	axes := min(max(len(a.Shape), 2), 3)
	if err := a.Check(name, axes, want); err != nil {
		return subspaces{}, err
	}
	s := subspaces{count: countOf(a, 2), d: a.Shape[axes-2], r: a.Shape[axes-1]}
	if s.r > s.d {
		return s, fault.New(fault.BadShape, "%s must be %s, but the shape is %v", name, want, a.Shape)
	}
	if err := limits.CheckBasis(s.d, s.r); err != nil {
		return s, err
	}
	s.bases = array.Of(slices.Clone(a.Data), s.items())
	if err := s.bases.CheckFinite("basis"); err != nil {
		return s, err
	}
	space := manifold.NewGrassmann(s.d, s.r)
	for i := range s.items() {
		if err := space.Import(s.basis(i), s.basis(i)); err != nil {
			return s, fault.At(fault.Singular, []int{i}, "in basis %d of %s, %v", i, name, err)
		}
		if err := ctx.Err(); err != nil {
			return s, err
		}
	}
	return s, nil
}
