package solver

import (
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/kernel"
)

// conjugateGradient is R-CG with the Hestenes–Stiefel rule, restarted whenever
// that would not descend.
type conjugateGradient struct {
	descent
	direction []float64
}

func newConjugateGradient(r *run) (stepper, error) {
	d, err := newDescent(r, r.pass)
	return &conjugateGradient{d, r.vector()}, err
}

func (c *conjugateGradient) Step() error {
	gradient := c.here.Gradient
	beta := kernel.Dot(gradient, c.change) / kernel.Dot(c.stride, c.change)
	floats.ScaleTo(c.direction, beta, c.stride)
	floats.Sub(c.direction, gradient)
	if !(beta > 0 && kernel.Dot(gradient, c.direction) < -0.01*c.here.norm*c.here.norm) {
		floats.ScaleTo(c.direction, -1, gradient)
	}
	return c.descend(c.direction, c.guess(c.direction), 0.3)
}
