package manifold_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestEuclideanSpacesAndProductsPassTheCheck(t *testing.T) {
	flat, cone := manifold.Part{Name: "b", On: manifold.NewEuclidean(2, 3)}, manifold.Part{Name: "S", On: manifold.NewSPD(3)}
	geodesic := manifold.NewProduct(manifold.Part{Name: "U", On: manifold.NewGrassmann(5, 2)}, flat, cone)
	nested := manifold.NewProduct(manifold.Part{Name: "Q", On: manifold.NewStiefel(4, 2)}, manifold.Part{Name: "rest", On: geodesic})
	for _, m := range []manifold.Manifold{manifold.NewEuclidean(), manifold.NewEuclidean(4), flat.On, manifold.NewEuclidean(2, 3, 4), geodesic, nested} {
		if _, ok := m.(manifold.Geodesic); ok == (m == nested) {
			t.Errorf("%T of shape %v: geodesic is %t", m, manifold.ShapeOf(m), ok)
		}
		for seed := range uint64(10) {
			x, rng := make([]float64, m.Len()), fixture.RNG(seed)
			fixture.Must(0, manifold.RandomPoint(m, x, rng))(t)
			if err := manifold.Check(m, x, manifold.Claims{SecondOrder: true}, rng); err != nil {
				t.Errorf("%T of shape %v, seed %d: %v", m, manifold.ShapeOf(m), seed, err)
			}
		}
	}
}

func TestAProductFindsItsPartsByName(t *testing.T) {
	m := manifold.NewProduct(manifold.Part{Name: "mean", On: manifold.NewEuclidean(2)}, manifold.Part{Name: "variance", On: manifold.NewSPD(1)})
	matrix := []float64{1, 2, 9}
	x := imported(t, m, matrix...)
	if got := slices.Concat(m.Exported("variance", matrix), m.Coordinates("variance", x), m.Coordinates("mean", x)); !slices.Equal(got, []float64{9, 3, 1, 2}) {
		t.Errorf("the parts are %v", got)
	}
	if err := m.Import(x, []float64{1, 2, -9}); !strings.HasPrefix(fmt.Sprint(err), "variance: ") {
		t.Errorf("expected a refusal that names the part, got %v", err)
	}
}
