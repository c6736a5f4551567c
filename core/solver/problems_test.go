package solver_test

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/fixture"
)

// known is a problem with a Hessian, and its least cost.
type known struct {
	name  string
	f     problem.Func
	least float64
}

// diagonal is ½Σ wᵢxᵢ² − bᵢxᵢ.
func diagonal(m manifold.Manifold, w, b []float64) problem.Func {
	return problem.Func{
		On: m,
		Cost: func(grad, x []float64, _ []int) float64 {
			cost := floats.Dot(floats.MulTo(grad, w, x), x)/2 - floats.Dot(b, x)
			floats.Sub(grad, b)
			return cost
		},
		Hessian: func(product, _, v []float64, _ []int) { floats.MulTo(product, w, v) },
	}
}

// brockett is ½Σ aᵢcⱼuᵢⱼ², whose least pairs the smallest a with the largest c.
func brockett(m manifold.Manifold, a, c []float64) (f problem.Func, least float64) {
	var w []float64
	for _, ai := range slices.Backward(a) { // so that the identity is far from the solution
		w = append(w, floats.ScaleTo(make([]float64, len(c)), ai, c)...)
	}
	return diagonal(m, w, make([]float64, len(w))), floats.Dot(a[:len(c)], c) / 2
}

// inverseOf is tr(AX) − log det X for A = diag(a), with d = 2.
func inverseOf(a, b float64) problem.Func {
	inverse := func(x []float64) (adjugate []float64, det float64) {
		return []float64{x[3], -x[1], -x[2], x[0]}, x[0]*x[3] - x[1]*x[2]
	}
	return problem.Func{
		On: manifold.NewSPD(2),
		Cost: func(grad, x []float64, _ []int) float64 {
			adjugate, det := inverse(x)
			floats.AddScaledTo(grad, []float64{a, 0, 0, b}, -1/det, adjugate)
			return a*x[0] + b*x[3] - math.Log(det)
		},
		Hessian: func(product, x, v []float64, _ []int) {
			adjugate, det := inverse(x)
			change, _ := inverse(v)
			floats.ScaleTo(product, floats.Dot(adjugate, v)/det/det, adjugate)
			floats.AddScaled(product, -1/det, change)
		},
	}
}

// rosenbrock is the chained function, with 1 added so that the least cost has digits.
func rosenbrock(d int) problem.Func {
	return problem.Func{
		On: manifold.NewEuclidean(d),
		Cost: func(grad, x []float64, _ []int) float64 {
			cost := 1.0
			for i := range d - 1 {
				valley := x[i+1] - x[i]*x[i]
				cost += 100*valley*valley + (1-x[i])*(1-x[i])
				grad[i] += -400*valley*x[i] - 2*(1-x[i])
				grad[i+1] += 200 * valley
			}
			return cost
		},
		Hessian: func(product, x, v []float64, _ []int) {
			for i := range d - 1 {
				product[i] += (1200*x[i]*x[i]-400*x[i+1]+2)*v[i] - 400*x[i]*v[i+1]
				product[i+1] += 200*v[i+1] - 400*x[i]*v[i]
			}
		},
	}
}

// easyAndStiff spans four manifolds, and spectra from 1 to each condition number.
func easyAndStiff(sizes []int, conditions []float64) []known {
	list := []known{
		{"inverse", inverseOf(30, 0.1), 2 + math.Log(3)},
		{"Rosenbrock 2", rosenbrock(2), 1},
		{"Rosenbrock 3", rosenbrock(3), 1},
	}
	for _, d := range sizes {
		for _, condition := range conditions {
			add := func(name string, f problem.Func, least float64) {
				list = append(list, known{fmt.Sprintf("%s %d, condition %.0e", name, d, condition), f, least})
			}
			a, solution := floats.LogSpan(make([]float64, d), 1, condition), fixture.Normal(fixture.RNG(1), d).Data
			b := floats.MulTo(make([]float64, d), a, solution)
			add("quadratic", diagonal(manifold.NewEuclidean(d), a, b), -floats.Dot(b, solution)/2)

			f, least := brockett(manifold.NewStiefel(d, 1), a, []float64{1})
			add("eigenvector", f, least)
			f, least = brockett(manifold.NewGrassmann(d, 3), a, []float64{1, 1, 1})
			add("subspace", f, least)
			f, least = brockett(manifold.NewStiefel(d, 3), a, []float64{3, 2, 1})
			add("Brockett", f, least)
		}
	}
	return list
}

// softenedMedian is a regression by least absolute deviations, with each kink rounded over that width.
func softenedMedian(width float64) problem.Func {
	const n, d = 150, 20
	inputs, outputs := fixture.Normal(fixture.RNG(1), n, d), fixture.Normal(fixture.RNG(2), n).Data
	return problem.Func{On: manifold.NewEuclidean(d), Cost: func(grad, x []float64, _ []int) (cost float64) {
		for i, output := range outputs {
			residual := floats.Dot(inputs.Item(i), x) - output
			cost += math.Hypot(residual, width)
			floats.AddScaled(grad, residual/math.Hypot(residual, width), inputs.Item(i))
		}
		return cost
	}}
}
