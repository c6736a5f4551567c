package solver_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/pca"
)

const seeds = 4

// forSeeds runs test with the settings of each method and seed.
func forSeeds(t *testing.T, name any, methods []solver.Method, test func(t *testing.T, s solver.Settings)) {
	for _, method := range methods {
		for seed := range uint64(seeds) {
			t.Run(fmt.Sprint(name, "/", method, "/", seed), func(t *testing.T) { test(t, solver.Settings{Method: method, Seed: seed}) })
		}
	}
}

func nearest(m manifold.Manifold, target []float64) *problem.Func {
	return &problem.Func{On: m, Cost: func(grad, x []float64, _ []int) float64 {
		floats.SubTo(grad, x, target)
		return floats.Dot(grad, grad) / 2
	}}
}

func TestNoSolverConvergesAtASaddleOrMaximum(t *testing.T) {
	for _, d := range []int{3, 12} {
		w := floats.Span(make([]float64, d), 1, float64(d))
		for name, axes := range map[string][]int{"maximum": {d - 1}, "saddle": {1}, "towards a saddle": {1, 2}} {
			forSeeds(t, fmt.Sprint(name, d), all, func(t *testing.T, s solver.Settings) {
				f := diagonal(manifold.NewStiefel(d, 1), w, make([]float64, d))
				if s.Seed%2 == 0 {
					f.Hessian = nil
				}
				s.Start = make([]float64, d)
				for _, i := range axes {
					s.Start[i] = 1
				}
				if got := solve(t, &f, s); s.Method != solver.SGD || got.Converged() {
					expectStatus(t, got, solver.Converged)
					fixture.Near(t, "cost", got.Cost, 0.5, 1e-12)
				}
			})
		}
	}
}

func TestAWeakSaddleIsFoundAmongManyDirections(t *testing.T) {
	const d = 200
	for name, w := range map[string][]float64{
		"spread": floats.LogSpan(make([]float64, d), 1, 100),
		"stiff":  {1, 2, 3, 1e8},
	} {
		forSeeds(t, name, []solver.Method{solver.Auto}, func(t *testing.T, s solver.Settings) {
			f := diagonal(manifold.NewStiefel(len(w), 1), w, make([]float64, len(w)))
			f.Hessian, s.Start = nil, make([]float64, len(w))
			s.Start[1] = 1
			fixture.Near(t, "cost", solve(t, &f, s).Cost, 0.5, 1e-10)
		})
	}
}

// The origin is a saddle of (xy − c)², whose minima form a hyperbola.
func TestAFactorisationLeavesTheOrigin(t *testing.T) {
	for _, c := range []float64{1e-4, 1, 1e4} {
		forSeeds(t, c, exact, func(t *testing.T, s solver.Settings) {
			s.Start = []float64{0, 0}
			got := solve(t, &problem.Func{On: manifold.NewEuclidean(2), Cost: func(grad, x []float64, _ []int) float64 {
				excess := x[0]*x[1] - c
				grad[0], grad[1] = excess*x[1], excess*x[0]
				return excess * excess / 2
			}}, s)
			expectStatus(t, got, solver.Converged)
			fixture.Near(t, "xy/c", got.Point.Data[0]*got.Point.Data[1]/c, 1, 1e-6)
		})
	}
}

func TestPCALeavesAStartOnALesserAxis(t *testing.T) {
	samples := fixture.Normal(fixture.RNG(1), 6, 3)
	copy(samples.Data, []float64{3, 0, 0, -3, 0, 0, 0, 2, 0, 0, -2, 0, 0, 0, 1, 0, 0, -1})
	forSeeds(t, "", exact, func(t *testing.T, s solver.Settings) {
		s.Start = []float64{0, 1, 0}
		got := solve(t, fixture.Must(pca.New(t.Context(), samples, problem.PCAOptions{Rank: 1}, nil))(t), s)
		fixture.Near(t, "the first axis", math.Abs(got.Point.Data[0]), 1, 1e-12)
	})
}

func TestDegenerateMinimaConvergeQuickly(t *testing.T) {
	quartic := &problem.Func{On: manifold.NewEuclidean(3), Cost: func(grad, x []float64, _ []int) (cost float64) {
		for i := range x {
			grad[i] = 4 * math.Pow(x[i]-1, 3)
			cost += math.Pow(x[i]-1, 4)
		}
		return cost
	}}
	constant := &problem.Func{On: manifold.NewStiefel(3, 2), Cost: func(_, _ []float64, _ []int) float64 { return 1 }}
	span, _ := brockett(manifold.NewStiefel(10, 3), floats.Span(make([]float64, 10), 1, 10), []float64{1, 1, 1})
	for name, f := range map[string]*problem.Func{"quartic": quartic, "constant": constant, "span": &span} {
		forSeeds(t, name, []solver.Method{solver.Auto, solver.RTR}, func(t *testing.T, s solver.Settings) {
			s.MaxPasses = 300
			got := solve(t, f, s)
			expectStatus(t, got, solver.Converged)
			s.Start, s.MaxPasses = got.Point.Data, 0
			expectStatus(t, solve(t, f, s), solver.Converged)
		})
	}
}

func TestEveryPieceOfSquareFramesIsTried(t *testing.T) {
	square := func(name string, d int) manifold.Part {
		return manifold.Part{Name: name, On: manifold.NewStiefel(d, d)}
	}
	copies := fixture.Must(manifold.Named("stiefel", 5, 3, 3))(t)
	for _, m := range []manifold.Manifold{manifold.NewStiefel(3, 3), copies, manifold.NewProduct(square("a", 2), square("b", 1), square("c", 4))} {
		forSeeds(t, m.Len(), exact, func(t *testing.T, s solver.Settings) {
			target := make([]float64, m.Len())
			fixture.Must(0, manifold.RandomPoint(m, target, fixture.RNG(s.Seed)))(t)
			got := solve(t, nearest(m, target), s)
			expectStatus(t, got, solver.Converged)
			fixture.AtMost(t, "error", floats.Distance(got.Point.Data, target, 2), 1e-7)
		})
	}
	reflection := nearest(manifold.NewStiefel(3, 3), []float64{3, 0, 0, 0, 2, 0, 0, 0, -1})
	fixture.Near(t, "the determinant from a given start", mat.Det(mat.NewDense(3, 3, solve(t, reflection, solver.Settings{Start: identity3}).Point.Data)), 1, 1e-12)
}

func TestTheNearestSPDMatrixIsFoundAtAnyScale(t *testing.T) {
	for _, scale := range []float64{1e-8, 1, 1e4, 1e12} {
		forSeeds(t, scale, exact, func(t *testing.T, s solver.Settings) {
			d := 2 + int(s.Seed%3)
			factor := mat.NewDense(d, 3*d, fixture.Normal(fixture.RNG(s.Seed), d, 3*d).Data)
			var gram mat.Dense
			gram.Mul(factor, factor.T())
			gram.Scale(scale, &gram)
			target := gram.RawMatrix().Data
			got := solve(t, nearest(manifold.NewSPD(d), target), s)
			expectStatus(t, got, solver.Converged)
			fixture.AtMost(t, "relative error", floats.Distance(got.Point.Data, target, 2)/floats.Norm(target, 2), 1e-7)
		})
	}
}

func TestAWrongGradientEndsTheRunEarly(t *testing.T) {
	for name, spoil := range map[string]func(grad []float64){
		"negated":  func(grad []float64) { floats.Scale(-1, grad) },
		"one sign": func(grad []float64) { grad[0] = -grad[0] },
		"shifted":  func(grad []float64) { grad[1] += 0.3 },
		"reversed": slices.Reverse[[]float64],
		"zero":     func(grad []float64) { clear(grad) },
	} {
		for _, m := range []manifold.Manifold{manifold.NewEuclidean(4), manifold.NewStiefel(4, 1)} {
			forSeeds(t, fmt.Sprintf("%s/%T", name, m), exact, func(t *testing.T, s solver.Settings) {
				right := diagonal(m, []float64{4, 3, 2, 1}, []float64{1, -2, 3, 1})
				got := solve(t, &problem.Func{On: m, Cost: func(grad, x []float64, batch []int) float64 {
					defer spoil(grad)
					return right.Cost(grad, x, batch)
				}}, s)
				expectStatus(t, got, solver.BadGradient)
				fixture.AtMost(t, "passes", got.Passes, 400)
			})
		}
	}
}

func TestKinksAndRoundedCostsAreNotBlamedOnTheGradient(t *testing.T) {
	kinked, smooth := softenedMedian(1e-300), rosenbrock(3)
	rounded := problem.Func{On: smooth.On, Cost: func(grad, x []float64, batch []int) float64 {
		return float64(float32(smooth.Cost(grad, x, batch)))
	}}
	for name, f := range map[string]*problem.Func{"kinked": &kinked, "rounded": &rounded} {
		forSeeds(t, name, exact, func(t *testing.T, s solver.Settings) {
			s.MaxPasses = 1000
			if got := solve(t, f, s); got.Status == solver.BadGradient {
				t.Errorf("blamed the gradient after %g passes", got.Passes)
			}
		})
	}
}

func TestAHopelessStepDivergesOnACompactManifold(t *testing.T) {
	for _, step := range []float64{30, 1000, 1e9} {
		forSeeds(t, step, append([]solver.Method{solver.SGD, solver.SD, solver.CG}, reduced...), func(t *testing.T, s solver.Settings) {
			s.Step, s.MaxPasses = step, 60
			expectStatus(t, solve(t, pcaProblem(t, 300, 8, 2), s), solver.Diverged)
		})
	}
}
