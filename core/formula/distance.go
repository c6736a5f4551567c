package formula

import (
	"slices"

	"github.com/riemopt/riemopt/core/fault"
)

// geometry is how a formula measures on a manifold.
type geometry struct {
	// axes is the number that belong to one point, or 0 for all.
	axes     int
	distance string
}

// Each is written so that it stays accurate, and its square smooth, where a meets b.
var geometries = map[string]geometry{
	"euclidean":  {0, "norm(a - b)"},
	"positive":   {0, "norm(log(a / b))"},
	"sphere":     {1, "2 * _arctan2(norm(a - b), norm(a + b))"},
	"simplex":    {1, "4 * _arctan2(norm(sqrt(a) - sqrt(b)), norm(sqrt(a) + sqrt(b)))"},
	"hyperbolic": {1, "2 * _arcsinh(norm(a - b) / sqrt((1 - sum(a * a)) * (1 - sum(b * b))))"},
	"rotations":  {2, "e = a - b\n _matrix(2 * _root(_angles(_flip(e) @ e / 4)))"},
	"grassmann":  {2, "e = a - b @ solve(_flip(b) @ b, _flip(b) @ a)\n _matrix(_root(_angles(_flip(e) @ e)))"},
	"spd":        {2, "_root(_spdSquare(a, b))"},
	"stiefel":    {2, ""},
}

const spdSquare = `w = inv(cholesky(a))
	s = _whitenedLog(w, b)
	sum(s * s)`

// The samples' logarithms are added up before they are unwhitened.
var spdSquareSlopes = []string{
	"-2 * _flip(w) @ _like(g * s, w) @ w",
	"v = inv(cholesky(b))\n -2 * _flip(v) @ _like(g * _whitenedLog(v, a), v) @ v",
}

func distance(s *scope, a, b *node) *node {
	measure, found := geometries[a.on]
	switch {
	case !found:
		s.fail(fault.BadFormula, "dist measures on the manifold of its first argument, which must be a variable or a row of one")
	case measure.distance == "":
		s.fail(fault.BadFormula, "there is no closed form for dist on %s; use norm(a - b)", a.on)
	case measure.axes == 0:
		measure.axes = len(a.shape)
	}
	whole, fits := broadcast(a.shape, b.shape)
	if !fits || len(b.shape) < measure.axes || !slices.Equal(a.shape[len(a.shape)-measure.axes:], b.shape[len(b.shape)-measure.axes:]) {
		s.fail(fault.BadFormula, "dist needs points of one size, not the shapes %s and %s", describe(a.shape), describe(b.shape))
	}
	withAllAxes := func(n *node) *node {
		return s.expand(n, slices.Concat(slices.Repeat([]int{1}, len(whole)-len(n.shape)), n.shape))
	}
	s.names["a"], s.names["b"] = withAllAxes(a), withAllAxes(b)
	return s.reduce(measure.distance, measure.axes)
}
