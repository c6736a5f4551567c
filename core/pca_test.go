package core_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/fixture"
)

func table(t *testing.T, o synth.PCAOptions) array.Array {
	t.Helper()
	return fixture.Must(synth.PCA(t.Context(), o))(t).Array
}

func mapped(a array.Array, f func(column int, v float64) float64) array.Array {
	a.Data = slices.Clone(a.Data)
	for i, v := range a.Data {
		a.Data[i] = f(i%a.Shape[len(a.Shape)-1], v)
	}
	return a
}

// matchesSVD checks the variances, and that the components are orthonormal and
// each has its variance, which pins them down even where variances tie.
func matchesSVD(t *testing.T, samples array.Array, got *core.PCAResult, tolerance float64) {
	t.Helper()
	n, r := samples.Shape[0], got.Components.Shape[0]
	want, _ := fixture.PCA(samples, r)
	scores := fixture.Matrix(fixture.Must(core.Transform(t.Context(), got.Summary, samples))(t))
	var gram mat.Dense
	gram.Mul(fixture.Matrix(got.Components), fixture.Matrix(got.Components).T())
	for j := range r {
		allowed := tolerance*want[j] + 1e-14*math.Sqrt(want[0]*want[j]) + 1e-27*want[0]
		fixture.AtMost(t, fmt.Sprint("error in variance ", j), math.Abs(got.ExplainedVariance[j]-want[j]), allowed)
		column := mat.Col(nil, j, scores)
		fixture.AtMost(t, fmt.Sprint("error in the scores' variance ", j), math.Abs(floats.Dot(column, column)/float64(max(n-1, 1))-want[j]), allowed)
		gram.Set(j, j, gram.At(j, j)-1)
	}
	fixture.AtMost(t, "loss of orthonormality", mat.Norm(&gram, 2), 1e-12)
	fixture.AtMost(t, "error in the cost", math.Abs(got.Cost*float64(n)/float64(max(n-1, 1))-floats.Sum(want[r:])),
		1e-6*floats.Sum(want[r:])+1e-24*want[0])
}

func TestPCAOnAwkwardTables(t *testing.T) {
	plain := func(n, d int) array.Array { return table(t, synth.PCAOptions{N: n, D: d, R: 1, Spectrum: 1, Noise: 1}) }
	graded := func(a array.Array) array.Array {
		return mapped(a, func(j int, v float64) float64 { return v * math.Pow(1e-2, float64(min(j, 5))) })
	}
	cross := array.Of([]float64{1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1}, 6, 3)
	for name, c := range map[string]struct {
		samples array.Array
		rank    int
	}{
		"one row":                     {plain(1, 3), 2},
		"one column":                  {plain(9, 1), 1},
		"all rows equal":              {mapped(plain(7, 4), func(j int, _ float64) float64 { return 0.1 * float64(j) }), 2},
		"all rows equal, wide":        {mapped(plain(7, 50), func(int, float64) float64 { return 0.1 }), 2},
		"fewer rows than columns":     {plain(20, 300), 5},
		"fewer rows than components":  {plain(4, 300), 9},
		"rank equals dimension":       {plain(50, 12), 12},
		"rank equals dimension, wide": {plain(10, 40), 40},
		"tied variances":              {cross, 2},
		"data of lower rank":          {table(t, synth.PCAOptions{N: 200, D: 30, R: 3, Spectrum: 1}), 6},
		"data of lower rank, wide":    {table(t, synth.PCAOptions{N: 60, D: 400, R: 3, Spectrum: 1}), 6},
		"float32 data of lower rank":  {rounded(table(t, synth.PCAOptions{N: 200, D: 30, R: 3}), array.Float32Precision), 6},
		"faint noise":                 {table(t, synth.PCAOptions{N: 100, D: 150, R: 2, Spectrum: 1, Noise: 1e-9}), 5},
		"steep spectrum":              {table(t, synth.PCAOptions{N: 300, D: 20, R: 1, Spectrum: 18, Noise: 1}), 12},
		"columns in different units":  {graded(plain(300, 20)), 7},
		"the same, wide":              {graded(plain(50, 200)), 7},
		"flat spectrum":               {table(t, synth.PCAOptions{N: 150, D: 300, R: 1, Noise: 1}), 3},
		"iterating on the covariance": {plain(400, 160), 2},
		"a huge constant column":      {mapped(plain(300, 5), func(j int, v float64) float64 { return v*1e-9*float64(j) + 0.1e12*float64(1-min(j, 1)) }), 3},
	} {
		t.Run(name, func(t *testing.T) {
			got := pca(t, c.samples, problem.PCAOptions{Rank: c.rank})
			t.Logf("%g passes", got.Passes)
			if name == "all rows equal" || name == "all rows equal, wide" {
				fixture.AtMost(t, "variance", floats.Norm(got.ExplainedVariance, 1)+floats.Norm(got.ExplainedVarianceRatio, 1), 0)
				return
			}
			matchesSVD(t, c.samples, got, 1e-9)
		})
	}
}

func TestPCAIgnoresScaleAndShift(t *testing.T) {
	fixture.MostlyArithmetic(t)
	// On a grid, so that adding the offset rounds nothing.
	samples := mapped(table(t, synth.PCAOptions{N: 3000, D: 12, R: 3, Spectrum: 1, Noise: 0.7}),
		func(_ int, v float64) float64 { return math.Round(v*1024) / 1024 })
	want := pca(t, samples, problem.PCAOptions{Rank: 3})
	for _, method := range exactMethods {
		for _, c := range []struct{ scale, shift float64 }{{1e-20, 0}, {1e20, 0}, {1e-140, 0}, {1e140, 0}, {1e-250, 0}, {1, 1e10}} {
			moved := mapped(samples, func(j int, v float64) float64 { return v*c.scale + c.shift*float64(j) })
			got := fixture.Must(core.PCA(t.Context(), moved, problem.PCAOptions{Rank: 3}, solver.Settings{Method: method, Seed: 1}))(t)
			mustConverge(t, got.Result)
			what := fmt.Sprint(method, c)
			fixture.AtMost(t, what+": components' change", floats.Distance(got.Components.Data, want.Components.Data, 2), 1e-7)
			fixture.Near(t, what+": variance", got.ExplainedVariance[2], want.ExplainedVariance[2]*c.scale*c.scale, 1e-7)
			fixture.Near(t, what+": ratio", got.ExplainedVarianceRatio[2], want.ExplainedVarianceRatio[2], 1e-7)
			fixture.Near(t, what+": cost", got.Cost, want.Cost*c.scale*c.scale, 1e-7)
		}
	}
}

func TestScaleStandardisesColumnsOfAnyUnit(t *testing.T) {
	samples := table(t, synth.PCAOptions{N: 500, D: 5, R: 2, Spectrum: 2, Noise: 1})
	units := []float64{1e-200, 1, 1e200, 1e-9, 0}
	standard := mapped(samples, func(j int, v float64) float64 {
		return v / stat.StdDev(mat.Col(nil, j, fixture.Matrix(samples)), nil) * min(units[j]*1e300, 1)
	})
	want := pca(t, standard, problem.PCAOptions{Rank: 3})
	got := pca(t, mapped(samples, func(j int, v float64) float64 { return v * units[j] }), problem.PCAOptions{Rank: 3, Scale: true})
	fixture.AtMost(t, "components' error", floats.Distance(got.Components.Data, want.Components.Data, 2), 1e-12)
	fixture.AtMost(t, "variances' error", floats.Distance(got.ExplainedVariance, want.ExplainedVariance, 2), 1e-12)
	fixture.Near(t, "the constant column's scale", got.Scale[4], 1, 0)
}

func TestASaddleIsNeverCalledConverged(t *testing.T) {
	samples := array.Of([]float64{3, 0, 0, -3, 0, 0, 0, 2, 0, 0, -2, 0, 0, 0, 1, 0, 0, -1}, 6, 3)
	for _, method := range exactMethods {
		got := fixture.Must(core.PCA(t.Context(), samples, problem.PCAOptions{Rank: 1}, solver.Settings{Method: method, Start: []float64{0, 1, 0}}))(t)
		if right := math.Abs(got.Components.Data[0]-1) < 1e-9; got.Converged() != right || (method == solver.Auto && !right) {
			t.Errorf("%s ended as %s at %v", method, got.Status, got.Components.Data)
		}
		fixture.AtMost(t, string(method)+"'s passes", got.Passes, 200)
	}
}

func TestADominantColumnCannotFakeConvergence(t *testing.T) {
	samples := mapped(table(t, synth.PCAOptions{N: 60, D: 6, R: 1, Spectrum: 1, Noise: 1}),
		func(j int, v float64) float64 { return v * max(1e7-1e7*float64(j), 1) })
	_, basis := fixture.PCA(samples, 2)
	for _, method := range exactMethods {
		got := fixture.Must(core.PCA(t.Context(), samples, problem.PCAOptions{Rank: 2}, solver.Settings{Method: method, MaxPasses: 500}))(t)
		if got.Converged() || method == solver.Auto {
			fixture.AtMost(t, string(method)+"'s angle", fixture.SubspaceGap(basis, fixture.Matrix(got.Point)), 1e-6)
		}
	}
}

func TestPCARefusesWhatHasNoVariance(t *testing.T) {
	for code, value := range map[fault.Code]float64{fault.NaN: math.NaN(), fault.Infinite: math.Inf(-1), fault.TooLarge: 1e200} {
		for _, row := range []int{0, 2} {
			samples := array.Of([]float64{1, 2, 3, 4, 5, 7}, 3, 2)
			samples.Item(row)[1] = value
			_, err := core.PCA(t.Context(), samples, problem.PCAOptions{Rank: 1}, solver.Settings{})
			if e := refusal(t, err, code); code != fault.TooLarge && !slices.Equal(e.Indices, []int{row}) {
				t.Errorf("blamed %v, not row %d", e.Indices, row)
			}
		}
	}
}
