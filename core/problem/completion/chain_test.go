package completion_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/riemopt/riemopt/internal/fixture"
)

func patterned(rng *rand.Rand, n, d int, noise float64, known func(i, j int) bool) puzzle {
	offsets := fixture.Normal(rng, d).Data
	truth := mapped(fixture.LowRank(n, d, 3, rng.NormFloat64), func(v float64, _, j int) float64 { return v + offsets[j] })
	return puzzle{truth, mapped(truth, func(v float64, i, j int) float64 {
		if known(i, j) {
			return v + noise*rng.NormFloat64()
		}
		return math.NaN()
	})}
}

func band(half int) func(i, j int) bool {
	return func(i, j int) bool { return max(i-j, j-i) <= half }
}

func TestNoiselessBandsAndStaircasesAreRecovered(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		for _, c := range []struct {
			name       string
			n, d, rank int
			known      func(i, j int) bool
		}{
			{"a band of ±10", 100, 100, 3, band(10)},
			{"a band of ±6", 100, 100, 0, band(6)},
			{"a shuffled band", 60, 60, 5, func(i, j int) bool { return band(6)(i*37%60, j*17%60) }},
			{"a band and a full column", 60, 60, 3, func(i, j int) bool { return band(7)(i, j) || j == 30 }},
			{"a staircase", 120, 64, 0, func(i, j int) bool { return j >= i/30*14 && j < i/30*14+22 }},
			{"a triangle", 60, 60, 0, func(i, j int) bool { return i+j < 66 }},
		} {
			p := patterned(rng, c.n, c.d, 0, c.known)
			fixture.AtMost(t, "the error on "+c.name, p.errorIn(p.solve(t, c.rank), everywhere), 1e-6)
		}
	})
}

func TestANoisyBandHasNoTwist(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		p := patterned(rng, 60, 60, 0.01, band(8))
		fixture.AtMost(t, "the error", p.errorIn(p.solve(t, 4), everywhere), 0.05)
	})
}
