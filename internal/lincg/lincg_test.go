package lincg_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/lincg"
)

func TestEachEndingOnADiagonalSystem(t *testing.T) {
	b, convex, saddle := []float64{1, -2, 3, 1}, []float64{1, 10, 100, 1000}, []float64{-1, 10, 100, 1000}
	identity, rough := []float64{1, 1, 1, 1}, []float64{2, 5, 300, 900}
	for name, c := range map[string]struct {
		h, m     []float64
		radius   float64
		products int
		want     lincg.Ending
	}{
		"plain":                    {convex, identity, 0, 9, lincg.Solved},
		"an exact preconditioner":  {convex, convex, 0, 1, lincg.Solved},
		"a wide radius":            {convex, rough, 100, 9, lincg.Solved},
		"a narrow radius":          {convex, rough, 1.5, 9, lincg.Boundary},
		"few products":             {convex, rough, 0, 2, lincg.OutOfProducts},
		"a saddle":                 {saddle, identity, 0, 9, lincg.NegativeCurvature},
		"a saddle within a radius": {saddle, rough, 50, 9, lincg.NegativeCurvature},
		"NaN":                      {[]float64{1, math.NaN(), 1, 1}, identity, 0, 9, lincg.NotFinite},
	} {
		t.Run(name, func(t *testing.T) {
			x, solver := make([]float64, 4), lincg.New(4)
			got := fixture.Must(solver.Solve(x, b, lincg.System{
				Multiply:     func(dst, v []float64) error { floats.MulTo(dst, c.h, v); return nil },
				Precondition: func(v []float64) { floats.Div(v, c.m) },
				Radius:       c.radius, MaxProducts: c.products,
				Done: func(_, residual []float64) bool { return floats.Norm(residual, 2) < 1e-11 },
			}))(t)
			if got.Ending != c.want {
				t.Fatalf("expected ending %d, got %+v", c.want, got)
			}
			form := func(d, v []float64) float64 { return floats.Dot(v, floats.MulTo(make([]float64, 4), d, v)) }
			switch c.want {
			case lincg.NotFinite:
				fixture.AtMost(t, "x", floats.Norm(x, 2), 0)
				return
			case lincg.Solved:
				fixture.AtMost(t, "error", floats.Distance(x, floats.DivTo(make([]float64, 4), b, c.h), 2), 1e-10)
			case lincg.NegativeCurvature:
				fixture.AtMost(t, "curvature", form(c.h, solver.Direction), 0)
			}
			if c.radius > 0 && c.want != lincg.Solved {
				fixture.Near(t, "length at the boundary", got.Length, c.radius, 1e-12)
			}
			fixture.Near(t, "length", got.Length, math.Sqrt(form(c.m, x)), 1e-9)
			fixture.Near(t, "decrease", got.Decrease, floats.Dot(b, x)-form(c.h, x)/2, 1e-9)
		})
	}
}
