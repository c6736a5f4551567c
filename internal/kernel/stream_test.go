package kernel

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
)

func TestAxpyAndDotMatchGonum(t *testing.T) {
	rng := seeded(1)
	for n := range 70 {
		x, y := normals(rng, n), normals(rng, n+1)
		assertNear(t, "Dot", []float64{Dot(x, y)}, []float64{floats.Dot(x, y[:n])}, 1e-13)
		want := slices.Clone(y)
		floats.AddScaled(want[:n], 0.3, x)
		Axpy(0.3, x, y)
		assertNear(t, "Axpy", y, want, 1e-15)
	}
}

func TestCentreAndAddMoments(t *testing.T) {
	rng := seeded(2)
	for range 200 {
		n, d := rng.IntN(14), 1+rng.IntN(14)
		rows, mean, scale, sum, squares := normals(rng, n*d), normals(rng, d), normals(rng, d), normals(rng, d), normals(rng, d)
		want, wantSum, wantSquares := make([]float64, n*d), slices.Clone(sum), slices.Clone(squares)
		for i, x := range rows {
			x -= mean[i%d]
			want[i] = x * scale[i%d]
			wantSum[i%d] += x
			wantSquares[i%d] += x * x
		}
		AddMoments(sum, squares, rows, mean)
		assertNear(t, "sum", sum, wantSum, 1e-13)
		assertNear(t, "squares", squares, wantSquares, 1e-13)
		Centre(rows, rows, mean, scale)
		assertNear(t, "centred", rows, want, 0)
	}
}

func TestAddMomentsKeepsNaNInItsColumn(t *testing.T) {
	const d = 5
	for i := range 6 * d {
		rows, sum, squares := filled(6*d, 1), make([]float64, d), make([]float64, d)
		rows[i] = math.NaN()
		AddMoments(sum, squares, rows, make([]float64, d))
		for j := range d {
			if math.IsNaN(sum[j]) != (j == i%d) || math.IsNaN(squares[j]) != (j == i%d) {
				t.Fatalf("NaN at %d gives %v and %v", i, sum, squares)
			}
		}
	}
}

func TestStreamsDoNotAllocate(t *testing.T) {
	x, y, z := make([]float64, 45), make([]float64, 45), make([]float64, 9)
	assertNoAllocation(t, "streams", func() {
		Axpy(Dot(x, y), x, y)
		Centre(y, x, z, z)
		AddMoments(y, y[9:], x, z)
	})
}
