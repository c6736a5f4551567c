// Package view turns matrices, subspaces and solvers' iterates into the
// coordinates that pictures of them need.
//
// A diverging solver visits matrices that are singular to working precision,
// and its path must still be drawn. So any finite matrix is accepted: its
// symmetric part is used, with eigenvalues raised to a tiny share of the largest.
package view

import (
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
)

// floor is the least ratio of two eigenvalues that is drawn.
const floor = array.Float64Precision

// check reports an array that is not finite or whose shape is not the one
// given, in which 0 stands for any size.
func check(a array.Array, name, want string, shape ...int) error {
	if err := a.Check(name, len(shape), want); err != nil {
		return err
	}
	matches := func(size, wanted int) bool { return wanted == 0 || size == wanted }
	if !slices.EqualFunc(a.Shape, shape, matches) {
		return fault.New(fault.BadShape, "%s must be %s, but the shape is %v", name, want, a.Shape)
	}
	return a.CheckFinite(name + ": item")
}

// checkSquares is check for a stack of square matrices, whose side it returns.
func checkSquares(matrices array.Array) (d int, err error) {
	if len(matrices.Shape) == 3 {
		d = matrices.Shape[1]
	}
	return d, check(matrices, "matrices", "n×d×d", 0, d, d)
}

// zeros allocates a result that is not much larger than its input.
func zeros(shape ...int) array.Array {
	size := 1
	for _, s := range shape {
		size *= s
	}
	return array.Of(make([]float64, size), shape...)
}
