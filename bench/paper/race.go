package main

import (
	"cmp"
	"context"
	"log"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/solver"
)

const (
	seeds     = 5
	maxPasses = 400
	sgdPasses = 40
	targetGap = 1e-10
)

// grid holds the steps that every stochastic method may choose from. The
// likeliest come first, so that the rest can be cut short.
var grid = []float64{0.05, 0.2, 0.02, 0.1, 0.01, 0.5, 0.005, 1, 0.002, 0.001}

// entry is one method with one step, run once for each seed.
type entry struct {
	label    string
	settings solver.Settings
	runs     []outcome
}

type outcome struct {
	*solver.Result
	gaps []float64 // relative, one for each check in the history
}

type race struct {
	size
	entries []entry
}

func (e *experiment) race(ctx context.Context) (race, error) {
	r := race{size: e.size}
	for _, c := range []struct {
		label  string
		method solver.Method
		steps  []float64
	}{
		{"R-SD", solver.SD, []float64{0}},
		{"R-CG", solver.CG, []float64{0}},
		{"R-SGD", solver.SGD, grid},
		{"R-SVRG", solver.SVRG, grid},
		{"R-SRG", solver.SRG, grid},
		{"R-SRG+", solver.SRGPlus, grid},
		{"R-SRG+, automatic", solver.SRGPlus, []float64{0}},
	} {
		best, err := e.bestOf(ctx, c.method, c.steps)
		if err != nil {
			return r, err
		}
		best.label = c.label
		log.Printf("%v, %s: step %g, %.1f passes", e.size, c.label, best.settings.Step, best.median(outcome.passesToConverge))
		r.entries = append(r.entries, best)
	}
	return r, nil
}

// bestOf picks the step with the fewest passes to converge, by the median over
// seeds; for SGD, which never does, the one with the least final gap.
func (e *experiment) bestOf(ctx context.Context, method solver.Method, steps []float64) (entry, error) {
	score, limit := outcome.passesToConverge, float64(maxPasses)
	if method == solver.SGD {
		score, limit = outcome.finalGap, sgdPasses
	}
	var best entry
	for _, step := range steps {
		candidate, bar := entry{settings: solver.Settings{Method: method, Step: step, MaxPasses: limit}}, math.Inf(1)
		if method == solver.SGD {
			candidate.settings.Decay = 0.01
		}
		if best.runs != nil {
			if bar = best.median(score); method != solver.SGD {
				candidate.settings.MaxPasses = min(1.5*bar, limit)
			}
		}
		for losses := 0; len(candidate.runs) < seeds && losses <= seeds/2; {
			o, err := e.run(ctx, candidate.settings, len(candidate.runs))
			if err != nil {
				return best, err
			}
			if candidate.runs = append(candidate.runs, o); best.runs != nil && !(score(o) < bar) {
				losses++
			}
		}
		if best.runs == nil || (len(candidate.runs) == seeds && candidate.median(score) < bar) {
			best = candidate
		}
	}
	return best, nil
}

func (e *experiment) run(ctx context.Context, settings solver.Settings, seed int) (outcome, error) {
	settings.Start, settings.Seed = e.start, uint64(seed)
	result, err := solver.Minimize(ctx, e.problem, settings)
	o := outcome{Result: result}
	for i := 0; err == nil && i < len(result.History); i++ {
		o.gaps = append(o.gaps, result.History[i].Cost/e.optimum-1)
	}
	return o, err
}

// medianRun returns the run in the middle by some measure.
func (e entry) medianRun(measure func(outcome) float64) outcome {
	return slices.SortedFunc(slices.Values(e.runs), func(a, b outcome) int { return cmp.Compare(measure(a), measure(b)) })[len(e.runs)/2]
}

func (e entry) median(measure func(outcome) float64) float64 { return measure(e.medianRun(measure)) }

func (o outcome) finalGap() float64 { return o.gaps[len(o.gaps)-1] }

func (o outcome) passesToConverge() float64 {
	if !o.Converged() {
		return math.Inf(1)
	}
	return o.Passes
}

// atTarget returns the first check within the target gap, or infinite progress.
func (o outcome) atTarget() solver.Progress {
	if i := slices.IndexFunc(o.gaps, func(gap float64) bool { return gap <= targetGap }); i >= 0 {
		return o.History[i].Progress
	}
	return solver.Progress{Passes: math.Inf(1), Seconds: math.Inf(1)}
}
