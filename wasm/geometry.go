//go:build js && wasm

package main

import (
	"context"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/geometry"
)

// ofPair makes a call of a function of the arrays a and b.
func ofPair(f func(ctx context.Context, a, b array.Array) (array.Array, error)) func(*call, *arguments) (any, error) {
	return func(c *call, in *arguments) (any, error) {
		a, b := in.inputArray("a"), in.inputArray("b")
		if err := in.done(); err != nil {
			return nil, err
		}
		return f(c, a, b)
	}
}

func geodesic(c *call, in *arguments) (any, error) {
	t := in.inputArray("t")
	if len(t.Shape) != 1 {
		in.fail(fault.BadOption, "t must be a number, or a flat list of them")
	}
	return ofPair(func(ctx context.Context, a, b array.Array) (array.Array, error) {
		return geometry.Geodesic(ctx, a, b, t.Data...)
	})(c, in)
}

// atBase makes a call of Log or Exp, whose first argument has the given name.
func atBase(name string, f func(context.Context, array.Array, array.Array, geometry.Form) (array.Array, error)) func(*call, *arguments) (any, error) {
	return func(c *call, in *arguments) (any, error) {
		given, base, form := in.inputArray(name), in.inputArray("base"), geometry.Vector
		if in.choice("form", "vector", "matrix") {
			form = geometry.Matrix
		}
		if err := in.done(); err != nil {
			return nil, err
		}
		return f(c, given, base, form)
	}
}
