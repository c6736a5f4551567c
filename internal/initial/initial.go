// Package initial begins a run or a gradient check: it vets the problem, and chooses the first point.
package initial

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/misuse"
)

// Problem is the part of a problem.Problem that is needed here.
type Problem interface {
	Manifold() manifold.Manifold
	Samples() int
}

// Check reports a problem that is not fit to be evaluated.
func Check(p Problem) error {
	if misuse.IsNil(p) {
		return fault.New(fault.BadOption, "the problem is nil")
	}
	if own, ok := p.(interface{ Misuse() error }); ok && own.Misuse() != nil {
		return own.Misuse()
	}
	m := p.Manifold()
	if misuse.IsNil(m) {
		return fault.New(fault.BadOption, "the problem has no manifold; in a Func, set On")
	}
	if rows, cols := m.Shape(); min(rows, cols, m.Len()) < 1 {
		return fault.New(fault.BadShape, "the manifold's sizes must be positive, but its Shape is %d×%d and its Len %d", rows, cols, m.Len())
	}
	if p.Samples() < 1 {
		return fault.New(fault.BadOption, "a problem needs at least one sample, not %d", p.Samples())
	}
	return nil
}

type starter interface {
	Start(ctx context.Context, x []float64, rng *rand.Rand) error
}

// Point imports matrix if it is not nil. Otherwise it asks a problem.Starter, or
// else draws a point: near the identity, if that is one.
func Point(ctx context.Context, p Problem, matrix []float64, rng *rand.Rand) ([]float64, error) {
	m := p.Manifold()
	rows, cols := m.Shape()
	x := make([]float64, m.Len())
	if matrix != nil {
		if len(matrix) != rows*cols {
			return nil, fault.New(fault.BadShape, "start must have the shape %v, but it has %d numbers", manifold.ShapeOf(m), len(matrix))
		}
		err := m.Import(x, matrix)
		if _, ok := errors.AsType[*fault.Error](err); ok {
			err = fault.New(fault.BadOption, "start is not a valid point: %s", err)
		}
		return x, err
	}
	if own, ok := p.(starter); ok {
		return x, own.Start(ctx, x, rng)
	}

	if len(manifold.ShapeOf(m)) == 2 && manifold.NearIdentity(m, x, rng) == nil {
		return x, nil
	}
	return x, manifold.RandomPoint(m, x, rng)
}
