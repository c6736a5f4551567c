package core_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/fixture"
)

// sweep runs test on generated problems: a few small ones, or with
// RIEMOPT_SWEEP=full (`make sweep`) 120 of up to 20,000 samples and d = 64.
func sweep(t *testing.T, test func(t *testing.T, rng *rand.Rand, n, d int, scale float64)) {
	count, maxN, maxD := 16, 500.0, 16.0
	if testing.Short() {
		count = 6
	}
	if os.Getenv("RIEMOPT_SWEEP") == "full" {
		count, maxN, maxD = 120, 20_000, 64
	}
	for seed := range uint64(count) {
		rng := fixture.RNG(seed)
		// Log-uniform, with a tenth of the draws pushed to each end.
		n := int(math.Round(math.Pow(maxN, position(rng))))
		d := int(math.Round(math.Pow(maxD, position(rng))))
		scale := math.Pow(10, 40*position(rng)-20)
		t.Run(fmt.Sprintf("%d/n=%d,d=%d,scale=%.0e", seed, n, d, scale), func(t *testing.T) { test(t, rng, n, d, scale) })
	}
}

func position(rng *rand.Rand) float64 { return min(max(1.25*rng.Float64()-0.125, 0), 1) }

func TestSweepOfCentroids(t *testing.T) {
	sweep(t, func(t *testing.T, rng *rand.Rand, n, d int, scale float64) {
		// A sample's condition number, up to about 1e10, is split between the centre and the scatter.
		logCondition, scattered := math.Log(1e10)*position(rng), position(rng)
		o := synth.SPDOptions{
			N: n, D: d, Clusters: 1 + rng.IntN(3), Seed: rng.Uint64(),
			Condition: math.Exp(logCondition * (1 - scattered)), Spread: logCondition * scattered / 5,
		}
		matrices := mapped(fixture.Must(synth.SPD(t.Context(), o))(t).Array, func(_ int, v float64) float64 { return v * scale })
		var first []float64
		for _, method := range exactMethods {
			got := fixture.Must(core.Centroid(t.Context(), matrices, problem.CentroidOptions{}, solver.Settings{Method: method}))(t)
			t.Logf("%s: %.0f passes", method, got.Passes)
			mustConverge(t, got.Result)
			// Writing a matrix down rounds it by its condition number times 1e-16.
			allowed := 1e-8 + 1e-15*math.Exp(logCondition)
			if first == nil {
				first = got.Point.Data
				fixture.AtMost(t, "distance to the mean", fixture.CentroidError(first, matrices), allowed)
			}
			fixture.AtMost(t, string(method)+"'s distance from auto's answer", fixture.SPDDistance(first, got.Point.Data), allowed)
		}
	})
}

func TestSweepOfSubspaces(t *testing.T) {
	sweep(t, func(t *testing.T, rng *rand.Rand, n, d int, scale float64) {
		// The variances span up to 1e10: at most 20 within the subspace, as any
		// gradient method needs passes in proportion to that, and the rest beyond it.
		r := 1 + rng.IntN(min(d, 10))
		o := synth.PCAOptions{
			N: n, D: d, R: r, Clusters: 1 + rng.IntN(3), Seed: rng.Uint64(),
			Spectrum: 1.3 * position(rng), Noise: 0.8 * math.Pow(2e-4, position(rng)),
		}
		samples := mapped(table(t, o), func(_ int, v float64) float64 { return v * scale })
		variances, basis := fixture.PCA(samples, r)
		for _, method := range exactMethods {
			got := fixture.Must(core.PCA(t.Context(), samples, problem.PCAOptions{Rank: r}, solver.Settings{Method: method}))(t)
			t.Logf("%s: %.0f passes", method, got.Passes)
			mustConverge(t, got.Result)
			for j, variance := range variances[:r] {
				fixture.AtMost(t, string(method)+"'s error in a variance", math.Abs(got.ExplainedVariance[j]-variance), 1e-10*variances[0])
			}
			if n > r && d > r { // or else the subspace is not unique, or is everything
				// What the tolerance on each axis's residual promises, by Davis and Kahan's theorem.
				allowed := 1e-8 * math.Sqrt(float64(r)) / (1 - variances[r]/variances[r-1])
				fixture.AtMost(t, string(method)+"'s angle", fixture.SubspaceGap(basis, fixture.Matrix(got.Point)), allowed)
			}
		}
	})
}
