package main

import (
	"context"
	"fmt"
	"log"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

func main() {
	matrices := array.Of([]float64{1, 0, 0, 9, 4, 0, 0, 1}, 2, 2, 2)
	mean, err := core.Centroid(context.Background(), matrices, problem.CentroidOptions{}, solver.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3g %s\n", mean.Point.Data, mean.Status) // → [2 0 0 3] converged
}
