package core

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// PCAResult is a solver's result whose Point is a d×r orthonormal basis, with
// the principal components that span it.
type PCAResult struct {
	*solver.Result
	problem.Summary
}

// PCA returns the leading principal components of an n×d table, one sample a row.
func PCA(ctx context.Context, samples array.Array, options problem.PCAOptions, settings solver.Settings) (*PCAResult, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	p, err := problem.NewPCA(ctx, samples, options)
	if err != nil {
		return nil, err
	}
	result, err := minimizeInUnits(ctx, p, settings, p.Unit())
	if err != nil {
		return nil, err
	}
	axes, _ := result.Detail.(problem.Axes)
	return &PCAResult{result, p.Summarise(axes)}, nil
}

// minimizeInUnits solves a quadratic problem whose data was divided by unit,
// taking steps from and giving costs to the caller in the data's own units.
func minimizeInUnits(ctx context.Context, p problem.Problem, settings solver.Settings, unit float64) (*solver.Result, error) {
	restore := func(values ...*float64) {
		for _, v := range values {
			*v = *v * unit * unit
		}
	}
	restore(&settings.Step)
	settings.Decay = settings.Decay / unit / unit
	if give := settings.OnIterate; give != nil {
		settings.OnIterate = func(it solver.Iterate) error {
			restore(&it.Cost, &it.GradNorm, &it.EstimateError)
			return give(it)
		}
	}
	result, err := solver.Minimize(ctx, p, settings)
	if err != nil {
		return nil, err
	}
	restore(&result.Cost, &result.GradNorm)
	for i := range result.History {
		restore(&result.History[i].Cost, &result.History[i].GradNorm)
	}
	for i := range result.Trace {
		restore(&result.Trace[i].Cost, &result.Trace[i].GradNorm, &result.Trace[i].EstimateError)
	}
	return result, nil
}

// Transform returns the n×r scores of an n×d table on fitted components.
func Transform(ctx context.Context, fit problem.Summary, samples array.Array) (array.Array, error) {
	if err := cmp.Or(
		fit.Components.Check("the components", 2, "r×d, as PCA returns them"),
		samples.Check("the samples", 2, "a table, n×d with one sample a row"),
	); err != nil {
		return array.Array{}, err
	}
	n, r, d := samples.Shape[0], fit.Components.Shape[0], fit.Components.Shape[1]
	if len(fit.Mean) != d || (fit.Scale != nil && len(fit.Scale) != d) {
		return array.Array{}, fault.New(fault.BadShape, "the mean and scale must have %d entries, like the components", d)
	}
	if samples.Shape[1] != d {
		return array.Array{}, fault.New(fault.BadShape,
			"the samples have %d columns, but the components were fitted on %d", samples.Shape[1], d)
	}
	scores, err := array.Zeros(n, r)
	if err != nil {
		return scores, err
	}

	factor := slices.Repeat([]float64{1}, d)
	if fit.Scale != nil {
		floats.Div(factor, fit.Scale)
	}
	grain := problem.PCAGrain(d, r)
	shards := parallel.New(n, grain, nil)
	scratch := make([][]float64, shards.Workers())
	squares, err := shards.Sum(ctx, 1, func(c parallel.Chunk, out []float64) {
		rows, block := dense.Resize(scratch[c.Worker], (c.Hi-c.Lo)*d), scores.Data[c.Lo*r:c.Hi*r]
		scratch[c.Worker] = rows
		kernel.Centre(rows, samples.Data[c.Lo*d:c.Hi*d], fit.Mean, factor)
		dense.Mul(block, dense.View(rows, c.Hi-c.Lo, d), dense.View(fit.Components.Data, r, d).T())
		out[0] += kernel.Dot(block, block)
	})
	if err == nil && !dense.Finite(squares[0]) {
		err = samples.CheckFinite("row")
	}
	return scores, err
}
