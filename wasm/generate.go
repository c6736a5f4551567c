//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/synth"
)

func generate(c *call, in *arguments) (any, error) {
	n, clusters, seed := in.integer("n", 1, 500), in.integer("clusters", 1, 1), uint64(in.integer("seed", 0, 0))
	var build func() (synth.Dataset, error)
	switch kind := in.input("kind").String(); kind {
	case "spd":
		options := synth.SPDOptions{
			N: n, D: in.integer("d", 1, 3), Clusters: clusters, Seed: seed,
			Condition: in.number("condition", 10), Spread: in.number("spread", 1),
		}
		build = func() (synth.Dataset, error) { return synth.SPD(c, options) }
	case "pca":
		d := in.integer("d", 1, 10)
		options := synth.PCAOptions{
			N: n, D: d, R: in.integer("r", 1, min(2, d)), Clusters: clusters, Seed: seed,
			Spectrum: in.number("spectrum", 1), Noise: in.number("noise", 1),
		}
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
