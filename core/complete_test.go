package core_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

func fit(t *testing.T, gappy array.Array, options core.CompleteOptions, settings solver.Settings) *core.CompleteResult {
	t.Helper()
	return fixture.Must(core.Complete(t.Context(), fixture.Must(completion.FromDense(t.Context(), gappy))(t), options, settings))(t)
}

func gapError(t *testing.T, r *core.CompleteResult, gappy, truth array.Array) float64 {
	t.Helper()
	return fixture.GapError(fixture.Must(r.Fill(t.Context(), gappy))(t), truth, gappy)
}

func lowRank(n, d, r int, share float64) (gappy, truth array.Array) {
	rng := fixture.RNG(1)
	truth = fixture.LowRank(n, d, r, rng.NormFloat64)
	return fixture.WithGaps(truth, share, rng), truth
}

func TestCompleteRecoversExactTables(t *testing.T) {
	fixture.MostlyArithmetic(t)
	for _, size := range []struct {
		n, d, r int
		share   float64
	}{{5000, 100, 5, 0.3}, {60, 20, 2, 0.5}, {20, 10, 2, 0.7}} {
		gappy, truth := lowRank(size.n, size.d, size.r, size.share)
		got := fit(t, gappy, core.CompleteOptions{Rank: size.r}, solver.Settings{})
		mustConverge(t, got.Result)
		fixture.AtMost(t, fmt.Sprint("the error for ", size), gapError(t, got, gappy, truth), 1e-6)
	}
}

func TestCompleteLeavesNeedlessRankUnused(t *testing.T) {
	gappy, truth := lowRank(300, 40, 3, 0.5)
	for _, offsets := range []completion.Offsets{"", completion.Both} {
		for _, rank := range []int{4, 9} {
			got := fit(t, gappy, core.CompleteOptions{Rank: rank, Offsets: offsets}, solver.Settings{Trace: 3})
			fixture.AtMost(t, fmt.Sprint("the error at rank ", rank), gapError(t, got, gappy, truth), 1e-6)
			basis, _ := completion.Split(got.Trace[len(got.Trace)-1].Point)
			if got.Rank != 3 || !slices.Equal(basis.Data, got.Point.Data) || got.Coefficients.Shape[1] != rank {
				t.Errorf("rank %d used %d, with a basis of %v", rank, got.Rank, basis.Shape)
			}
			var gram mat.Dense
			gram.Mul(fixture.Matrix(basis).T(), fixture.Matrix(basis))
			if !mat.EqualApprox(&gram, mat.NewDiagDense(rank, slices.Repeat([]float64{1}, rank)), 1e-12) {
				t.Errorf("the basis of rank %d is not orthonormal", rank)
			}
		}
	}
}

func TestCompleteFillsInDigits(t *testing.T) {
	gappy := fixture.Data(t, "mc_digits_half_hidden")
	got := fit(t, gappy, core.CompleteOptions{Rank: 10}, solver.Settings{})
	mustConverge(t, got.Result)
	fixture.AtMost(t, "the error on hidden pixels", gapError(t, got, gappy, fixture.Data(t, "pca_digits")), 3.25)
}

func TestCompletePredictsRatings(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds without native SIMD")
	}
	training, heldOut, n, d := fixture.MovieLens(t)
	table := fixture.Must(completion.FromEntries(t.Context(), training.Rows, training.Cols, training.Values, n, d))(t)
	got := fixture.Must(core.Complete(t.Context(), table, core.CompleteOptions{Rank: 10}, solver.Settings{}))(t)
	mustConverge(t, got.Result)
	predicted := fixture.Must(got.Entries(t.Context(), heldOut.Rows, heldOut.Cols))(t)
	fixture.AtMost(t, "the held-out error", floats.Distance(predicted, heldOut.Values, 2)/math.Sqrt(float64(len(predicted))), 0.84)
}

func TestEverySolverCompletesAndPredictsNewRows(t *testing.T) {
	gappy, truth := lowRank(400, 30, 3, 0.6)
	seen := array.Of(gappy.Data[:300*30], 300, 30)
	for _, method := range append([]solver.Method{solver.SGD}, exactMethods...) {
		got, allowed := fit(t, seen, core.CompleteOptions{Rank: 3, Ridge: new(0.0), Offsets: completion.Columns}, solver.Settings{Method: method}), 1e-2
		if method != solver.SGD {
			mustConverge(t, got.Result)
			allowed = 1e-6
		}
		fixture.AtMost(t, string(method)+"'s error", gapError(t, got, gappy, truth), allowed)
	}
}

func TestCompleteFollowsScaleAndShift(t *testing.T) {
	gappy, truth := lowRank(200, 20, 2, 0.6)
	for _, change := range [][2]float64{{1e-150, 0}, {1e-20, 0}, {1e150, 0}, {1, 1e6}} {
		changed := func(_ int, v float64) float64 { return v*change[0] + change[1] }
		got := fit(t, mapped(gappy, changed), core.CompleteOptions{Rank: 2}, solver.Settings{})
		filled := mapped(fixture.Must(got.Fill(t.Context(), mapped(gappy, changed)))(t), func(_ int, v float64) float64 { return (v - change[1]) / change[0] })
		fixture.AtMost(t, fmt.Sprint("the error after ", change), fixture.GapError(filled, truth, gappy), 1e-6)
	}
}

func TestEmptyRowsAndColumnsGetTheOffsets(t *testing.T) {
	gappy, truth := lowRank(200, 20, 2, 0.6)
	floats.AddConst(50, gappy.Data)
	floats.AddConst(50, truth.Data)
	emptied := func(at int) bool { return at/20 == 7 || at%20 == 3 }
	for at := range gappy.Data {
		if emptied(at) {
			gappy.Data[at] = math.NaN()
		}
	}
	filled := fixture.Must(fit(t, gappy, core.CompleteOptions{Rank: 2}, solver.Settings{}).Fill(t.Context(), gappy))(t)
	for at, v := range filled.Data {
		if emptied(at) {
			fixture.Near(t, "a value that nothing bears on", v, 50, 0.02)
		} else {
			fixture.Near(t, "any other", v, truth.Data[at], 1e-7)
		}
	}
}

func TestZeroIsAValue(t *testing.T) {
	nan := math.NaN()
	gappy := array.Of([]float64{0, 1, 2, 0, 2, nan, nan, 3, 6, 0, 0, nan, 0, nan, 10}, 5, 3)
	got := fit(t, gappy, core.CompleteOptions{Rank: 1, Ridge: new(0.0), Offsets: completion.None}, solver.Settings{})
	filled := fixture.Must(got.Fill(t.Context(), gappy))(t)
	fixture.AtMost(t, "the error", floats.Distance(filled.Data, []float64{0, 1, 2, 0, 2, 4, 0, 3, 6, 0, 0, 0, 0, 5, 10}, 2), 1e-6)
}

func TestEntriesAreRefusedByIndex(t *testing.T) {
	for _, c := range []struct {
		rows, cols []int
		last       float64
		code       fault.Code
		indices    []int
	}{
		{[]int{0, 2, -1}, []int{0, 0, 0}, 1, fault.BadShape, []int{1, 2}},
		{[]int{1, 0, 1}, []int{1, 0, 1}, 1, fault.BadShape, []int{2}},
		{[]int{0, 0, 1}, []int{0, 1, 1}, math.Inf(1), fault.Infinite, []int{1}},
		{[]int{0}, []int{0}, 1, fault.BadShape, nil},
	} {
		_, err := completion.FromEntries(t.Context(), c.rows, c.cols, []float64{1, 1, c.last}, 2, 2)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != c.code || !slices.Equal(refusal.Indices, c.indices) {
			t.Errorf("%+v gave %#v", c, err)
		}
	}
}

// weighted sums tables of rank one.
func weighted(weights ...float64) (gappy, truth array.Array) {
	rng := fixture.RNG(3)
	truth = array.Of(make([]float64, 300*40), 300, 40)
	for _, weight := range weights {
		floats.AddScaled(truth.Data, weight, fixture.LowRank(300, 40, 1, rng.NormFloat64).Data)
	}
	return fixture.WithGaps(truth, 0.5, rng), truth
}

func TestCompleteFindsWeakDirectionsBehindStrongOnes(t *testing.T) {
	fixture.MostlyArithmetic(t)
	for _, weights := range [][]float64{{1000, 30, 1}, {100, 1, 1}, {16, 8, 4, 2, 1}} {
		gappy, truth := weighted(weights...)
		for _, rank := range []int{len(weights), len(weights) + 3} {
			got := fit(t, gappy, core.CompleteOptions{Rank: rank}, solver.Settings{})
			fixture.AtMost(t, fmt.Sprint("the error of ", weights, " at rank ", rank), gapError(t, got, gappy, truth), 1e-6*weights[0])
		}
	}
}

func TestCompleteIgnoresTheColumnsUnits(t *testing.T) {
	gappy, truth := weighted(1, 1, 1)
	unit := func(column int) float64 { return math.Pow(10, float64(column-20)) }
	mixed := mapped(gappy, func(column int, v float64) float64 { return (v + 3) * unit(column) })
	got := fit(t, mixed, core.CompleteOptions{Rank: 3}, solver.Settings{})
	filled := mapped(fixture.Must(got.Fill(t.Context(), mixed))(t), func(column int, v float64) float64 { return v/unit(column) - 3 })
	fixture.AtMost(t, "the error", fixture.GapError(filled, truth, gappy), 1e-6)
}
