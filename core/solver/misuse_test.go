package solver_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

func expectRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if _, ok := errors.AsType[*fault.Error](err); !ok || !strings.Contains(err.Error(), words) {
		t.Errorf("expected a refusal that says %q, got %v", words, err)
	}
}

func TestMisuseIsAnError(t *testing.T) {
	good := rosenbrock(2)
	for _, c := range []struct {
		p     problem.Problem
		start []float64
		words string
	}{
		{nil, nil, "problem is nil"},
		{(*problem.Func)(nil), nil, "problem is nil"},
		{&problem.Func{On: good.On}, nil, "no Cost"},
		{&problem.Func{Cost: good.Cost}, nil, "set On"},
		{&problem.Func{On: (*manifold.SPD)(nil), Cost: good.Cost}, nil, "set On"},
		{&problem.Func{On: &manifold.SPD{}, Cost: good.Cost}, nil, "0×0"},
		{&problem.Func{On: good.On, Cost: good.Cost, N: -3}, nil, "-3"},
		{&problem.Func{On: good.On, Cost: good.Cost, Hessian: good.Hessian, Riemannian: true}, nil, "Euclidean gradient"},
		{&good, []float64{1, 2, 3}, "3 numbers"},
		{&good, []float64{}, "0 numbers"},
	} {
		_, err := solver.Minimize(t.Context(), c.p, solver.Settings{Start: c.start})
		expectRefusal(t, err, c.words)
		_, err = problem.CheckGradient(t.Context(), c.p, c.start, 0)
		expectRefusal(t, err, c.words)
	}
	for words, s := range map[string]solver.Settings{
		"tries": {Tries: -1}, "lbfgs, rtr, newton or block": {Method: "adam"}, "its own steps": {Method: solver.RTR, Step: 1},
	} {
		_, err := solver.Minimize(t.Context(), &good, s)
		expectRefusal(t, err, words)
	}
}
