package solver_test

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// The frame nearest to some matrices is the polar factor of their mean.
func TestEverySolverFindsTheNearestFrame(t *testing.T) {
	const n, d = 60, 6
	for _, r := range []int{1, 3} {
		targets := fixture.Normal(fixture.RNG(2), n, d, r)
		sum := make([]float64, d*r)
		for i := range n {
			floats.Add(targets.Item(i), fixture.Normal(fixture.RNG(3), d, r).Data)
			floats.Add(sum, targets.Item(i))
		}
		var svd mat.SVD
		var u, v, want mat.Dense
		svd.Factorize(mat.NewDense(d, r, sum), mat.SVDThin)
		svd.UTo(&u)
		svd.VTo(&v)
		want.Mul(&u, v.T())

		for _, scale := range []float64{1e-30, 1, 1e30} {
			p := &problem.Func{On: manifold.NewStiefel(d, r), N: n, Cost: func(grad, x []float64, batch []int) (cost float64) {
				for _, i := range batch {
					floats.AddScaled(grad, -scale/float64(len(batch)), targets.Item(i))
				}
				return floats.Dot(grad, x)
			}}
			for _, method := range all {
				got, allowed := solve(t, p, solver.Settings{Method: method}), 0.1
				if method != solver.SGD {
					expectStatus(t, got, solver.Converged)
					allowed = 1e-7
				}
				fixture.AtMost(t, string(method)+"'s error", floats.Distance(got.Point.Data, want.RawMatrix().Data, 2), allowed)
			}
		}
	}
}

// The barrier leaves the cost defined only just beyond its least, at x = 2.
func TestACostThatIsNotFiniteShortensTheStep(t *testing.T) {
	for _, beyond := range []float64{math.NaN(), math.Inf(1), math.Inf(-1)} {
		for _, method := range exact {
			refusals := 0
			p := &problem.Func{On: manifold.NewSPD(1), Cost: func(grad, x []float64, _ []int) float64 {
				if x[0] >= 2.01 {
					refusals++
					return beyond
				}
				grad[0] = -1 + 0.01/(2.01-x[0])
				return -x[0] - 0.01*math.Log(2.01-x[0])
			}}
			got := solve(t, p, solver.Settings{Method: method, Start: []float64{1.5}})
			expectStatus(t, got, solver.Converged)
			fixture.Near(t, string(method)+"'s answer", got.Point.Data[0], 2, 1e-7)
			if refusals == 0 {
				t.Errorf("%s never met the barrier", method)
			}
		}
	}
}

// On the sphere, Σ wᵢxᵢ² is least along the smallest weight.
func TestAStiffDirectionDoesNotPassForConvergence(t *testing.T) {
	for _, stiff := range []float64{1e4, 1e8, 1e10, 1e12} {
		weights := []float64{stiff, 2, 1, 3}
		p := &problem.Func{On: manifold.NewStiefel(4, 1), Cost: func(grad, x []float64, _ []int) float64 {
			floats.MulTo(grad, weights, x)
			floats.Scale(2, grad)
			return floats.Dot(grad, x) / 2
		}}
		for _, method := range exact {
			for seed := range uint64(4) {
				got := solve(t, p, solver.Settings{Method: method, Seed: seed, MaxPasses: 600})
				// Methods that learn the curvature must get there. The rest are too slow, and must say so.
				learns := method == solver.Auto || method == solver.RTR || method == solver.LBFGS
				if learns && stiff <= 1e10 {
					expectStatus(t, got, solver.Converged)
				} else if learns && !got.Converged() {
					expectStatus(t, got, solver.Stalled)
				}
				if got.Converged() {
					x := got.Point.Data
					fixture.AtMost(t, fmt.Sprint(method, "'s distance at stiffness ", stiff), floats.Norm([]float64{x[0], x[1], x[3]}, 2), 1e-7)
				}
			}
		}
	}
}

// Multiplying by a dense matrix spreads the stiff direction's rounding over the gentle ones.
func TestRoundingThatHidesTheMinimumIsNotConvergence(t *testing.T) {
	for _, stiff := range []float64{1e10, 1e12} {
		forSeeds(t, stiff, []solver.Method{solver.Auto, solver.RTR, solver.CG}, func(t *testing.T, s solver.Settings) {
			// With these axes the matrix is exact, so its eigenvectors are known.
			axes := mat.NewDense(4, 4, []float64{1, 1, 1, 1, 1, -1, 1, -1, 1, 1, -1, -1, 1, -1, -1, 1})
			axes.Scale(0.5, axes)
			var a mat.Dense
			a.Product(axes.T(), mat.NewDiagDense(4, []float64{stiff, 2, 1, 3}), axes)
			s.MaxPasses = 1000
			got := solve(t, &problem.Func{On: manifold.NewStiefel(4, 1), Cost: func(grad, x []float64, _ []int) float64 {
				for i := range grad {
					grad[i] = floats.Dot(a.RawRowView(i), x)
				}
				return floats.Dot(grad, x) / 2
			}}, s)
			if x := got.Point.Data; got.Converged() {
				fixture.AtMost(t, "distance", math.Hypot(floats.Dot(x, axes.RawRowView(1)), floats.Dot(x, axes.RawRowView(3))), 1e-7)
			}
		})
	}
}

// A symmetry of the cost leaves directions with no curvature, which must not hold up the test of convergence.
func TestAMinimumThatIsNotIsolatedConverges(t *testing.T) {
	subspace, _ := brockett(manifold.NewStiefel(4, 2), []float64{1, 2, 3, 4}, []float64{1, 1})
	tied, _ := brockett(manifold.NewStiefel(3, 1), []float64{1, 1, 4}, []float64{1})
	ring := problem.Func{On: manifold.NewEuclidean(3), Cost: func(grad, x []float64, _ []int) float64 {
		excess := floats.Dot(x, x) - 5
		floats.ScaleTo(grad, 4*excess, x)
		return excess * excess
	}}
	plane := problem.Func{On: manifold.NewEuclidean(3), Cost: func(grad, x []float64, _ []int) float64 {
		normal := []float64{0.3, -1.7, 2.9}
		excess := floats.Dot(normal, x) - 1
		floats.ScaleTo(grad, 2*excess, normal)
		return excess * excess
	}}
	for name, p := range map[string]*problem.Func{"subspace": &subspace, "tied": &tied, "ring": &ring, "plane": &plane} {
		t.Run(name, func(t *testing.T) {
			for _, method := range exact {
				for seed := range uint64(10) {
					got := solve(t, p, solver.Settings{Method: method, Seed: seed})
					expectStatus(t, got, solver.Converged)
					expectStatus(t, solve(t, p, solver.Settings{Method: method, Start: got.Point.Data}), solver.Converged)
				}
			}
		})
	}
}
