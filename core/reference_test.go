package core_test

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// exactMethods are those that must converge with no other setting.
var exactMethods = []solver.Method{solver.Auto, solver.SRG, solver.SRGPlus, solver.SVRG, solver.SD, solver.CG, solver.LBFGS}

func mustConverge(t *testing.T, r *solver.Result) {
	t.Helper()
	if !r.Converged() {
		t.Errorf("%s ended as %s after %.1f passes, with gradient norm %.3g", r.Method, r.Status, r.Passes, r.GradNorm)
	}
}

func centroid(t *testing.T, matrices array.Array, options problem.CentroidOptions) *core.CentroidResult {
	t.Helper()
	result := fixture.Must(core.Centroid(t.Context(), matrices, options, solver.Settings{}))(t)
	mustConverge(t, result.Result)
	return result
}

func pca(t *testing.T, samples array.Array, options problem.PCAOptions) *core.PCAResult {
	t.Helper()
	result := fixture.Must(core.PCA(t.Context(), samples, options, solver.Settings{}))(t)
	mustConverge(t, result.Result)
	return result
}

func refusal(t *testing.T, err error, code fault.Code) *fault.Error {
	t.Helper()
	e, ok := errors.AsType[*fault.Error](err)
	if !ok || e.Code != code {
		t.Fatalf("expected a refusal with code %s, got %#v", code, err)
	}
	return e
}

// channelError is the largest difference, relative to each entry's channels.
func channelError(got, want array.Array) float64 {
	d, worst := want.Shape[0], 0.0
	for at, v := range want.Data {
		scale := math.Sqrt(want.Data[at/d*(d+1)]) * math.Sqrt(want.Data[at%d*(d+1)])
		worst = max(worst, math.Abs(got.Data[at]-v)/max(scale, math.SmallestNonzeroFloat64))
	}
	return worst
}

func TestEveryMethodOnRealMatrices(t *testing.T) {
	files := []string{"spd_paper_d3", "spd_eeg8", "spd_meg_eeg_mixed_units", "spd_paper_d10", "spd_eeg8_large", "spd_eeg64"}
	if testing.Short() {
		files = files[:3]
	}
	for _, file := range files {
		matrices, want := fixture.Data(t, file), fixture.Expected(t, file)
		for _, method := range exactMethods {
			t.Run(file+"/"+string(method), func(t *testing.T) {
				got := fixture.Must(core.Centroid(t.Context(), matrices, problem.CentroidOptions{}, solver.Settings{Method: method}))(t)
				t.Logf("%.1f passes, %g Hessian products", got.Passes, got.HessianPasses)
				mustConverge(t, got.Result)
				fixture.AtMost(t, "distance to the mean", fixture.SPDDistance(want.Mean.Data, got.Point.Data), 1e-8)
				fixture.Near(t, "cost", got.Cost, want.Cost, 1e-11)
			})
		}
	}
}

func TestPassesOnThePapersData(t *testing.T) {
	matrices := fixture.Data(t, "spd_paper_d10")
	for method, most := range map[solver.Method]float64{solver.Auto: 6, solver.SRGPlus: 14} {
		got := fixture.Must(core.Centroid(t.Context(), matrices, problem.CentroidOptions{}, solver.Settings{Method: method}))(t)
		fixture.AtMost(t, "gradient norm", got.GradNorm, 1e-8)
		fixture.AtMost(t, string(method)+"'s passes", got.Passes, most)
		fixture.Near(t, "cost", got.Cost, fixture.Expected(t, "spd_paper_d10").PublishedCost, 1e-11)
	}
}

func TestEveryMethodOnDigits(t *testing.T) {
	fixture.MostlyArithmetic(t)
	samples, want := fixture.Data(t, "pca_digits"), fixture.Expected(t, "pca_digits")
	for _, method := range exactMethods {
		t.Run(string(method), func(t *testing.T) {
			got := fixture.Must(core.PCA(t.Context(), samples, problem.PCAOptions{Rank: 10}, solver.Settings{Method: method}))(t)
			t.Logf("%.1f passes", got.Passes)
			mustConverge(t, got.Result)
			fixture.AtMost(t, "angle", fixture.SubspaceGap(fixture.Matrix(want.Components.Array).T(), fixture.Matrix(got.Point)), 1e-6)
			fixture.AtMost(t, "components' error", floats.Distance(got.Components.Data, want.Components.Data, 2), 1e-6)
			for j, variance := range want.ExplainedVariance {
				fixture.Near(t, "variance", got.ExplainedVariance[j], variance, 1e-10)
			}
		})
	}
}

func TestAverageReferencedEEG(t *testing.T) {
	matrices, want := fixture.Data(t, "spd_eeg8_avgref_rank7"), fixture.Expected(t, "spd_eeg8_avgref_rank7")
	for precision, tolerance := range map[float64]float64{0: 1e-8, array.Float32Precision: 1e-6} {
		got := centroid(t, rounded(matrices, precision), problem.CentroidOptions{})
		if got.Rank != want.Rank {
			t.Errorf("rank %d, expected %d", got.Rank, want.Rank)
		}
		fixture.AtMost(t, "error", channelError(got.Point, want.Mean.Array), tolerance)
		fixture.Near(t, "cost", got.Cost, want.Cost, tolerance)
	}
}

// rounded returns a as float32 would hold it, or as it is for precision 0.
func rounded(a array.Array, precision float64) array.Array {
	a.Data, a.Precision = slices.Clone(a.Data), precision
	for i := 0; precision > 0 && i < len(a.Data); i++ {
		a.Data[i] = float64(float32(a.Data[i]))
	}
	return a
}

func TestFloat32KeepsItsFullRank(t *testing.T) {
	for _, file := range []string{"spd_eeg64", "spd_meg_eeg_mixed_units", "spd_paper_d10"} {
		matrices := rounded(fixture.Data(t, file), array.Float32Precision)
		got := centroid(t, matrices, problem.CentroidOptions{})
		fixture.AtMost(t, file+": distance", fixture.SPDDistance(fixture.Expected(t, file).Mean.Data, got.Point.Data), 1e-2)
	}
}

func TestIndefiniteTensorsAreListedAndBothRemediesWork(t *testing.T) {
	matrices := fixture.Data(t, "spd_dti_raw_some_indefinite")
	_, err := core.Centroid(t.Context(), matrices, problem.CentroidOptions{}, solver.Settings{})
	e := refusal(t, err, fault.NotPositiveDefinite)
	if want := fixture.Expected(t, "spd_dti_raw_some_indefinite").Indefinite; !slices.Equal(e.Indices, want) {
		t.Fatalf("expected %v, got %v", want, e.Indices)
	}
	t.Log(e)
	centroid(t, matrices, problem.CentroidOptions{Shrinkage: e.Shrinkage})

	var kept []float64
	for i := range matrices.Shape[0] {
		if !slices.Contains(e.Indices, i) {
			kept = append(kept, matrices.Item(i)...)
		}
	}
	centroid(t, array.Of(kept, len(kept)/9, 3, 3), problem.CentroidOptions{})
}

func TestCasesThatBreakOtherLibraries(t *testing.T) {
	var cases []struct {
		Name, Call, Error        string
		Input, Point, Components fixture.Nested
		Options                  struct {
			Weights []float64
			Rank    int
		}
		Rank  int
		Index *int
	}
	fixture.JSON(t, "inputs/cases.json", &cases)
	refusals := map[string]struct {
		code  fault.Code
		words []string
	}{
		"different null directions": {fault.Singular, []string{"rank is 1", "shrinkage"}},
		"one indefinite matrix":     {fault.NotPositiveDefinite, []string{"not positive definite", "eigenvalue -1"}},
		"tiny and asymmetric":       {fault.NotSymmetric, []string{"not symmetric"}},
		"negative weight":           {fault.BadWeights, []string{"negative weight"}},
		"all weights zero":          {fault.BadWeights, []string{"weights sum to zero"}},
		"rank above dimension":      {fault.BadOption, []string{"from 1 to 2"}},
	}
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			var err error
			switch c.Call {
			case "centroid":
				var got *core.CentroidResult
				if got, err = core.Centroid(t.Context(), c.Input.Array, problem.CentroidOptions{Weights: c.Options.Weights}, solver.Settings{}); err == nil {
					fixture.AtMost(t, "error", channelError(got.Point, c.Point.Array), 1e-8)
					fixture.Near(t, "rank", float64(got.Rank), float64(cmp.Or(c.Rank, c.Point.Shape[0])), 0)
				}
			case "pca":
				var got *core.PCAResult
				if got, err = core.PCA(t.Context(), c.Input.Array, problem.PCAOptions{Rank: c.Options.Rank}, solver.Settings{}); err == nil {
					fixture.AtMost(t, "error", floats.Distance(got.Components.Data, c.Components.Data, 2), 1e-12)
				}
			default:
				t.Skip("the manifold's tests cover this")
			}
			if c.Error == "" {
				fixture.Must(0, err)(t)
				return
			}
			e := refusal(t, err, refusals[c.Name].code)
			for _, words := range refusals[c.Name].words {
				if !strings.Contains(e.Message, words) {
					t.Errorf("%q does not say %q", e.Message, words)
				}
			}
			if c.Index != nil && e.Indices[0] != *c.Index {
				t.Errorf("blamed %v, expected %d", e.Indices, *c.Index)
			}
		})
	}
}
