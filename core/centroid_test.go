package core_test

import (
	"fmt"
	"math"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/fixture"
)

var plain problem.CentroidOptions

func stackOf(t *testing.T, n, d int, seed uint64) array.Array {
	t.Helper()
	return fixture.Must(synth.SPD(t.Context(), synth.SPDOptions{N: n, D: d, Condition: 30, Spread: 1, Clusters: 2, Seed: seed}))(t).Array
}

// each applies f to every matrix of a stack, or to a lone matrix.
func each(a array.Array, f func(dst, m *mat.Dense)) array.Array {
	d := a.Shape[len(a.Shape)-1]
	var data []float64
	var out mat.Dense
	for m := range slices.Chunk(a.Data, d*d) {
		f(&out, mat.NewDense(d, d, m))
		data = append(data, out.RawMatrix().Data...)
	}
	size, _ := out.Dims()
	return array.Of(data, append(slices.Clone(a.Shape[:len(a.Shape)-2]), size, size)...)
}

func congruence(w array.Array) func(dst, m *mat.Dense) {
	return func(dst, m *mat.Dense) { dst.Product(fixture.Matrix(w), m, fixture.Matrix(w).T()) }
}

func TestCentroidInvariances(t *testing.T) {
	for seed := range uint64(8) {
		rng := fixture.RNG(seed)
		n, d := 2+rng.IntN(30), 1+rng.IntN(7)
		matrices := stackOf(t, n, d, seed)
		mean := centroid(t, matrices, plain).Point
		for name, f := range map[string]func(dst, m *mat.Dense){
			"congruence": congruence(fixture.Normal(rng, d, d)),
			"inversion":  func(dst, m *mat.Dense) { _ = dst.Inverse(m) },
			"1e-250":     func(dst, m *mat.Dense) { dst.Scale(1e-250, m) },
			"1e250":      func(dst, m *mat.Dense) { dst.Scale(1e250, m) },
		} {
			fixture.AtMost(t, "failure to commute with "+name,
				fixture.SPDDistance(each(mean, f).Data, centroid(t, each(matrices, f), plain).Point.Data), 2e-8)
		}
		logDet := 0.0
		for i := range n {
			logDet += math.Log(mat.Det(mat.NewDense(d, d, matrices.Item(i)))) / float64(n)
		}
		fixture.Near(t, "determinant", mat.Det(fixture.Matrix(mean)), math.Exp(logDet), 1e-11)
		if !mat.Equal(fixture.Matrix(mean), fixture.Matrix(mean).T()) {
			t.Error("the mean is not exactly symmetric")
		}
	}
}

func TestMatricesOfWildlyDifferentSize(t *testing.T) {
	matrices := stackOf(t, 4, 3, 1)
	want := centroid(t, matrices, plain).Point
	for i, scale := range []float64{1e-150, 1e150, 1e-20, 1e20} {
		floats.Scale(scale, matrices.Item(i))
	}
	fixture.AtMost(t, "distance", fixture.SPDDistance(want.Data, centroid(t, matrices, plain).Point.Data), 1e-8)
}

func TestWeightsActLikeRepeats(t *testing.T) {
	matrices, counts := stackOf(t, 30, 3, 2), make([]float64, 30)
	var repeated []float64
	for i := range counts {
		counts[i] = float64(i % 3 * (1 + 200*(i/29)))
		repeated = append(repeated, slices.Repeat(matrices.Item(i), int(counts[i]))...)
	}
	want := centroid(t, array.Of(repeated, len(repeated)/9, 3, 3), plain)
	floats.Scale(1e305, counts)
	for _, method := range exactMethods {
		got := fixture.Must(core.Centroid(t.Context(), matrices, problem.CentroidOptions{Weights: counts}, solver.Settings{Method: method}))(t)
		mustConverge(t, got.Result)
		fixture.AtMost(t, string(method)+"'s distance", fixture.SPDDistance(want.Point.Data, got.Point.Data), 1e-8)
		fixture.Near(t, "cost", got.Cost, want.Cost, 1e-12)
	}
}

// mixing returns a d×rank map whose rows are in very different units, one of them zero.
func mixing(d, rank int, seed uint64) array.Array {
	w := fixture.Normal(fixture.RNG(seed), d, rank)
	for j := range d {
		floats.Scale(math.Pow(1e-4, float64(j%3)), w.Item(j))
	}
	if d > rank+1 {
		clear(w.Item(1))
	}
	return w
}

func TestASharedNullSpaceGivesTheMeanOnTheRange(t *testing.T) {
	for seed := range uint64(20) {
		rng := fixture.RNG(seed)
		n, rank := 1+rng.IntN(50), 1+rng.IntN(12)
		mix, sources := congruence(mixing(rank+1+rng.IntN(6), rank, seed)), stackOf(t, n, rank, seed)
		want := each(centroid(t, sources, plain).Point, mix)
		for precision, tolerance := range map[float64]float64{0: 1e-7, array.Float32Precision: 1e-3} {
			t.Run(fmt.Sprint(seed, "/", precision), func(t *testing.T) {
				got := centroid(t, rounded(each(sources, mix), precision), plain)
				fixture.Near(t, "rank", float64(got.Rank), float64(rank), 0)
				fixture.AtMost(t, "error", channelError(got.Point, want), tolerance)
			})
		}
	}
}

func TestOnlyTheUnfitAreBlamed(t *testing.T) {
	mix := congruence(mixing(6, 4, 3))
	thin := each(stackOf(t, 1, 3, 1), congruence(fixture.Normal(fixture.RNG(1), 4, 3))).Data
	for name, c := range map[string]struct {
		code   fault.Code
		damage func(sources array.Array) array.Array
	}{
		"singular among regular": {fault.Singular, func(s array.Array) array.Array { copy(s.Item(2), thin); copy(s.Item(7), thin); return s }},
		"more singular than the rest": {fault.Singular, func(s array.Array) array.Array {
			copy(s.Item(2), thin)
			copy(s.Item(7), thin)
			return each(s, mix)
		}},
		"indefinite within a shared range": {fault.NotPositiveDefinite, func(s array.Array) array.Array {
			s.Item(2)[0], s.Item(7)[5] = -1, -1
			return each(s, mix)
		}},
		"indefinite outside it": {fault.NotPositiveDefinite, func(s array.Array) array.Array {
			s = each(s, mix)
			s.Item(2)[0] /= 2
			s.Item(7)[0] /= 2
			return s
		}},
		"indefinite and singular": {fault.NotPositiveDefinite, func(s array.Array) array.Array { s.Item(2)[0] = -1; copy(s.Item(7), thin); return s }},
	} {
		t.Run(name, func(t *testing.T) {
			matrices := c.damage(stackOf(t, 9, 4, 5))
			_, err := core.Centroid(t.Context(), matrices, plain, solver.Settings{})
			e := refusal(t, err, c.code)
			if !slices.Equal(e.Indices, []int{2, 7}) {
				t.Errorf("blamed %v: %s", e.Indices, e.Message)
			}
			centroid(t, matrices, problem.CentroidOptions{Shrinkage: e.Shrinkage})
		})
	}
}

func TestAZeroMatrixIsRefusedWithoutOfferingShrinkage(t *testing.T) {
	for _, data := range [][]float64{{0, 0}, {0, 1}} {
		_, err := core.Centroid(t.Context(), array.Of(data, 2, 1, 1), plain, solver.Settings{})
		if e := refusal(t, err, fault.Singular); e.Indices[0] != 0 || e.Shrinkage != 0 {
			t.Errorf("%+v", e)
		}
	}
}

func TestShrinkageIsRelativeToEachChannel(t *testing.T) {
	lone := centroid(t, array.Of([]float64{4, 2, 2, 4}, 1, 2, 2), problem.CentroidOptions{Shrinkage: 0.25})
	fixture.AtMost(t, "error", floats.Distance(lone.Point.Data, []float64{4, 1.5, 1.5, 4}, 2), 1e-14)

	matrices, options := stackOf(t, 10, 3, 1), problem.CentroidOptions{Shrinkage: 0.2}
	units := congruence(array.Of([]float64{1e-12, 0, 0, 0, 1, 0, 0, 0, 1e5}, 3, 3))
	want := each(centroid(t, matrices, options).Point, units)
	fixture.AtMost(t, "error after a change of units", channelError(centroid(t, each(matrices, units), options).Point, want), 1e-8)
}

func TestResultsDoNotDependOnTheNumberOfCores(t *testing.T) {
	matrices, samples := stackOf(t, 1500, 8, 1), fixture.Normal(fixture.RNG(1), 9000, 30)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var first []float64
	for _, cores := range []int{1, 2, 5} {
		runtime.GOMAXPROCS(cores)
		got := slices.Concat(centroid(t, matrices, plain).Point.Data, pca(t, samples, problem.PCAOptions{Rank: 3}).Point.Data)
		if first == nil {
			first = got
		} else if !slices.Equal(got, first) {
			t.Errorf("%d cores changed the result", cores)
		}
	}
}
