package solver_test

import (
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestOnlyAutomaticStepsArePreconditioned(t *testing.T) {
	w := floats.LogSpan(make([]float64, 100), 1, 1e6)
	f := diagonal(manifold.NewEuclidean(100), w, w)
	// A preconditioner's own scale must not matter.
	for _, scale := range []float64{1e-6, 1, 1e6} {
		rough := slices.Clone(w)
		for i := range rough {
			rough[i] *= scale * float64(1+i%3)
		}
		for _, method := range []solver.Method{solver.SRG, solver.SRGPlus, solver.SVRG, solver.SGD} {
			got := solve(t, preconditioned{&f, rough}, solver.Settings{Method: method, MaxPasses: 300})
			allowed := 1e-6
			if method == solver.SGD {
				allowed = 0.1
			}
			fixture.AtMost(t, string(method)+"'s error", floats.Distance(got.Point.Data, slices.Repeat([]float64{1}, 100), 2), allowed)

			given := solver.Settings{Method: method, Step: 1e-7, MaxPasses: 20}
			if !slices.Equal(solve(t, preconditioned{&f, rough}, given).Point.Data, solve(t, &f, given).Point.Data) {
				t.Errorf("the preconditioner changed %s's path with a given step", method)
			}
		}
	}
}
