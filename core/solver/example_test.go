package solver_test

import (
	"context"
	"fmt"
	"log"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

// Robust PCA fits the line with the least mean distance, not squared, to the
// samples. The gradient given is the Euclidean one.
func ExampleMinimize_robustPCA() {
	var samples [][]float64
	for k := 1.0; k <= 20; k++ {
		samples = append(samples, []float64{0.6 * k, 0.8 * k})
	}
	samples = append(samples, []float64{80, -20}) // ordinary PCA would follow this outlier

	const softening = 0.01 // keeps the cost smooth where a sample lies on the line
	line := &problem.Func{On: manifold.NewGrassmann(2, 1), N: len(samples), Cost: func(grad, u []float64, batch []int) (cost float64) {
		for _, i := range batch {
			score := floats.Dot(samples[i], u)
			miss := floats.AddScaledTo(make([]float64, 2), samples[i], -score, u)
			length := math.Hypot(floats.Norm(miss, 2), softening)
			floats.AddScaled(grad, -score/length/float64(len(batch)), miss)
			cost += length / float64(len(batch))
		}
		return cost
	}}

	ctx := context.Background()
	check, err := problem.CheckGradient(ctx, line, nil, 0)
	if err != nil {
		log.Fatal(err)
	}
	result, err := solver.Minimize(ctx, line, solver.Settings{Method: solver.SRGPlus, Start: []float64{0, 1}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("gradient right: %t; slope %.3f, %s\n", check.OK, result.Point.Data[1]/result.Point.Data[0], result.Status)
	// Output: gradient right: true; slope 1.333, converged
}
