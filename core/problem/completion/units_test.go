package completion_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestShiftingAColumnShiftsItsFills(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		p := noisy(rng, 200, 10, 2, 0.8, 0.1)
		before := p.solve(t, 2)
		for _, shift := range []float64{3, -1e4, 1e9} {
			by := func(sign float64) func(float64, int, int) float64 {
				return func(v float64, _, j int) float64 { return v + sign*shift*float64(1-min(j, 1)) }
			}
			after := mapped(p.mapped(by(1)).solve(t, 2), by(-1))
			fixture.AtMost(t, fmt.Sprint("the change after ", shift), puzzle{before, p.known}.errorIn(after, everywhere), 0.3*p.errorIn(before, everywhere))
		}
	})
}

func TestNoColumnIsFilledWorseThanByItsMean(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		margins := fixture.Normal(rng, 300).Data
		p := noisy(rng, 300, 12, 2, 0.8, 0.1).mapped(func(v float64, i, j int) float64 {
			switch j {
			case 0: // a clock
				return 1.7e9 + 86400*float64(i)
			case 1:
				return 1.7e9
			case 2: // a ratio that has nothing to do with the rest
				return 0.2 + 0.03*margins[i]
			default:
				return (v + 5) * math.Pow(10, float64(3*(j%5)-6))
			}
		})
		means := p.means()
		for _, rank := range []int{0, 2, 8} {
			filled := p.solve(t, rank)
			for j := range 12 {
				fixture.AtMost(t, fmt.Sprint("at rank ", rank, " the error of column ", j), p.errorIn(filled, column(j)), 1.1*p.errorIn(means, column(j)))
			}
			for j := 3; j < 12; j++ {
				fixture.AtMost(t, fmt.Sprint("at rank ", rank, " the error of related column ", j), p.errorIn(filled, column(j)), 0.3*math.Pow(10, float64(3*(j%5)-6)))
			}
		}
	})
}

func TestPureNoiseGetsAboutTheMeans(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		truth := fixture.Normal(rng, 100, 20)
		p := puzzle{truth, fixture.WithGaps(truth, 0.7, rng)}
		fixture.AtMost(t, "the error", p.errorIn(p.solve(t, 10), everywhere), 1.02*p.errorIn(p.means(), everywhere))
	})
}

func TestHeldOutErrorsAreInTheDataUnits(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		p := noisy(rng, 1000, 8, 2, 0.8, 0.1)
		p.truth = mapped(p.truth, func(v float64, _, _ int) float64 { return v + 0.1*rng.NormFloat64() }) // held-out entries have noise too
		p = p.mapped(func(v float64, _, j int) float64 { return v * math.Pow(100, float64(j)) })
		for _, scale := range []*bool{nil, new(true)} {
			fit := p.fit(t, completion.Options{Scale: scale}, solver.Settings{})
			filled, means := fixture.Must(fit.Fill(t.Context(), p.known))(t), p.means()
			sameSize := func(what string, got, want float64) {
				fixture.AtMost(t, what, math.Abs(math.Log(got/want)), math.Log(2))
			}
			sameSize("the overall error", fit.HeldOutError, p.errorIn(filled, everywhere))
			for j := range 8 {
				sameSize("a column's error", fit.ColumnErrors[j], p.errorIn(filled, column(j)))
				sameSize("its mean's", fit.MeanErrors[j], p.errorIn(means, column(j)))
			}
		}
	})
}
