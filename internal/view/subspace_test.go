package view_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/view"
)

// swing returns k 3-planes in 5-space, in random bases. They turn onto the
// first three axes from 2 radians away, so through a right angle, and then rest.
func swing(k int) (bases array.Array, angles []float64) {
	bases, mixes := must(array.Zeros(k, 5, 3)), normal(1, k, 3, 3)
	for i := range k {
		angle := max(0, 2-4*float64(i)/float64(k))
		plain := mat.NewDense(5, 3, nil)
		plain.Set(0, 0, math.Cos(angle))
		plain.Set(4, 0, math.Sin(angle))
		plain.Set(1, 1, 1)
		plain.Set(2, 2, 1)
		mat.NewDense(5, 3, bases.Item(i)).Mul(plain, mat.NewDense(3, 3, mixes.Item(i)))
		angles = append(angles, min(angle, math.Pi-angle))
	}
	return bases, angles
}

func TestFollowNeverFlipsAndEndsOnTheComponents(t *testing.T) {
	const k, n = 200, 6
	bases, angles := swing(k)
	target := array.Of([]float64{1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1, 0, 0}, 3, 5)
	scenery := view.Scenery{Target: target, Samples: normal(2, n, 5), Mean: normal(3, 5)}
	film := must(view.Follow(t.Context(), bases, scenery, array.Array{}))
	for i := range k {
		near(t, "largest angle", film.Angles.Item(i)[2], angles[i], 1e-9)
		if i > 0 {
			near(t, "movement of the axes", floats.Distance(film.Axes.Item(i), film.Axes.Item(i-1), 2), 0, 0.55)
		}
	}
	for i := range 2 * n {
		want := scenery.Samples.Item(i / 2)[i%2] - scenery.Mean.Data[i%2]
		near(t, "final score", film.Scores.Item(k - 1)[i], want, 1e-6)
	}

	rest := array.Of(bases.Data[30*15:], k-30, 5, 3)
	continued := must(view.Follow(t.Context(), rest, scenery, array.Of(film.Axes.Item(29), 5, 2)))
	near(t, "continued film", floats.Distance(continued.Axes.Data, film.Axes.Data[30*10:], 2), 0, 0)
}

func TestSphereCostsAreResiduals(t *testing.T) {
	const n = 20
	samples := normal(4, n, 3)
	centred := mat.NewDense(n, 3, nil)
	centred.Apply(func(i, j int, _ float64) float64 {
		return samples.Item(i)[j] - floats.Sum(mat.Col(nil, j, mat.NewDense(n, 3, samples.Data)))/n
	}, centred)
	for rank := 1; rank <= 2; rank++ {
		costs := must(view.SphereCosts(samples, rank))
		for _, cell := range [][2]int{{0, 0}, {10, 33}, {45, 180}, {70, 101}} {
			polar, longitude := float64(cell[0])*math.Pi/90, float64(cell[1])*math.Pi/90
			pole := []float64{math.Sin(polar) * math.Cos(longitude), math.Sin(polar) * math.Sin(longitude), math.Cos(polar)}
			basis := must(view.FromSphere(array.Of(pole, 3), rank))
			back := must(view.ToSphere(array.Of(basis.Data, 1, 3, rank)))
			near(t, "round trip", floats.Distance(back.Data, pole, 2), 0, 1e-14)

			u := mat.NewDense(3, rank, basis.Data)
			var residual mat.Dense
			residual.Product(centred, u, u.T())
			residual.Sub(centred, &residual)
			near(t, "cost", costs.Item(cell[0])[cell[1]], math.Pow(mat.Norm(&residual, 2), 2)/n, 1e-13)
		}
	}
}
