package completion_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestALargerRankIsNeverMuchWorse(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		for _, p := range []puzzle{noisy(rng, 200, 30, 3, 0.4, 0.1), noisy(rng, 100, 30, 5, 0.5, 0.5), noisy(rng, 200, 10, 2, 0.8, 0.1)} {
			lowest := math.Inf(1)
			for _, rank := range []int{2, 3, 5, 10, 0} {
				got := p.errorIn(p.solve(t, rank), everywhere)
				fixture.AtMost(t, fmt.Sprint("the error of ", p.truth.Shape, " at rank ", rank), got, 1.1*lowest)
				lowest = min(lowest, got)
			}
		}
	})
}

func TestTheRankIsChosen(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		for _, rank := range []int{1, 3, 7, 11} {
			for _, noise := range []float64{0, 1e-3, 0.1} {
				fit := noisy(rng, 200, 40, rank, 0.7, noise).fit(t, completion.Options{}, solver.Settings{})
				if fit.Rank != rank || fit.Basis.Shape[1] != rank {
					t.Errorf("with noise %g, rank %d was taken for %d, in a basis of %v", noise, rank, fit.Rank, fit.Basis.Shape)
				}
			}
		}
	})
}
