package geometry

import (
	"fmt"
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/fixture"
)

// Q is F's polar factor if its columns are orthonormal, QQᵀF = F, and FQᵀ is
// symmetric and positive. Each entry is judged in its own channels' units.
func TestPolarFactorIsAccurateInMixedUnits(t *testing.T) {
	for seed := range 60 {
		rng := fixture.RNG(uint64(seed))
		d := 2 + rng.IntN(40)
		rank, decades := d-seed%2*rng.IntN(d/2), float64(seed%5*4)
		f, sizes := fixture.Normal(rng, d, rank), make([]float64, d)
		for j := range d {
			share := rng.Float64()
			if seed%3 == 0 {
				share = math.Round(share)
			}
			floats.Scale(math.Pow(10, -decades*share), f.Item(j))
			sizes[j] = floats.Norm(f.Item(j), 2)
		}
		q := mat.NewDense(d, rank, polar(new(dense.Spectrum), f.Data, d, rank, func() bool { return false }))
		var gram, root, square, want mat.Dense
		gram.Mul(q.T(), q)
		root.Mul(fixture.Matrix(f), q.T())
		square.Mul(&root, root.T())
		want.Mul(fixture.Matrix(f), fixture.Matrix(f).T())
		worst := 0.0
		for j := range d {
			for k := range j + 1 {
				worst = max(worst, math.Abs(root.At(j, k)-root.At(k, j))/max(sizes[j], sizes[k]), -root.At(j, j)/sizes[j],
					math.Abs(square.At(j, k)-want.At(j, k))/sizes[j]/sizes[k])
				if k < j && j < rank {
					worst = max(worst, math.Abs(gram.At(j, k)))
				}
			}
		}
		fixture.AtMost(t, fmt.Sprintf("error at %d×%d over %g decades", d, rank, decades), worst, 1e-11)
	}
}
