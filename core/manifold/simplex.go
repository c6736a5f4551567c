package manifold

import (
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/internal/dense"
)

// simplex is rows of d positive numbers that sum to one, with the Fisher metric.
//
// A row is kept as its square roots, which lie on a sphere. They may take either
// sign, so a path reflects off a face, and a minimum on a face is an ordinary
// one that solvers approach at their usual rate.
type simplex struct {
	sphere
	mirrored []float64 // scratch
}

// leastShare keeps an entry above zero, and its reciprocal finite, however near a face it comes.
const leastShare = 1e-300

// Import scales each row to sum to 1.
func (m *simplex) Import(x, matrix []float64) error {
	if err := new(positive).Import(x, matrix); err != nil {
		return err
	}
	for i, share := range x {
		x[i] = math.Sqrt(share)
	}
	return m.sphere.Import(x, x)
}

func (*simplex) Export(matrix, x []float64) {
	for i, root := range x {
		matrix[i] = max(root*root, leastShare)
	}
}

func (*simplex) Velocity(velocity, x, v []float64) { new(positive).Velocity(velocity, x, v) }

func (m *simplex) Tangent(dst, x, velocity []float64) {
	for i, root := range x {
		dst[i] = velocity[i] * root / max(root*root, leastShare)
	}
	m.Project(dst, x, dst)
}

func (m *simplex) Gradient(dst, x, euclidean []float64) {
	m.Velocity(dst, x, euclidean)
	m.Project(dst, x, dst)
}

// Hessian projects x∘product + ½(G − ⟨x², G⟩)∘v.
func (m *simplex) Hessian(dst, x, v, gradient, product []float64) {
	for at, d := 0, m.d; at < len(x); at += d {
		mean := 0.0
		for i := at; i < at+d; i++ {
			mean += x[i] * x[i] * gradient[i]
		}
		for i := at; i < at+d; i++ {
			dst[i] = x[i]*product[i] + (gradient[i]-mean)*v[i]/2
		}
	}
	m.Project(dst, x, dst)
}

func (m *simplex) Log(dst, x, y []float64)         { m.sphere.Log(dst, x, m.withSignsOf(x, y)) }
func (m *simplex) Distance(x, y []float64) float64 { return m.sphere.Distance(x, m.withSignsOf(x, y)) }

func (m *simplex) withSignsOf(x, y []float64) []float64 {
	m.mirrored = dense.Resize(m.mirrored, len(y))
	for i, root := range y {
		m.mirrored[i] = math.Copysign(root, x[i])
	}
	return m.mirrored
}

// Random normalises exponential numbers, which is uniform over the flat simplex.
func (m *simplex) Random(x []float64, rng *rand.Rand) error {
	for i := range x {
		x[i] = max(-math.Log(1-rng.Float64()), leastShare)
	}
	return m.Import(x, x)
}
