package formula_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/fixture"
)

// firstError is that of compiling, or else of evaluating at a point.
func firstError(ctx context.Context, spec formula.Spec, point []float64) error {
	p, err := formula.New(ctx, spec)
	if err != nil {
		return err
	}
	return p.Evaluate(ctx, &problem.Evaluation{Gradient: make([]float64, len(point))}, point)
}

// checkRefusal wants the place as line:column, or empty for any. It returns the samples that are blamed.
func checkRefusal(t *testing.T, spec formula.Spec, code fault.Code, place, words string) (samples []int) {
	t.Helper()
	err := firstError(t.Context(), spec, smallPoint)
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		t.Errorf("%.60q gave %v, want a refusal", spec.Cost, err)
		return nil
	}
	placed := place == "" || (place == fmt.Sprint(refusal.Line, ":", refusal.Column) &&
		strings.HasPrefix(refusal.Message, fmt.Sprintf("line %d, column %d: ", refusal.Line, refusal.Column)))
	if refusal.Code != code || !placed || !strings.Contains(refusal.Message, words) {
		t.Errorf("%.60q gave %v %q, want %v at %s with %q", spec.Cost, refusal.Code, refusal.Message, code, place, words)
	}
	return refusal.Indices
}

var mistakes = [][3]string{
	{"y = x\nsum(y + row)", "2:7", "(3,) and (2,)"},
	{"y = x\r\n\r\n\tsum(y @ A)", "3:8", "(3,) and (2, 3)"},
	{"y = x\rsum(y @ A)", "2:7", "(3,) and (2, 3)"},
	{"sum(θ * x +\n  maximum(x, S))", "2:3", "maximum cannot match the shapes (3,) and (2, 2)"},
	{"θ * x @ 2", "1:7", "use * with a number"},
	{"sum(solve(S, x))", "1:5", "(2, 2) and (3,)"},
	{"logdet(A * x)", "1:1", "square matrix"},
	{"sum(outer(x, 2))", "1:5", "two vectors"},
	{"sum(x) * esp", "1:10", "did you mean eps?"},
	{"sum(x) * Row", "1:10", "did you mean row?"},
	{"sum(x) * pi", "1:10", "there is no name pi"},
	{"sum(sqr(x))", "1:5", "did you mean sqrt?"},
	{"_ratio(x, x)", "1:1", "there is no function"},
	{"y = x\n  y * 2", "2:3", "must be one number, but its shape is (3,)"},
	{"sum(row)", "1:1", "no variable"},
	{" # nothing", "1:11", "empty"},
	{"sum(x", "1:4", "never closed"},
	{"x[0", "1:2", "never closed"},
	{"sum(x))", "1:7", `found ")"`},
	{"sum(x) +\n1", "1:9", "the end of the line"},
	{"sum(x)\n+ eps", "1:1", "brackets"},
	{"cost = sum(x**2)\n  + eps * norm(x)", "2:3", "brackets"},
	{"cost = sum(x**2)\n  - eps * norm(x)", "2:3", "brackets"},
	{"x[3]", "1:3", "3 is no index"},
	{"x[-4]", "1:3", "-4 is no index"},
	{"x[0.5]", "1:3", "0.5 is no index"},
	{"x[0, 0]", "1:6", "too many indices"},
	{"x[x[0]]", "1:3", "one whole number"},
	{"sum(x[row])", "1:7", "one whole number"},
	{"sum(x[0:2])", "1:7", "no ranges"},
	{"sum(x[:2])", "1:7", "no ranges"},
	{"sum(x[::-1])", "1:7", "no ranges"},
	{"sum(x, axis=1)", "1:13", "(3,)"},
	{"sum(A * x, axis=(0, -2))", "1:21", "once each"},
	{"sum(x, keepdims=True)", "1:8", "no option keepdims"},
	{"sum(norm(A * x, 1))", "1:17", "sum(abs(x))"}, // NumPy reads that as the order, not the axis
	{"norm(x, 2)", "1:9", "axis="},
	{"maximum(x)", "1:1", "two arguments"},
	{"sum(eye(x))", "1:5", "whole number"},
	{"dist(2 * x, x)", "1:1", "a variable or a row of one"},
	{"dist(x, row)", "1:1", "(3,) and (2,)"},
	{"np.sum(x)", "1:1", "without np."},
	{"math.log(x[0])", "1:1", "without math."},
	{"x.sum()", "1:3", "sum(x)"},
	{"sum(x^2)", "1:6", "**"},
	{"sum(x²)", "1:6", "**"},
	{"x' * x", "1:2", ".T"},
	{"x’ * x", "1:2", ".T"},
	{"“sum(x)”", "1:1", "quotes"},
	{"sum(x − 1)", "1:7", "keyboard's -"},
	{"–sum(x)", "1:1", "keyboard's -"},
	{"2 × sum(x)", "1:3", "*"},
	{"sum(|x|)", "1:5", "abs"},
	{"sum(2x)", "1:5", "*"},
	{"2(x[0])", "1:1", "*"},
	{"x(0)", "1:1", "x[0]"},
	{"x[0] * 1e999", "1:8", "too large"},
}

func TestMistakesAreNamedAndPlaced(t *testing.T) {
	for _, m := range mistakes {
		checkRefusal(t, small(m[0]), fault.BadFormula, m[1], m[2])
	}
}

func TestAMisspellingThatBecameTheVariableIsNamed(t *testing.T) {
	spec := small("esp * sum(x)")
	spec.Variables[0].Name = ""
	checkRefusal(t, spec, fault.BadFormula, "1:11", "esp was taken to be the variable")
}

func TestTheFirstOperationThatIsNotFiniteIsNamed(t *testing.T) {
	for _, c := range []struct {
		cost, place, words string
		code               fault.Code
		samples            []int
	}{
		{"y = x * 2\nsum(exp(log(y)))", "2:9", "log gave NaN", fault.NaN, nil},
		{"sum(sqrt(x)) * row[0]", "1:5", "sqrt gave NaN;", fault.NaN, nil},
		{"sum(row**0.3) * x[0]", "1:8", "** gave NaN for sample 2", fault.NaN, []int{2}},
		{"x[0] / (row[0] - 7)", "1:6", "/ gave infinity for sample 3", fault.Infinite, []int{3}},
		{"sqrt(x[0] - 2)", "1:1", "the derivative of sqrt", fault.Infinite, nil},
		{"sqrt(maximum(x[1], 0))", "1:1", "the derivative of sqrt", fault.Infinite, nil},
		{"log(1 + exp(row[0] * 60 * x[0]))", "1:9", "exp gave infinity for sample 3", fault.Infinite, []int{3}},
		{"sum(cholesky(S * x[1]))", "1:5", "cholesky gave NaN", fault.NaN, nil},
		{"x[row[0]]", "1:3", "for sample 1", fault.BadShape, []int{1}},
		{"x[i / 2]", "1:3", "for sample 1", fault.BadShape, []int{1}},
		{"x[A[1, 1]]", "1:3", "the index", fault.BadShape, nil},
		{"A[i + 1][2] * x[0]", "1:3", "for sample 2", fault.BadShape, []int{2}},
		{"(stack * row * x[0])[i + 1][1, 1]", "1:22", "for sample 2", fault.BadShape, []int{2}},
	} {
		if got := checkRefusal(t, small(c.cost), c.code, c.place, c.words); !slices.Equal(got, c.samples) {
			t.Errorf("%s blames the samples %v, want %v", c.cost, got, c.samples)
		}
	}
}

func TestAMissingValueIsFoundAmongManySamples(t *testing.T) {
	spec := small("sum(tanh(row * x))")
	spec.Samples = arrays{"row": fixture.Normal(fixture.RNG(1), 20_000, 3)}
	spec.Samples["row"].Item(12_345)[1], spec.Samples["row"].Item(19_000)[0] = math.NaN(), math.NaN()
	checkRefusal(t, spec, fault.NaN, "", "samples.row holds NaN for sample 12345")
}

func TestAGrassmannCostMustDependOnlyOnTheSpan(t *testing.T) {
	spec := formula.Spec{
		Variables: []formula.Variable{flat("w", 2), {Name: "U", Manifold: "grassmann", Shape: []int{5, 2}}},
		Samples:   arrays{"x": fixture.Normal(fixture.RNG(1), 500, 5)},
	}
	for _, cost := range []string{"sum(abs(s))", "s[0]**2", "(s @ w)**2", "1e-12 * sum(s**4)", "1000 + sum(s**4)"} {
		spec.Cost = "s = x @ U\n" + cost
		checkRefusal(t, spec, fault.BadFormula, "2:1", "depends on the basis of U")
	}
	for _, cost := range []string{"norm(x - U @ s)", "1e12 * sum(s**2)", "sum(s**2) - x @ U @ s", "trace(U.T @ U) - 2", "logdet(eye(2) + outer(s, s)) + w @ w"} {
		spec.Cost = "s = x @ U\n" + cost
		if _, err := formula.New(t.Context(), spec); err != nil {
			t.Errorf("%s: %v", cost, err)
		}
	}
}

func TestLimitsAreRefused(t *testing.T) {
	fixture.MostlyArithmetic(t)
	for _, c := range [][2]string{
		{"sum(x)" + strings.Repeat(" ", 1<<16), "65536 bytes"},
		{strings.Repeat("(", 30_000) + "x", "nested up to 200"},
		{strings.Repeat("-", 30_000) + "x[0]", "nested up to 200"},
		{strings.Repeat("x**", 20_000) + "x", "nested up to 200"},
		{strings.Repeat("x[", 20_000), "nested up to 200"},
		{strings.Repeat("x=x**63\n", 8_000) + "sum(x)", "100000 operations"},
		{"sum(x[" + strings.Repeat("None, ", 8) + "])", "8 axes"},
		{"sum(eye(1e300)) * x[0]", "limit"},
		{"sum(exp(outer(wide, wide) * x[0]))", "(20000, 20000)"},
		{"y = outer(wide, wide) * x[0]\nsum(y @ y)", "operations at once"},
	} {
		spec := small(c[0])
		spec.Constants["wide"] = array.Of(make([]float64, 20_000), 20_000)
		checkRefusal(t, spec, fault.TooLarge, "", c[1])
	}
}

func TestLongFormulasWithinTheLimitsWork(t *testing.T) {
	fixture.MostlyArithmetic(t)
	for cost, want := range map[string]float64{
		strings.Repeat("(", 190) + "x[0]" + strings.Repeat(")", 190): 2,
		"x[0]" + strings.Repeat("+x[0]", 2_000):                      4_002,
		"sum((A * x)" + strings.Repeat(".T", 30_001) + ")":           34,
	} {
		fixture.Near(t, cost[:20], costOf(t, small(cost), smallPoint...), want, 0)
	}
}

func TestBadInputsAreRefused(t *testing.T) {
	for words, c := range map[string]struct {
		code  fault.Code
		spoil func(*formula.Spec)
	}{
		"at least one variable": {fault.BadOption, func(s *formula.Spec) { s.Variables = nil }},
		"a name of its own":     {fault.BadOption, func(s *formula.Spec) { s.Variables = append(s.Variables, flat("x", 2)) }},
		"given twice":           {fault.BadOption, func(s *formula.Spec) { s.Constants["x"] = s.Constants["A"] }},
		"cannot be a name":      {fault.BadOption, func(s *formula.Spec) { s.Constants["my data"] = s.Constants["A"] }},
		"has 2 samples":         {fault.BadShape, func(s *formula.Spec) { s.Samples["y"] = s.Constants["A"] }},
		"first axis":            {fault.BadShape, func(s *formula.Spec) { s.Samples["y"] = s.Constants["eps"] }},
		"needs 3 numbers":       {fault.BadShape, func(s *formula.Spec) { s.Constants["c"] = array.Array{Shape: []int{3}} }},
		"8 axes":                {fault.TooLarge, func(s *formula.Spec) { s.Constants["c"] = array.Of([]float64{1}, slices.Repeat([]int{1}, 9)...) }},
	} {
		spec := small("sum(x)")
		c.spoil(&spec)
		checkRefusal(t, spec, c.code, "", words)
	}
}
