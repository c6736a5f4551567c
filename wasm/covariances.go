//go:build js && wasm

package main

import "github.com/riemopt/riemopt/core"

func covariances(c *call, in *arguments) (any, error) {
	signal := in.inputArray("samples")
	options := core.CovarianceOptions{
		Window:    in.required("window", "the number of time points in each covariance"),
		Step:      in.integer("step", 1, 0),
		Shrinkage: in.number("shrinkage", 0),
	}
	if err := in.done(); err != nil {
		return nil, err
	}
	matrices, err := core.Covariances(c, signal, options)
	if err != nil {
		return nil, err
	}
	result := toJS(matrices)
	result.Set("precision", matrices.Precision)
	return result, nil
}
