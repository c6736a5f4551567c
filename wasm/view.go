//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/internal/view"
)

// ofArray makes a call of a quick function of one array.
func ofArray(name string, f func(array.Array) (array.Array, error)) func(*call, *arguments) (any, error) {
	return func(_ *call, in *arguments) (any, error) {
		a := in.inputArray(name)
		if err := in.done(); err != nil {
			return nil, err
		}
		return f(a)
	}
}

// ofArrayAndRank is ofArray for a function that also needs the option rank.
func ofArrayAndRank(name string, f func(array.Array, int) (array.Array, error)) func(*call, *arguments) (any, error) {
	return func(c *call, in *arguments) (any, error) {
		rank := in.required("rank", "1 for a line, or 2 for a plane")
		return ofArray(name, func(a array.Array) (array.Array, error) { return f(a, rank) })(c, in)
	}
}

func levelSets(c *call, in *arguments) (any, error) {
	matrices, centroid, gaps := in.inputArray("matrices"), in.inputArray("centroid"), in.inputArray("gaps")
	if err := in.done(); err != nil {
		return nil, err
	}
	return view.LevelSets(c, matrices, centroid, gaps.Data)
}

func ellipsoids(c *call, in *arguments) (any, error) {
	matrices := in.inputArray("matrices")
	if err := in.done(); err != nil {
		return nil, err
	}
	axes, logVolumes, err := view.Ellipsoids(c, matrices)
	return object{"axes": axes, "logVolumes": logVolumes}, err
}

func tangents(c *call, in *arguments) (any, error) {
	matrices, base, rank := in.inputArray("matrices"), in.inputArray("base"), in.integer("rank", 1, 0)
	if err := in.done(); err != nil {
		return nil, err
	}
	return view.Tangents(c, matrices, base, rank)
}

func follow(c *call, in *arguments) (any, error) {
	bases, previous := in.inputArray("bases"), in.inputArray("previous")
	scenery := view.Scenery{
		Target: in.inputArray("components"), Samples: in.inputArray("samples"),
		Mean: in.inputArray("mean"), Scale: in.inputArray("scale"),
	}
	if err := in.done(); err != nil {
		return nil, err
	}
	film, err := view.Follow(c, bases, scenery, previous)
	return object{"angles": film.Angles, "axes": film.Axes, "scores": film.Scores}, err
}

func shrunk(c *call, in *arguments) (any, error) {
	amount := in.number("shrinkage", 0)
	return ofArray("matrices", func(a array.Array) (array.Array, error) { return view.Shrunk(a, amount) })(c, in)
}

func condition(_ *call, in *arguments) (any, error) {
	matrix, rank := in.inputArray("matrix"), in.required("rank", "that of the matrix")
	if err := in.done(); err != nil {
		return nil, err
	}
	return view.Condition(matrix, rank)
}

func skyline(_ *call, in *arguments) (any, error) {
	options := view.SkylineOptions{
		N: in.integer("n", 1, 100), D: in.integer("d", 1, 100), Seed: uint64(in.integer("seed", 0, 0)),
		Observed: in.number("observed", 0.5), Noise: in.number("noise", 0),
	}
	if err := in.done(); err != nil {
		return nil, err
	}
	known, hidden, err := view.Skyline(options)
	return object{"known": known, "hidden": hidden}, err
}

func completions(c *call, in *arguments) (any, error) {
	shown := view.Completion{
		Known: in.entries(c, "rows", "cols", "values"), HeldOut: in.entries(c, "heldRows", "heldCols", "heldValues"),
		Ridge: in.number("ridge", 0), Offsets: completion.Offsets(in.text("offsets", "")),
		Scale: in.flag("scale", false), Rows: in.indices("shownRows"), Cols: in.indices("shownCols"),
	}
	bases, offsets := in.inputArray("bases"), in.inputArray("columnOffsets")
	if err := in.done(); err != nil {
		return nil, err
	}
	tables, errors, err := view.Completions(c, shown, bases, offsets)
	return object{"tables": tables, "errors": errors}, err
}
