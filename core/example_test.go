package core_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

func ExampleCentroid() {
	matrices := array.Of([]float64{
		1, 0, 0, 9,
		4, 0, 0, 1,
	}, 2, 2, 2)
	mean, err := core.Centroid(context.Background(), matrices, problem.CentroidOptions{}, solver.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3g %s\n", mean.Point.Data, mean.Status)
	// Output: [2 0 0 3] converged
}

func ExampleCentroid_refusal() {
	matrices := array.Of([]float64{1, 0, 0, 1, 1, 2, 2, 1}, 2, 2, 2)
	_, err := core.Centroid(context.Background(), matrices, problem.CentroidOptions{}, solver.Settings{})
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		fmt.Println(refusal.Code, refusal.Indices)
	}
	// Output: not-positive-definite [1]
}

func ExamplePCA() {
	ctx, samples := context.Background(), array.Of([]float64{0, 0, 3, 4, 6, 8}, 3, 2)
	fit, err := core.PCA(ctx, samples, problem.PCAOptions{Rank: 1}, solver.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	scores, err := core.Transform(ctx, fit.Summary, array.Of([]float64{9, 12}, 1, 2))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3g %.3g %.3g\n", fit.Components.Data, fit.ExplainedVariance, scores.Data)
	// Output: [0.6 0.8] [25] [10]
}

func ExampleComplete() {
	ctx, gap := context.Background(), math.NaN()
	rows := array.Of([]float64{
		1, 2, 3,
		2, 4, gap,
		3, gap, 9,
	}, 3, 3)
	table, err := completion.FromDense(ctx, rows)
	if err != nil {
		log.Fatal(err)
	}
	fit, err := core.Complete(ctx, table, core.CompleteOptions{Rank: 1}, solver.Settings{})
	if err != nil {
		log.Fatal(err)
	}
	filled, err := fit.Fill(ctx, rows)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.3g\n", filled.Data)
	// Output: [1 2 3 2 4 6 3 6 9]
}
