//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/pca"
)

func principalComponents(c *call, in *arguments) (any, error) {
	samples := in.inputArray("samples")
	options := readPcaSettings(in)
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
		fields["scale"], fields["constant"] = summary.Scale, summary.Constant
	}
	return fields, nil
}

func transform(c *call, in *arguments) (any, error) {
	fit := problem.Summary{Components: in.inputArray("components"), Mean: in.inputArray("mean").Data, Scale: in.inputArray("scale").Data}
	fit.Constant = intsFromJS(in.input("constant"))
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
