package core

import (
	"context"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/pca"
)

// PCAResult is a solver's result whose Point is a d×r orthonormal basis, with
// the principal components that span it.
type PCAResult struct {
	*solver.Result
	problem.Summary
}

// PCA returns the leading principal components of an n×d table, one sample a row.
func PCA(ctx context.Context, samples array.Array, options problem.PCAOptions, settings solver.Settings) (*PCAResult, error) {
	result, summary, err := pca.Fit(ctx, samples, options, settings, nil)
	if err != nil {
		return nil, err
	}
	return &PCAResult{result, summary}, nil
}

// Transform returns the n×r scores of an n×d table on fitted components.
func Transform(ctx context.Context, fit problem.Summary, samples array.Array) (array.Array, error) {
	return pca.Transform(ctx, fit, samples)
}
