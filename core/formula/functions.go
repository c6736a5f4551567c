package formula

import (
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/kernel"
)

// function is an operator or a function. Its arguments are called a and b.
//
// Its value is a kernel, a function of matrices, a formula, or a piece of graph that build
// makes. Its derivatives are formulas, one for each argument, in the result y, the gradient
// g with respect to y, and any names in the value. A formula or a build without them is
// differentiated through its parts.
//
// In these formulas a reduction runs over the axes of the call that is being defined, and
// keeps them. Names that begin with _ are for them alone.
type function struct {
	name      string
	arguments int
	// shape, if set, refuses arguments that do not suit. Kernels broadcast theirs.
	shape func(g *graph, args []*node)
	// reduces says that it takes axis=.
	reduces bool

	kernel    kernel.Elementwise
	matrices  func(w *workspace, dst, a, b []float64, d int)
	oneNumber bool // from each matrix
	value     string
	build     func(s *scope, a, b *node) *node

	derivatives []string
}

var functions = map[string]*function{}

func init() {
	for _, f := range []*function{
		{name: "+", arguments: 2, kernel: kernel.Add, derivatives: []string{"g", "g"}},
		{name: "-", arguments: 2, kernel: kernel.Subtract, derivatives: []string{"g", "-g"}},
		{name: "*", arguments: 2, kernel: kernel.Multiply, derivatives: []string{"g * b", "g * a"}},
		{name: "/", arguments: 2, kernel: kernel.Divide, derivatives: []string{"g / b", "(g / b) * -y"}},
		{name: "**", arguments: 2, build: power},
		{name: "@", arguments: 2, build: func(s *scope, a, b *node) *node { return s.matmul(a, b) }},

		{name: "sqrt", arguments: 1, kernel: kernel.Sqrt, derivatives: []string{"g * (0.5 / y)"}},
		{name: "exp", arguments: 1, kernel: kernel.Exp, derivatives: []string{"g * y"}},
		{name: "log", arguments: 1, kernel: kernel.Log, derivatives: []string{"g / a"}},
		{name: "log1p", arguments: 1, value: "u = 1 + a\n log(u) + _ratio(minimum(a, 1) - minimum(u - 1, 1), u)", derivatives: []string{"g / u"}},
		{name: "abs", arguments: 1, kernel: kernel.Abs, derivatives: []string{"g * (2 * _above(a, 0) - 1)"}},
		{name: "tanh", arguments: 1, kernel: kernel.Tanh, derivatives: []string{"g * (1 - y * y)"}},
		{name: "cosh", arguments: 1, value: "t = exp(abs(a))\n 0.5 * t + 0.5 / t", derivatives: []string{"g * (y * tanh(a))"}},
		{name: "sin", arguments: 1, kernel: kernel.Sin, derivatives: []string{"g * cos(a)"}},
		{name: "cos", arguments: 1, kernel: kernel.Cos, derivatives: []string{"-g * sin(a)"}},
		{name: "arccosh", arguments: 1, value: "root = sqrt(a - 1) * sqrt(a + 1)\n log1p(a - 1 + root)", derivatives: []string{"g / root"}},
		{name: "maximum", arguments: 2, kernel: kernel.Maximum, derivatives: []string{"g * _above(a, b)", "g * _above(b, a)"}},
		{name: "minimum", arguments: 2, kernel: kernel.Minimum, derivatives: []string{"g * _above(b, a)", "g * _above(a, b)"}},
		{name: "logaddexp", arguments: 2, value: logAddExp, derivatives: []string{"g * exp(a - y)", "g * exp(b - y)"}},

		{name: "sum", arguments: 1, reduces: true, build: func(s *scope, a, _ *node) *node { return s.sumTo(a, collapsed(a.shape, s.axes), true) }},
		{name: "mean", arguments: 1, reduces: true, value: "sum(a) * (1 / _count(a))"},
		{name: "norm", arguments: 1, reduces: true, value: "sqrt(sum(a * a))", derivatives: []string{"_ratio(g, y) * a"}},
		{name: "logsumexp", arguments: 1, reduces: true, value: logSumExp, derivatives: []string{"(g / total) * terms"}},

		{name: "trace", arguments: 1, shape: squareMatrices, build: func(s *scope, _, _ *node) *node { return s.reduce("sum(a * _eye(a))", 2) }},
		{name: "diag", arguments: 1, shape: vectorOrSquare, build: diagonal},
		{name: "eye", arguments: 1, build: identity},
		{name: "outer", arguments: 2, shape: vectors, build: func(s *scope, a, b *node) *node { return s.apply(functions["*"], s.insert(a, 0), s.insert(b, 1)) }},
		{name: "solve", arguments: 2, shape: squareMatrices, value: "inv(a) @ b"},
		{name: "inv", arguments: 1, shape: squareMatrices, matrices: (*workspace).invert, derivatives: []string{"-_flip(y) @ g @ _flip(y)"}},
		{name: "cholesky", arguments: 1, shape: squareMatrices, matrices: (*workspace).cholesky, derivatives: []string{choleskySlope}},
		{name: "logdet", arguments: 1, shape: squareMatrices, matrices: (*workspace).logDet, oneNumber: true, derivatives: []string{"_matrix(g) * _flip(inv(a))"}},

		{name: "dist", arguments: 2, build: distance},

		{name: "_ratio", arguments: 2, kernel: kernel.Ratio},
		{name: "_above", arguments: 2, kernel: kernel.Above},
		{name: "_power", arguments: 2, kernel: scalar(math.Pow), derivatives: []string{"g * b * a ** (b - 1 + _isZero(b))", "g * y * log(a + _isZero(a))"}},
		{name: "_isZero", arguments: 1, value: "1 - 2 * abs(_above(a, 0) - 0.5)"},
		{name: "_fraction", arguments: 2, value: "exp(b * log(a))", derivatives: []string{"g * (b * a ** (b - 1))", ""}},
		{name: "_root", arguments: 1, value: "sqrt(a)", derivatives: []string{"_ratio(0.5 * g, y)"}},
		{name: "_arctan2", arguments: 2, kernel: scalar(math.Atan2), derivatives: []string{"g * b / (a * a + b * b)", "-g * a / (a * a + b * b)"}},
		{name: "_arcsinh", arguments: 1, value: "root = sqrt(1 + a * a)\n log1p(a + a * a / (1 + root))", derivatives: []string{"g / root"}},
		{name: "_angles", arguments: 1, matrices: (*workspace).squaredAngles, oneNumber: true, derivatives: []string{"_matrix(g) * _anglesSlope(a)"}},
		{name: "_anglesSlope", arguments: 1, matrices: (*workspace).squaredAnglesSlope},
		{name: "_whitenedLog", arguments: 2, matrices: (*workspace).whitenedLog},
		{name: "_spdSquare", arguments: 2, value: spdSquare, derivatives: spdSquareSlopes},
		{name: "_largest", arguments: 1, build: func(s *scope, a, _ *node) *node {
			return s.add(&node{kind: reduction, inputs: []*node{a}, shape: collapsed(a.shape, s.axes), batched: a.batched})
		}},
		{name: "_count", arguments: 1, build: func(s *scope, a, _ *node) *node {
			return s.number(countOf(a.shape) / countOf(collapsed(a.shape, s.axes)))
		}},
		{name: "_like", arguments: 2, build: func(s *scope, a, b *node) *node { return s.like(a, b) }},
		{name: "_matrix", arguments: 1, build: func(s *scope, a, _ *node) *node { return s.insert(s.insert(a, 0), 0) }},
		{name: "_eye", arguments: 1, build: func(s *scope, a, _ *node) *node { return s.mask(last(a.shape), 1, 0) }},
		{name: "_lower", arguments: 1, build: func(s *scope, a, _ *node) *node { return s.mask(last(a.shape), 0.5, 1) }},
		{name: "_flip", arguments: 1, build: func(s *scope, a, _ *node) *node {
			n := len(a.shape)
			return s.arrange(a, append(upTo(n-2), n-1, n-2)...)
		}},
	} {
		functions[f.name] = f
	}
}

// A finite shift keeps infinite terms from giving NaN.
const (
	logAddExp = `top = maximum(a, b)
		top + log1p(exp(minimum(a, b) - minimum(maximum(top, -1e308), 1e308)))`
	logSumExp = `top = minimum(maximum(_largest(a), -1e308), 1e308)
		terms = exp(a - top)
		total = sum(terms)
		top + log(total)`
	choleskySlope = `w = inv(y)
		p = _flip(w) @ (_flip(y) @ g * _lower(y)) @ w
		0.5 * (p + _flip(p))`
)

// scalar makes a kernel of a function that has no vector code.
func scalar(f func(a, b float64) float64) kernel.Elementwise {
	return func(dst, a, b []float64, aStep, bStep, n int) {
		for i := range n {
			dst[i] = f(a[i*aStep], b[i*bStep])
		}
	}
}

func last(shape []int) int { return shape[len(shape)-1] }

func squareMatrices(g *graph, args []*node) {
	if shape := args[0].shape; len(shape) < 2 || shape[len(shape)-2] != last(shape) {
		g.fail(fault.BadFormula, "%s needs a square matrix, or a stack of them, not the shape %s", g.at.name, describe(shape))
	}
}

func vectorOrSquare(g *graph, args []*node) {
	if len(args[0].shape) != 1 {
		squareMatrices(g, args)
	}
}

func vectors(g *graph, args []*node) {
	a, b := args[0].shape, args[1].shape
	fits := len(a) > 0 && len(b) > 0
	if fits {
		_, fits = broadcast(a[:len(a)-1], b[:len(b)-1])
	}
	if !fits {
		g.fail(fault.BadFormula, "%s needs two vectors, or stacks of them that match, not the shapes %s and %s", g.at.name, describe(a), describe(b))
	}
}

// power multiplies out small whole exponents, which is quicker and exact in sign.
func power(s *scope, a, b *node) *node {
	const mostMultiplied = 64
	p, known := b.literal()
	switch whole := p == math.Trunc(p); {
	case !known || (whole && math.Abs(p) > mostMultiplied):
		return s.evaluate("_power(a, b)")
	case p == 0:
		return s.expand(s.number(1), a.shape)
	case p == 1:
		return a
	case p == 0.5:
		return s.evaluate("sqrt(a)")
	case !whole:
		return s.evaluate("_fraction(a, b)")
	case p < 0:
		return s.evaluate("1 / a ** -b")
	case int(p)%2 == 1:
		return s.evaluate("a * a ** (b - 1)")
	default:
		return s.evaluate("half = a ** (b / 2)\n half * half")
	}
}

// diagonal makes a matrix of a vector, and a vector of each matrix.
func diagonal(s *scope, a, _ *node) *node {
	if len(a.shape) == 1 {
		return s.evaluate("a * _eye(a)")
	}
	s.names["a"] = s.evaluate("a * _eye(a)")
	return s.reduce("sum(a)", 1)
}

func identity(s *scope, a, _ *node) *node {
	d, _ := a.literal()
	if !(d >= 1 && d == math.Trunc(d)) {
		s.fail(fault.BadFormula, "eye needs a fixed whole number from 1 up, such as eye(3)")
	}
	return s.mask(int(min(d, maxNumbers)), 1, 0)
}

// call applies a function. A reduction's result keeps the axes that it ran over.
func (g *graph) call(f *function, args []*node, axes []int) *node {
	if f.shape != nil {
		f.shape(g, args)
	}
	s := g.definition(args, axes)
	switch {
	case f.kernel != nil:
		return g.apply(f, args...)
	case f.matrices != nil:
		return g.eachMatrix(f, args)
	case f.build != nil:
		return f.build(s, args[0], args[len(args)-1])
	}
	value := s.evaluate(f.value)
	if f.derivatives == nil || !slices.ContainsFunc(args, func(n *node) bool { return n.varies }) {
		return value
	}
	return g.add(&node{kind: alias, function: f, inputs: append([]*node{value}, args...), shape: value.shape, batched: value.batched, scope: s})
}

// definition returns a scope for the formulas of the table.
func (g *graph) definition(args []*node, axes []int) *scope {
	return &scope{graph: g, names: map[string]*node{"a": args[0], "b": args[len(args)-1]}, axes: axes, internal: true}
}

// reduce evaluates a definition over the last few axes of a, and drops them.
func (s *scope) reduce(text string, count int) *node {
	s.axes = upTo(len(s.names["a"].shape))[len(s.names["a"].shape)-count:]
	return s.squeeze(s.evaluate(text), s.axes...)
}
