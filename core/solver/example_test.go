package solver_test

import (
	"context"
	"fmt"
	"log"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

// The geometric median has the least mean distance to the matrices, so an
// outlier pulls on it no harder for being far away. Its Riemannian gradient is
// the simpler one to write down.
func ExampleMinimize_geometricMedian() {
	ctx := context.Background()
	matrices := array.Of([]float64{
		1, 0, 0, 2,
		4, 0, 0, 2,
		2, 0, 0, 1,
		2, 0, 0, 1e6, // the outlier
	}, 4, 2, 2)
	median := &problem.Func{On: manifold.NewSPD(2), N: 4, Riemannian: true, Cost: func(grad, point []float64, batch []int) (cost float64) {
		x, share := array.Of(point, 2, 2), 1/float64(len(batch))
		for _, i := range batch {
			sample := array.Of(matrices.Item(i), 2, 2)
			distance, err := geometry.Distance(ctx, x, sample)
			if err != nil {
				return math.NaN()
			}
			towards, _ := geometry.Log(ctx, sample, x, geometry.Matrix)
			floats.AddScaled(grad, -share/distance.Data[0], towards.Data)
			cost += share * distance.Data[0]
		}
		return cost
	}}

	result, err := solver.Minimize(ctx, median, solver.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("diagonal %.4f %.4f, %s\n", result.Point.Data[0], result.Point.Data[3], result.Status)
	// Output: diagonal 2.0000 2.0000, converged
}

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
