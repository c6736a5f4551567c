//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/pca"
)

func centroid(c *call, in *arguments) (any, error) {
	matrices, weights := in.inputArray("samples"), in.array("weights")
	if len(weights.Shape) > 1 {
		in.fail(fault.BadWeights, "weights must be a flat list, but their shape is %v", weights.Shape)
	}
	options := problem.CentroidOptions{Weights: weights.Data, Shrinkage: in.number("shrinkage", 0), Team: c.team(in)}
	settings := c.settings(in, lastAxis(matrices), lastAxis(matrices))
	if err := in.done(); err != nil {
		return nil, err
	}
	result, err := core.Centroid(c, matrices, options, settings)
	if err != nil {
		return nil, err
	}
	fields := resultObject(result.Result)
	fields["rank"] = result.Rank
	return fields, nil
}

func principalComponents(c *call, in *arguments) (any, error) {
	samples := in.inputArray("samples")
	options := problem.PCAOptions{
		Rank:      in.required("rank", "the number of components"),
		Uncentred: !in.flag("center", true),
		Scale:     in.flag("scale", false),
	}
	team := c.team(in)
	settings := c.settings(in, lastAxis(samples), options.Rank)
	if err := in.done(); err != nil {
		return nil, err
	}
	result, summary, err := pca.Fit(c, samples, options, settings, team)
	if err != nil {
		return nil, err
	}
	fields := resultObject(result)
	fields["components"], fields["mean"] = summary.Components, summary.Mean
	fields["explainedVariance"], fields["explainedVarianceRatio"] = summary.ExplainedVariance, summary.ExplainedVarianceRatio
	if summary.Scale != nil {
		fields["scale"] = summary.Scale
	}
	return fields, nil
}

func transform(c *call, in *arguments) (any, error) {
	fit := problem.Summary{Components: in.inputArray("components"), Mean: in.inputArray("mean").Data, Scale: in.inputArray("scale").Data}
	samples := in.inputArray("samples")
	if err := in.done(); err != nil {
		return nil, err
	}
	return pca.Transform(c, fit, samples)
}

func lastAxis(a array.Array) int {
	if len(a.Shape) == 0 {
		return 0
	}
	return a.Shape[len(a.Shape)-1]
}
