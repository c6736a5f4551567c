package pca_test

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/pca"
)

func refused(t *testing.T, what any, err error) {
	t.Helper()
	if _, ok := errors.AsType[*fault.Error](err); !ok {
		t.Errorf("%v: expected a refusal, got %v", what, err)
	}
}

func TestMisuseIsRefused(t *testing.T) {
	table, one := array.Of([]float64{1, 2, 3, 5, 4, 1}, 3, 2), problem.PCAOptions{Rank: 1}
	fitError := func(ctx context.Context, a array.Array, o problem.PCAOptions, s solver.Settings) error {
		_, _, err := pca.Fit(ctx, a, o, s, nil)
		return err
	}
	transformError := func(ctx context.Context, s problem.Summary, a array.Array) error {
		_, err := pca.Transform(ctx, s, a)
		return err
	}
	good := fit(t, table, one, solver.Auto)

	var none context.Context
	refused(t, "no context", fitError(none, table, one, solver.Settings{}))
	refused(t, "no context", transformError(none, good, table))
	for _, a := range []array.Array{
		{}, array.Of(nil, 3, 2), array.Of(nil, 0, 2), array.Of(table.Data), array.Of(table.Data, 6), array.Of(table.Data, 4, 2),
		array.Of(table.Data, 2, 2), array.Of(table.Data, -3, -2), array.Of(table.Data, math.MaxInt, 2), array.Of(table.Data, 1, 3, 2),
	} {
		refused(t, a, fitError(t.Context(), a, one, solver.Settings{}))
		refused(t, a, transformError(t.Context(), good, a))
		refused(t, a, transformError(t.Context(), problem.Summary{Components: a, Mean: good.Mean}, table))
	}
	for _, rank := range []int{0, -1, 3, math.MaxInt} {
		refused(t, rank, fitError(t.Context(), table, problem.PCAOptions{Rank: rank}, solver.Settings{}))
	}
	for _, s := range []solver.Settings{
		{Start: []float64{1}}, {Start: []float64{0, 0}}, {Start: []float64{1, math.NaN()}}, {Method: "none"}, {Batch: math.MaxInt},
	} {
		refused(t, s, fitError(t.Context(), table, one, s))
	}
	for i, spoil := range []func(*problem.Summary){
		func(s *problem.Summary) { s.Mean = nil },
		func(s *problem.Summary) { s.Mean = []float64{0, math.NaN()} },
		func(s *problem.Summary) { s.Scale = []float64{1} },
		func(s *problem.Summary) { s.Scale = []float64{1, 0} },
		func(s *problem.Summary) { s.Scale = []float64{1e-308, 1e-308} },
		func(s *problem.Summary) { s.Constant = []int{2} },
		func(s *problem.Summary) { s.Constant = []int{-1} },
		func(s *problem.Summary) { s.Components = array.Of([]float64{1, math.Inf(1)}, 1, 2) },
		func(s *problem.Summary) { s.Components, s.Mean = array.Of([]float64{1}, 1, 1), []float64{0} },
	} {
		spoilt := good
		spoil(&spoilt)
		refused(t, i, transformError(t.Context(), spoilt, table))
	}
}

func TestExtremeValuesGiveAFiniteFitOrARefusal(t *testing.T) {
	sizes := []float64{0, 5e-324, 1e-310, 1e-200, 1, 1e100, 1e154, 1e299, 1e308, math.Inf(1), math.NaN()}
	methods := []solver.Method{solver.Auto, solver.SRGPlus, solver.LBFGS}
	for seed := range uint64(600) {
		rng := fixture.RNG(seed)
		n, d := 1+rng.IntN(6), 1+rng.IntN(3)
		samples := fixture.Normal(rng, n, d)
		for j := range d {
			size, offset := sizes[rng.IntN(len(sizes))], sizes[rng.IntN(len(sizes)-2)]*float64(rng.IntN(2))
			for i := range n {
				samples.Item(i)[j] = samples.Item(i)[j]*size + offset
			}
		}
		samples.Precision = sizes[rng.IntN(len(sizes))] * float64(rng.IntN(3)-1)
		options := problem.PCAOptions{Rank: 1 + rng.IntN(d), Scale: rng.IntN(2) == 0, Uncentred: rng.IntN(2) == 0}
		_, got, err := pca.Fit(t.Context(), samples, options, solver.Settings{Method: methods[seed%3], MaxPasses: 50}, nil)
		if err != nil {
			refused(t, seed, err)
			continue
		}
		scores := fixture.Must(pca.Transform(t.Context(), got, samples))(t)
		for _, v := range slices.Concat(got.ExplainedVariance, got.ExplainedVarianceRatio, scores.Data) {
			if !(math.Abs(v) <= math.MaxFloat64) {
				t.Fatalf("seed %d: %v with %+v gave %+v", seed, samples, options, got)
			}
		}
	}
}
