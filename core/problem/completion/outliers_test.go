package completion_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/riemopt/riemopt/internal/fixture"
)

func TestAWildCellSpoilsNothing(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		p := noisy(rng, 200, 30, 3, 0.5, 0.1)
		p.known.Data[0] = p.truth.Data[0]
		clean := p.solve(t, 3)
		for _, wild := range []float64{12, 9999, -1e300} {
			spoilt := puzzle{p.truth, p.known}
			spoilt.known.Data = slices.Clone(p.known.Data)
			spoilt.known.Data[0] = wild
			filled := spoilt.solve(t, 3)
			fixture.AtMost(t, fmt.Sprint("the error beside ", wild), p.errorIn(filled, everywhere), 1.1*p.errorIn(clean, everywhere))
			fixture.AtMost(t, "the error in its column", p.errorIn(filled, column(0)), 1.25*p.errorIn(clean, column(0)))
			fixture.AtMost(t, "the error in its row", p.errorIn(filled, func(i, _ int) bool { return i == 0 }), 0.2)
		}
	})
}

func TestAWildRowSpoilsNoOther(t *testing.T) {
	others := func(i, _ int) bool { return i > 0 }
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		p := noisy(rng, 200, 30, 3, 0.5, 0.1)
		clean := p.errorIn(p.solve(t, 0), others)
		for name, change := range map[string]func(v float64, j int) float64{
			"a large row":    func(v float64, _ int) float64 { return 1000 * v },
			"a row of codes": func(float64, int) float64 { return 9999 },
			"a row of junk":  func(_ float64, j int) float64 { return float64(j*j%7*10 - 20) },
		} {
			spoilt := p.mapped(func(v float64, i, j int) float64 {
				if i == 0 {
					return change(v, j)
				}
				return v
			})
			filled := spoilt.solve(t, 0)
			fixture.AtMost(t, "the error beside "+name, p.errorIn(filled, others), 1.1*clean)
			if name == "a large row" {
				fixture.AtMost(t, "its own error", spoilt.errorIn(filled, func(i, _ int) bool { return i == 0 }), 1000*0.2)
			}
		}
	})
}

func TestAFewFarRowsWithAPatternOfTheirOwnAreLearnt(t *testing.T) {
	forSeeds(t, func(t *testing.T, rng *rand.Rand) {
		rare := func(i, j int) bool { return i%25 == 0 && j%2 == 0 }
		p := noisy(rng, 1000, 20, 2, 0.7, 0.1).mapped(func(v float64, i, j int) float64 {
			if rare(i, j) {
				return v + 50 + float64(j)
			}
			return v
		})
		fixture.AtMost(t, "the error on the rare rows", p.errorIn(p.solve(t, 0), rare), 1)
	})
}
