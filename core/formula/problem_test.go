package formula_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

const features, classes = 7, 3

// softmax is multinomial regression on n samples, with a matrix product, an index and a penalty.
func softmax(n int) formula.Spec {
	rng := fixture.RNG(3)
	return formula.Spec{
		Variables: []formula.Variable{flat("W", features, classes)},
		Samples:   arrays{"x": fixture.Normal(rng, n, features), "y": tabulate([]int{n}, func([]int) float64 { return float64(rng.IntN(classes)) })},
		Cost:      "z = x @ W\nlogsumexp(z) - z[y] + 0.05 * sum(W**2)",
	}
}

// checkSoftmax compares a cost and a gradient with those derived by hand.
func checkSoftmax(t *testing.T, spec formula.Spec, w []float64, batch []int, cost float64, gradient []float64) {
	t.Helper()
	wantCost, want, share := 0.05*floats.Dot(w, w), floats.ScaleTo(make([]float64, len(w)), 0.1, w), 1/float64(len(batch))
	for _, s := range batch {
		x, y, z := spec.Samples["x"].Item(s), int(spec.Samples["y"].Data[s]), make([]float64, classes)
		for j, feature := range x {
			floats.AddScaled(z, feature, w[j*classes:(j+1)*classes])
		}
		total := floats.LogSumExp(z)
		wantCost += share * (total - z[y])
		for j, feature := range x {
			for k, score := range z {
				want[j*classes+k] += share * feature * math.Exp(score-total)
			}
			want[j*classes+y] -= share * feature
		}
	}
	fixture.Near(t, "the cost", cost, wantCost, 1e-12)
	fixture.AtMost(t, "the gradient's error", floats.Distance(gradient, want, 2), 1e-12)
}

func allOf(n int) []int {
	batch := make([]int, n)
	for i := range batch {
		batch[i] = i
	}
	return batch
}

func TestPassesAndBatchesOfAnyLengthMatchAHandGradient(t *testing.T) {
	rng := fixture.RNG(4)
	for _, n := range []int{1, 2, 7, 79, 80, 81, 239, 240, 241, 257, 1003, 9001} {
		spec := softmax(n)
		p := fixture.Must(formula.New(t.Context(), spec))(t)
		for range 4 {
			w, gradient := fixture.Normal(rng, features*classes).Data, make([]float64, features*classes)
			batch := make([]int, 1+rng.IntN(600))
			for k := range batch {
				batch[k] = rng.IntN(n)
			}
			checkSoftmax(t, spec, w, batch, p.Gradient(gradient, w, batch), gradient)
			e := evaluate(t, p, w)
			checkSoftmax(t, spec, w, allOf(n), e.Cost, e.Gradient)
		}
	}
}

// checkRepeats wants the same mean from a few samples as from several blocks of copies of them.
func checkRepeats(t *testing.T, spec formula.Spec, rng *rand.Rand) {
	t.Helper()
	p := fixture.Must(formula.New(t.Context(), spec))(t)
	point, copies := randomPoint(t, p.Manifold(), rng), 1+(250+rng.IntN(300))/p.Samples()
	want := evaluate(t, p, point)
	check := func(what string, cost float64, gradient []float64) {
		scale := math.Abs(want.Cost) + floats.Norm(want.Gradient, 2)
		fixture.AtMost(t, spec.Cost+": the error on "+what, math.Abs(cost-want.Cost)+floats.Distance(gradient, want.Gradient, 2), 1e-11*scale)
	}
	x, gradient := make([]float64, len(want.Gradient)), make([]float64, len(want.Gradient))
	if err := p.Manifold().Import(x, point); err != nil {
		t.Fatal(err)
	}
	check("a batch", p.Gradient(gradient, x, slices.Repeat(allOf(p.Samples()), copies)), gradient)
	spec.Samples = maps.Clone(spec.Samples)
	for name, a := range spec.Samples {
		spec.Samples[name] = array.Of(slices.Repeat(a.Data, copies), with(a.Shape[1:], 0, copies*a.Shape[0])...)
	}
	many := evaluate(t, fixture.Must(formula.New(t.Context(), spec))(t), point)
	check("a pass", many.Cost, many.Gradient)
}

func TestRandomFormulasAgreeOnRepeatedSamples(t *testing.T) {
	count := uint64(200)
	if testing.Short() {
		count = 20
	}
	for seed := range count {
		c, _ := compose(seed)
		checkRepeats(t, c.spec, c.Rand)
	}
}

func TestDistancesAgreeOnRepeatedSamples(t *testing.T) {
	rng := fixture.RNG(7)
	for _, v := range withDistances {
		v.Name, v.Shape = "P", with(v.Shape, 0, 3)
		points := randomPoint(t, fixture.Must(manifold.Named(v.Manifold, v.Shape...))(t), rng)
		samples := arrays{"i": array.Of([]float64{2, 0, 2}, 3), "s": array.Of(points, v.Shape...)}
		checkRepeats(t, formula.Spec{Variables: []formula.Variable{v}, Samples: samples, Cost: "dist(P[0], s)**2 + dist(P[i], s) + dist(P[i], P[1])"}, rng)
	}
}

func TestAnyNumberOfWorkersGivesTheSameBits(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	spec, w := softmax(20_011), fixture.Normal(fixture.RNG(5), features*classes).Data
	want := evaluate(t, fixture.Must(formula.New(t.Context(), spec))(t), w)
	for _, workers := range []int{1, 2, 3, 8} {
		runtime.GOMAXPROCS(workers)
		got := evaluate(t, fixture.Must(formula.New(t.Context(), spec))(t), w)
		if got.Cost != want.Cost || !slices.Equal(got.Gradient, want.Gradient) {
			t.Errorf("%d workers give %v, want %v", workers, got, want)
		}
	}
}

func TestEverySolverFindsTheMeanAndTheLeadingAxis(t *testing.T) {
	x := fixture.Normal(fixture.RNG(6), 300, 4)
	mean := make([]float64, 4)
	for i := range 300 {
		x.Item(i)[1] *= 3
		floats.AddScaled(mean, 1.0/300, x.Item(i))
	}
	_, axis := fixture.PCA(x, 1)
	spec := formula.Spec{
		Variables: []formula.Variable{flat("m", 4), {Name: "u", Manifold: "sphere", Shape: []int{4}}},
		Samples:   arrays{"x": x},
		Constants: arrays{"centre": array.Of(mean, 4)},
		Cost:      "sum((x - m)**2) - ((x - centre) @ u)**2 / 9",
	}
	for _, method := range []solver.Method{solver.Auto, solver.SRG, solver.SRGPlus, solver.SVRG, solver.SGD, solver.SD, solver.CG, solver.LBFGS, solver.RTR} {
		t.Run(string(method), func(t *testing.T) {
			result := fixture.Must(solver.Minimize(t.Context(), fixture.Must(formula.New(t.Context(), spec))(t), solver.Settings{Method: method}))(t)
			tolerance := 1e-6
			if method == solver.SGD {
				tolerance = 0.1
			} else if !result.Converged() {
				t.Errorf("the status is %s", result.Status)
			}
			fixture.AtMost(t, "the mean's error", floats.Distance(result.Point.Data[:4], mean, 2), tolerance)
			fixture.AtMost(t, "the axis's error", fixture.SubspaceGap(fixture.Matrix(array.Of(result.Point.Data[4:], 4, 1)), axis), tolerance)
		})
	}
}
