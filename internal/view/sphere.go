package view

import (
	"math"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// The grid of [SphereCosts] has a line every 2°, with both ends included.
const (
	parallels = 91
	meridians = 181
)

// ToSphere returns a unit vector (k×3) for each of k subspaces of 3-space,
// given as k×3×r bases: the direction of a line, or the normal of a plane.
// Opposite vectors stand for the same subspace; the basis decides the sign.
func ToSphere(bases array.Array) (array.Array, error) {
	if err := check(bases, "bases", "k×3×r", 0, 3, 0); err != nil {
		return array.Array{}, err
	}
	if err := checkSphereRank(bases.Shape[2]); err != nil {
		return array.Array{}, err
	}
	poles := zeros(bases.Shape[0], 3)
	for i := range bases.Shape[0] {
		b := bases.Item(i)
		if len(b) == 6 {
			b = cross([]float64{b[0], b[2], b[4]}, []float64{b[1], b[3], b[5]})
		}
		if !normalise(poles.Item(i), b) {
			return array.Array{}, fault.At(fault.Singular, []int{i}, "basis %d is not linearly independent", i)
		}
	}
	return poles, nil
}

// FromSphere is the inverse of [ToSphere] for one vector, of any length: it
// returns an orthonormal 3×rank basis.
func FromSphere(pole array.Array, rank int) (array.Array, error) {
	if err := check(pole, "pole", "of length 3", 3); err != nil {
		return array.Array{}, err
	}
	if err := checkSphereRank(rank); err != nil {
		return array.Array{}, err
	}
	unit := make([]float64, 3)
	if !normalise(unit, pole.Data) {
		return array.Array{}, fault.New(fault.Singular, "pole must not be zero")
	}
	if rank == 1 {
		return array.Of(unit, 3, 1), nil
	}
	u := []float64{0, 0, 1}
	if math.Abs(unit[2]) > 0.5 {
		u = []float64{1, 0, 0}
	}
	normalise(u, cross(u, unit))
	v := cross(unit, u)
	return array.Of([]float64{u[0], v[0], u[1], v[1], u[2], v[2]}, 3, 2), nil
}

// SphereCosts returns the PCA cost of the centred n×3 samples all over the
// sphere of [ToSphere], as a 91×181 grid. Row i is 2i° from the z axis, and
// column j is at longitude 2j° from the x axis towards y.
func SphereCosts(samples array.Array, rank int) (array.Array, error) {
	if err := check(samples, "samples", "n×3", 0, 3); err != nil {
		return array.Array{}, err
	}
	if err := checkSphereRank(rank); err != nil {
		return array.Array{}, err
	}
	n := samples.Shape[0]
	centred := dense.View(centre(samples, meanItem(samples), nil), n, 3)
	s := make([]float64, 9)
	dense.AddMul(s, 1/float64(n), centred.T(), centred)

	costs := zeros(parallels, meridians)
	for i := range parallels {
		radius, z := math.Sincos(math.Pi * float64(i) / (parallels - 1))
		for j := range meridians {
			sin, cos := math.Sincos(2 * math.Pi * float64(j) / (meridians - 1))
			x, y := radius*cos, radius*sin
			cost := s[0]*x*x + s[4]*y*y + s[8]*z*z + 2*(s[1]*x*y+s[2]*x*z+s[5]*y*z) // variance along the pole
			if rank == 1 {
				cost = s[0] + s[4] + s[8] - cost
			}
			costs.Data[i*meridians+j] = cost
		}
	}
	return costs, nil
}

func checkSphereRank(rank int) error {
	if rank != 1 && rank != 2 {
		return fault.New(fault.BadOption, "only a line or a plane is a point of the sphere: rank must be 1 or 2, not %d", rank)
	}
	return nil
}

func cross(a, b []float64) []float64 {
	return []float64{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// normalise sets dst to v at unit length, and is false if v has no direction.
func normalise(dst, v []float64) bool {
	length := math.Hypot(math.Hypot(v[0], v[1]), v[2])
	clear(dst)
	kernel.Axpy(1/length, v, dst)
	return dense.Finite(length) && dense.Finite(1/length)
}
