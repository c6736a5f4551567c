package core_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

func recording(length, d int, offset float64) array.Array {
	rng := rand.New(rand.NewPCG(1, 2))
	data := make([]float64, length*d)
	for i := range data {
		data[i] = offset + rng.NormFloat64()
	}
	return array.Of(data, length, d)
}

func TestCovariancesMatchGonum(t *testing.T) {
	for _, c := range []struct{ length, d, window, step int }{{10, 1, 2, 2}, {5000, 5, 17, 3}, {2000, 19, 601, 700}} {
		signal := recording(c.length, c.d, 1e8)
		got, err := core.Covariances(t.Context(), signal, core.CovarianceOptions{Window: c.window, Step: c.step})
		if err != nil || !slices.Equal(got.Shape, []int{(c.length-c.window)/c.step + 1, c.d, c.d}) {
			t.Fatalf("%+v: shape %v, error %v", c, got.Shape, err)
		}
		for i := range got.Shape[0] {
			var want mat.SymDense
			stat.CovarianceMatrix(&want, mat.NewDense(c.window, c.d, signal.Data[i*c.step*c.d:][:c.window*c.d]), nil)
			for at, v := range got.Item(i) {
				if expected := want.At(at/c.d, at%c.d); !(math.Abs(v-expected) < 1e-11) {
					t.Fatalf("%+v: window %d, entry %d is %g, not %g", c, i, at, v, expected)
				}
			}
		}
	}
}

func TestCovariancesHaveAMean(t *testing.T) {
	flat := recording(300, 4, 0)
	for i := range 300 {
		flat.Item(i)[2] = 0.1
	}
	for name, c := range map[string]struct {
		signal  array.Array
		options core.CovarianceOptions
		rank    int
	}{
		"a flat channel":        {flat, core.CovarianceOptions{Window: 30}, 3},
		"short windows, shrunk": {recording(30, 6, 0), core.CovarianceOptions{Window: 3, Shrinkage: 0.1}, 6},
	} {
		matrices, err := core.Covariances(t.Context(), c.signal, c.options)
		if err != nil {
			t.Fatal(name, err)
		}
		mean, err := core.Centroid(t.Context(), matrices, problem.CentroidOptions{}, solver.Settings{})
		if err != nil || mean.Rank != c.rank {
			t.Errorf("%s: %+v, error %v", name, mean, err)
		}
	}
}

func TestCovariancesDoNotDependOnTheNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for _, windows := range []int{29, 30, 61, 123} { // a shard holds at least 15
		signal := format{'g', 6}.save(recording(99+windows, 32, 50))
		var first []float64
		for _, cores := range []int{1, 2, 3, 8} {
			runtime.GOMAXPROCS(cores)
			got := fixture.Must(core.Covariances(t.Context(), signal, core.CovarianceOptions{Window: 100, Step: 1}))(t)
			if all := slices.Concat(got.Data, got.Noise.Variances); first == nil {
				first = all
			} else if !slices.Equal(all, first) {
				t.Errorf("%d cores changed %d windows", cores, windows)
			}
		}
	}
}

func TestCovariancesRefuse(t *testing.T) {
	gap := recording(20, 2, 0)
	gap.Item(13)[1] = math.NaN()
	for _, c := range []struct {
		signal  array.Array
		options core.CovarianceOptions
		code    fault.Code
		words   string
	}{
		{recording(20, 4, 0), core.CovarianceOptions{Window: 4}, fault.Singular, "at least 5"},
		{recording(4, 200, 0), core.CovarianceOptions{Window: 50}, fault.BadShape, "transposed"},
		{recording(20, 4, 0), core.CovarianceOptions{Window: 21}, fault.BadOption, "longer than"},
		{recording(20, 4, 0), core.CovarianceOptions{}, fault.BadOption, "at least 2"},
		{recording(20, 4, 0), core.CovarianceOptions{Window: 5, Shrinkage: 2}, fault.BadOption, "between 0 and 1"},
		{recording(1200, 512, 0), core.CovarianceOptions{Window: 600, Step: 1}, fault.TooLarge, "longer step"},
		{gap, core.CovarianceOptions{Window: 5}, fault.NaN, "time point 13"},
	} {
		_, err := core.Covariances(t.Context(), c.signal, c.options)
		if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != c.code || !strings.Contains(refusal.Message, c.words) {
			t.Errorf("want %s with %q, got %v", c.code, c.words, err)
		}
	}
}

func TestNoWindowSpansAGap(t *testing.T) {
	signal := fixture.Normal(fixture.RNG(1), 50, 2)
	of := func(from, to int, gaps ...int) []float64 {
		options := core.CovarianceOptions{Window: 10, Step: 7, Gaps: gaps}
		return fixture.Must(core.Covariances(t.Context(), array.Of(signal.Data[2*from:2*to], to-from, 2), options))(t).Data
	}
	if got, want := of(0, 50, 18, 22), append(of(0, 18), of(22, 50)...); !slices.Equal(got, want) {
		t.Errorf("got %v, but the stretches alone give %v", got, want)
	}
	for _, gaps := range [][]int{{30, 20}, {51}, {9, 18, 27, 36, 45}} {
		if _, err := core.Covariances(t.Context(), signal, core.CovarianceOptions{Window: 10, Gaps: gaps}); err == nil {
			t.Errorf("the gaps %v were accepted", gaps)
		}
	}
}
