// Package initial chooses the point where a run or a check begins.
package initial

import (
	"context"
	"errors"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
)

// Problem is the part of a problem.Problem that is needed here.
type Problem interface {
	Manifold() manifold.Manifold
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
