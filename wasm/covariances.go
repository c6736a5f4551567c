//go:build js && wasm

package main

import (
	"syscall/js"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/kernel"
)

func covariances(c *call, in *arguments) (any, error) {
	signal := in.inputArray("samples")
	options := readCovarianceSettings(in)
	options.Gaps = intsFromJS(in.input("gaps"))
	if err := in.done(); err != nil {
		return nil, err
	}
	matrices, err := core.Covariances(c, signal, options)
	if err != nil {
		return nil, err
	}
	result := toJS(matrices)
	result.Set("precision", matrices.Precision)
	if noise := matrices.Noise; noise != nil {
		variances := toJS(array.Of(noise.Variances, matrices.Shape[:2]...))
		variances.Set("window", noise.Window)
		result.Set("noise", variances)
	}
	return result, nil
}

func noiseFromJS(v js.Value) *array.Noise {
	bytes := v.Get("bytes")
	noise := &array.Noise{Variances: make([]float64, bytes.Length()/8), Window: v.Get("window").Int()}
	js.CopyBytesToGo(kernel.Bytes(noise.Variances), bytes)
	return noise
}
