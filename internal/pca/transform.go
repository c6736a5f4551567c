package pca

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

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
	grain := Grain(d, r)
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
