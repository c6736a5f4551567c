package completion_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestMaxPassesIsKeptTo(t *testing.T) {
	fixture.MostlyArithmetic(t)
	rng := fixture.RNG(1)
	for _, p := range []puzzle{noisy(rng, 60, 20, 3, 0.5, 0.1), noisy(rng, 8, 5, 1, 0.8, 0), patterned(rng, 40, 40, 0.1, band(6))} {
		for _, options := range []completion.Options{{}, {Rank: 4}, {Rank: 3, Ridge: new(0.0), Offsets: completion.Both, Scale: new(true)}} {
			for _, most := range []float64{1, 2, 7, 20, 41, 100, 333} {
				fit := p.fit(t, options, solver.Settings{MaxPasses: most, Tolerance: 1e-300})
				fixture.AtMost(t, fmt.Sprint("the passes for ", p.truth.Shape), fit.Passes, most)
				if filled := fixture.Must(fit.Fill(t.Context(), p.known))(t); slices.ContainsFunc(filled.Data, math.IsNaN) {
					t.Errorf("%g passes left a gap", most)
				}
			}
		}
	}
}

// Memory stands in for time, which no test measures.
func TestEmptyRowsAndColumnsCostOnlyTheirPlaceInTheResult(t *testing.T) {
	known := noisy(fixture.RNG(1), 100, 20, 2, 0.5, 0.1).known
	fit := func(n, d int) (predicted []float64, bytes float64) {
		var rows, cols []int
		for at := range known.Data {
			rows, cols = append(rows, at/20*(n/100)), append(cols, at%20*(d/20))
		}
		table := fixture.Must(completion.FromEntries(t.Context(), rows, cols, known.Data, n, d))(t)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		result := fixture.Must(completion.Fit(t.Context(), table, completion.Options{Rank: 3}, solver.Settings{}))(t)
		runtime.ReadMemStats(&after)
		return fixture.Must(result.Entries(t.Context(), rows, cols))(t), float64(after.TotalAlloc - before.TotalAlloc)
	}
	want, least := fit(100, 20)
	for _, shape := range [][2]int{{100_000, 20}, {100, 1 << 20}} {
		got, bytes := fit(shape[0], shape[1])
		if !slices.Equal(got, want) {
			t.Errorf("spread over %v, the entries gave another fit", shape)
		}
		fixture.AtMost(t, fmt.Sprint("the bytes for ", shape), bytes, 1.5*least+80*float64(shape[0]+shape[1]))
	}
}

func TestOddTablesAreFilled(t *testing.T) {
	nan := math.NaN()
	for _, c := range []struct{ table, want array.Array }{
		{array.Of([]float64{5, nan, nan, nan}, 2, 2), array.Of([]float64{5, 5, 5, 5})},
		{array.Of([]float64{0, 0, nan, 0, 0, 0}, 3, 2), array.Of(make([]float64, 6))},
		{array.Of([]float64{1, nan, 3}, 3, 1), array.Of([]float64{1, 2, 3})},
		{array.Of([]float64{7, nan, 7, 7}, 1, 4), array.Of([]float64{7, 7, 7, 7})},
	} {
		for _, rank := range []int{0, 1, c.table.Shape[1]} {
			filled := puzzle{known: c.table}.solve(t, rank)
			for at, want := range c.want.Data {
				fixture.AtMost(t, fmt.Sprint("the error in ", c.table.Data, " at rank ", rank), math.Abs(filled.Data[at]-want), 1e-6)
			}
		}
	}
}

func TestMisuseIsAnError(t *testing.T) {
	p := noisy(fixture.RNG(1), 20, 5, 1, 0.9, 0.1)
	fit, ctx := p.fit(t, completion.Options{}, solver.Settings{}), t.Context()
	larger := fixture.Must(completion.FromDense(ctx, fixture.Normal(fixture.RNG(1), 21, 5)))(t)
	outside := fit.Model
	outside.MeanColumns = []int{5}
	errorOf := func(_ any, err error) error { return err }
	for name, err := range map[string]error{
		"no table":           errorOf(completion.Fit(ctx, nil, completion.Options{}, solver.Settings{})),
		"a zero table":       errorOf(completion.Fit(ctx, &completion.Table{}, completion.Options{}, solver.Settings{})),
		"a negative rank":    errorOf(completion.Fit(ctx, larger, completion.Options{Rank: -1}, solver.Settings{})),
		"a start of zeros":   errorOf(completion.Fit(ctx, larger, completion.Options{}, solver.Settings{Start: make([]float64, 10)})),
		"a larger table":     errorOf(fit.RMSE(ctx, larger)),
		"no table to score":  errorOf(fit.RMSE(ctx, nil)),
		"no table to refit":  errorOf(fit.Refit(ctx, nil)),
		"a zero model":       errorOf(completion.Model{}.RMSE(ctx, larger)),
		"a column not there": errorOf(outside.Fill(ctx, p.known)),
	} {
		if _, ok := errors.AsType[*fault.Error](err); !ok {
			t.Errorf("%s gave %v", name, err)
		}
	}
}

// countdown is a context that ends after a number of looks.
type countdown struct {
	context.Context
	looks chan struct{}
}

func (c countdown) Err() error {
	select {
	case <-c.looks:
		return nil
	default:
		return context.Canceled
	}
}

func TestCancellingAtAnyStageIsAnError(t *testing.T) {
	rng := fixture.RNG(1)
	for _, p := range []puzzle{noisy(rng, 60, 20, 2, 0.6, 0.1), patterned(rng, 30, 30, 0.1, band(6))} {
		table := fixture.Must(completion.FromDense(t.Context(), p.known))(t)
		for looks := 0; looks < 2000; looks += 1 + looks/4 {
			ctx := countdown{t.Context(), make(chan struct{}, looks)}
			for range looks {
				ctx.looks <- struct{}{}
			}
			if _, err := completion.Fit(ctx, table, completion.Options{}, solver.Settings{}); !errors.Is(err, context.Canceled) {
				t.Errorf("cancelling at look %d gave %v", looks, err)
			}
		}
	}
}
