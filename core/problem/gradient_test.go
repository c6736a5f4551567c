package problem_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/initial"
	"github.com/riemopt/riemopt/internal/pca"
)

func randomCentroid(t *testing.T, seed uint64, weighted bool) (*centroid.Problem, []float64) {
	t.Helper()
	rng := fixture.RNG(seed)
	o := synth.SPDOptions{N: 2 + rng.IntN(40), D: 1 + rng.IntN(9), Condition: 1e4, Spread: 1, Seed: seed}
	data := fixture.Must(synth.SPD(t.Context(), o))(t)
	var options problem.CentroidOptions
	for i := 0; weighted && i < o.N; i++ {
		options.Weights = append(options.Weights, rng.Float64())
	}
	p := fixture.Must(centroid.New(t.Context(), data.Array, options, nil))(t)
	return p, fixture.Must(initial.Point(t.Context(), p, data.Item(0), rng))(t)
}

func randomPCA(t *testing.T, seed uint64) (*pca.Problem, []float64) {
	t.Helper()
	rng := fixture.RNG(seed)
	d := 2 + rng.IntN(20)
	options := problem.PCAOptions{Rank: 1 + rng.IntN(d-1), Scale: seed%2 == 0, Uncentred: seed%3 == 0}
	p := fixture.Must(pca.New(t.Context(), fixture.Normal(rng, 2+rng.IntN(700), d), options, nil))(t)
	return p, fixture.Must(initial.Point(t.Context(), p, nil, rng))(t)
}

func evaluated(t *testing.T, p problem.Problem, x []float64) problem.Evaluation {
	t.Helper()
	e := problem.Evaluation{Gradient: make([]float64, len(x))}
	if err := problem.Evaluate(t.Context(), p, &e, x); err != nil {
		t.Fatal(err)
	}
	return e
}

func TestGradientsMatchFiniteDifferences(t *testing.T) {
	check := func(p problem.Problem, x []float64) {
		at := make([]float64, len(x))
		p.Manifold().Export(at, x)
		if c := fixture.Must(problem.CheckGradient(t.Context(), p, at, 1))(t); !c.OK {
			t.Errorf("%T: %+v", p, c)
		}
	}
	for seed := range uint64(15) {
		check(randomCentroid(t, seed, seed%2 == 0))
		check(randomPCA(t, seed))
	}
}

func TestBatchesAverageToTheFullPass(t *testing.T) {
	check := func(p problem.Problem, x []float64) {
		want, got := evaluated(t, p, x), evaluated(t, struct{ problem.Problem }{p}, x)
		fixture.Near(t, "cost", got.Cost, want.Cost, 1e-12)
		fixture.AtMost(t, "gradient's error", floats.Distance(got.Gradient, want.Gradient, 2), 1e-12)
	}
	for seed := range uint64(10) {
		check(randomCentroid(t, seed, false))
		check(randomPCA(t, seed))
	}
}

func TestHessianMatchesDifferencesOfTheGradient(t *testing.T) {
	for seed := range uint64(10) {
		p, x := randomCentroid(t, seed, seed%2 == 0)
		m, e := p.Manifold(), evaluated(t, p, x)
		v, hv, y := make([]float64, len(x)), make([]float64, len(x)), make([]float64, len(x))
		manifold.RandomTangent(m, v, x, fixture.RNG(seed))
		if p.Expand(t.Context(), &e, x) != nil || p.Hessian(t.Context(), hv, v) != nil {
			t.Fatal("the pass failed")
		}
		// The retraction is of second order, so the cost along it bends by vᵀHv.
		const h = 1e-3
		bend := -2 * e.Cost
		for _, step := range []float64{h, -h} {
			m.Retract(y, x, floats.ScaleTo(make([]float64, len(v)), step, v))
			bend += evaluated(t, p, y).Cost
		}
		fixture.Near(t, "vᵀHv", floats.Dot(v, hv), bend/(h*h), 1e-4)
	}
}

func TestCheckGradientRejectsWrongOnes(t *testing.T) {
	for _, factor := range []float64{0, 0.5, 1.001, -1, math.NaN(), 1} {
		p := &problem.Func{On: manifold.NewStiefel(3, 1), Cost: func(grad, x []float64, _ []int) float64 {
			grad[0] = factor * 3e-20 * x[0] * x[0]
			return 1e-20 * x[0] * x[0] * x[0]
		}}
		if c := fixture.Must(problem.CheckGradient(t.Context(), p, nil, 1))(t); c.OK != (factor == 1) {
			t.Errorf("gradient times %g: %+v", factor, c)
		}
	}
}
