package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"

	"github.com/riemopt/riemopt/internal/fixture"
)

var transposes = []blas.Transpose{blas.NoTrans, blas.Trans}

// strided returns a random matrix whose op is rows×cols, with gaps between its rows.
func strided(rng *rand.Rand, op blas.Transpose, rows, cols int) blas64.General {
	if op == blas.Trans {
		rows, cols = cols, rows
	}
	stride := max(1, cols+rng.IntN(3))
	return blas64.General{Rows: rows, Cols: cols, Stride: stride, Data: normals(rng, max(0, (rows-1)*stride+cols))}
}

func cloned(a blas64.General) blas64.General {
	a.Data = slices.Clone(a.Data)
	return a
}

func TestGemmMatchesGonum(t *testing.T) {
	rng := seeded(1)
	shapes := [][3]int{{300, 3, 140}, {259, 1, 257}, {1, 47, 300}, {33, 41, 129}, {2, 130, 5}}
	for range 300 {
		shapes = append(shapes, [3]int{rng.IntN(40), rng.IntN(45), rng.IntN(12)})
	}
	for _, size := range shapes {
		for _, tA := range transposes {
			for _, tB := range transposes {
				m, n, k := size[0], size[1], size[2]
				a, b, c := strided(rng, tA, m, k), strided(rng, tB, k, n), strided(rng, blas.NoTrans, m, n)
				alpha, beta := rng.NormFloat64(), []float64{0, 1, -0.5}[rng.IntN(3)]
				want := cloned(c)
				blas64.Gemm(tA, tB, alpha, a, b, beta, want)
				for i := 0; beta == 0 && n > 0 && i < m; i++ {
					copy(c.Data[i*c.Stride:], filled(n, math.NaN()))
				}
				Gemm(tA, tB, alpha, a, b, beta, c)
				assertNear(t, fmt.Sprintf("%v %c%c beta %g", size, tA, tB, beta), c.Data, want.Data, 1e-12)
			}
		}
	}
}

func TestGemmRefusesBadShapes(t *testing.T) {
	good := general(2, 2, make([]float64, 4))
	for name, bad := range map[string]blas64.General{
		"short data":   general(2, 2, make([]float64, 3, 4)),
		"short stride": {Rows: 2, Cols: 2, Stride: 1, Data: good.Data},
		"wrong size":   general(2, 3, make([]float64, 6)),
	} {
		t.Run(name, func(t *testing.T) {
			defer func() {
				if recover() == nil {
					t.Error("no panic")
				}
			}()
			Gemm(blas.NoTrans, blas.NoTrans, 1, good, good, 0, bad)
		})
	}
}

func TestGemmFromSeveralGoroutines(t *testing.T) {
	var running sync.WaitGroup
	var got, want [4]blas64.General
	for i := range got {
		a := strided(seeded(i), blas.NoTrans, 70, 70)
		got[i], want[i] = cloned(a), cloned(a)
		Gemm(blas.NoTrans, blas.Trans, 1, a, a, 0, want[i])
		running.Go(func() {
			for range 20 {
				Gemm(blas.NoTrans, blas.Trans, 1, a, a, 0, got[i])
			}
		})
	}
	running.Wait()
	for i := range got {
		assertNear(t, "product", got[i].Data, want[i].Data, 0)
	}
}

func TestAddGramMatchesGonum(t *testing.T) {
	rng := seeded(2)
	for _, d := range append(inOrder(45), 270) {
		a, c := strided(rng, blas.NoTrans, rng.IntN(150), d), strided(rng, blas.NoTrans, d, d)
		want := cloned(c)
		blas64.Gemm(blas.Trans, blas.NoTrans, 1, a, a, 1, want)
		AddGram(c, a)
		for i := range d {
			assertNear(t, fmt.Sprint("d ", d, " row ", i), c.Data[i*c.Stride:], want.Data[i*c.Stride:][:i+1], 1e-12)
		}
	}
}

func TestProductsDoNotAllocate(t *testing.T) {
	fixture.CountsAllocations(t)
	a, c := strided(seeded(3), blas.NoTrans, 50, 50), strided(seeded(4), blas.NoTrans, 50, 50)
	assertNoAllocation(t, "Gemm", func() { Gemm(blas.Trans, blas.Trans, 1, a, a, 0, c) })
	assertNoAllocation(t, "AddGram", func() { AddGram(c, a) })
}
