//go:build js && wasm

package main

import (
	"errors"
	"syscall/js"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/limits"
)

// variables builds the manifold that js/variables.js describes: a product, if
// the variables have names. The library shapes the points, so they cross flat.
func (in *arguments) variables() (manifold.Manifold, error) {
	list := in.input("variables")
	if first := list.Index(0); first.Get("name").IsUndefined() {
		return manifoldFromJS(first)
	}
	parts, numbers := make([]manifold.Part, list.Length()), 0
	for i := range parts {
		name := list.Index(i).Get("name").String()
		space, err := manifoldFromJS(list.Index(i))
		if refusal, ok := errors.AsType[*fault.Error](err); ok {
			return nil, fault.New(refusal.Code, "variables.%s: %s", name, refusal.Message)
		} else if err != nil {
			return nil, err
		}
		parts[i], numbers = manifold.Part{Name: name, On: space}, numbers+pointSize(space)
		if numbers > limits.MaxBasis {
			return nil, fault.New(fault.TooLarge, "variables.%s takes the variables past their limit of %d numbers in all", name, limits.MaxBasis)
		}
	}
	return manifold.NewProduct(parts...), nil
}

func manifoldFromJS(variable js.Value) (manifold.Manifold, error) {
	return manifold.Named(variable.Get("manifold").String(), intsFromJS(variable.Get("shape"))...)
}

// pointSize counts the numbers in an exported point.
func pointSize(m manifold.Manifold) int {
	rows, cols := m.Shape()
	return rows * cols
}
