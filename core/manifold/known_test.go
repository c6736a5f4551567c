package manifold_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestDistancesAtBothExtremes(t *testing.T) {
	for _, c := range []struct {
		name string
		x, y []float64
		want float64
	}{
		{"positive", []float64{1e-300}, []float64{1e300}, 600 * math.Ln10},
		{"positive", []float64{0x1p100}, []float64{0x1p100 + 0x1p50}, 0x1p-50},
		{"sphere", []float64{1, 0}, []float64{1, 1e-12}, 1e-12},
		{"sphere", []float64{1, 0}, []float64{-1, 1e-9}, math.Pi - 1e-9},
		{"sphere", []float64{1, 2, 3}, []float64{-1, -2, -3}, math.Pi},
		{"simplex", []float64{0.5, 0.5}, []float64{0.1, 0.9}, 2 * math.Acos(math.Sqrt(0.05)+math.Sqrt(0.45))},
		{"hyperbolic", []float64{0, 0}, []float64{0, 1e-12}, 2e-12},
		{"hyperbolic", []float64{0, 0x1p-50 - 1}, []float64{0, 1 - 0x1p-50}, 102 * math.Ln2},
	} {
		m, v := named(t, c.name, len(c.x)).(manifold.Geodesic), make([]float64, len(c.x))
		x, y := imported(t, m, c.x...), imported(t, m, c.y...)
		m.Log(v, x, y)
		fixture.Near(t, fmt.Sprint(c.name, c.y, "distance"), m.Distance(x, y), c.want, 1e-14)
		fixture.Near(t, fmt.Sprint(c.name, c.y, "length of Log"), floats.Norm(v, 2), c.want, 1e-14)
	}
}

func TestHyperbolicIsAccurateNearTheRim(t *testing.T) {
	// exact is ‖a − b‖² − less, rounded once.
	exact := func(a, b []float64, less float64) float64 {
		sum := big.NewFloat(-less).SetPrec(300)
		for i := range a {
			difference := new(big.Float).SetPrec(300).Sub(big.NewFloat(a[i]), big.NewFloat(b[i]))
			sum.Add(sum, difference.Mul(difference, difference))
		}
		rounded, _ := sum.Float64()
		return rounded
	}
	m, origin := named(t, "hyperbolic", 5).(manifold.Geodesic), make([]float64, 5)
	for _, gap := range []float64{1e-2, 1e-6, 1e-10, 1e-13} {
		x, v := randomPoint(t, m, 1)
		floats.Scale((1-gap)/floats.Norm(x, 2), x)
		y, there, back := slices.Clone(x), slices.Clone(x), slices.Clone(x)
		m.Exp(y, x, v)
		want := math.Acosh(1 + 2*exact(x, y, 0)/(exact(x, origin, 1)*exact(y, origin, 1)))
		fixture.Near(t, "distance", m.Distance(x, y), want, 1e-13+1e-23/gap)
		fixture.Near(t, "Exp's length, to the spacing of coordinates", want, floats.Norm(v, 2), 1e-14/gap)

		m.Log(there, x, y)
		m.Log(back, y, x)
		m.Transport(there, x, y, there)
		floats.Add(there, back)
		fixture.AtMost(t, "a geodesic's velocity, transported along it, misses by", floats.Norm(there, 2), 1e-12+1e-22/gap)
	}
}

func TestRotationsMatchTheMatrixExponentialUpToAHalfTurn(t *testing.T) {
	for d := 2; d <= 6; d++ {
		m := named(t, "rotations", d, d).(manifold.Geodesic)
		x, _ := randomPoint(t, m, 1)
		basis, _ := randomPoint(t, m, 2)
		for _, angle := range []float64{0, 1e-7, 1, 3, math.Pi - 1e-4, math.Pi - 1e-7, math.Pi} {
			planes, q := mat.NewDense(d, d, nil), mat.NewDense(d, d, basis)
			for i := 0; i+1 < d; i += 2 {
				planes.Set(i, i+1, angle/float64(1+i))
				planes.Set(i+1, i, -angle/float64(1+i))
			}
			var skew, want mat.Dense
			skew.Product(q, planes, q.T())
			want.Exp(&skew)
			want.Mul(mat.NewDense(d, d, x), mat.DenseCopyOf(&want))

			y, v, what := make([]float64, d*d), make([]float64, d*d), fmt.Sprint(d, " ", angle)
			m.Exp(y, x, skew.RawMatrix().Data)
			fixture.AtMost(t, what+" Exp", floats.Distance(y, want.RawMatrix().Data, 2), 1e-13)
			fixture.AtMost(t, what+" Distance", math.Abs(m.Distance(x, y)-mat.Norm(planes, 2)), 1e-10)
			m.Log(v, x, y)
			m.Exp(y, x, v)
			fixture.AtMost(t, what+" Exp of Log", floats.Distance(y, want.RawMatrix().Data, 2), 1e-10)
		}
	}
}

func TestRandomPointsAreUniform(t *testing.T) {
	const k = 4000
	first := func(power float64) func([]float64) float64 {
		return func(p []float64) float64 { return math.Pow(p[0], power) }
	}
	determinant := func(d int) func([]float64) float64 {
		return func(p []float64) float64 { return mat.Det(mat.NewDense(d, d, p)) }
	}
	for _, c := range []struct {
		name            string
		shape           []int
		statistic       func(point []float64) float64
		mean, deviation float64
	}{
		{"sphere", []int{3}, first(4), 1. / 5, 0.27},
		{"simplex", []int{3}, first(2), 1. / 6, 0.2},
		{"grassmann", []int{3, 1}, first(2), 1. / 3, 0.3},
		{"stiefel", []int{3, 3}, determinant(3), 0, 1},
		{"rotations", []int{3, 3}, determinant(3), 1, 1e-12},
		{"rotations", []int{6, 6}, determinant(6), 1, 1e-12},
		{"rotations", []int{3, 3}, func(p []float64) float64 { return p[0] + p[4] + p[8] }, 0, 1},
	} {
		m := named(t, c.name, copiesOf(k, c.shape)...)
		x, _ := randomPoint(t, m, 1)
		points, sum := slices.Clone(x), 0.0
		m.Export(points, x)
		for point := range slices.Chunk(points, len(x)/k) {
			sum += c.statistic(point)
		}
		fixture.AtMost(t, fmt.Sprint(c.name, c.shape), math.Abs(sum/k-c.mean), 4*c.deviation/math.Sqrt(k))
	}
}

// sloppy gets each optional interface wrong.
type sloppy struct{ *manifold.SPD }

func (sloppy) Axes() []int                               { return []int{5} }
func (sloppy) Scale(_, _ []float64)                      {}
func (sloppy) Reach([]float64) float64                   { return 1 }
func (sloppy) Velocity(velocity, _, v []float64)         { copy(velocity, v) }
func (m sloppy) Hessian(dst, x, _, _, product []float64) { m.Gradient(dst, x, product) }

func TestCheckCoversTheOptionalInterfaces(t *testing.T) {
	m := sloppy{manifold.NewSPD(2)}
	err := manifold.Check(m, imported(t, m, 2, 1, 1, 3), manifold.Claims{}, fixture.RNG(1))
	for _, want := range []string{"Axes holds", "Scale is finite", "Reach(2v)", "Tangent undoes Velocity", "second derivative"} {
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("expected a failure of %q, got %v", want, err)
		}
	}
}
