package manifold_test

import (
	"fmt"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/fixture"
)

// bare hides a manifold's optional interfaces.
type bare struct{ manifold.Manifold }

// The cost is ½Σ i·‖row i‖², which on Grassmann does not depend on the basis.
func TestHessiansGiveTheSecondDerivativeAlongAGeodesic(t *testing.T) {
	grassmann, spd := manifold.NewGrassmann(5, 2), manifold.NewSPD(3)
	mixed := manifold.NewProduct(manifold.Part{Name: "S", On: spd}, manifold.Part{Name: "b", On: manifold.NewEuclidean(2)})
	for _, m := range []manifold.Geodesic{grassmann, spd, manifold.NewEuclidean(2, 3), mixed.(manifold.Geodesic)} {
		rng, n := fixture.RNG(1), m.Len()
		vector := func() []float64 { return make([]float64, n) }
		x, v := vector(), vector()
		fixture.Must(0, manifold.RandomPoint(m, x, rng))(t)
		manifold.RandomTangent(m, v, x, rng)

		_, cols := m.Shape()
		weights := vector()
		for i := range weights {
			weights[i] = float64(1 + i/cols)
		}
		gradientAt := func(step float64) (gradient []float64, cost float64) {
			y, matrix := vector(), vector()
			m.Exp(y, x, floats.ScaleTo(vector(), step, v))
			m.Export(matrix, y)
			gradient = floats.MulTo(vector(), weights, matrix)
			return gradient, floats.Dot(gradient, matrix) / 2
		}
		const h = 1e-4
		gradient, here := gradientAt(0)
		_, ahead := gradientAt(h)
		_, behind := gradientAt(-h)

		curved, velocity, got := m.(manifold.Curved), vector(), vector()
		curved.Velocity(velocity, x, v)
		curved.Hessian(got, x, v, gradient, floats.MulTo(velocity, weights, velocity))
		fixture.Near(t, fmt.Sprintf("%T's second derivative", m), floats.Dot(got, v), (ahead-2*here+behind)/(h*h), 1e-6)
	}
}

// Differences are exact where the transport is a projection.
func TestDifferencesMatchTheFormulas(t *testing.T) {
	for _, m := range []manifold.Manifold{manifold.NewStiefel(5, 2), manifold.NewStiefel(3, 3), manifold.NewEuclidean(4)} {
		rng, n := fixture.RNG(2), m.Len()
		x, v, gradient, product := make([]float64, n), make([]float64, n), fixture.Normal(rng, n).Data, fixture.Normal(rng, n).Data
		fixture.Must(0, manifold.RandomPoint(m, x, rng))(t)
		manifold.RandomTangent(m, v, x, rng)
		convert := func(curved manifold.Curved) []float64 {
			both := make([]float64, 2*n)
			curved.Velocity(both[:n], x, v)
			curved.Hessian(both[n:], x, v, gradient, product)
			return both
		}
		fixture.AtMost(t, "difference", floats.Distance(convert(manifold.CurvedOf(m)), convert(manifold.CurvedOf(bare{m})), 2), 1e-8)
	}
}
