package solver_test

import (
	"math"
	"testing"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// twoMinima on the circle has the costs −0.9 at x = 1 and −1.1 at x = −1, and none near the top.
func twoMinima() *problem.Func {
	return &problem.Func{On: manifold.NewStiefel(2, 1), Cost: func(grad, x []float64, _ []int) float64 {
		if x[1] > 0.7 {
			return math.NaN()
		}
		grad[0] = 0.1 - 2*x[0]
		return 0.1*x[0] - x[0]*x[0]
	}}
}

func TestTriesKeepTheLowestMinimum(t *testing.T) {
	for _, method := range exact {
		for seed := range uint64(5) {
			s := solver.Settings{Method: method, Start: []float64{1, 0.1}, Seed: seed}
			fixture.Near(t, "one try's cost", solve(t, twoMinima(), s).Cost, -0.9, 1e-12)
			var last solver.Iterate
			s.Tries, s.OnIterate = 20, func(it solver.Iterate) error { last = it; return nil }
			got := solve(t, twoMinima(), s)
			expectStatus(t, got, solver.Converged)
			fixture.Near(t, "the best cost", got.Cost, -1.1, 1e-12)
			fixture.Near(t, "the last iterate", last.Point.Data[0], -1, 1e-12)
		}
	}
}

func TestTriesShareTheLimit(t *testing.T) {
	for _, method := range all {
		for limit := 1.0; limit < 60; limit += 4.5 {
			got := solve(t, twoMinima(), solver.Settings{Method: method, Start: []float64{1, 0.1}, Tries: 5, MaxPasses: limit})
			fixture.AtMost(t, string(method)+"'s passes", got.Passes, limit)
			for _, check := range got.History {
				fixture.AtMost(t, "the result's cost", got.Cost, check.Cost+1e-9)
			}
		}
	}
}
