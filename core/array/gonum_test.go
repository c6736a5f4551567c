package array_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestEveryStorageGoesInAndComesOut(t *testing.T) {
	nan := math.NaN()
	dense := mat.NewDense(3, 3, []float64{1, 2, 3, 4, 5, 6, 7, 8, 9})
	upper := mat.NewSymDense(3, []float64{1, 2, 3, nan, 5, 6, nan, nan, 9})
	for name, c := range map[string]struct {
		m    mat.Matrix
		want []float64
	}{
		"dense":               {dense, []float64{1, 2, 3, 4, 5, 6, 7, 8, 9}},
		"some rows":           {dense.Slice(0, 2, 0, 3), []float64{1, 2, 3, 4, 5, 6}},
		"a corner":            {dense.Slice(1, 3, 1, 3), []float64{5, 6, 8, 9}},
		"a slice, transposed": {dense.Slice(0, 2, 0, 3).T(), []float64{1, 4, 2, 5, 3, 6}},
		"a column":            {dense.ColView(1), []float64{2, 5, 8}},
		"upper triangle":      {upper, []float64{1, 2, 3, 2, 5, 6, 3, 6, 9}},
		"a symmetric slice":   {upper.SliceSym(1, 3), []float64{5, 6, 6, 9}},
		"diagonal":            {mat.NewDiagDense(2, []float64{1, 2}), []float64{1, 0, 0, 2}},
	} {
		stack := fixture.Must(array.FromMatrices([]mat.Matrix{c.m, c.m}))(t)
		for _, a := range []array.Array{array.FromMatrix(c.m), stack.Matrix(1)} {
			var back mat.Dense
			if err := a.DenseTo(&back); err != nil || !slices.Equal(a.Data, c.want) || !mat.Equal(&back, c.m) {
				t.Errorf("%s: expected %v, got %v and %v", name, c.want, a, err)
			}
			var symmetric mat.SymDense
			_, want := c.m.(mat.Symmetric)
			if err := a.SymTo(&symmetric); (err == nil) != want || (want && !mat.Equal(&symmetric, c.m)) {
				t.Errorf("%s: SymTo gave %v and %v", name, symmetric, err)
			}
		}
	}
}

func TestASliceIsWrittenInPlace(t *testing.T) {
	whole := mat.NewDense(2, 3, nil)
	err := array.Of([]float64{1, 2, 3, 4}, 2, 2).DenseTo(whole.Slice(0, 2, 1, 3).(*mat.Dense))
	if got := whole.RawMatrix().Data; err != nil || !slices.Equal(got, []float64{0, 1, 2, 0, 3, 4}) {
		t.Errorf("got %v and %v", got, err)
	}
}

func TestMisusedMatricesAreRefused(t *testing.T) {
	var none *mat.SymDense
	two, square := mat.NewSymDense(2, nil), array.Of(make([]float64, 9), 3, 3)
	stacked := func(matrices ...*mat.SymDense) error {
		_, err := array.FromMatrices(matrices)
		return err
	}
	for i, err := range []error{
		array.FromMatrix(nil).DenseTo(&mat.Dense{}),
		array.FromMatrix(none).DenseTo(&mat.Dense{}),
		array.FromMatrix(&mat.Dense{}).DenseTo(&mat.Dense{}),
		array.FromMatrix(mat.NewDiagDense(20_000, nil)).DenseTo(&mat.Dense{}),
		stacked(two, none), stacked(two, mat.NewSymDense(3, nil)),
		square.DenseTo(nil), square.DenseTo(mat.NewDense(3, 2, nil)), square.SymTo(none), square.SymTo(two),
	} {
		if _, ok := errors.AsType[*fault.Error](err); !ok {
			t.Errorf("case %d: expected a refusal, got %v", i, err)
		}
	}
}
