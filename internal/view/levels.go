package view

import (
	"context"
	"math"
	"math/cmplx"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
)

// rays is the number of vertices of a level set.
const rays = 60

// probes are the hyperbolic distances from the centroid at which the cost is evaluated.
var probes = [...]float64{0.002, 0.2, 0.5, 0.9, 1.4, 2, 2.8, 4, 6, 10}

// LevelSets returns, for each gap, the closed curve in the disk of [ToDisk] on
// which the centroid cost of the n 2×2 matrices exceeds its least value by that
// gap. centroid must be their centroid. The result is len(gaps)×60×2.
//
// The cost is convex along geodesics from the centroid, and the ratio of
// distance to √gap changes slowly along them. Interpolating that ratio places
// any number of curves, however small, for the price of one.
func LevelSets(ctx context.Context, matrices, centroid array.Array, gaps []float64) (array.Array, error) {
	if err := check(centroid, "centroid", "2×2", 2, 2); err != nil {
		return array.Array{}, err
	}
	if slices.ContainsFunc(gaps, func(gap float64) bool { return !(gap >= 0 && gap <= math.MaxFloat64) }) {
		return array.Array{}, fault.New(fault.BadOption, "gaps must be finite and not negative")
	}
	centres, err := shapes(array.Of(centroid.Data, 1, 2, 2))
	if err != nil {
		return array.Array{}, err
	}
	samples, err := shapes(matrices)
	if err != nil {
		return array.Array{}, err
	}
	curves, err := array.Zeros(len(gaps), rays, 2)
	if err != nil {
		return array.Array{}, err
	}

	centre := centres[0]
	for i, z := range samples {
		samples[i] = translate(z, -centre)
	}
	least := shapeCost(samples, 0)
	for ray := range rays {
		angle := 2 * math.Pi * float64(ray) / rays
		along := func(distance float64) complex128 { return cmplx.Rect(math.Tanh(distance/2), angle) }
		var heights [len(probes)]float64 // √gap
		for k, distance := range probes {
			if err := ctx.Err(); err != nil {
				return array.Array{}, err
			}
			// No gap is below that of flat space, 2·distance², except by rounding.
			heights[k] = math.Sqrt(max(shapeCost(samples, along(distance))-least, 2*distance*distance))
		}
		for level, gap := range gaps {
			z := translate(along(distanceAt(heights[:], math.Sqrt(gap))), centre)
			copy(curves.Item(level)[2*ray:], []float64{real(z), imag(z)})
		}
	}
	return curves, nil
}

// distanceAt is the distance at which √gap is height, given its values at the probes.
func distanceAt(heights []float64, height float64) float64 {
	k, _ := slices.BinarySearch(heights, height)
	k = min(max(k, 1), len(heights)-1)
	share := min(max((height-heights[k-1])/(heights[k]-heights[k-1]), 0), 1)
	return height * ((1-share)*probes[k-1]/heights[k-1] + share*probes[k]/heights[k])
}

func shapes(matrices array.Array) ([]complex128, error) {
	points, err := ToDisk(matrices)
	if err != nil {
		return nil, err
	}
	shapes := make([]complex128, points.Shape[0])
	for i := range shapes {
		shapes[i] = complex(points.Data[3*i], points.Data[3*i+1])
	}
	return shapes, nil
}

// translate applies to z the isometry of the disk that takes 0 to by.
func translate(z, by complex128) complex128 { return (z + by) / (1 + cmplx.Conj(by)*z) }

// shapeCost is the part of the centroid cost that depends on the shape z.
func shapeCost(samples []complex128, z complex128) float64 {
	square := func(w complex128) float64 { return real(w)*real(w) + imag(w)*imag(w) }
	sum := 0.0
	for _, w := range samples {
		h := math.Acosh(1 + 2*square(z-w)/((1-square(z))*max(1-square(w), floor)))
		sum += 2 * h * h
	}
	return sum / float64(len(samples))
}
