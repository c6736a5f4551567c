package completion_test

import (
	"fmt"
	"testing"

	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/view"
)

// This is the page's first example of completion, with the ridge and offsets that it chooses.
func TestSRGPlusFillsInTheSkylineWithinSixtyPasses(t *testing.T) {
	fixture.MostlyArithmetic(t)
	known, _, err := view.Skyline(view.SkylineOptions{N: 120, D: 132, Observed: 0.5, Noise: 0.02, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	skyline := puzzle{known: known}
	options := completion.Options{Rank: 8, Ridge: new(0.00573), Offsets: completion.Both, Scale: new(false)}
	start := fixture.Must(synth.PCA(t.Context(), synth.PCAOptions{N: 132, D: 8, R: 8, Noise: 1, Seed: 1}))(t).Data
	optimum := skyline.fit(t, options, solver.Settings{Method: solver.LBFGS})
	if !optimum.Converged() {
		t.Fatalf("L-BFGS ended %s", optimum.Status)
	}
	for seed := uint64(1); seed <= 5; seed++ {
		got := skyline.fit(t, options, solver.Settings{Method: solver.SRGPlus, Start: start, Batch: 5, MaxPasses: 60, Seed: seed})
		fixture.AtMost(t, fmt.Sprint("the gap with seed ", seed), got.Cost-optimum.Cost, 1e-6)
	}
}
