package manifold

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
)

// optional checks the interfaces besides [Geodesic], along the unit tangents v and w.
func (c *checker) optional(v, w []float64) {
	rows, cols := c.m.Shape()
	n, err := array.Len(ShapeOf(c.m)...)
	c.holds("Axes holds as many numbers as Shape", err == nil && n == rows*cols)
	if scaled, ok := c.m.(Scaled); ok {
		c.scale(scaled, v)
	}
	if random, ok := c.m.(Random); ok {
		c.random(random)
	}
	if curved, ok := c.m.(Curved); ok {
		c.hessian(curved, v, w)
	}
}

func (c *checker) scale(scaled Scaled, v []float64) {
	scale := make([]float64, len(c.x))
	dense.Fill(scale, math.NaN())
	scaled.Scale(scale, c.x)
	c.holds("Scale is finite and not negative", !slices.ContainsFunc(scale, func(s float64) bool { return s != 0 && !isPositive(s) }))
	reach := scaled.Reach(v)
	c.holds("Reach is positive", reach > 0)
	c.near("Reach(2v) = Reach(v)/2", 2/reach, 1/scaled.Reach(floats.AddTo(slices.Clone(v), v, v)), roundingAllowance/reach)
}

func (c *checker) random(random Random) {
	x, other, back := make([]float64, len(c.x)), make([]float64, len(c.x)), make([]float64, len(c.x))
	err := random.Random(x, c.rng)
	if err == nil {
		err = random.Random(other, c.rng)
	}
	if err == nil {
		err = c.m.Import(back, c.export(x))
	}
	if err != nil {
		c.failures = append(c.failures, fmt.Errorf("Random draws a point: %w", err))
		return
	}
	c.same("Random draws a point", c.export(x), c.export(back))
	c.holds("Random draws different points", !slices.Equal(x, other))
}

// hessian takes the cost ½⟨a, X⟩² of the exported X. Its Hessian is symmetric and, along
// a geodesic, gives the second derivative.
func (c *checker) hessian(curved Curved, v, w []float64) {
	matrix := c.export(c.x)
	a, velocity := make([]float64, len(matrix)), make([]float64, len(matrix))
	curved.Velocity(velocity, c.x, v)
	c.same("Tangent undoes Velocity", v, c.apply(c.m.Tangent, c.x, velocity))

	// With a made of X and a velocity, the cost ignores the choice of basis to first order.
	curved.Velocity(a, c.x, c.unitTangent())
	floats.AddScaled(a, floats.Norm(a, 2)/(2*max(floats.Norm(matrix, 2), 1e-100)), matrix)
	floats.Scale(1/(floats.Norm(a, 2)*max(floats.Norm(matrix, 2), floats.Norm(velocity, 2))), a)
	times := func(factor float64) []float64 { return floats.ScaleTo(slices.Clone(a), factor, a) }
	apply := func(dst, x, u []float64) {
		curved.Velocity(velocity, x, u)
		curved.Hessian(dst, x, u, times(floats.Dot(a, matrix)), times(floats.Dot(a, velocity)))
	}
	hv := c.apply(apply, c.x, v)
	c.same("Hessian gives a tangent", c.apply(c.m.Project, c.x, hv), hv)
	c.near("Hessian is symmetric", floats.Dot(c.apply(apply, c.x, w), v), floats.Dot(hv, w), roundingAllowance)
	if g, ok := c.m.(Geodesic); ok {
		const h = 1e-4
		cost := func(t float64) float64 { return math.Pow(floats.Dot(a, c.export(c.along(g.Exp, v, t))), 2) / 2 }
		c.near("Hessian gives the second derivative along Exp", (cost(h)-2*cost(0)+cost(-h))/(h*h), floats.Dot(hv, v), 1e-5*max(1, cost(0)))
	}
}

func (c *checker) holds(property string, ok bool) {
	if !ok {
		c.failures = append(c.failures, fmt.Errorf("%s: this does not hold", property))
	}
}
