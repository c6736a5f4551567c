package manifold_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/fixture"
)

func imported(t *testing.T, m manifold.Manifold, matrix ...float64) []float64 {
	t.Helper()
	x := make([]float64, m.Len())
	if err := m.Import(x, matrix); err != nil {
		t.Fatal(err)
	}
	return x
}

func wishart(d int, seed uint64) []float64 {
	root := fixture.Matrix(fixture.Normal(fixture.RNG(seed), d, 2*d+2))
	var product mat.Dense
	product.Mul(root, root.T())
	return product.RawMatrix().Data
}

func TestIdentities(t *testing.T) {
	for seed := range uint64(30) {
		rng := fixture.RNG(seed)
		d := 2 + rng.IntN(12)
		r := 1 + rng.IntN(d-1)
		frame := fixture.Normal(rng, d, r).Data
		for _, c := range []struct {
			m      manifold.Manifold
			matrix []float64
			claims manifold.Claims
		}{
			{manifold.NewSPD(d - 1), wishart(d-1, seed), manifold.Claims{SecondOrder: true, Isometric: true}},
			{manifold.NewGrassmann(d, r), frame, manifold.Claims{SecondOrder: true}},
			{manifold.NewStiefel(d, r), frame, manifold.Claims{}},
			{manifold.NewStiefel(d, d), fixture.Normal(rng, d, d).Data, manifold.Claims{}},
		} {
			if err := manifold.Check(c.m, imported(t, c.m, c.matrix...), c.claims, rng); err != nil {
				t.Errorf("%T, seed %d: %v", c.m, seed, err)
			}
		}
	}
}

type doubledRetraction struct{ *manifold.Grassmann }

func (m doubledRetraction) Retract(dst, x, v []float64) {
	m.Grassmann.Retract(dst, x, floats.ScaleTo(make([]float64, len(v)), 2, v))
}

type nanTransport struct{ *manifold.Grassmann }

func (nanTransport) Transport(dst, _, _, _ []float64) { dst[0] = math.NaN() }

func TestCheckNamesWhatIsBroken(t *testing.T) {
	g := manifold.NewGrassmann(5, 2)
	x := imported(t, g, fixture.Normal(fixture.RNG(1), 5, 2).Data...)
	for want, m := range map[string]manifold.Manifold{
		"Retract leaves with velocity v": doubledRetraction{g},
		"Transport gives a tangent":      nanTransport{g},
		"Transport is isometric":         g,
	} {
		err := manifold.Check(m, x, manifold.Claims{Isometric: true}, fixture.RNG(2))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("expected a failure of %q, got %v", want, err)
		}
	}
}

func TestSPDDistanceMatchesSVD(t *testing.T) {
	for d := 1; d < 20; d += 3 {
		m, a, b := manifold.NewSPD(d), wishart(d, 1), wishart(d, 2)
		fixture.Near(t, "distance", m.Distance(imported(t, m, a...), imported(t, m, b...)), fixture.SPDDistance(a, b), 1e-12)
	}
}

func TestGrassmannDistanceAtBothExtremes(t *testing.T) {
	m := manifold.NewGrassmann(2, 1)
	x, v := imported(t, m, 1, 0), make([]float64, 2)
	for want, y := range map[float64][]float64{1e-9: {1, 1e-9}, math.Pi / 2: {0, 1}, math.Pi/2 - 1e-9: {1e-9, 1}} {
		fixture.Near(t, "distance", m.Distance(x, imported(t, m, y...)), want, 1e-14)
		m.Log(v, x, imported(t, m, y...))
		fixture.Near(t, "length of Log", floats.Norm(v, 2), want, 1e-14)
	}
}

func TestLongAndShortStepsRetractAlike(t *testing.T) {
	m, rng := manifold.NewGrassmann(9, 4), fixture.RNG(3)
	x := imported(t, m, fixture.Normal(rng, 9, 4).Data...)
	v, y := make([]float64, 36), make([]float64, 36)
	for _, length := range []float64{1e-3, 3.9, 4.1, 1e6} {
		manifold.RandomTangent(m, v, x, rng)
		floats.Scale(length/floats.Norm(v, 2), v)
		m.Retract(y, x, v)
		var r mat.Dense
		r.Mul(fixture.Matrix(array.Of(y, 9, 4)).T(), mat.NewDense(9, 4, floats.AddTo(v, x, v)))
		for i := range 4 {
			fixture.AtMost(t, "a negated diagonal entry of R", -r.At(i, i), 0)
			fixture.AtMost(t, "R below its diagonal", floats.Norm(r.RawRowView(i)[:i], 2), 1e-13*(1+length))
		}
	}
}

func TestMisuseIsNamed(t *testing.T) {
	m, rng := manifold.NewSPD(2), fixture.RNG(1)
	panicOf := func(build func()) (cause any) {
		defer func() { cause = recover() }()
		build()
		return nil
	}
	part := manifold.Part{Name: "a", On: m}
	for want, got := range map[string]any{
		"manifold is nil":      manifold.Check(nil, nil, manifold.Claims{}, rng),
		"generator is nil":     manifold.Check(m, make([]float64, 4), manifold.Claims{}, nil),
		"4 coordinates, not 3": manifold.Check(m, make([]float64, 3), manifold.Claims{}, rng),
		"d is -1":              panicOf(func() { manifold.NewSPD(-1) }),
		"d is 2 and r is 3":    panicOf(func() { manifold.NewGrassmann(2, 3) }),
		"[2 0]":                panicOf(func() { manifold.NewEuclidean(2, 0) }),
		`named "a"`:            panicOf(func() { manifold.NewProduct(part, part) }),
		`"b" of a product`:     panicOf(func() { manifold.NewProduct(manifold.Part{Name: "b"}) }),
	} {
		if !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("expected %q, got %v", want, got)
		}
	}
}
