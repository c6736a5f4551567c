//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/centroid"
)

func solveCentroid(c *call, in *arguments) (any, error) {
	matrices, weights := in.inputArray("samples"), in.array("weights")
	if len(weights.Shape) > 1 {
		in.fail(fault.BadWeights, "weights must be a flat list, but their shape is %v", weights.Shape)
	}
	options := readCentroidSettings(in)
	options.Weights = weights.Data
	team := c.team(in)
	settings := c.settings(in, lastAxis(matrices), lastAxis(matrices))
	if err := in.done(); err != nil {
		return nil, err
	}
	result, rank, err := centroid.Solve(c, matrices, options, team, settings)
	if err != nil {
		return nil, err
	}
	fields := resultObject(result)
	fields["rank"] = rank
	return fields, nil
}
