package solver_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// metered adds up the shares that its passes take.
type metered struct {
	*formula.Problem
	passes float64
	// spoil, if set, changes what a share gives.
	spoil func(e *problem.Evaluation, x []float64)
}

func (m *metered) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	m.passes++
	return m.Problem.Evaluate(ctx, e, x)
}

func (m *metered) EvaluateShare(ctx context.Context, e *problem.Evaluation, x []float64, share float64) (float64, error) {
	taken, err := m.Problem.EvaluateShare(ctx, e, x, share)
	m.passes += taken
	if m.spoil != nil {
		m.spoil(e, x)
	}
	return taken, err
}

const manySamples, features = 20_000, 6

// logistic has features of unequal sizes. edit may change a sample, which is its features times its label.
func logistic(t *testing.T, n int, edit func(i int, z []float64)) *metered {
	t.Helper()
	rng, z := rand.New(rand.NewPCG(1, 2)), make([]float64, n*features)
	for i := range n {
		row := z[i*features : (i+1)*features]
		for j := range row {
			row[j] = (rng.NormFloat64() + 0.4) / float64(1+j*j)
		}
		if edit != nil {
			edit(i, row)
		}
	}
	p, err := formula.New(t.Context(), formula.Spec{
		Variables: []formula.Variable{{Name: "w", Manifold: "euclidean", Shape: []int{features}}},
		Samples:   map[string]array.Array{"z": array.Of(z, n, features)},
		Cost:      "logaddexp(0, -(z @ w))",
	})
	if err != nil {
		t.Fatal(err)
	}
	return &metered{Problem: p}
}

func TestSharesReachTheMinimumOfAllTheData(t *testing.T) {
	// The last samples of a chunk are in no share.
	unseen := func(i int) bool { return i >= manySamples-40 }
	for name, c := range map[string]struct {
		edit  func(int, []float64)
		spoil func(*problem.Evaluation, []float64)
		// most bounds the passes, as a multiple of L-BFGS's.
		most float64
	}{
		"shuffled": {most: 0.8},
		"sorted by class": {most: 0.8, edit: func(i int, z []float64) {
			z[0] = math.Copysign(1, float64(i)-0.3*manySamples)
		}},
		"separable": {most: 1.5, edit: func(i int, z []float64) {
			if !unseen(i) {
				z[0] = math.Abs(z[0])
			}
		}},
		"missing a variable": {most: 1.5, edit: func(i int, z []float64) {
			if !unseen(i) {
				z[1] = 0
			}
		}},
		"rank deficient": {most: 1.5, edit: func(i int, z []float64) {
			if !unseen(i) {
				z[1] = z[0]
			}
		}},
		"NaN": {most: 1.1, spoil: func(e *problem.Evaluation, _ []float64) { e.Cost, e.Gradient[0] = math.NaN(), math.NaN() }},
		"misleading": {most: 1.5, spoil: func(e *problem.Evaluation, x []float64) {
			e.Cost += 0.01 * x[features-1]
			e.Gradient[features-1] += 0.01
		}},
	} {
		t.Run(name, func(t *testing.T) {
			p := logistic(t, manySamples, c.edit)
			want := solve(t, p, solver.Settings{Method: solver.LBFGS})
			p.passes, p.spoil = 0, c.spoil
			got := solve(t, p, solver.Settings{})
			t.Logf("%.1f passes to L-BFGS's %.1f", got.Passes, want.Passes)
			if !got.Converged() || !(got.Passes <= c.most*want.Passes) {
				t.Errorf("%s in %g passes, where L-BFGS takes %g", got.Status, got.Passes, want.Passes)
			}
			fixture.Near(t, "passes", got.Passes, p.passes, 1e-9)
			fixture.Near(t, "cost", got.Cost, want.Cost, 1e-12)
			// Each is within the tolerance of the minimum.
			if apart := floats.Distance(got.Point.Data, want.Point.Data, 2) / floats.Norm(want.Point.Data, 2); !(apart <= 2e-8) {
				t.Errorf("the points are %g apart", apart)
			}
		})
	}
}

func TestSharesKeepToLimitsAndReportAllTheData(t *testing.T) {
	p := logistic(t, manySamples, nil)
	costAt := func(x array.Array) float64 {
		e := problem.Evaluation{Gradient: make([]float64, features)}
		if err := p.Problem.Evaluate(t.Context(), &e, x.Data); err != nil {
			t.Fatal(err)
		}
		return e.Cost
	}
	for _, limit := range []float64{1, 2.5, 3.2, 4.1, 4.6, 7, 12} {
		s := solver.Settings{MaxPasses: limit, Tries: 1 + int(limit)/12, Diagnostics: limit == 4.6}
		s.OnIterate = func(it solver.Iterate) error {
			if !math.IsNaN(it.Cost) || it.Iteration == 0 || s.Diagnostics {
				fixture.Near(t, "an iterate's cost", it.Cost, costAt(it.Point), 0)
			}
			return nil
		}
		got := solve(t, p, s)
		if got.Status != solver.MaxPasses || !(got.Passes <= limit) {
			t.Errorf("%s after %g passes of %g", got.Status, got.Passes, limit)
		}
		fixture.Near(t, "cost", got.Cost, costAt(got.Point), 0)
	}
}

func TestSharesEndOnAnError(t *testing.T) {
	enough := errors.New("enough")
	_, err := solver.Minimize(t.Context(), logistic(t, manySamples, nil), solver.Settings{OnIterate: func(it solver.Iterate) error {
		if math.IsNaN(it.Cost) {
			return enough
		}
		return nil
	}})
	if !errors.Is(err, enough) {
		t.Errorf("OnIterate's error became %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p := logistic(t, manySamples, nil)
	p.spoil = func(*problem.Evaluation, []float64) { cancel() }
	if _, err := solver.Minimize(ctx, p, solver.Settings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}

func TestFewSamplesTakeNoShare(t *testing.T) {
	p := logistic(t, 5000, nil)
	p.spoil = func(*problem.Evaluation, []float64) { t.Error("a share was taken") }
	solve(t, p, solver.Settings{})
}
