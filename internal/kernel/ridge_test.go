package kernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

// picking returns a random matrix of k+1 columns, some of its rows by index, and a copy of those.
func picking(rng *rand.Rand, k, count int) (a Padded, index []int32, rows *mat.Dense) {
	const height = 40
	a = Padded{make([]float64, height*PaddedLen(k+1)), PaddedLen(k + 1)}
	for i := range height {
		copy(a.Row(i), normals(rng, k+1))
	}
	for _, i := range rng.Perm(height)[:count] {
		index = append(index, int32(i))
	}
	return a, index, picked(a, index, k+1)
}

func picked(a Padded, index []int32, cols int) *mat.Dense {
	rows := mat.NewDense(len(index), cols, nil)
	for e, i := range index {
		rows.SetRow(e, a.Row(int(i))[:cols])
	}
	return rows
}

func TestPickedProductsMatchGonum(t *testing.T) {
	for k := 1; k <= 55; k++ {
		rng, count := seeded(k), 1+k%11
		a, index, rows := picking(rng, k, count)
		x, y := normals(rng, count), make([]float64, a.Stride)
		copy(y, normals(rng, k+1))
		xs, ys := mat.NewDense(count, 1, x), mat.NewDense(k+1, 1, y[:k+1])

		var residual, updated mat.Dense
		residual.Sub(xs, times(rows, ys))
		got := slices.Clone(x)
		a.SubtractProduct(got, y, index)
		assertNear(t, fmt.Sprint("the residual at k = ", k), got, entries(&residual), 1e-13)

		updated.Add(rows, times(xs, ys.T()))
		a.AddOuter(x, y, index)
		assertNear(t, fmt.Sprint("the update at k = ", k), entries(picked(a, index, k+1)), entries(&updated), 1e-13)
	}
}

func TestRidgeMatchesGonum(t *testing.T) {
	for k := 1; k <= 55; k += 1 + k/8 {
		rng := seeded(k)
		a, index, _ := picking(rng, k, 40)
		root := wishart(rng, k)
		penalty := times(root, root.T())
		regressions := make([]Regression, 11)
		for b := range regressions {
			count := 1 + rng.IntN(39)
			regressions[b] = Regression{index[:count], normals(rng, count), 0.5 + rng.Float64()}
		}
		got := Padded{make([]float64, len(regressions)*a.Stride), a.Stride}
		NewRidge(k).Solve(got, a, regressions, entries(penalty))

		for b, r := range regressions {
			rows, count := picked(a, r.Index, k+1), len(r.Index)
			design := rows.Slice(0, count, 0, k)
			var target, normal, want mat.Dense
			target.Sub(mat.NewDense(count, 1, r.Values), rows.ColView(k))
			normal.Scale(r.Weight, penalty)
			normal.Add(&normal, times(design.T(), design))
			if err := want.Solve(&normal, times(design.T(), &target)); err != nil {
				t.Fatal(err)
			}
			assertNear(t, fmt.Sprint("the coefficients at k = ", k), got.Row(b)[:k], entries(&want), 1e-9)
		}
	}
}
