package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/initial"
	"github.com/riemopt/riemopt/internal/pca"
)

var (
	identity3 = []float64{1, 0, 0, 0, 1, 0, 0, 0, 1}
	reduced   = []solver.Method{solver.SRG, solver.SRGPlus, solver.SVRG}
	// stepped are the exact methods that take a given step.
	stepped = append([]solver.Method{solver.Auto, solver.SD, solver.CG, solver.LBFGS}, reduced...)
	exact   = append([]solver.Method{solver.RTR}, stepped...)
	all     = append([]solver.Method{solver.SGD}, exact...)
)

func centroidProblem(t *testing.T, n int) *centroid.Problem {
	t.Helper()
	set := fixture.Must(synth.SPD(t.Context(), synth.SPDOptions{N: n, D: 3, Condition: 20, Spread: 1}))(t)
	return fixture.Must(centroid.New(t.Context(), set.Array, problem.CentroidOptions{}, nil))(t)
}

func pcaProblem(t *testing.T, n, d, r int) *pca.Problem {
	t.Helper()
	set := fixture.Must(synth.PCA(t.Context(), synth.PCAOptions{N: n, D: d, R: r, Spectrum: 1, Noise: 0.7}))(t)
	return fixture.Must(pca.New(t.Context(), set.Array, problem.PCAOptions{Rank: r}, nil))(t)
}

func solve(t *testing.T, p problem.Problem, s solver.Settings) *solver.Result {
	t.Helper()
	return fixture.Must(solver.Minimize(t.Context(), p, s))(t)
}

func solveWith(t *testing.T, p problem.Problem, h harness.Harness, s solver.Settings) *solver.Result {
	t.Helper()
	return fixture.Must(solver.Minimize(harness.With(t.Context(), h), p, s))(t)
}

// forEach runs test for each method on a centroid and on PCA.
func forEach(t *testing.T, methods []solver.Method, test func(t *testing.T, p problem.Problem, method solver.Method)) {
	for _, p := range []problem.Problem{centroidProblem(t, 200), pcaProblem(t, 300, 8, 2)} {
		for _, method := range methods {
			t.Run(fmt.Sprintf("%T/%s", p, method), func(t *testing.T) { test(t, p, method) })
		}
	}
}

func expectStatus(t *testing.T, r *solver.Result, want solver.Status) {
	t.Helper()
	if r.Status != want {
		t.Errorf("%s ended as %s after %.1f passes with gradient norm %.3g; expected %s", r.Method, r.Status, r.Passes, r.GradNorm, want)
	}
}

func valuesAt(t *testing.T, p problem.Problem, matrix []float64) (cost, gradNorm float64) {
	t.Helper()
	x := fixture.Must(initial.Point(t.Context(), p, matrix, nil))(t)
	e := problem.Evaluation{Gradient: make([]float64, len(x))}
	fixture.Must(0, problem.Evaluate(t.Context(), p, &e, x))(t)
	return e.Cost, floats.Norm(e.Gradient, 2)
}

func expectTrueValues(t *testing.T, p problem.Problem, r *solver.Result) {
	t.Helper()
	cost, gradNorm := valuesAt(t, p, r.Point.Data)
	fixture.Near(t, "cost", r.Cost, cost, 1e-12)
	fixture.AtMost(t, "error in the gradient norm", math.Abs(r.GradNorm-gradNorm), 1e-12)
}

func TestVariantsConvergeToTheSameCost(t *testing.T) {
	fixture.MostlyArithmetic(t)
	forEach(t, exact, func(t *testing.T, p problem.Problem, method solver.Method) {
		want := solve(t, p, solver.Settings{}).Cost
		for _, s := range []solver.Settings{{Exp: true}, {RandomRestart: true}, {Batch: 1}, {Batch: 500}, {InnerSteps: 3}, {Step: 0.05}} {
			if s.Step != 0 && !slices.Contains(stepped, method) {
				continue
			}
			s.Method = method
			got := solve(t, p, s)
			expectStatus(t, got, solver.Converged)
			fixture.Near(t, "cost", got.Cost, want, 1e-12)
			expectTrueValues(t, p, got)
		}
	})
}

func TestStartsFarFromTheMean(t *testing.T) {
	p := centroidProblem(t, 100)
	for _, method := range exact {
		for _, start := range [][]float64{{1e20, 0, 0, 0, 1e20, 0, 0, 0, 1e20}, {1e-20, 0, 0, 0, 1, 0, 0, 0, 1e12}} {
			expectStatus(t, solve(t, p, solver.Settings{Method: method, Start: start}), solver.Converged)
		}
	}
}

func TestSGDSettlesWhenItsStepDecays(t *testing.T) {
	forEach(t, []solver.Method{solver.SGD}, func(t *testing.T, p problem.Problem, method solver.Method) {
		best := solve(t, p, solver.Settings{}).Cost
		lateGap := func(s solver.Settings) (gap float64) {
			s.Method = method
			r := solve(t, p, s)
			expectStatus(t, r, solver.MaxPasses)
			for _, check := range r.History[len(r.History)-10:] {
				gap += (check.Cost/best - 1) / 10
			}
			return gap
		}
		fixed := lateGap(solver.Settings{Step: 0.1})
		fixture.AtMost(t, "the gap with decay", lateGap(solver.Settings{Step: 0.1, Decay: 0.5}), fixed/10)
		fixture.AtMost(t, "the gap with an automatic step", lateGap(solver.Settings{}), fixed/10)
	})
}

func TestAStepThatIsTooLongDiverges(t *testing.T) {
	forEach(t, append([]solver.Method{solver.SGD}, stepped...), func(t *testing.T, p problem.Problem, method solver.Method) {
		for _, step := range []float64{30, 1e300} {
			finite := func(it solver.Iterate) error {
				fixture.AtMost(t, "an iterate's size", floats.Norm(it.Point.Data, 2), math.MaxFloat64)
				return nil
			}
			start := solve(t, p, solver.Settings{Tolerance: 1e-2, Method: solver.CG}).Point.Data
			got := solve(t, p, solver.Settings{Method: method, Step: step, Start: start, OnIterate: finite})
			expectStatus(t, got, solver.Diverged)
			expectTrueValues(t, p, got)
			for _, check := range got.History {
				fixture.AtMost(t, "a cost in the history", check.Cost+check.GradNorm, math.MaxFloat64)
			}
		}
	})
}

func TestTheSafeguardCopesWithASampleThatProbesMiss(t *testing.T) {
	samples := fixture.Normal(fixture.RNG(1), 2000, 6)
	for i := range 2000 {
		samples.Item(i)[0] *= 3
	}
	samples.Item(1234)[3] = 100
	p := fixture.Must(pca.New(t.Context(), samples, problem.PCAOptions{Rank: 1}, nil))(t)
	for _, method := range reduced {
		got := solve(t, p, solver.Settings{Method: method})
		expectStatus(t, got, solver.Converged)
		undone := 0
		for i, check := range got.History[1:] {
			fixture.AtMost(t, "a rise in the cost", check.Cost/got.History[i].Cost-1, 1e-10)
			if check.GradNorm == got.History[i].GradNorm {
				undone++
			}
		}
		t.Logf("%s: %.0f passes, %d loops undone", method, got.Passes, undone)
	}
}

func TestTheRoundingFloorEndsARunPromptly(t *testing.T) {
	forEach(t, exact, func(t *testing.T, p problem.Problem, method solver.Method) {
		usual := solve(t, p, solver.Settings{Method: method})
		got := solve(t, p, solver.Settings{Method: method, Tolerance: 1e-300})
		t.Logf("%.0f passes, against %.0f", got.Passes, usual.Passes)
		expectStatus(t, got, solver.Stalled)
		fixture.AtMost(t, "gradient norm", got.GradNorm, 1e-13)
		fixture.AtMost(t, "passes", got.Passes, 3*usual.Passes+25)
	})
}

// counted hides a problem's extras, and counts what is asked of it.
type counted struct {
	problem.Problem
	gradients int
}

func (c *counted) Gradient(grad, x []float64, batch []int) float64 {
	c.gradients += len(batch)
	return c.Problem.Gradient(grad, x, batch)
}

func TestPassesCountEveryGradient(t *testing.T) {
	forEach(t, exact, func(t *testing.T, p problem.Problem, method solver.Method) {
		c := &counted{Problem: p}
		got := solve(t, c, solver.Settings{Method: method})
		expectStatus(t, got, solver.Converged)
		fixture.Near(t, "passes", got.Passes, float64(c.gradients)/float64(p.Samples()), 1e-14)
	})
}

func TestLimitsAreKept(t *testing.T) {
	forEach(t, slices.DeleteFunc(slices.Clone(all), func(m solver.Method) bool { return m == solver.Auto }), testLimits)
}

func testLimits(t *testing.T, p problem.Problem, method solver.Method) {
	for _, limit := range []float64{0.5, 1, 2.3, 4} {
		got := solve(t, p, solver.Settings{Method: method, MaxPasses: limit})
		expectStatus(t, got, solver.MaxPasses)
		fixture.AtMost(t, "passes", got.Passes, max(limit, 1))
		expectTrueValues(t, p, got)
	}
	var now time.Duration
	ticking := func() time.Duration { now += time.Second; return now }
	got := solveWith(t, p, harness.Harness{Clock: ticking}, solver.Settings{Method: method, MaxSeconds: 4})
	expectStatus(t, got, solver.MaxSeconds)
	expectTrueValues(t, p, got)
}

func TestNoEndingPassesTheLimit(t *testing.T) {
	fixture.MostlyArithmetic(t)
	forEach(t, all, func(t *testing.T, p problem.Problem, method solver.Method) {
		for limit := 1.0; limit < 20; limit += 0.7 {
			// Without its extras, a problem spends passes on the test of convergence too.
			for _, tolerance := range []float64{0.1, 1e-3} {
				got := solve(t, &counted{Problem: p}, solver.Settings{Method: method, MaxPasses: limit, Tolerance: tolerance})
				fixture.AtMost(t, "passes", got.Passes, limit)
			}
		}
	})
}

func TestEarlierWorkIsCharged(t *testing.T) {
	p, spent := pcaProblem(t, 300, 8, 2), harness.Harness{Passes: 10, Seconds: 1000}
	got := solveWith(t, p, spent, solver.Settings{Method: solver.SD, MaxPasses: 13})
	if first := got.History[0]; first.Passes != 11 || first.Seconds < 1000 || got.Passes != 13 {
		t.Errorf("the run began at %+v, and took %g passes", first.Progress, got.Passes)
	}
	expectStatus(t, solveWith(t, p, spent, solver.Settings{Method: solver.SD, MaxSeconds: 999}), solver.MaxSeconds)
}

func TestWatchingChangesNothing(t *testing.T) {
	forEach(t, all, func(t *testing.T, p problem.Problem, method solver.Method) {
		s := solver.Settings{Method: method, Seed: 7, MaxPasses: 8}
		want := solve(t, p, s)
		var last solver.Iterate
		s.Trace, s.Diagnostics, s.IterateEvery = 9, true, 3
		s.OnIterate = func(it solver.Iterate) error { last = it; return nil }
		got := solve(t, p, s)
		if !slices.Equal(got.Point.Data, want.Point.Data) || got.Passes != want.Passes || !slices.Equal(last.Point.Data, got.Point.Data) {
			t.Errorf("%v after %g passes, streamed as %v; expected %v after %g", got.Point, got.Passes, last.Point, want.Point, want.Passes)
		}
		if n := len(got.Trace); n > 9 || n < min(5, got.Iterations+1) || got.Trace[0].Iteration != 0 || got.Trace[n-1].Cost != got.Cost {
			t.Errorf("a trace of %d iterations is %+v", got.Iterations, got.Trace)
		}
		for _, it := range got.Trace {
			cost, _ := valuesAt(t, p, it.Point.Data)
			fixture.Near(t, "an iterate's cost", it.Cost, cost, 1e-12)
		}
	})
}

func TestCancellingEndsARunWithTheContextsError(t *testing.T) {
	forEach(t, all, func(t *testing.T, p problem.Problem, method solver.Method) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		_, err := solver.Minimize(ctx, p, solver.Settings{Method: method, OnIterate: func(solver.Iterate) error { cancel(); return nil }})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("expected cancellation, got %v", err)
		}
	})
}

func TestInnerStepsAllocateNothing(t *testing.T) {
	fixture.CountsAllocations(t)
	forEach(t, append(reduced[:3:3], solver.SGD), func(t *testing.T, p problem.Problem, method solver.Method) {
		for _, exp := range []bool{false, true} {
			// A loop's steps are counted together, so one that allocates cannot hide. The
			// runtime's own allocations in the background would not recur in every run.
			const first, last = 2, 50
			fewest := uint64(math.MaxUint64)
			for attempt := 0; attempt < 5 && fewest > 0; attempt++ {
				var before, after runtime.MemStats
				watch := func(batch []int, loop, step int) {
					for k := range batch {
						batch[k] = (7*step + k) % p.Samples()
					}
					if loop == 0 && step == first {
						runtime.ReadMemStats(&before)
					} else if loop == 0 && step == last {
						runtime.ReadMemStats(&after)
						fewest = min(fewest, after.Mallocs-before.Mallocs)
					}
				}
				solveWith(t, p, harness.Harness{Draw: watch}, solver.Settings{Method: method, Step: 1e-3, Batch: 5, InnerSteps: 60, Exp: exp, MaxPasses: 6})
			}
			fixture.AtMost(t, "allocations in 48 steps", float64(fewest), 0)
		}
	})
}
