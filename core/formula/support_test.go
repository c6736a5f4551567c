package formula_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/fixture"
)

type arrays = map[string]array.Array

func flat(name string, shape ...int) formula.Variable {
	return formula.Variable{Name: name, Manifold: "euclidean", Shape: shape}
}

// evaluate returns the cost and the Riemannian gradient at an exported point.
func evaluate(t *testing.T, p *formula.Problem, point []float64) problem.Evaluation {
	t.Helper()
	x := make([]float64, p.Manifold().Len())
	if err := p.Manifold().Import(x, point); err != nil {
		t.Fatal(err)
	}
	e := problem.Evaluation{Gradient: make([]float64, len(x))}
	if err := p.Evaluate(t.Context(), &e, x); err != nil {
		t.Fatal(err)
	}
	return e
}

func randomPoint(t *testing.T, m manifold.Manifold, rng *rand.Rand) []float64 {
	t.Helper()
	rows, cols := m.Shape()
	x, point := make([]float64, m.Len()), make([]float64, rows*cols)
	if err := manifold.RandomPoint(m, x, rng); err != nil {
		t.Fatal(err)
	}
	m.Export(point, x)
	return point
}

// checkDerivative compares the gradient with differences, on all the samples and on a batch.
func checkDerivative(t *testing.T, spec formula.Spec, rng *rand.Rand) {
	t.Helper()
	p, err := formula.New(t.Context(), spec)
	if err != nil {
		t.Errorf("%s: %v", spec.Cost, err)
		return
	}
	check, err := problem.CheckGradient(t.Context(), p, randomPoint(t, p.Manifold(), rng), rng.Uint64())
	if err != nil || !check.OK || math.IsNaN(check.Actual) {
		t.Errorf("%s with %v: %+v, %v", spec.Cost, spec.Variables, check, err)
	}
}

func costOf(t *testing.T, spec formula.Spec, point ...float64) float64 {
	t.Helper()
	return evaluate(t, fixture.Must(formula.New(t.Context(), spec))(t), point).Cost
}
