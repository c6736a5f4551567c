package problem

import (
	"context"
	"errors"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
)

// FirstPoint imports matrix if it is not nil. Otherwise it asks a [Starter], or
// else steps at random from the identity, whose symmetry often makes it a saddle.
func FirstPoint(ctx context.Context, p Problem, matrix []float64, rng *rand.Rand) ([]float64, error) {
	m := p.Manifold()
	rows, cols := m.Shape()
	x := make([]float64, m.Len())
	if matrix != nil {
		if len(matrix) != rows*cols {
			return nil, fault.New(fault.BadShape, "start must be %d×%d, but it has %d numbers", rows, cols, len(matrix))
		}
		err := m.Import(x, matrix)
		if refusal, ok := errors.AsType[*fault.Error](err); ok {
			err = fault.New(fault.BadOption, "start is not a valid point: %s", refusal.Message)
		}
		return x, err
	}
	if starter, ok := p.(Starter); ok {
		return x, starter.Start(ctx, x, rng)
	}

	identity, origin, v := make([]float64, rows*cols), make([]float64, len(x)), make([]float64, len(x))
	dense.Identity(identity, cols)
	if err := m.Import(origin, identity); err != nil {
		return nil, fault.New(fault.BadOption, "this manifold does not hold the identity; give a start")
	}
	manifold.RandomTangent(m, v, origin, rng)
	floats.Scale(1/max(dense.Norm(v), 1), v)
	m.Retract(x, origin, v)
	return x, nil
}
