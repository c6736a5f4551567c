package formula_test

import (
	"context"
	"fmt"
	"log"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/solver"
)

// The mean of the three axes, on the sphere.
func Example() {
	ctx := context.Background()
	p, err := formula.New(ctx, formula.Spec{
		Variables: []formula.Variable{{Name: "u", Manifold: "sphere", Shape: []int{3}}},
		Samples:   map[string]array.Array{"x": array.Of([]float64{1, 0, 0, 0, 1, 0, 0, 0, 1}, 3, 3)},
		Cost:      "dist(u, x)**2",
	})
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Minimize(ctx, p, solver.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s at %.4f\n", result.Status, result.Point.Data)
	// Output: converged at [0.5774 0.5774 0.5774]
}
