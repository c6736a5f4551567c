package geometry_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/fixture"
)

var (
	matrixA = array.Of([]float64{4, 1, 0.5, 1, 3, -1, 0.5, -1, 2}, 3, 3)
	matrixB = array.Of([]float64{1, 0.2, 0, 0.2, 5, 2, 0, 2, 3}, 3, 3)
	forms   = []geometry.Form{geometry.Vector, geometry.Matrix}
)

func randomStack(t *testing.T, n, d int, seed uint64) array.Array {
	return fixture.Must(synth.SPD(t.Context(), synth.SPDOptions{N: n, D: d, Condition: 100, Spread: 1, Seed: seed}))(t).Array
}

func itemOf(a array.Array, i int) array.Array { return array.Of(a.Item(i), a.Shape[1:]...) }

func expectArray(t *testing.T, what string, got, want array.Array, tolerance float64) {
	t.Helper()
	if !slices.Equal(got.Shape, want.Shape) {
		t.Fatalf("%s has the shape %v; expected %v", what, got.Shape, want.Shape)
	}
	fixture.AtMost(t, what+"'s error", floats.Distance(got.Data, want.Data, 2), tolerance*floats.Norm(want.Data, 2))
}

func TestMatchesPyRiemann(t *testing.T) {
	ctx := t.Context()
	expectArray(t, "distance", fixture.Must(geometry.Distance(ctx, matrixA, matrixB))(t), array.Of([]float64{2.212567011881117}), 1e-13)
	expectArray(t, "tangent_space", fixture.Must(geometry.Log(ctx, matrixB, matrixA, geometry.Vector))(t), array.Of([]float64{
		-1.296891551298166, -0.5129130328122531, -0.5473339428983099, 0.4666585154167512, 1.4996675442714738, 0.4290663685334598,
	}, 6), 1e-13)
	expectArray(t, "log_map_riemann", fixture.Must(geometry.Log(ctx, matrixB, matrixA, geometry.Matrix))(t), array.Of([]float64{
		-5.561837053750858, -1.3131849851998827, -0.8693620424271417,
		-1.3131849851998825, -0.26157738672725983, 1.7929844466193394,
		-0.8693620424271415, 1.7929844466193396, -0.3392857714748038,
	}, 3, 3), 1e-13)
	expectArray(t, "geodesic_riemann", fixture.Must(geometry.Geodesic(ctx, matrixA, matrixB, 0.3))(t), array.Of([]float64{
		2.636280303281101, 0.6698386347037495, 0.28594534617746714,
		0.6698386347037496, 3.073281614246192, -0.39886837174344164,
		0.2859453461774671, -0.39886837174344153, 1.990098660066454,
	}, 3, 3), 1e-13)
}

func TestEveryPairingAgreesWithGonum(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {5, 2}, {700, 7}, {23, 33}} {
		n, d := size[0], size[1]
		a, b := randomStack(t, n, d, 1), randomStack(t, n, d, 2)
		for _, pair := range [][2]array.Array{{a, b}, {itemOf(a, 0), b}, {a, itemOf(b, 0)}} {
			at := func(side, i int) []float64 { return pair[side].Data[i*d*d%len(pair[side].Data):][:d*d] }
			distances := fixture.Must(geometry.Distance(t.Context(), pair[0], pair[1]))(t)
			vectors := fixture.Must(geometry.Log(t.Context(), pair[1], pair[0], geometry.Vector))(t)
			between := fixture.Must(geometry.Geodesic(t.Context(), pair[0], pair[1], 0.25))(t)
			for i := 0; i < n; i += 11 {
				want := fixture.SPDDistance(at(0, i), at(1, i))
				fixture.Near(t, "distance", distances.Data[i], want, 1e-10)
				fixture.Near(t, "a tangent's length", floats.Norm(vectors.Item(i), 2), want, 1e-10)
				fixture.Near(t, "the way gone", fixture.SPDDistance(at(0, i), between.Item(i)), want/4, 1e-9)
				fixture.Near(t, "the way left", fixture.SPDDistance(between.Item(i), at(1, i)), 3*want/4, 1e-9)
			}
			for _, form := range forms {
				tangents := fixture.Must(geometry.Log(t.Context(), pair[1], pair[0], form))(t)
				back := fixture.Must(geometry.Exp(t.Context(), tangents, pair[0], form))(t)
				fixture.AtMost(t, "the round trip's miss", fixture.SPDDistance(back.Item(n-1), at(1, n-1)), 1e-9)
			}
		}
	}
}

func TestGeodesicTakesAListOfTimes(t *testing.T) {
	path := fixture.Must(geometry.Geodesic(t.Context(), array.Of([]float64{2}, 1, 1), array.Of([]float64{8}, 1, 1), -1, 0, 0.5, 1, 2))(t)
	expectArray(t, "the path", path, array.Of([]float64{0.5, 2, 4, 8, 32}, 5, 1, 1), 1e-14)
}

func TestChannelsMayDifferInScale(t *testing.T) {
	matrices := fixture.Data(t, "spd_meg_eeg_mixed_units")
	base := itemOf(matrices, 0)
	for _, form := range forms {
		back := fixture.Must(geometry.Exp(t.Context(), fixture.Must(geometry.Log(t.Context(), matrices, base, form))(t), base, form))(t)
		fixture.AtMost(t, "the round trip's miss", fixture.SPDDistance(back.Item(2), matrices.Item(2)), 1e-7)
	}
}

// embed returns M·A·Mᵀ for each A, with one more channel that mixes the others.
func embed(matrices array.Array, mix ...float64) array.Array {
	m := mat.NewDense(4, 3, append([]float64{1, 0, 0, 0, 1, 0, 0, 0, 1}, mix...))
	embedded, _ := array.Zeros(matrices.Shape[0], 4, 4)
	for i := range matrices.Shape[0] {
		mat.NewDense(4, 4, embedded.Item(i)).Product(m, fixture.Matrix(itemOf(matrices, i)), m.T())
	}
	return embedded
}

func TestASharedNullSpaceChangesNoDistance(t *testing.T) {
	ctx, a, b := t.Context(), randomStack(t, 9, 3, 1), randomStack(t, 9, 3, 2)
	wideA, wideB := embed(a, -1, -1, -1), embed(b, -1, -1, -1)
	want := fixture.Must(geometry.Distance(ctx, a, b))(t)
	expectArray(t, "distance", fixture.Must(geometry.Distance(ctx, wideA, wideB))(t), want, 1e-10)
	expectArray(t, "geodesic", fixture.Must(geometry.Geodesic(ctx, wideA, wideB, 0.4))(t),
		embed(fixture.Must(geometry.Geodesic(ctx, a, b, 0.4))(t), -1, -1, -1), 1e-10)
	fixture.Near(t, "a tangent's length", floats.Norm(fixture.Must(geometry.Log(ctx, wideB, wideA, geometry.Vector))(t).Item(8), 2), want.Data[8], 1e-10)
	for _, form := range forms {
		tangents := fixture.Must(geometry.Log(ctx, wideB, itemOf(wideA, 3), form))(t)
		expectArray(t, "the round trip", fixture.Must(geometry.Exp(ctx, tangents, itemOf(wideA, 3), form))(t), wideB, 1e-10)
	}
}

func TestPrincipalAnglesAreAccurateAtBothEnds(t *testing.T) {
	plane := array.Of([]float64{2, 1, 0, 3, 0, 0, 0, 0}, 4, 2) // not orthonormal
	for _, want := range [][]float64{{1e-12, 1e-9}, {0.3, 1.1}, {0.5, math.Pi/2 - 1e-10}} {
		s, c := math.Sincos(want[0])
		s2, c2 := math.Sincos(want[1])
		got := fixture.Must(geometry.PrincipalAngles(t.Context(), plane, array.Of([]float64{c, 0, 0, c2, s, 0, 0, s2}, 1, 4, 2)))(t)
		expectArray(t, "the angles", got, array.Of(want, 1, 2), 1e-12)
		line := array.Of([]float64{c, 0, s, 0}, 4, 1)
		expectArray(t, "a line's angle", fixture.Must(geometry.PrincipalAngles(t.Context(), line, plane))(t), array.Of(want[:1], 1), 1e-12)
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	ctx, stack := t.Context(), randomStack(t, 4, 3, 1)
	broken := array.Of(slices.Clone(stack.Data), stack.Shape...)
	broken.Item(2)[0] = -1
	refused := func(code fault.Code, words string) func(array.Array, error) {
		return func(_ array.Array, err error) {
			t.Helper()
			if refusal, ok := errors.AsType[*fault.Error](err); !ok || refusal.Code != code || !strings.Contains(refusal.Message, words) {
				t.Errorf("expected %s with %q, got %v", code, words, err)
			}
		}
	}
	refused(fault.NotPositiveDefinite, "in b, matrix 2")(geometry.Distance(ctx, stack, broken))
	refused(fault.BadShape, "4 and 5")(geometry.Distance(ctx, stack, randomStack(t, 5, 3, 1)))
	refused(fault.BadShape, "3×3 in a but 2×2 in b")(geometry.Distance(ctx, stack, randomStack(t, 4, 2, 1)))
	refused(fault.BadShape, "a must be")(geometry.Distance(ctx, array.Array{}, stack))
	refused(fault.Singular, "different null spaces")(geometry.Distance(ctx, embed(stack, 1, 1, 1), embed(stack, 1, 2, 1)))
	refused(fault.Singular, "different null spaces")(geometry.Distance(ctx, randomStack(t, 4, 4, 1), embed(stack, 1, 2, 1)))
	refused(fault.BadOption, "t must be")(geometry.Geodesic(ctx, stack, stack, math.NaN()))
	refused(fault.TooLarge, "too large")(geometry.Geodesic(ctx, matrixA, matrixB, 1e4))
	refused(fault.BadShape, "check the form")(geometry.Exp(ctx, stack, matrixA, geometry.Vector))
	refused(fault.NaN, "tangent 0")(geometry.Exp(ctx, array.Of([]float64{0, 0, math.NaN(), 0, 0, 0}, 6), matrixA, geometry.Vector))
	refused(fault.Singular, "basis 0 of b")(geometry.PrincipalAngles(ctx, matrixA, array.Of([]float64{1, 2, 1, 2, 1, 2}, 3, 2)))
	refused(fault.BadShape, "one direction a column")(geometry.PrincipalAngles(ctx, matrixA, array.Of(make([]float64, 6), 2, 3)))
}
