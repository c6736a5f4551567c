package manifold_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/fixture"
)

// catalogue has shapes of one copy on both sides of each choice of kernel.
var catalogue = []struct {
	name   string
	shapes [][]int
	claims manifold.Claims
}{
	{"euclidean", [][]int{{}, {2, 3}}, manifold.Claims{SecondOrder: true, Isometric: true}},
	{"positive", [][]int{{}, {3}, {2, 3}}, manifold.Claims{SecondOrder: true, Isometric: true}},
	{"sphere", [][]int{{3}, {2}, {40}}, manifold.Claims{SecondOrder: true}},
	{"simplex", [][]int{{3}, {2}, {9}}, manifold.Claims{SecondOrder: true}},
	{"hyperbolic", [][]int{{2}, {1}, {10}}, manifold.Claims{SecondOrder: true, Isometric: true}},
	{"rotations", [][]int{{3, 3}, {2, 2}, {4, 4}, {9, 9}}, manifold.Claims{Isometric: true}},
	{"stiefel", [][]int{{5, 2}, {3, 3}, {12, 7}}, manifold.Claims{}},
	{"grassmann", [][]int{{5, 2}, {3, 1}, {12, 7}}, manifold.Claims{SecondOrder: true}},
	{"spd", [][]int{{3, 3}, {1, 1}, {4, 4}, {9, 9}}, manifold.Claims{SecondOrder: true, Isometric: true}},
}

func named(t testing.TB, name string, shape ...int) manifold.Manifold {
	t.Helper()
	return fixture.Must(manifold.Named(name, shape...))(t)
}

func copiesOf(k int, shape []int) []int { return append([]int{k}, shape...) }

func randomPoint(t testing.TB, m manifold.Manifold, seed uint64) (x, tangent []float64) {
	t.Helper()
	x, tangent, rng := make([]float64, m.Len()), make([]float64, m.Len()), fixture.RNG(seed)
	fixture.Must(0, manifold.RandomPoint(m, x, rng))(t)
	manifold.RandomTangent(m, tangent, x, rng)
	return x, tangent
}

func TestEveryNamedManifoldPassesTheCheck(t *testing.T) {
	for _, kind := range catalogue {
		for _, one := range kind.shapes {
			for _, shape := range [][]int{one, copiesOf(1, one), copiesOf(5, one)} {
				m := named(t, kind.name, shape...)
				if got := manifold.ShapeOf(m); !slices.Equal(got, shape) {
					t.Errorf("%s %v has the shape %v", kind.name, shape, got)
				}
				if _, ok := m.(manifold.Geodesic); ok == (kind.name == "stiefel") {
					t.Errorf("%s %v: Geodesic is %t", kind.name, shape, ok)
				}
				for seed := range uint64(5) {
					x, _ := randomPoint(t, m, seed)
					if err := manifold.Check(m, x, kind.claims, fixture.RNG(seed+100)); err != nil {
						t.Errorf("%s %v, seed %d: %v", kind.name, shape, seed, err)
					}
				}
			}
		}
	}
}

// operations are what solvers call, each writing to dst.
func operations(m manifold.Manifold, dst, x, y, v []float64) map[string]func() {
	curved := m.(manifold.Curved)
	all := map[string]func(){
		"Export":    func() { m.Export(dst, x) },
		"Gradient":  func() { m.Gradient(dst, x, y) },
		"Tangent":   func() { m.Tangent(dst, x, y) },
		"Retract":   func() { m.Retract(dst, x, v) },
		"Transport": func() { m.Transport(dst, x, y, v) },
		"Radial":    func() { manifold.Radial(m, dst, v) },
		"Velocity":  func() { curved.Velocity(dst, x, v) },
		"Hessian":   func() { curved.Hessian(dst, x, v, y, x) },
	}
	if g, ok := m.(manifold.Geodesic); ok {
		all["Exp"], all["Log"] = func() { g.Exp(dst, x, v) }, func() { g.Log(dst, x, y) }
	}
	return all
}

func TestCopiesActAsEachDoesAlone(t *testing.T) {
	for _, kind := range catalogue {
		for _, shape := range kind.shapes {
			one, many := named(t, kind.name, shape...), named(t, kind.name, copiesOf(3, shape)...)
			x, v := randomPoint(t, many, 1)
			y, _ := randomPoint(t, many, 2)
			n, got, want := one.Len(), make([]float64, len(x)), make([]float64, len(x))
			for name, together := range operations(many, got, x, y, v) {
				together()
				for at := 0; at < len(x); at += n {
					operations(one, want[at:][:n], x[at:][:n], y[at:][:n], v[at:][:n])[name]()
				}
				fixture.AtMost(t, fmt.Sprint(kind.name, shape, name), floats.Distance(got, want, 2), 1e-11*floats.Norm(want, 2))
			}
		}
	}
}

func TestCopiesAllocateNothing(t *testing.T) {
	fixture.CountsAllocations(t)
	for _, kind := range catalogue {
		m := named(t, kind.name, copiesOf(100, kind.shapes[0])...)
		x, v := randomPoint(t, m, 1)
		y, _ := randomPoint(t, m, 2)
		for name, operation := range operations(m, make([]float64, len(x)), x, y, v) {
			if kind.name != "grassmann" || name != "Log" { // which takes an SVD
				fixture.AtMost(t, kind.name+" "+name, testing.AllocsPerRun(3, operation), 0)
			}
		}
	}
}

func TestAWildStepGivesAPointOrNaN(t *testing.T) {
	for _, kind := range catalogue[1 : len(catalogue)-1] {
		for _, shape := range kind.shapes {
			m := named(t, kind.name, copiesOf(2, shape)...)
			x, v := randomPoint(t, m, 1)
			y, matrix, again := slices.Clone(x), slices.Clone(x), slices.Clone(x)
			for _, length := range []float64{1e3, 1e9, 1e100, 1e200} {
				m.Retract(y, x, floats.ScaleTo(again, length, v))
				if floats.HasNaN(y) {
					continue
				}
				m.Export(matrix, y)
				if err := m.Import(y, matrix); err != nil {
					t.Errorf("%s %v, a step of %g: %v", kind.name, shape, length, err)
				}
				m.Export(again, y)
				fixture.AtMost(t, fmt.Sprint(kind.name, shape, length), floats.Distance(matrix, again, 2), 1e-12)
			}
		}
	}
}

func TestEachSquareStiefelCopyReflectsAlone(t *testing.T) {
	for want, m := range []manifold.Manifold{named(t, "rotations", 3, 2, 2), named(t, "stiefel", 2, 2), named(t, "stiefel", 2, 3, 3)} {
		if got := manifold.Reflections(m); got != want {
			t.Errorf("%v has %d reflections, not %d", manifold.ShapeOf(m), got, want)
		}
	}
	x := []float64{1, 0, 0, 1, 0, -1, 1, 0}
	named(t, "stiefel", 2, 2, 2).(manifold.Disconnected).Reflect(x, 1)
	if !slices.Equal(x, []float64{1, 0, 0, 1, 0, 1, 1, 0}) {
		t.Errorf("reflecting the second copy gave %v", x)
	}
}

func TestNamedRefusesWithTheCause(t *testing.T) {
	for _, c := range []struct {
		name  string
		shape []int
		code  fault.Code
		cause string
	}{
		{"torus", []int{2}, fault.BadOption, `"spd", not "torus"`},
		{"sphere", nil, fault.BadShape, "[d] or [k, d], not []"},
		{"simplex", []int{2, 3, 4}, fault.BadShape, "[d] or [k, d], not [2 3 4]"},
		{"rotations", []int{3, 2}, fault.BadShape, "[d, d] or [k, d, d]"},
		{"stiefel", []int{4, 2, 3}, fault.BadShape, "r ≤ d"},
		{"positive", []int{2, 0}, fault.BadShape, "must be positive"},
		{"spd", []int{513, 513}, fault.TooLarge, "limit of 512"},
		{"rotations", []int{1 << 20, 3, 3}, fault.TooLarge, "limit of 4194304"},
		{"euclidean", []int{1 << 30, 1 << 30, 1 << 4}, fault.TooLarge, "limit of 4194304"},
	} {
		_, err := manifold.Named(c.name, c.shape...)
		if got, ok := errors.AsType[*fault.Error](err); !ok || got.Code != c.code || !strings.Contains(got.Message, c.cause) {
			t.Errorf("%s %v: expected %s with %q, got %v", c.name, c.shape, c.code, c.cause, err)
		}
	}
}

func TestImportNamesTheCopyAtFault(t *testing.T) {
	for _, c := range []struct {
		name   string
		shape  []int
		matrix []float64
		cause  string
	}{
		{"positive", []int{2}, []float64{1, 0}, "number 1 is 0"},
		{"simplex", []int{2}, []float64{2, -1}, "number 1 is -1"},
		{"sphere", []int{2, 2}, []float64{1, 0, 0, 0}, "copy 1: the vector must be finite and not zero"},
		{"hyperbolic", []int{2, 2}, []float64{0, 0, 0, 1}, "copy 1: a point of the Poincaré ball"},
		{"hyperbolic", []int{1}, []float64{math.NaN()}, "not NaN"},
		{"rotations", []int{2, 2, 2}, []float64{0, -1, 1, 0, 0, 1, 1, 0}, "copy 1: the determinant is negative"},
		{"stiefel", []int{2, 2, 2}, []float64{1, 0, 0, 1, 1, 2, 2, 4}, "copy 1: the columns must be"},
		{"spd", []int{2, 2, 2}, []float64{1, 0, 0, 1, 1, 2, 2, 1}, "copy 1: the matrix is not positive definite"},
	} {
		err := named(t, c.name, c.shape...).Import(make([]float64, len(c.matrix)), c.matrix)
		if !strings.Contains(fmt.Sprint(err), c.cause) {
			t.Errorf("%s: expected %q, got %v", c.name, c.cause, err)
		}
	}
}

func BenchmarkCopies(b *testing.B) {
	const k = 5000
	for _, kind := range catalogue[1:] {
		m := named(b, kind.name, copiesOf(k, kind.shapes[0])...)
		x, v := randomPoint(b, m, 1)
		y, _ := randomPoint(b, m, 2)
		floats.Scale(0.1, v)
		for _, name := range []string{"Gradient", "Retract", "Transport"} {
			operation := operations(m, make([]float64, len(x)), x, y, v)[name]
			b.Run(kind.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					operation()
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*k), "ns/copy")
			})
		}
	}
}
