//go:build js && wasm

package main

import (
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/manifold"
)

// variables reads what js/variables.js describes. The library shapes the points, so they cross flat.
func (in *arguments) variables() []formula.Variable {
	list := in.input("variables")
	variables := make([]formula.Variable, list.Length())
	for i := range variables {
		v := list.Index(i)
		variables[i] = formula.Variable{Manifold: v.Get("manifold").String(), Shape: intsFromJS(v.Get("shape"))}
		if name := v.Get("name"); !name.IsUndefined() {
			variables[i].Name = name.String()
		}
	}
	return variables
}

// pointSize counts the numbers in an exported point.
func pointSize(m manifold.Manifold) int {
	rows, cols := m.Shape()
	return rows * cols
}
