package solver

import (
	"math/rand/v2"
	"sort"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem"
)

// sampler draws samples with replacement, in proportion to any weights. Scaling
// uniform draws instead would let one heavy sample set the step for all.
type sampler struct {
	rng        *rand.Rand
	n          int
	cumulative []float64
}

func newSampler(r *run) sampler {
	s := sampler{rng: r.rng, n: r.problem.Samples()}
	if weighted, ok := r.problem.(problem.Weighted); ok && weighted.Weights() != nil {
		s.cumulative = floats.CumSum(make([]float64, s.n), weighted.Weights())
	}
	return s
}

func (s sampler) draw(batch []int) {
	for k := range batch {
		if s.cumulative == nil {
			batch[k] = s.rng.IntN(s.n)
		} else {
			batch[k] = sort.SearchFloat64s(s.cumulative, (1-s.rng.Float64())*s.cumulative[s.n-1])
		}
	}
}
