package pca_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/pca"
)

// column draws row i of a column, in a format of the given precision and resolution.
type column struct {
	name                  string
	precision, resolution float64
	draw                  func(rng *rand.Rand, i int) float64
}

func printed(format string, v float64) float64 {
	v, _ = strconv.ParseFloat(fmt.Sprintf(format, v), 64)
	return v
}

func sumOfShares[T float32 | float64](rng *rand.Rand, _ int) float64 {
	var parts [30]T
	var total, sum T
	for k := range parts {
		parts[k] = T(rng.Float64())
		total += parts[k]
	}
	for _, part := range parts {
		sum += part / total
	}
	return float64(sum)
}

// flickering is v, or a neighbour in its format.
func flickering[T float32 | float64](v, spacing T) func(*rand.Rand, int) float64 {
	return func(_ *rand.Rand, i int) float64 { return float64(v * (1 + spacing*T(i%3-1))) }
}

var roundedConstants = []column{
	{"0.3", 0, 0, flickering(0.3, 0x1p-52)},
	{"-1e20", 0, 0, flickering(-1e20, 0x1p-52)},
	{"1e200", 0, 0, flickering(1e200, 0x1p-52)},
	{"1e-200", 0, 0, flickering(1e-200, 0x1p-52)},
	{"a sum of shares", 0, 0, sumOfShares[float64]},
	{"a float32 sum of shares", array.Float32Precision, 0, sumOfShares[float32]},
	{"float32 1e7", array.Float32Precision, 0, flickering[float32](1e7, 0x1p-23)},
	{"fifteen digits about 100", 1e-14, 0, func(_ *rand.Rand, i int) float64 { return []float64{99.9999999999999, 100, 100.000000000001}[i%3] }},
	{"float32 in seven decimals", array.Float32Precision, 1e-7, func(rng *rand.Rand, i int) float64 { return printed("%.7f", sumOfShares[float32](rng, i)) }},
}

var smallVariations = []column{
	{"milliseconds of Unix time", 0, 0, func(rng *rand.Rand, _ int) float64 { return 1.7e9 + 1e-3*rng.NormFloat64() }},
	{"tenths beside 1e13", 0, 0, func(rng *rand.Rand, _ int) float64 { return 1e13 + 0.1*rng.NormFloat64() }},
	{"two whole numbers beside 1e15", 0, 0, func(_ *rand.Rand, i int) float64 { return 1e15 + float64(i%2) }},
	{"tiny units", 0, 0, func(rng *rand.Rand, _ int) float64 { return 1e-30 * rng.NormFloat64() }},
	{"float32 beside 1e6", array.Float32Precision, 0, func(rng *rand.Rand, _ int) float64 { return float64(float32(1e6 + 2*rng.NormFloat64())) }},
	{"two years among four digits", 1e-3, 0, func(_ *rand.Rand, i int) float64 { return float64(2019 + i%2) }},
	{"the last of six digits", 1e-5, 0, func(_ *rand.Rand, i int) float64 { return 9.5 + 1e-5*float64(i%9) }},
	{"two doses", 0, 0.1, func(_ *rand.Rand, i int) float64 { return 0.1 + 0.1*float64(i%2) }},
	{"10.1 and 10.2", 0, 0.1, func(_ *rand.Rand, i int) float64 { return 10.1 + 0.1*float64(i%2) }},
	{"three pressures", 1e-4, 0, func(_ *rand.Rand, i int) float64 { return 1013.1 + 0.1*float64(i%3) }},
	{"two latitudes", 0, 1e-5, func(_ *rand.Rand, i int) float64 { return 51.50001 + 1e-5*float64(i%2) }},
	{"one row that differs", 0, 0.01, func(_ *rand.Rand, i int) float64 { return 50.1 - 0.05*float64(min(i, 1)) }},
}

// tableWith returns three correlated columns, with c put among them as column 1.
func tableWith(c column, n int, seed uint64) array.Array {
	rng := fixture.RNG(seed)
	a := fixture.Normal(rng, n, 4)
	a.Precision, a.Resolution = c.precision, c.resolution
	for i := range n {
		row := a.Item(i)
		row[1], row[2], row[3] = c.draw(rng, i), row[2]+row[0], row[3]+row[0]/2
	}
	return a
}

// fit checks what holds of any fit: the ratios' sum, and that scores have the stated variances.
func fit(t *testing.T, samples array.Array, options problem.PCAOptions, method solver.Method) problem.Summary {
	t.Helper()
	result, summary, err := pca.Fit(t.Context(), samples, options, solver.Settings{Method: method}, nil)
	if err != nil || (method != solver.SGD && !result.Converged()) {
		t.Fatalf("%s: %v, %+v", method, err, result)
	}
	sum, scores := 0.0, fixture.Matrix(fixture.Must(pca.Transform(t.Context(), summary, samples))(t))
	for j, variance := range summary.ExplainedVariance {
		sum += summary.ExplainedVarianceRatio[j]
		score := mat.Col(nil, j, scores)
		miss := floats.Dot(score, score)/float64(len(score)-1) - variance
		fixture.AtMost(t, "error in the scores' variance", math.Abs(miss), 1e-9*summary.ExplainedVariance[0])
	}
	fixture.AtMost(t, "sum of the ratios", sum, 1)
	if options.Rank == samples.Shape[1] {
		fixture.Near(t, "sum of all the ratios", sum, 1, 1e-12)
	}
	return summary
}

func TestARoundedConstantIsAConstant(t *testing.T) {
	methods := []solver.Method{solver.Auto, solver.SRG, solver.SRGPlus, solver.SVRG, solver.SGD, solver.SD, solver.CG, solver.LBFGS}
	for seed, c := range roundedConstants {
		t.Run(c.name, func(t *testing.T) {
			check := func(n int, options problem.PCAOptions, method solver.Method) {
				samples, exact := tableWith(c, n, uint64(seed)), tableWith(c, n, uint64(seed))
				for i := range n {
					exact.Item(i)[1] = exact.Data[1]
				}
				got, want := fit(t, samples, options, method), fit(t, exact, options, method)
				// Uncentred, the column is not dropped, and so its rounding stays in it.
				tolerance := 1e-12
				if options.Uncentred {
					tolerance = 0.01
				} else if !slices.Equal(got.Constant, []int{1}) || got.Scale[1] != 1 {
					t.Errorf("the constant columns are %v, and the scales %v", got.Constant, got.Scale)
				}
				fixture.AtMost(t, fmt.Sprint(n, options, method, ": change in the ratios"),
					floats.Distance(got.ExplainedVarianceRatio, want.ExplainedVarianceRatio, 2), tolerance)
			}
			for _, method := range methods {
				check(40, problem.PCAOptions{Rank: 2, Scale: true}, method)
			}
			check(40, problem.PCAOptions{Rank: 4, Scale: true}, solver.Auto)
			check(40, problem.PCAOptions{Rank: 4, Scale: true, Uncentred: true}, solver.Auto)
			if !testing.Short() || seed == 0 {
				check(2*pca.Grain(4, 4).Shard+1, problem.PCAOptions{Rank: 4, Scale: true}, solver.Auto)
			}
		})
	}
}

func TestSmallRealVariationIsKept(t *testing.T) {
	for seed, c := range smallVariations {
		t.Run(c.name, func(t *testing.T) {
			got := fit(t, tableWith(c, 500, uint64(seed)), problem.PCAOptions{Rank: 4, Scale: true}, solver.Auto)
			fixture.Near(t, "the variance of four standardised columns", floats.Sum(got.ExplainedVariance), 4, 1e-12)
		})
	}
}

func TestRatiosSumToOneBesideHugeOffsets(t *testing.T) {
	for seed := range uint64(100) {
		rng := fixture.RNG(seed)
		d := 1 + rng.IntN(6)
		samples, offset := fixture.Normal(rng, 3+rng.IntN(50), d), math.Pow(10, float64(rng.IntN(16)))
		floats.AddConst(offset, samples.Data)
		fit(t, samples, problem.PCAOptions{Rank: d, Scale: seed%2 == 0 && offset < 1e13, Uncentred: seed%5 == 0}, solver.Auto)
	}
}
