package solver_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// bowl is a mean of quadratics whose centres scatter by spread around least, its minimum.
func bowl(m manifold.Manifold, least []float64, spread float64) *problem.Func {
	const n = 40
	offsets := fixture.Normal(fixture.RNG(5), n/2, len(least))
	return &problem.Func{On: m, N: n, Cost: func(grad, x []float64, batch []int) (cost float64) {
		for _, i := range batch {
			for j, offset := range offsets.Item(i / 2) {
				weight, residual := float64(1+j%6)/float64(len(batch)), x[j]-least[j]-float64(i%2*2-1)*spread*offset
				cost += weight * residual * residual
				grad[j] += 2 * weight * residual
			}
		}
		return cost
	}}
}

func TestEverySolverFindsAMinimumOfAnySizeAndShape(t *testing.T) {
	for _, shape := range [][]int{{}, {5}, {2, 3}, {2, 3, 2}} {
		for _, size := range []float64{1e-10, 1e-5, 0, 1, 1e5, 1e10} {
			m := manifold.NewEuclidean(shape...)
			least, unit := fixture.Normal(fixture.RNG(4), m.Len()).Data, cmp.Or(size, 1)
			floats.Scale(size, least)
			for _, method := range all {
				for _, start := range [][]float64{nil, make([]float64, m.Len())} {
					t.Run(fmt.Sprint(shape, size, method, start != nil), func(t *testing.T) {
						got, allowed := solve(t, bowl(m, least, unit/10), solver.Settings{Method: method, Start: start, MaxPasses: 600}), max(0.1, 0.01/unit)
						if method != solver.SGD { // which gains only a few digits on its start
							expectStatus(t, got, solver.Converged)
							allowed = max(1e-7, 1e-15/unit)
						}
						fixture.AtMost(t, "relative error", floats.Distance(got.Point.Data, least, 2)/unit, allowed)
						if !slices.Equal(got.Point.Shape, shape) {
							t.Errorf("the point's shape is %v", got.Point.Shape)
						}
					})
				}
			}
		}
	}
}

func TestEachPartOfAProductMeetsTheToleranceAtItsOwnScale(t *testing.T) {
	m := manifold.NewProduct(manifold.Part{Name: "far", On: manifold.NewEuclidean(2)}, manifold.Part{Name: "unit", On: manifold.NewStiefel(3, 1)})
	least := []float64{3e5, -4e5, 0, 0.6, 0.8}
	for _, method := range exact {
		got := solve(t, bowl(m, least, 0.1), solver.Settings{Method: method})
		expectStatus(t, got, solver.Converged)
		fixture.AtMost(t, "the far part's error", floats.Distance(m.Exported("far", got.Point.Data), least[:2], 2), 1e-2)
		fixture.AtMost(t, "the unit part's error", floats.Distance(m.Exported("unit", got.Point.Data), least[2:], math.Inf(1)), 1e-7)
	}
}
