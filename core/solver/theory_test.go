package solver_test

import (
	"context"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/initial"
)

// innerLoop runs one loop of R-SRG on a centroid, and returns for t = 0..m the
// estimate vₜ and the full gradient at wₜ. With geodesic steps the estimate can
// be read off the path, as vₜ = −Log(wₜ, wₜ₊₁)/α, without looking inside the solver.
func innerLoop(t *testing.T, p *centroid.Problem, h harness.Harness, s solver.Settings) (estimates, gradients [][]float64) {
	t.Helper()
	s.Method, s.Exp, s.Trace = solver.SRG, true, 1000
	s.MaxPasses = 4 + 2*float64(s.Batch*s.InnerSteps)/float64(p.Samples())
	trace := solveWith(t, p, h, s).Trace
	spd := p.Manifold().(interface{ Log(dst, x, y []float64) })
	at := func(i int) []float64 {
		return fixture.Must(initial.Point(context.Background(), p, trace[i].Point.Data, nil))(t)
	}
	for i := range s.InnerSteps + 1 {
		v, e := at(i), problem.Evaluation{Gradient: at(i)}
		spd.Log(v, at(i), at(i+1))
		floats.Scale(-1/s.Step, v)
		fixture.Must(0, p.Evaluate(t.Context(), &e, at(i)))(t)
		estimates, gradients = append(estimates, v), append(gradients, e.Gradient)
	}
	return estimates, gradients
}

func squaredDistance(a, b []float64) float64 { return math.Pow(floats.Distance(a, b, 2), 2) }

// Proposition 4.4: E‖vₜ‖² ≤ λᵗ‖v₀‖², and up to curvature λ = 1 − (2/(αL) − 1)μ²α².
// Each sample's Hessian lies between μ = 2 and L, so the fall is no faster than (1 − Lα)².
func TestTheEstimateFallsGeometrically(t *testing.T) {
	const seeds, steps, step, steepest = 40, 40, 0.04, 5
	p := centroidProblem(t, 100)
	meanSquares := make([]float64, steps+1)
	for seed := range uint64(seeds) {
		estimates, _ := innerLoop(t, p, harness.Harness{}, solver.Settings{Start: identity3, Step: step, Batch: 1, InnerSteps: steps, Seed: seed})
		for i, v := range estimates {
			meanSquares[i] += floats.Dot(v, v) / seeds
		}
	}
	times, logs := make([]float64, steps+1), make([]float64, steps+1)
	for i, square := range meanSquares {
		times[i], logs[i] = float64(i), math.Log(square)
		if i > 0 {
			fixture.AtMost(t, "the ratio of successive mean squares", square/meanSquares[i-1], 1-(2/(step*steepest)-1)*4*step*step)
			fixture.AtMost(t, "its inverse", meanSquares[i-1]/square, math.Pow(1-steepest*step, -2))
		}
	}
	fixture.AtMost(t, "the logarithm's departure from a line", 1+stat.Correlation(times, logs, nil), 1e-3)
}

// Lemma B.2: E‖grad f(wₜ) − vₜ‖² = Σ E‖vⱼ − Tvⱼ₋₁‖² − Σ E‖grad f(wⱼ) − T grad f(wⱼ₋₁)‖²,
// over every sequence of draws. T is the identity in the Cholesky basis.
func TestTheEstimatesErrorIsThatOfLemmaB2(t *testing.T) {
	const n, steps, sequences = 3, 4, 81
	p := centroidProblem(t, n)
	left, right := make([]float64, steps+1), make([]float64, steps+1)
	for sequence := range sequences {
		draw := func(batch []int, _, step int) { batch[0] = sequence / int(math.Pow(n, float64(step-1))) % n }
		v, g := innerLoop(t, p, harness.Harness{Draw: draw}, solver.Settings{Start: identity3, Step: 0.15, Batch: 1, InnerSteps: steps})
		sum := 0.0
		for j := 1; j <= steps; j++ {
			sum += squaredDistance(v[j], v[j-1]) - squaredDistance(g[j], g[j-1])
			left[j] += squaredDistance(g[j], v[j]) / sequences
			right[j] += sum / sequences
		}
	}
	fixture.AtMost(t, "a trivially small error, negated", -slices.Min(left[1:]), -1e-4)
	for j := 1; j <= steps; j++ {
		fixture.Near(t, "mean squared error", left[j], right[j], 1e-10)
	}
}
