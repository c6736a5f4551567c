package view

import (
	"math"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
)

// ToDisk splits each of n 2×2 matrices into a shape and a size, and returns
// n rows of x, y and log det. The shape x + iy is a point of the Poincaré disk:
// circles lie at its centre, and ever thinner ellipses towards its rim. The
// split is exact: if h is the hyperbolic distance between two shapes, the
// squared affine-invariant distance is 2h² + ½(Δ log det)².
func ToDisk(matrices array.Array) (array.Array, error) {
	if err := check(matrices, "matrices", "n×2×2", 0, 2, 2); err != nil {
		return array.Array{}, err
	}
	points := zeros(matrices.Shape[0], 3)
	for i := range matrices.Shape[0] {
		m := matrices.Item(i)
		scale := m[0]/2 + m[3]/2 // dividing by it keeps the determinant in range
		if !(scale > 0) {
			return array.Array{}, fault.At(fault.NotPositiveDefinite, []int{i}, "matrix %d has no positive trace", i)
		}
		a, b, c := m[0]/scale, (m[1]/2+m[2]/2)/scale, m[3]/scale
		root := math.Sqrt(max(a*c-b*b, floor))
		shrink := (1 + root) * max(1, math.Hypot((a-c)/2, b))
		copy(points.Item(i), []float64{(a - c) / 2 / shrink, b / shrink, 2 * (math.Log(root) + math.Log(scale))})
	}
	return points, nil
}

// FromDisk is the inverse of [ToDisk].
func FromDisk(points array.Array) (array.Array, error) {
	if err := check(points, "points", "n×3: x, y and log det", 0, 3); err != nil {
		return array.Array{}, err
	}
	matrices := zeros(points.Shape[0], 2, 2)
	for i := range points.Shape[0] {
		p := points.Item(i)
		x, y := p[0], p[1]
		square := x*x + y*y
		if !(square < 1) {
			return array.Array{}, fault.At(fault.NotPositiveDefinite, []int{i}, "point %d is not inside the unit disk", i)
		}
		scale := math.Exp(p[2]/2) / (1 - square)
		copy(matrices.Item(i), []float64{scale * (1 + square + 2*x), scale * 2 * y, scale * 2 * y, scale * (1 + square - 2*x)})
	}
	return matrices, matrices.CheckFinite("matrix")
}
