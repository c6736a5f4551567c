package formula_test

import (
	"math"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/internal/fixture"
)

// small has the variable x, which is to be at smallPoint, and a few of everything else.
func small(cost string) formula.Spec {
	return formula.Spec{
		Variables: []formula.Variable{flat("x", 3)},
		Samples:   arrays{"i": array.Of([]float64{0, -1, 1, 1}, 4), "row": array.Of([]float64{1, 2, 3, 4, 5, -6, 7, 8}, 4, 2)},
		Constants: arrays{
			"A":     array.Of([]float64{1, 2, 3, 4, 5, 6}, 2, 3),
			"S":     array.Of([]float64{4, 2, 2, 10}, 2, 2),
			"stack": array.Of([]float64{0, 1, 2, 3, 4, 5, 6, 8}, 2, 2, 2),
			"eps":   array.Of([]float64{0.25}),
			"θ":     array.Of([]float64{2}),
			"big":   array.Of([]float64{math.Inf(1)}),
		},
		Cost: cost,
	}
}

var smallPoint = []float64{2, -3, 5}

var knownValues = map[string]float64{
	// Precedence.
	"-x[0]**2": -4, "(-x[0])**2": 4, "x[0]**-1": 0.5, "x[0]**3**2": 512, "x[0]**-x[0]**2": 1.0 / 16, "-2**2 * x[0]": -8, "--x[0] - -+1": 3,
	"x[2] - 2 - 1": 2, "x[0] / 4 / 2": 0.25, "1 / x[0] * 4": 2, "1 + x[0] * 3**2": 19, "x * x @ x": 106, "x @ x**2": 106, "-x @ x": -38,
	"x[1]**3": -27, "x[1]**-3": -1.0 / 27, "x[2]**x[0]": 25, "x[0]**70": 0x1p70, "x[1]**θ": 9, "x[1]**0 + x[0]": 3, "x[0]**(1/3)": math.Cbrt(2),
	// Numbers.
	"x[0] * 1e-3": 0.002, "x[0]*1E+2-1": 199, "x[0] * .5": 1, "x[0] * 5.": 10, "x[0]*1.e1": 20, "x[0]*.5e-1+1": 1.1, "x[0] * 1_000": 2000, "e = 1\nx[0]*e-1": 1,
	// Layout.
	"# first\n\ny = x * 2 # twice (\n\nsum(y) # last\n\n": 8, "y = x * 2\r\nsum(y)\r\n": 8, "y = x # one\ry = y * 2\rsum(y)": 8, "\ty\t=\tx\n\t\tsum( y )": 4,
	"sum(x # all\n  * 2,\n)": 8, "x[\r\n0] \\\r\n + 1": 3, "x[0] \\\n + 1": 3, "\ufeffsum(x)\u00a0+ 1": 5, "y = x; sum(y);": 4,
	"x = x + 1\nx = x * x\ncost = sum(x)": 49, "norm = norm(x)\nnorm**2": 38, "y = sum(x)\n-y": -4,
	// Indices and axes.
	"x[-1]": 5, "x[-3]": 2, "x[1 + 1]": 5, "x[θ]": 5, "x[i]": 0.25, "x[i + 1]": 2.25, "row[i] * x[0]": 3.5, "(A * x)[i, i]": 0.5, "(A * x)[:, -1][0]": 15, "A[1] @ x": 23,
	"(x[:, None] * A.T)[2, 1]": 30, "(x[:, None] - x[None, :])[0, 1]": 5, "stack.T[0, 1, 1] * x[0]": 12, "x.T @ x": 38, "x[A[0, 1]]": 5,
	"sum(A * x, axis=0)[1]": -21, "sum(A * x, axis=-1)[1]": 23, "sum(A * x, 1)[0]": 11, "sum(A * x, axis=None)": 34, "mean(A * x, axis=-2)[2]": 22.5,
	"sum(stack * x[0], axis=(0, 2))[1]": 38, "norm(A * x[0])": 2 * math.Sqrt(91), "norm(A * x, axis=0)[0]": math.Sqrt(68), "sum(x[0])": 2,
	// Matrices.
	"(A @ x)[1]": 23, "(x @ A.T)[0]": 11, "(stack @ A @ x)[1, 0]": 159, "(A @ x @ stack)[1, 0]": 182, "(stack @ stack)[1, 0, 1] * x[0]": 120, "(S @ stack)[1, 1, 0] * x[0]": 136,
	"trace(outer(x, x))": 38, "outer(x, A[0])[1, 2]": -9, "trace(stack * x[0])[1]": 24, "diag(x)[1, 1] + diag(x)[0, 1]": -3, "diag(stack * x[0])[1, 1]": 16, "x @ eye(3) @ x": 38,
	"inv(stack * x[0])[0, 0, 1]": 0.25, "solve(S, A @ x)[0]": 64.0 / 36, "cholesky(S * x[0]**2)[1, 0]": 2, "sum(cholesky(S * x[0]**2))": 12,
	"logdet(S * x[0])": math.Log(144), "logdet(stack * x[0])[0]": math.Log(8),
	// The ends of the range.
	"logsumexp(1000 * x)": 5000, "logsumexp(x - 1e4)": math.Log(math.Exp(2)+math.Exp(-3)+math.Exp(5)) - 1e4, "logaddexp(0, 1000 * x[0])": 2000,
	"logaddexp(0, 100 * x[1])": math.Exp(-300), "logaddexp(-big, x[0])": 2, "minimum(big, x[0])": 2, "log1p(1e-20 * x[0])": 2e-20, "tanh(1e-20 * x[0])": 2e-20,
	"tanh(1e9 * x[1])": -1, "cosh(100 * x[1])": math.Cosh(300), "arccosh(1e200 * x[0])": math.Acosh(2e200), "arccosh(1 + x[0] / 2**40)": math.Acosh(1 + 0x1p-39),
}

func TestValuesAreNumPys(t *testing.T) {
	for cost, want := range knownValues {
		t.Run(cost, func(t *testing.T) { fixture.Near(t, "the cost", costOf(t, small(cost), smallPoint...), want, 1e-13) })
	}
}

func TestAPolynomialHasItsSlopeAtZero(t *testing.T) {
	spec := formula.Spec{Variables: []formula.Variable{flat("x")}, Constants: arrays{"k": array.Of([]float64{0, 1, 2}, 3)}, Cost: "sum(x**k)"}
	e := evaluate(t, fixture.Must(formula.New(t.Context(), spec))(t), []float64{0})
	fixture.Near(t, "the cost", e.Cost, 1, 0)
	fixture.Near(t, "the slope", e.Gradient[0], 1, 0)
}
