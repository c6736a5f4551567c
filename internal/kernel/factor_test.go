package kernel

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func squared(factors []*mat.Dense) (matrices []float64) {
	for _, c := range factors {
		matrices = append(matrices, entries(times(c, c.T()))...)
	}
	return matrices
}

func TestFactorMatchesGonum(t *testing.T) {
	rng := seeded(1)
	for _, d := range testSizes() {
		for _, scale := range []float64{1, 1e-300, 1e300} {
			count := 1 + rng.IntN(6)
			factors, weights := wisharts(rng, d, count), normals(rng, count)
			matrices, packed, health := squared(factors), make([]float64, count*PackedLen(d)), make([]Health, count)
			floats.Scale(scale, matrices)
			got, want := Moments{filled(d*d, 1), filled(d*d, 1), 1}, Moments{filled(d*d, 1), filled(d*d, 1), 1}
			NewBatch(d).Factor(packed, health, &got, matrices, weights)

			what := fmt.Sprint("d ", d, " scale ", scale)
			floats.Scale(1/math.Sqrt(scale), packed)
			assertNear(t, what+" factors", packed, packAll(factors...), 1e-14)
			for k, c := range factors {
				a := times(c, c.T())
				var inverse mat.Dense
				if err := inverse.Inverse(a); err != nil {
					t.Fatal(err)
				}
				g, trace := math.Pow(mat.Det(a), 1/float64(d)), 0.0
				for i := range d {
					trace += a.At(i, i) * inverse.At(i, i)
				}
				assertNear(t, what+" health", []float64{health[k].Asymmetry, health[k].Slack}, []float64{0, 1 / trace}, 1e-14)
				floats.AddScaled(want.Shape, weights[k]/g, entries(a))
				floats.AddScaled(want.InverseShape, weights[k]*g, entries(&inverse))
				want.LogDet += weights[k] * float64(d) * math.Log(g*scale)
			}
			assertNear(t, what+" shape", got.Shape, want.Shape, 1e-11)
			assertNear(t, what+" inverse shape", got.InverseShape, want.InverseShape, 1e-11)
			assertNear(t, what+" log det", []float64{got.LogDet}, []float64{want.LogDet}, 1e-9)
		}
	}
}

func TestFactorSymmetrises(t *testing.T) {
	packed, health := make([]float64, 3), make([]Health, 1)
	NewBatch(2).Factor(packed, health, nil, []float64{4, 5, 7, 25}, nil)
	assertNear(t, "factor", packed, []float64{2, 3, 4}, 0)
	assertNear(t, "health", []float64{health[0].Asymmetry, health[0].Slack}, []float64{0.2, 0.32}, 1e-15)
}

func TestFactorIsolatesBadMatrices(t *testing.T) {
	const d, count = 3, 5
	good, size, b := squared(wisharts(seeded(2), d, count)), PackedLen(d), NewBatch(d)
	want, wantHealth := make([]float64, count*size), make([]Health, count)
	b.Factor(want, wantHealth, nil, good, nil)
	for _, bad := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), -1e3, 0} {
		for i := range good {
			if bad == 0 && i%(d*d)%(d+1) != 0 {
				continue
			}
			matrices, packed, health := slices.Clone(good), make([]float64, count*size), make([]Health, count)
			matrices[i] = bad
			b.Factor(packed, health, nil, matrices, nil)
			for k := range count {
				switch {
				case k == i/(d*d):
					if health[k].Slack > 0 {
						t.Fatalf("%g at %d has slack %g", bad, i, health[k].Slack)
					}
				case health[k] != wantHealth[k] || !slices.Equal(packed[k*size:][:size], want[k*size:][:size]):
					t.Fatalf("%g at %d harms matrix %d", bad, i, k)
				}
			}
		}
	}
}
