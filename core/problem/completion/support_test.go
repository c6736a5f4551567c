package completion_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// forSeeds runs a property on several seeds, or on one if the tests are to be short.
func forSeeds(t *testing.T, property func(t *testing.T, rng *rand.Rand)) {
	t.Helper()
	fixture.MostlyArithmetic(t)
	for seed := range uint64(4) {
		if seed == 0 || !testing.Short() {
			t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { property(t, fixture.RNG(seed)) })
		}
	}
}

// puzzle is a table, and the part of it that is known.
type puzzle struct{ truth, known array.Array }

func noisy(rng *rand.Rand, n, d, r int, share, noise float64) puzzle {
	truth := fixture.LowRank(n, d, r, rng.NormFloat64)
	return puzzle{truth, mapped(fixture.WithGaps(truth, share, rng), func(v float64, _, _ int) float64 { return v + noise*rng.NormFloat64() })}
}

// mapped changes the values that are not NaN.
func mapped(a array.Array, change func(v float64, i, j int) float64) array.Array {
	a.Data = slices.Clone(a.Data)
	for at, v := range a.Data {
		if !math.IsNaN(v) {
			a.Data[at] = change(v, at/a.Shape[1], at%a.Shape[1])
		}
	}
	return a
}

func (p puzzle) mapped(change func(v float64, i, j int) float64) puzzle {
	return puzzle{mapped(p.truth, change), mapped(p.known, change)}
}

func (p puzzle) fit(t *testing.T, options completion.Options, settings solver.Settings) *completion.Result {
	t.Helper()
	return fixture.Must(completion.Fit(t.Context(), fixture.Must(completion.FromDense(t.Context(), p.known))(t), options, settings))(t)
}

// solve fills in the gaps with at most that rank, or with any if it is 0.
func (p puzzle) solve(t *testing.T, rank int) array.Array {
	t.Helper()
	fit := p.fit(t, completion.Options{Rank: rank}, solver.Settings{})
	if !fit.Converged() {
		t.Errorf("rank %d ended %s", rank, fit.Status)
	}
	return fixture.Must(fit.Fill(t.Context(), p.known))(t)
}

// errorIn is the root mean square error of the fills in the places chosen.
func (p puzzle) errorIn(filled array.Array, chosen func(i, j int) bool) float64 {
	sum, count := 0.0, 0.0
	for at, v := range p.known.Data {
		if math.IsNaN(v) && chosen(at/p.known.Shape[1], at%p.known.Shape[1]) {
			sum, count = math.Hypot(sum, filled.Data[at]-p.truth.Data[at]), count+1
		}
	}
	return sum / math.Sqrt(count)
}

func everywhere(int, int) bool { return true }

func column(wanted int) func(i, j int) bool { return func(_, j int) bool { return j == wanted } }

// means fills every place with its column's mean.
func (p puzzle) means() array.Array {
	d := p.known.Shape[1]
	means, counts := make([]float64, d), make([]float64, d)
	mapped(p.known, func(v float64, _, j int) float64 {
		counts[j]++
		means[j] += (v - means[j]) / counts[j]
		return v
	})
	return mapped(p.truth, func(_ float64, _, j int) float64 { return means[j] })
}
