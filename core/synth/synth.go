// Package synth generates seeded test data. One seed gives the same data on one build.
package synth

import (
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// Dataset is generated data, with the cluster that each sample came from.
type Dataset struct {
	array.Array
	Labels []int
}

type bound struct {
	name               string
	value, least, most float64
}

func checkBounds(bounds ...bound) error {
	for _, b := range bounds {
		if !(b.value >= b.least && b.value <= b.most) {
			return fault.New(fault.BadOption, "%s must be from %g to %g, not %g", b.name, b.least, b.most, b.value)
		}
	}
	return nil
}

func newDataset(clusters int, shape ...int) (Dataset, error) {
	data, err := array.Zeros(shape...)
	if err != nil {
		return Dataset{}, err
	}
	labels := make([]int, shape[0])
	for i := range labels {
		labels[i] = i % clusters
	}
	return Dataset{data, labels}, nil
}

func newRNG(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0x73796e7468)) }

// randomFrame returns a uniformly random d×r matrix with orthonormal columns.
func randomFrame(d, r int, rng *rand.Rand) []float64 {
	frame := make([]float64, d*r)
	for i := range frame {
		frame[i] = rng.NormFloat64()
	}
	dense.Orthonormalise(frame, d, r)
	return frame
}

// clusterShare is the part of the variance that lies between clusters, if there are several.
func clusterShare(clusters int) float64 {
	if clusters > 1 {
		return 0.85
	}
	return 0
}
