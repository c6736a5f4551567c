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
	factor, err := factorsOf(fit)
	if err := cmp.Or(checkContext(ctx), err, samples.Check("the samples", 2, "a table, n×d with one sample a row")); err != nil {
		return array.Array{}, err
	}
	n, r, d := samples.Shape[0], fit.Components.Shape[0], fit.Components.Shape[1]
	if samples.Shape[1] != d {
		return array.Array{}, fault.New(fault.BadShape,
			"the samples have %d columns, but the components were fitted on %d", samples.Shape[1], d)
	}
	scores, err := array.Zeros(n, r)
	if err != nil {
		return scores, err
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
		if err == nil && !allFinite(scores.Data) {
			err = fault.New(fault.TooLarge, "the samples are so far from the fitted mean that their scores cannot be represented")
		}
	}
	if err != nil {
		return array.Array{}, err
	}
	return scores, nil
}

// factorsOf checks a fit, which the caller may have put together, and returns
// what each centred column is multiplied by.
func factorsOf(fit problem.Summary) ([]float64, error) {
	if err := fit.Components.Check("the components", 2, "r×d, as PCA returns them"); err != nil {
		return nil, err
	}
	d := fit.Components.Shape[1]
	if len(fit.Mean) != d || (fit.Scale != nil && len(fit.Scale) != d) {
		return nil, fault.New(fault.BadShape, "the mean and scale must have %d entries, like the components", d)
	}
	factor := slices.Repeat([]float64{1}, d)
	if fit.Scale != nil {
		floats.Div(factor, fit.Scale)
	}
	if !allFinite(fit.Components.Data, fit.Mean, fit.Scale, factor) {
		return nil, fault.New(fault.BadOption, "the fit's components, mean and scale must be finite, and the scale not zero, as PCA returns them")
	}
	for _, j := range fit.Constant {
		if j < 0 || j >= d {
			return nil, fault.New(fault.BadShape, "the fit lists column %d as constant, but its columns are 0 to %d", j, d-1)
		}
		factor[j] = 0
	}
	return factor, nil
}

func allFinite(lists ...[]float64) bool {
	for _, list := range lists {
		for _, v := range list {
			if !dense.Finite(v) {
				return false
			}
		}
	}
	return true
}
