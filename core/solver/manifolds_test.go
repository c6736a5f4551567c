package solver_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// nearestTo is the mean squared distance, in the exported numbers, to samples
// that scatter evenly about target. Its minimum is the point nearest to target.
func nearestTo(m manifold.Manifold, target []float64, spread float64) *problem.Func {
	const n = 40
	offsets := fixture.Normal(fixture.RNG(5), n/2, len(target))
	return &problem.Func{On: m, N: n, Cost: func(grad, x []float64, batch []int) (cost float64) {
		share := 1 / float64(len(batch))
		for _, i := range batch {
			for j, offset := range offsets.Item(i / 2) {
				residual := x[j] - target[j] - float64(i%2*2-1)*spread*offset
				cost += share * residual * residual
				grad[j] += 2 * share * residual
			}
		}
		return cost
	}}
}

// A projection makes of normal numbers a target, in place, and returns the point nearest to it.
type projection func(target []float64, shape []int) (nearest []float64)

func ontoPositive(target []float64, _ []int) []float64 {
	for i := range target {
		target[i] = math.Exp(target[i] / 3)
	}
	return target
}

func ontoSphere(target []float64, _ []int) []float64 {
	floats.Scale(2, target)
	return floats.ScaleTo(slices.Clone(target), 1/floats.Norm(target, 2), target)
}

// ontoSimplex leads to a face: the last entry is zero.
func ontoSimplex(target []float64, shape []int) []float64 {
	last := len(target) - 1
	ontoPositive(target, shape)[last] = 0
	floats.Scale(1/floats.Sum(target), target)
	nearest := slices.Clone(target)
	target[last] = -0.3
	floats.AddConst(0.5, target)
	return nearest
}

func ontoBall(target []float64, _ []int) []float64 {
	floats.Scale(0.8/floats.Norm(target, 2), target)
	return target
}

// ontoFrames is the polar factor, of a target that is well conditioned and, if square, no reflection.
func ontoFrames(target []float64, shape []int) []float64 {
	a := mat.NewDense(shape[0], shape[1], target)
	if shape[0] == shape[1] && mat.Det(a) < 0 {
		floats.Scale(-1, a.RawRowView(0))
	}
	var svd mat.SVD
	var u, v, polar mat.Dense
	svd.Factorize(a, mat.SVDThin)
	svd.UTo(&u)
	svd.VTo(&v)
	polar.Mul(&u, v.T())
	a.Add(a, &polar)
	return polar.RawMatrix().Data
}

func ontoSPD(target []float64, shape []int) []float64 {
	root := mat.NewDense(shape[0], shape[0], slices.Clone(target))
	mat.NewDense(shape[0], shape[0], target).Mul(root, root.T())
	for i := range shape[0] {
		target[i*shape[0]+i] += 5
	}
	return target
}

func expectEverySolverReaches(t *testing.T, p *problem.Func, miss func(point []float64) float64) {
	for _, method := range all {
		t.Run(string(method), func(t *testing.T) {
			got, allowed := solve(t, p, solver.Settings{Method: method, MaxPasses: 1000}), 0.1
			if method != solver.SGD { // which gains only a few digits on its start
				expectStatus(t, got, solver.Converged)
				allowed = 1e-6
			}
			fixture.AtMost(t, "error", miss(got.Point.Data), allowed)
		})
	}
}

func TestEverySolverFindsTheNearestPointOfEveryManifold(t *testing.T) {
	fixture.MostlyArithmetic(t)
	for _, c := range []struct {
		name  string
		shape []int
		onto  projection
	}{
		{"positive", []int{3}, ontoPositive},
		{"sphere", []int{3}, ontoSphere},
		{"simplex", []int{4}, ontoSimplex},
		{"hyperbolic", []int{2}, ontoBall},
		{"rotations", []int{2, 2}, ontoFrames},
		{"rotations", []int{3, 3}, ontoFrames},
		{"rotations", []int{4, 4}, ontoFrames},
		{"stiefel", []int{4, 2}, ontoFrames},
		{"spd", []int{3, 3}, ontoSPD},
	} {
		for k, shape := range map[int][]int{1: c.shape, 8: append([]int{8}, c.shape...)} {
			m := fixture.Must(manifold.Named(c.name, shape...))(t)
			target, want := fixture.Normal(fixture.RNG(4), m.Len()).Data, []float64{}
			for one := range slices.Chunk(target, len(target)/k) {
				want = append(want, c.onto(one, c.shape)...)
			}
			t.Run(fmt.Sprint(c.name, shape), func(t *testing.T) {
				expectEverySolverReaches(t, nearestTo(m, target, 0.1), func(point []float64) float64 {
					return floats.Distance(point, want, math.Inf(1))
				})
			})
		}
	}
}

// Sample i rewards row i of each copy, by weights that favour rows c and c+1 in copy c.
func TestEverySolverFindsTheDominantSubspaceOfEachCopy(t *testing.T) {
	fixture.MostlyArithmetic(t)
	const k, d, r = 3, 5, 2
	favoured := func(c, row int) bool { return row == c || row == c+1 }
	m := fixture.Must(manifold.Named("grassmann", k, d, r))(t)
	p := &problem.Func{On: m, N: 8 * d, Cost: func(grad, u []float64, batch []int) (cost float64) {
		for _, i := range batch {
			for c := range k {
				weight := 1 / float64(len(batch))
				if favoured(c, i%d) {
					weight *= 3
				}
				for j := (c*d + i%d) * r; j < (c*d+i%d+1)*r; j++ {
					cost -= weight * u[j] * u[j]
					grad[j] -= 2 * weight * u[j]
				}
			}
		}
		return cost
	}}
	expectEverySolverReaches(t, p, func(u []float64) (miss float64) {
		for i, entry := range u {
			if !favoured(i/(d*r), i/r%d) {
				miss = max(miss, math.Abs(entry))
			}
		}
		return miss
	})
}

func TestEverySolverFindsPositiveNumbersOfAnySize(t *testing.T) {
	fixture.MostlyArithmetic(t)
	for _, size := range []float64{1e-10, 1e10} {
		want := []float64{size, 2 * size, 1.5 * size}
		p := nearestTo(fixture.Must(manifold.Named("positive", 3))(t), want, size/10)
		expectEverySolverReaches(t, p, func(point []float64) float64 { return floats.Distance(point, want, 2) / size })
	}
}

func TestEachCopyOfSquareStiefelFindsItsOwnDeterminant(t *testing.T) {
	m := fixture.Must(manifold.Named("stiefel", 6, 3, 3))(t)
	want := make([]float64, m.Len())
	fixture.Must(0, manifold.RandomPoint(m, want, fixture.RNG(9)))(t)
	target := slices.Clone(want)
	for i := range target {
		target[i] *= float64(1 + i%3) // which leaves the polar factor as it is
	}
	got := solve(t, nearestTo(m, target, 0.1), solver.Settings{})
	expectStatus(t, got, solver.Converged)
	fixture.AtMost(t, "error", floats.Distance(got.Point.Data, want, 2), 1e-6)
}
