package core

import (
	"context"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/centroid"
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
	result, rank, err := centroid.Solve(ctx, matrices, options, nil, settings)
	if err != nil {
		return nil, err
	}
	return &CentroidResult{result, rank}, nil
}
