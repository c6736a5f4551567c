package kernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomStrided is stored by rows or by columns, with gaps, or repeats along an axis.
func randomStrided(rng *rand.Rand, rows, cols int) Strided {
	gap := 1 + rng.IntN(3)/2
	s := []Strided{
		{Down: gap*cols + rng.IntN(3), Across: gap},
		{Down: gap, Across: gap*rows + rng.IntN(3)},
		{Down: 0, Across: gap},
		{Down: gap, Across: 0},
	}[rng.IntN(10)/3]
	s.Data = normals(rng, (rows-1)*s.Down+(cols-1)*s.Across+1)
	return s
}

func (s Strided) at(i, j int) float64 { return s.Data[i*s.Down+j*s.Across] }

func TestCopyTakesAnyStrides(t *testing.T) {
	rng := seeded(1)
	for range 500 {
		rows, cols := 1+rng.IntN(20), 1+rng.IntN(20)
		a, down := randomStrided(rng, rows, cols), cols+rng.IntN(3)
		got := normals(rng, rows*down+1)
		want := slices.Clone(got)
		for k := range rows * cols {
			want[k/cols*down+k%cols] = a.at(k/cols, k%cols)
		}
		Copy(got, down, a, rows, cols)
		if !slices.Equal(got, want) {
			t.Fatalf("the copy of %d×%d with strides %d and %d differs", rows, cols, a.Down, a.Across)
		}
	}
}

func TestAddProductTakesAnyStrides(t *testing.T) {
	rng := seeded(2)
	for trial := range 300 {
		sizes := []int{1 + rng.IntN(18), 1 + rng.IntN(18), 1 + rng.IntN(18)}
		if trial%10 == 0 {
			sizes[trial%3] += 240 + rng.IntN(300)
		}
		rows, cols, depth := sizes[0], sizes[1], sizes[2]
		a, b, down := randomStrided(rng, rows, depth), randomStrided(rng, depth, cols), cols+rng.IntN(3)
		got := normals(rng, rows*down+1)
		want := slices.Clone(got)
		for at := range rows * cols {
			for i, j, k := at/cols, at%cols, 0; k < depth; k++ {
				want[i*down+j] += a.at(i, k) * b.at(k, j)
			}
		}
		AddProduct(Strided{got, down, 1}, a, b, rows, cols, depth)
		assertNear(t, fmt.Sprint("the product of sizes ", sizes), got, want, 1e-13)
	}
}
