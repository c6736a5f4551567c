package view_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/view"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s: got %.15g, want %.15g within %g", what, got, want, tolerance)
	}
}

func normal(seed uint64, shape ...int) array.Array {
	rng := rand.New(rand.NewPCG(seed, 0))
	a := must(array.Zeros(shape...))
	for i := range a.Data {
		a.Data[i] = rng.NormFloat64()
	}
	return a
}

func wishart(seed uint64, n, d int) array.Array {
	factors, matrices := normal(seed, n, d, d+2), must(array.Zeros(n, d, d))
	for i := range n {
		f := mat.NewDense(d, d+2, factors.Item(i))
		mat.NewDense(d, d, matrices.Item(i)).Mul(f, f.T())
	}
	return matrices
}

func distance(t *testing.T, a, b []float64) float64 {
	t.Helper()
	m := manifold.NewSPD(int(math.Sqrt(float64(len(a)))))
	x, y := make([]float64, len(a)), make([]float64, len(a))
	if err := errors.Join(m.Import(x, a), m.Import(y, b)); err != nil {
		t.Fatal(err)
	}
	return m.Distance(x, y)
}

func TestDiskIsAnIsometryWithAnInverse(t *testing.T) {
	matrices := wishart(1, 30, 2)
	for _, scale := range []float64{1, 1e-200, 1e200} {
		scaled := array.Of(floats.ScaleTo(make([]float64, 120), scale, matrices.Data), 30, 2, 2)
		points := must(view.ToDisk(scaled))
		back := must(view.FromDisk(points))
		near(t, "round trip", floats.Distance(back.Data, scaled.Data, math.Inf(1))/scale, 0, 1e-11)
		for i := 1; i < 30; i++ {
			p, q := points.Item(i-1), points.Item(i)
			apart := math.Pow(p[0]-q[0], 2) + math.Pow(p[1]-q[1], 2)
			h := math.Acosh(1 + 2*apart/((1-p[0]*p[0]-p[1]*p[1])*(1-q[0]*q[0]-q[1]*q[1])))
			got := math.Sqrt(2*h*h + math.Pow(p[2]-q[2], 2)/2)
			near(t, "distance", got, distance(t, matrices.Item(i-1), matrices.Item(i)), 1e-10)
		}
	}
}

func TestSingularMatricesLandOnTheRim(t *testing.T) {
	points := must(view.ToDisk(array.Of([]float64{1, 1, 1, 1, 1, 3, 3, 1}, 2, 2, 2)))
	for i := range 2 {
		near(t, "y", points.Item(i)[1], 1, 1e-7)
	}
}

func TestLevelSetsHaveTheirCost(t *testing.T) {
	// The centroid of matrices and their inverses is I. A congruence then moves it off the centre.
	const n = 12
	matrices, g := wishart(2, n, 2), mat.NewDense(2, 2, []float64{2, 1, 0, 0.7})
	for i := range n / 2 {
		if err := mat.NewDense(2, 2, matrices.Item(n/2+i)).Inverse(mat.NewDense(2, 2, matrices.Item(i))); err != nil {
			t.Fatal(err)
		}
	}
	for i := range n {
		m := mat.NewDense(2, 2, matrices.Item(i))
		m.Product(g, mat.DenseCopyOf(m), g.T())
	}
	centroid := array.Of([]float64{5, 0.7, 0.7, 0.49}, 2, 2)
	cost := func(x []float64) (mean float64) {
		for i := range n {
			mean += math.Pow(distance(t, x, matrices.Item(i)), 2) / n
		}
		return mean
	}
	gaps := []float64{1e-8, 1e-3, 0.3, 4, 30}
	curves := must(view.LevelSets(t.Context(), matrices, centroid, gaps))
	for level, gap := range gaps {
		for k := 0; k < curves.Shape[1]; k += 7 {
			vertex := curves.Item(level)[2*k:]
			x := must(view.FromDisk(array.Of([]float64{vertex[0], vertex[1], math.Log(1.96)}, 1, 3)))
			near(t, "gap over its level", (cost(x.Data)-cost(centroid.Data))/gap, 1, 5e-3)
		}
	}
}

func TestEllipsoidAxesRebuildTheMatrix(t *testing.T) {
	matrices := wishart(3, 5, 3)
	axes, logVolumes, err := view.Ellipsoids(t.Context(), matrices)
	if err != nil {
		t.Fatal(err)
	}
	for i := range 5 {
		a, rebuilt := mat.NewDense(3, 3, axes.Item(i)), mat.NewDense(3, 3, nil)
		rebuilt.Mul(a.T(), a)
		near(t, "matrix", floats.Distance(rebuilt.RawMatrix().Data, matrices.Item(i), 2), 0, 1e-12)
		near(t, "right angle", mat.Dot(a.RowView(0), a.RowView(2)), 0, 1e-12)
		near(t, "volume", logVolumes.Data[i], math.Log(mat.Det(rebuilt))/2, 1e-12)
	}
}

func TestArithmeticMean(t *testing.T) {
	mean := must(view.ArithmeticMean(array.Of([]float64{1, 0, 0, 4, 3, 1, 1, 2}, 2, 2, 2)))
	near(t, "mean", floats.Distance(mean.Data, []float64{2, 0.5, 0.5, 3}, 2), 0, 0)
}

func TestTangentLengthsAreDistances(t *testing.T) {
	matrices := wishart(4, 8, 3)
	embeddings := map[string]*mat.Dense{
		"as they are":       mat.NewDense(3, 3, []float64{1, 0, 0, 0, 1, 0, 0, 0, 1}),
		"mixed units":       mat.NewDense(3, 3, []float64{1e-13, 0, 0, 0, 1, 0, 0, 0, 1e6}),
		"shared null space": mat.NewDense(4, 3, normal(5, 4, 3).Data),
	}
	for name, g := range embeddings {
		d, _ := g.Dims()
		embedded := must(array.Zeros(8, d, d))
		for i := range 8 {
			mat.NewDense(d, d, embedded.Item(i)).Product(g, mat.NewDense(3, 3, matrices.Item(i)), g.T())
		}
		rows := must(view.Tangents(t.Context(), embedded, array.Of(embedded.Item(0), d, d), 3))
		for i := range 8 {
			near(t, name, floats.Norm(rows.Item(i), 2), distance(t, matrices.Item(0), matrices.Item(i)), 1e-10)
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }

func TestRefusals(t *testing.T) {
	ctx, two, identity := t.Context(), wishart(6, 2, 2), array.Of([]float64{1, 0, 0, 1}, 2, 2)
	scenery := view.Scenery{Target: normal(1, 2, 4), Samples: normal(2, 5, 3), Mean: normal(3, 4)}
	for i, c := range []struct {
		err  error
		code fault.Code
	}{
		{errorOf(view.ToDisk(wishart(6, 2, 3))), fault.BadShape},
		{errorOf(view.ToDisk(array.Of([]float64{1, 0, 0, math.NaN()}, 1, 2, 2))), fault.NaN},
		{errorOf(view.ToDisk(array.Of([]float64{-1, 0, 0, -1}, 1, 2, 2))), fault.NotPositiveDefinite},
		{errorOf(view.FromDisk(array.Of([]float64{1, 0, 0}, 1, 3))), fault.NotPositiveDefinite},
		{errorOf(view.LevelSets(ctx, two, identity, []float64{-1})), fault.BadOption},
		{errorOf(view.ArithmeticMean(normal(1, 2, 2, 3))), fault.BadShape},
		{errorOf(view.Tangents(ctx, two, identity, 3)), fault.BadOption},
		{errorOf(view.Tangents(ctx, two, array.Of([]float64{1, 0, 0, 0}, 2, 2), 0)), fault.Singular},
		{errorOf(view.Follow(ctx, normal(4, 1, 4, 2), scenery, array.Array{})), fault.BadShape},
		{errorOf(view.ToSphere(normal(1, 1, 3, 3))), fault.BadOption},
		{errorOf(view.FromSphere(array.Of([]float64{0, 0, 0}, 3), 2)), fault.Singular},
	} {
		if refusal := new(fault.Error); !errors.As(c.err, &refusal) || refusal.Code != c.code {
			t.Errorf("case %d: got %v, want the code %s", i, c.err, c.code)
		}
	}
}

func TestLongWorkCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	two := wishart(7, 2, 2)
	first := array.Of(two.Item(0), 2, 2)
	for _, err := range []error{errorOf(view.Tangents(ctx, two, first, 0)), errorOf(view.LevelSets(ctx, two, first, nil))} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v, want cancellation", err)
		}
	}
}
