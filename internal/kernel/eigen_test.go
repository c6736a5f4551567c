package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

// spectra are kinds of positive spectrum, as functions of a position from 0 to 1.
var spectra = map[string]func(x float64) float64{
	"flat":       func(float64) float64 { return 1 },
	"spread":     func(x float64) float64 { return math.Pow(50, x-0.5) },
	"repeated":   func(x float64) float64 { return 1 + math.Round(2*x) },
	"clustered":  func(x float64) float64 { return 1 + math.Round(x) + 1e-9*x },
	"near flat":  func(x float64) float64 { return 1 + 1e-15*x },
	"graded 1e4": func(x float64) float64 { return math.Pow(1e4, x) },
	"graded 1e7": func(x float64) float64 { return math.Pow(1e7, -x) },
	"graded":     func(x float64) float64 { return math.Pow(1e10, x-0.5) },
	"two scales": func(x float64) float64 { return (1 + x) * math.Pow(1e10, -math.Round(x)) },
	"one large":  func(x float64) float64 { return 1 + 1e10*math.Floor(x) },
	"one small":  func(x float64) float64 { return 1e-10 + math.Ceil(x) },
}

func shuffledSpectrum(rng *rand.Rand, kind string, d int) []float64 {
	values := make([]float64, d)
	for i, place := range rng.Perm(d) {
		values[place] = spectra[kind](float64(i) / float64(max(d-1, 1)))
	}
	return values
}

// bases returns eigenvectors that make a matrix full, diagonal and block diagonal.
func bases(rng *rand.Rand, d int) []*mat.Dense {
	blocks := identity(d)
	blocks.Copy(orthogonal(rng, (d+1)/2))
	return []*mat.Dense{orthogonal(rng, d), identity(d), blocks}
}

func testSizes() []int {
	if testing.Short() {
		return []int{1, 2, 3, 4, 7, 10, 11, 23}
	}
	return append(inOrder(14)[1:], 21, 32, 47)
}

func checkEigen(t *testing.T, e *Eigen, what string, a *mat.Dense, want []float64, scale float64) {
	t.Helper()
	n := len(want)
	values, vectors := make([]float64, n), entries(a)
	floats.Scale(scale, vectors)
	for i := range n {
		copy(vectors[i*n+i+1:], filled(n-i-1, math.NaN()))
	}
	if !e.Symmetric(values, vectors, n) {
		t.Fatalf("%s failed", what)
	}
	floats.Scale(1/scale, values)
	want = slices.Sorted(slices.Values(want))
	slices.Reverse(want)
	v, tolerance := mat.NewDense(n, n, vectors), 1e-13*floats.Norm(want, math.Inf(1))
	assertNear(t, what+" values", values, want, tolerance)
	assertNear(t, what+" VVᵀ", entries(times(v, v.T())), entries(identity(n)), 1e-13)
	assertNear(t, what+" VᵀΛV", entries(compose(v.T(), values, same)), entries(a), tolerance)
}

func TestSymmetricRecoversSpectra(t *testing.T) {
	var e Eigen
	for kind := range spectra {
		rng := seeded(len(kind))
		for _, n := range testSizes() {
			for i, v := range bases(rng, n) {
				values := shuffledSpectrum(rng, kind, n)
				// Shifting by an eigenvalue makes the matrix singular, and often indefinite.
				floats.AddConst(-values[0]*float64(rng.IntN(2)), values)
				scale := []float64{1, 1e-290, 1e290}[rng.IntN(3)]
				checkEigen(t, &e, fmt.Sprint(kind, " n ", n, " basis ", i), compose(v, values, same), values, scale)
			}
		}
	}
}

func TestSymmetricMatchesGonum(t *testing.T) {
	var e Eigen
	for _, n := range []int{101, 5, 40} {
		x := mat.NewDense(n, n, normals(seeded(n), n*n))
		thin := x.Slice(0, n, 0, 2)
		x.Add(x, mat.DenseCopyOf(x.T()))
		for _, a := range []*mat.Dense{x, times(thin, thin.T()), mat.NewDense(n, n, filled(n*n, 1))} {
			var reference mat.EigenSym
			reference.Factorize(mat.NewSymDense(n, entries(a)), false)
			checkEigen(t, &e, fmt.Sprint("n ", n), a, reference.Values(nil), 1)
		}
	}
}

func TestSymmetricResolvesMixedUnits(t *testing.T) {
	const n = 12
	rng := seeded(1)
	c := wishart(rng, n)
	for i, place := range rng.Perm(n) {
		floats.Scale(math.Pow(10, -0.6*float64(place)), c.RawRowView(i))
	}
	_, want := whitened(identity(n), c)
	values := make([]float64, n)
	new(Eigen).Symmetric(values, entries(times(c, c.T())), n)
	for i, x := range values {
		values[i] = math.Log(x)
	}
	assertNear(t, "log of value", values, want, 1e-8)
}

func TestSymmetricEdges(t *testing.T) {
	var e Eigen
	values := make([]float64, 2)
	if !e.Symmetric(nil, nil, 0) {
		t.Error("an empty matrix fails")
	}
	for _, bad := range []float64{math.NaN(), math.Inf(-1)} {
		if e.Symmetric(values, []float64{1, 0, bad, 1}, 2) {
			t.Errorf("%g passes", bad)
		}
	}
	a := make([]float64, 4)
	assertNoAllocation(t, "Symmetric", func() {
		copy(a, []float64{2, 1, 1, 2})
		e.Symmetric(values, a, 2)
	})
	assertNear(t, "values", values, []float64{3, 1}, 1e-15)
}
