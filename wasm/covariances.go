//go:build js && wasm

package main

import "github.com/riemopt/riemopt/core"

func covariances(c *call, in *arguments) (any, error) {
	signal := in.inputArray("samples")
	options := readCovarianceSettings(in)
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
