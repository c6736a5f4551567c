package solver_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// bare hides a manifold's optional interfaces, as a user's own may lack them.
type bare struct{ manifold.Manifold }

func TestTrustRegionsTakeFewIterationsWithAnyHessian(t *testing.T) {
	for _, k := range easyAndStiff([]int{12}, []float64{10, 1e4}) {
		t.Run(k.name, func(t *testing.T) {
			differences, converted := k.f, k.f
			differences.Hessian, converted.On = nil, bare{k.f.On}
			for _, f := range []*problem.Func{&k.f, &differences, &converted} {
				got := solve(t, f, solver.Settings{Method: solver.RTR})
				expectStatus(t, got, solver.Converged)
				fixture.Near(t, "cost", got.Cost, k.least, 1e-12)
				fixture.AtMost(t, "iterations", float64(got.Iterations), 30)
			}
		})
	}
}

func TestAutoIsNearTheBetterOfLBFGSAndTrustRegions(t *testing.T) {
	fixture.MostlyArithmetic(t)
	problems := append(easyAndStiff([]int{30}, []float64{10, 1e2, 1e4}),
		known{"a winding valley", rosenbrock(100), 1}, known{"near kinks", softenedMedian(1e-3), math.NaN()})
	for _, k := range problems {
		k.f.Hessian = nil
		lbfgs, rtr := solve(t, &k.f, solver.Settings{Method: solver.LBFGS}), solve(t, &k.f, solver.Settings{Method: solver.RTR})
		auto := solve(t, &k.f, solver.Settings{})
		t.Logf("%s: lbfgs %g, rtr %g, auto %g passes", k.name, lbfgs.Passes, rtr.Passes, auto.Passes)
		expectStatus(t, auto, solver.Converged)
		fixture.Near(t, k.name+": cost", auto.Cost, lbfgs.Cost, 1e-10)
		fixture.AtMost(t, k.name+": passes", auto.Passes, 1.7*min(lbfgs.Passes, rtr.Passes))
	}
}

type preconditioned struct {
	*problem.Func
	diagonal []float64
}

func (p preconditioned) Precondition(v, _ []float64, _ *problem.Evaluation) {
	floats.Div(v, p.diagonal)
}

func TestTrustRegionsUseAPreconditioner(t *testing.T) {
	w := floats.LogSpan(make([]float64, 100), 1, 1e6)
	f := diagonal(manifold.NewEuclidean(100), w, w)
	rough := slices.Clone(w)
	for i := range rough {
		rough[i] *= float64(1 + i%3)
	}
	got := solve(t, preconditioned{&f, rough}, solver.Settings{Method: solver.RTR, MaxPasses: 60})
	expectStatus(t, got, solver.Converged)
	fixture.AtMost(t, "error", floats.Distance(got.Point.Data, slices.Repeat([]float64{1}, 100), 2), 1e-7)
}

func TestHessianProductsCountAgainstTheLimit(t *testing.T) {
	for _, method := range []solver.Method{solver.RTR, solver.Auto} {
		for limit := 1.0; limit < 200; limit += 3.5 {
			w := floats.LogSpan(make([]float64, 50), 1, 1e6)
			plain, calls := diagonal(manifold.NewEuclidean(50), w, w), 0.0
			got := solve(t, &problem.Func{
				On:      plain.On,
				Cost:    func(grad, x []float64, batch []int) float64 { calls++; return plain.Cost(grad, x, batch) },
				Hessian: func(product, x, v []float64, batch []int) { calls++; plain.Hessian(product, x, v, batch) },
			}, solver.Settings{Method: method, MaxPasses: limit})
			expectStatus(t, got, solver.MaxPasses)
			fixture.Near(t, "passes", got.Passes, calls, 0)
			fixture.AtMost(t, "passes", got.Passes, limit)
		}
	}
}
