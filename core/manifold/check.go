package manifold

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/misuse"
)

// Claims are the properties, beyond those of every [Manifold], that [Check] is to test.
type Claims struct {
	// SecondOrder: Retract agrees with Exp up to third-order terms.
	SecondOrder bool
	// Isometric: Transport keeps lengths.
	Isometric bool
}

// Check tests the identities of [Manifold], and of each optional interface that m
// has, at the point x along random directions. It returns every one that fails,
// with the size of the miss. x should be well conditioned, and m not a single point.
func Check(m Manifold, x []float64, claims Claims, rng *rand.Rand) error {
	switch {
	case misuse.IsNil(m):
		return fault.New(fault.BadOption, "the manifold is nil")
	case rng == nil:
		return fault.New(fault.BadOption, "the random generator is nil")
	case len(x) != m.Len():
		return fault.New(fault.BadShape, "a point of this manifold has %d coordinates, not %d; Import makes one from a matrix", m.Len(), len(x))
	}
	c := checker{m: m, x: x, rng: rng}
	v, w := c.unitTangent(), c.unitTangent()
	c.retraction(v)
	c.transport(v, w, claims.Isometric)
	c.gradient(v)
	if g, ok := m.(Geodesic); ok {
		c.geodesics(g, v, claims.SecondOrder)
	}
	c.optional(v, w)
	return errors.Join(c.failures...)
}

const roundingAllowance = 1e-10

type checker struct {
	m        Manifold
	x        []float64
	rng      *rand.Rand
	failures []error
}

func (c *checker) retraction(v []float64) {
	c.same("Project is idempotent", v, c.apply(c.m.Project, c.x, v))
	c.same("Retract(x, 0) = x", c.x, c.along(c.m.Retract, v, 0))

	const h = 1e-5
	velocity := c.export(c.along(c.m.Retract, v, h))
	floats.Sub(velocity, c.export(c.along(c.m.Retract, v, -h)))
	floats.Scale(1/(2*h), velocity)
	c.near("Retract leaves with velocity v, by Tangent", 0, floats.Distance(v, c.apply(c.m.Tangent, c.x, velocity), 2), 1e-8)

	matrix := c.export(c.along(c.m.Retract, v, 0.7))
	back := make([]float64, len(c.x))
	if err := c.m.Import(back, matrix); err != nil {
		c.failures = append(c.failures, fmt.Errorf("Retract stays on the manifold: %w", err))
	}
	c.same("Export(Import(matrix)) = matrix after Retract", matrix, c.export(back))
}

func (c *checker) transport(v, w []float64, isometric bool) {
	y := c.along(c.m.Retract, v, 0.7)
	carry := func(to, u []float64) []float64 {
		return c.apply(func(dst, from, u []float64) { c.m.Transport(dst, from, to, u) }, c.x, u)
	}
	carried := carry(y, w)
	c.same("Transport to x itself is the identity", w, carry(c.x, w))
	c.same("Transport gives a tangent", c.apply(c.m.Project, y, carried), carried)
	c.same("Transport is linear",
		floats.AddScaledTo(slices.Clone(w), carried, 2, carry(y, v)),
		carry(y, floats.AddScaledTo(slices.Clone(w), w, 2, v)))
	length := floats.Norm(carried, 2)
	c.near("Transport does not lengthen", 1, max(length, 1), roundingAllowance)
	if isometric {
		c.near("Transport is isometric", 1, length, roundingAllowance)
	}
}

// gradient differentiates a random linear function along the retraction, which
// ties together Gradient, Export, the metric and the retraction's first order.
func (c *checker) gradient(v []float64) {
	euclidean := c.export(c.x)
	scale := floats.Norm(euclidean, 2)
	for i := range euclidean {
		euclidean[i] = c.rng.NormFloat64() / scale
	}
	const h = 1e-5
	at := func(t float64) float64 { return floats.Dot(euclidean, c.export(c.along(c.m.Retract, v, t))) }
	slope := floats.Dot(c.apply(c.m.Gradient, c.x, euclidean), v)
	c.near("Gradient gives the slope along Retract", (at(h)-at(-h))/(2*h), slope, 1e-8)
}

func (c *checker) geodesics(g Geodesic, v []float64, secondOrder bool) {
	// A long geodesic need not be the shortest path.
	length, y := 1.0, c.along(g.Exp, v, 1)
	for length > 1e-3 && g.Distance(c.x, y) < length*(1-roundingAllowance) {
		length /= 4
		y = c.along(g.Exp, v, length)
	}
	back := c.apply(g.Log, c.x, y)
	c.same("Log(x, Exp(x, v)) = v", v, floats.ScaleTo(back, 1/length, back))
	c.near("Distance(x, Exp(x, v)) = ‖v‖", 1, g.Distance(c.x, y)/length, roundingAllowance)
	c.near("Distance is symmetric", g.Distance(c.x, y), g.Distance(y, c.x), roundingAllowance)

	const t = 1e-3
	order := 2.0
	if secondOrder {
		order = 3
	}
	c.near(fmt.Sprintf("Retract meets Exp to O(t^%g)", order),
		0, g.Distance(c.along(g.Exp, v, t), c.along(g.Retract, v, t)), 10*math.Pow(t, order))
}

func (c *checker) unitTangent() []float64 {
	v := make([]float64, len(c.x))
	RandomTangent(c.m, v, c.x, c.rng)
	floats.Scale(1/floats.Norm(v, 2), v)
	return v
}

func (c *checker) apply(f func(dst, x, v []float64), x, v []float64) []float64 {
	dst := make([]float64, len(c.x))
	f(dst, x, v)
	return dst
}

func (c *checker) along(move func(dst, x, v []float64), v []float64, t float64) []float64 {
	return c.apply(move, c.x, floats.ScaleTo(slices.Clone(v), t, v))
}

func (c *checker) export(x []float64) []float64 {
	rows, cols := c.m.Shape()
	matrix := make([]float64, rows*cols)
	c.m.Export(matrix, x)
	return matrix
}

func (c *checker) same(identity string, want, got []float64) {
	if miss := floats.Distance(want, got, 2); !(miss <= roundingAllowance*max(floats.Norm(want, 2), 1)) {
		c.failures = append(c.failures, fmt.Errorf("%s: expected %.6g, got %.6g, difference %.3g", identity, want, got, miss))
	}
}

func (c *checker) near(identity string, want, got, tolerance float64) {
	if miss := math.Abs(want - got); !(miss <= tolerance) {
		c.failures = append(c.failures, fmt.Errorf("%s: expected %.12g, got %.12g, difference %.3g", identity, want, got, miss))
	}
}
