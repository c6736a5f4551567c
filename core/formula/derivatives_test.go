package formula_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/fixture"
)

// In each case a and b are in turn variables, and variables moved by a sample.
func TestEveryDerivativeMatchesDifferences(t *testing.T) {
	fixture.MostlyArithmetic(t)
	rng := fixture.RNG(1)
	type pair = [2][]int
	broadcasts := []pair{{{}, {}}, {{3}, {}}, {{2, 1}, {3}}, {{20, 3}, {20, 1}}, {{2, 1, 9}, {4, 1}}}
	matrices := []pair{{{3, 3}, {3}}, {{2, 2, 2}, {2, 4}}, {{20, 3, 3}, {20, 3, 1}}, {{1, 1}, {1}}}
	for _, group := range []struct {
		shapes      []pair
		expressions string
	}{
		{broadcasts, `a + b; a - b; a * b; a / (2 + b * b); -a * +b; a**2 * b**3; (2 + a * a)**-2 + b**0 + b**1; (1 + a * a)**0.5 * (1 + b * b)**1.7
			(1 + a * a)**b; 2**a + b; sqrt(1 + a * a) + b; exp(a) * b; log(1 + a * a) * b; log1p(a * a) * b; abs(a) * b; tanh(a) * b; cosh(a) * b
			sin(a) * cos(b); arccosh(2 + a * a) * b; maximum(a, b); minimum(a, b); logaddexp(a, b); a.T.T * b
			sum(a) * b; mean(a * b); norm(a * b); logsumexp(a + b)`},
		{broadcasts[2:], `sum(a * b, axis=0); mean(a + b, axis=-1); norm(a - b, axis=1); logsumexp(a * b, axis=(0, -1)); (a * b)[1]; (a + b)[:, -1]
			(a * b)[:, None] * (a + b)[None]; (a * b)[i]; (a * b)[:, i]; (a + b)[i, 0]; (a * b).T; outer((a * b)[0], (a + b)[1])`},
		{[]pair{{{3}, {3}}, {{4, 3}, {3}}, {{3}, {3, 5}}, {{17, 9}, {9, 3}}, {{2, 4, 3}, {3, 5}}, {{30}, {30, 3}}, {{2, 1, 3, 4}, {5, 4, 6}}, {{4, 1}, {1, 4}}}, "a @ b"},
		{matrices, `trace(a) * sum(b); sum(diag(a)) * b; solve(a + 5 * eye(D), b); inv(a + 5 * eye(D)) @ b; logdet(a + 5 * eye(D)) * sum(b); cholesky(a + 9 * eye(D)) @ b`},
		{matrices[:1], "diag(b) @ a; outer(b, a @ b)"},
	} {
		for _, expression := range strings.FieldsFunc(group.expressions, func(r rune) bool { return r == ';' || r == '\n' }) {
			for _, shapes := range group.shapes {
				for _, moves := range [][2]string{{"", ""}, {" + x", ""}, {"", " * x"}, {" - x", " + x"}} {
					spec := formula.Spec{
						Variables: []formula.Variable{flat("p", shapes[0]...), flat("q", shapes[1]...)},
						Samples:   arrays{"x": fixture.Normal(rng, 11), "i": array.Of([]float64{0, 1, -1, 1, 0, 0, 1, -2, 1, 0, 1}, 11)},
						Constants: arrays{"D": array.Of([]float64{float64(append([]int{1}, shapes[0]...)[len(shapes[0])])})},
						Cost:      fmt.Sprintf("a = p / 2%s / 4\nb = q%s\nsum(sin(0.3 + (%s)))", moves[0], moves[1], expression),
					}
					checkDerivative(t, spec, rng)
				}
			}
		}
	}
}

var withDistances = []formula.Variable{
	{Manifold: "euclidean", Shape: []int{3}}, {Manifold: "positive", Shape: []int{3}},
	{Manifold: "sphere", Shape: []int{4}}, {Manifold: "simplex", Shape: []int{3}}, {Manifold: "hyperbolic", Shape: []int{2}},
	{Manifold: "rotations", Shape: []int{3, 3}}, {Manifold: "rotations", Shape: []int{4, 4}},
	{Manifold: "grassmann", Shape: []int{6, 2}}, {Manifold: "spd", Shape: []int{3, 3}},
}

func TestDistIsTheManifoldsOwn(t *testing.T) {
	rng := fixture.RNG(2)
	for _, v := range withDistances {
		m := fixture.Must(manifold.Named(v.Manifold, v.Shape...))(t).(manifold.Geodesic)
		a, b := randomPoint(t, m, rng), randomPoint(t, m, rng)
		x, y := make([]float64, m.Len()), make([]float64, m.Len())
		if m.Import(x, a) != nil || m.Import(y, b) != nil {
			t.Fatal("a random point was refused")
		}
		spec := formula.Spec{Variables: []formula.Variable{v}, Constants: arrays{"b": array.Of(b, v.Shape...)}, Cost: "dist(a, b)"}
		fixture.Near(t, "the distance on "+v.Manifold, costOf(t, spec, a...), m.Distance(x, y), 1e-9)

		spec.Cost = "dist(a, b)**2"
		at := evaluate(t, fixture.Must(formula.New(t.Context(), spec))(t), b)
		fixture.AtMost(t, "the square and its gradient at zero on "+v.Manifold, at.Cost+floats.Norm(at.Gradient, 2), 1e-12)

		copies := formula.Variable{Name: "P", Manifold: v.Manifold, Shape: append([]int{3}, v.Shape...)}
		samples := arrays{
			"i": array.Of([]float64{0, 1, 2, 0, 1}, 5), "j": array.Of([]float64{1, 2, 0, 2, 0}, 5),
			"s": array.Of(randomPoint(t, fixture.Must(manifold.Named(v.Manifold, append([]int{5}, v.Shape...)...))(t), rng), append([]int{5}, v.Shape...)...),
		}
		for _, cost := range []string{"dist(P[i], P[j])", "dist(P[1], s)", "dist(P[i], s)**2", "sum(dist(P[:, None], P[None])**2)", "sum(dist(P, P[i])**2)"} {
			if strings.HasPrefix(cost, "sum") && (v.Manifold == "euclidean" || v.Manifold == "positive") {
				continue // all the axes belong to one point
			}
			checkDerivative(t, formula.Spec{Variables: []formula.Variable{copies}, Samples: samples, Cost: cost}, rng)
		}
	}
}

func TestKinksHaveFiniteGradients(t *testing.T) {
	for _, cost := range []string{"norm(x)", "sum(abs(x))", "norm(x)**2", "sum(abs(x)**1.5)", "sum(x**2)"} {
		p := fixture.Must(formula.New(t.Context(), formula.Spec{Variables: []formula.Variable{flat("x", 2)}, Cost: cost}))(t)
		e := evaluate(t, p, []float64{0, 0})
		fixture.AtMost(t, cost+" and its gradient", math.Abs(e.Cost)+floats.Norm(e.Gradient, 2), 0)
	}
}
