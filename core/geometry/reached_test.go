package geometry_test

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/internal/fixture"
)

func expectRefusal(t *testing.T, err error, code fault.Code, indices ...int) {
	t.Helper()
	if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != code || !slices.Equal(refusal.Indices, indices) {
		t.Errorf("expected %s at %v, got %v", code, indices, err)
	}
}

func TestAStepGivesAUsableMatrixOrIsRefused(t *testing.T) {
	ctx, refused := t.Context(), 0
	for seed := range uint64(200) {
		a, b := randomStack(t, 1, 3, seed), randomStack(t, 1, 3, seed+1000)
		if seed%2 == 0 {
			a, b = embed(a, -1, -1, -1), embed(b, -1, -1, -1)
		}
		time := math.Pow(1.04, float64(seed)) * float64(int(seed&2)-1)
		far, err := geometry.Geodesic(ctx, a, b, time)
		if err != nil {
			refused++
			continue
		}
		want := math.Abs(time) * fixture.Must(geometry.Distance(ctx, a, b))(t).Data[0]
		if a.Shape[1] == 3 || want < 15 {
			fixture.Near(t, "the way gone", fixture.Must(geometry.Distance(ctx, a, far))(t).Data[0], want, 1e-2)
		}
	}
	if refused < 100 || refused > 170 {
		t.Errorf("%d of 200 steps were refused", refused)
	}
}

func TestExpRefusesWhatFloat64CannotHold(t *testing.T) {
	ctx, identity := t.Context(), array.Of([]float64{1, 0, 0, 1}, 2, 2)
	for _, c := range []struct {
		tangent []float64
		code    fault.Code
	}{
		{[]float64{-1e4, 0, -1e4}, fault.TooLarge},
		{[]float64{0, 0, -730}, fault.TooLarge},
		{[]float64{1e4, 0, 0}, fault.TooLarge},
		{[]float64{0, 40, 0}, fault.Singular},
	} {
		_, err := geometry.Exp(ctx, array.Of(append([]float64{1, 1, 1}, c.tangent...), 2, 3), identity, geometry.Vector)
		expectRefusal(t, err, c.code, 1)
	}
	// Channels may end in very different units.
	got := fixture.Must(geometry.Exp(ctx, array.Of([]float64{-60, 0, 60}, 3), identity, geometry.Vector))(t)
	fixture.Near(t, "the small variance", got.Data[0], math.Exp(-60), 1e-12)
}

func TestExpRefusesAPartInTheNullSpace(t *testing.T) {
	ctx, matrices := t.Context(), embed(randomStack(t, 3, 3, 1), -1, -1, -1)
	for _, form := range forms {
		tangents := fixture.Must(geometry.Log(ctx, matrices, itemOf(matrices, 0), form))(t)
		tangents.Item(2)[0] += 0.1
		_, err := geometry.Exp(ctx, tangents, itemOf(matrices, 0), form)
		expectRefusal(t, err, fault.Singular, 2)
	}
}
