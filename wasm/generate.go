//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/synth"
)

func generate(c *call, in *arguments) (any, error) {
	var build func() (synth.Dataset, error)
	switch kind := in.input("kind").String(); kind {
	case "spd":
		options := readSpdDataSettings(in)
		build = func() (synth.Dataset, error) { return synth.SPD(c, options) }
	case "pca":
		options := readPcaDataSettings(in)
		build = func() (synth.Dataset, error) { return synth.PCA(c, options) }
	default:
		return nil, fault.New(fault.BadOption, `the kind of data must be "spd" or "pca", not %q`, kind)
	}
	if err := in.done(); err != nil {
		return nil, err
	}
	set, err := build()
	if err != nil {
		return nil, err
	}
	result := toJS(set.Array)
	result.Set("labels", toJS(set.Labels))
	return result, nil
}
