package core

import (
	"context"
	"runtime"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

// CentroidResult is a solver's result whose Point is the d×d mean.
type CentroidResult struct {
	*solver.Result
	// Rank is that of the mean: below d if the matrices share a null space.
	Rank int
}

// Centroid returns the affine-invariant mean of an n×d×d stack of symmetric
// positive definite matrices.
func Centroid(ctx context.Context, matrices array.Array, options problem.CentroidOptions, settings solver.Settings) (*CentroidResult, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	const large = 1 << 23
	collect := len(matrices.Data) > large
	p, err := problem.NewCentroid(ctx, matrices, options)
	if err != nil {
		return nil, err
	}
	if collect {
		// Wasm memory never shrinks. If the caller has let go of the matrices,
		// collecting now lets the solver reuse their space.
		runtime.GC()
	}
	result, err := solver.Minimize(ctx, p, settings)
	if err != nil {
		return nil, err
	}
	return &CentroidResult{result, p.Rank()}, nil
}
