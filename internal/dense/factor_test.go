package dense_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestLUInvertsAndMeasuresMatricesThatNeedPivoting(t *testing.T) {
	rng := fixture.RNG(1)
	var lu dense.LU
	for _, d := range []int{9, 2, 33, 3, 4, 5, 17} {
		a := fixture.Normal(rng, d, d)
		a.Data[0] = 0
		lu.Factor(a.Data, d)
		want, _ := mat.LogDet(fixture.Matrix(a))
		fixture.Near(t, "the logarithm of the determinant", lu.LogDet(), want, 1e-12)

		var product mat.Dense
		inverse := fixture.Normal(rng, d, d)
		lu.Invert(inverse.Data)
		product.Mul(fixture.Matrix(inverse), fixture.Matrix(a))
		for i := range d {
			product.Set(i, i, product.At(i, i)-1)
		}
		fixture.AtMost(t, "the residual", mat.Norm(&product, 2), 1e-11)
	}
}

func TestLUAtTheEndsOfTheRange(t *testing.T) {
	var lu dense.LU
	for _, scale := range []float64{1e-300, 1e300} {
		lu.Factor([]float64{0, scale, -scale, 0}, 2)
		fixture.Near(t, "the logarithm of the determinant", lu.LogDet(), 2*math.Log(scale), 1e-15)
	}
	for _, a := range [][]float64{{1, 2, 2, 4}, {0, 0, 0, 0}, {1, math.NaN(), 0, 1}, {1, 0, math.NaN(), 1}} {
		inverse := make([]float64, 4)
		lu.Factor(a, 2)
		logDet := lu.LogDet()
		lu.Invert(inverse)
		if dense.Finite(logDet) || dense.Finite(floats.Sum(inverse)) {
			t.Errorf("%v gives %v and %v, want neither finite", a, logDet, inverse)
		}
	}
}
