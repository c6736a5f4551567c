package manifold

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// SPD is the manifold of symmetric positive definite d×d matrices with the
// affine-invariant metric.
//
// A point X is kept as its Cholesky factor L, and a tangent ξ as L⁻¹ξL⁻ᵀ. In
// that basis the metric is the Frobenius product and the isometric transport
// is the identity.
type SPD struct {
	k, d     int // k copies
	a, b     []float64
	spectrum dense.Spectrum
	batch    *kernel.Batch
	square   [1]float64 // where batch writes a squared distance
}

// NewSPD returns the manifold of d×d matrices.
func NewSPD(d int) *SPD {
	if d < 1 {
		panic(fmt.Sprintf("manifold: an SPD matrix needs d ≥ 1, but d is %d", d))
	}
	return newSPD(1, d)
}

func newSPD(k, d int) *SPD {
	return &SPD{k: k, d: d, a: make([]float64, k*d*d), b: make([]float64, k*d*d)}
}

// Shape returns d, d.
func (m *SPD) Shape() (rows, cols int) { return m.d, m.d }

// Len returns d².
func (m *SPD) Len() int { return m.d * m.d }

// Import factors the symmetric part of matrix.
func (m *SPD) Import(x, matrix []float64) error {
	for c := range m.k {
		if err := checkSymmetric(m.view(matrix).item(c), m.d); err != nil {
			return inCopy(err, c, m.k)
		}
	}
	m.Project(x, x, matrix)
	if c := m.view(x).cholesky(); c >= 0 {
		return inCopy(fault.New(fault.NotPositiveDefinite, "the matrix is not positive definite"), c, m.k)
	}
	return nil
}

func checkSymmetric(matrix []float64, d int) error {
	const tolerance = 1e-4 // lets through a matrix that was printed and typed back in
	for i := range d {
		for j := range i {
			scale := math.Sqrt(matrix[i*d+i]) * math.Sqrt(matrix[j*d+j])
			if math.Abs(matrix[i*d+j]-matrix[j*d+i]) > tolerance*scale {
				return fault.New(fault.NotSymmetric, "the matrix is not symmetric at [%d][%d]", i, j)
			}
		}
	}
	return nil
}

// Export writes LLᵀ, exactly symmetric.
func (m *SPD) Export(matrix, x []float64) {
	mul(matrix, m.view(x), m.view(x).t())
	for c := range m.k {
		dense.MirrorLower(m.view(matrix).item(c), m.d)
	}
}

// Project takes the symmetric part.
func (m *SPD) Project(dst, _, v []float64) { m.view(v).symmetricPart(dst) }

// Tangent is the symmetric part of L⁻¹ξL⁻ᵀ.
func (m *SPD) Tangent(dst, x, velocity []float64) {
	for c := range m.k {
		dense.InvertLower(m.view(m.b).item(c), m.view(x).item(c), m.d)
	}
	m.congruence(dst, m.view(m.b), velocity)
}

// Gradient is the symmetric part of LᵀGL.
func (m *SPD) Gradient(dst, x, euclidean []float64) {
	m.congruence(dst, m.view(x).t(), euclidean)
}

// Velocity is LvLᵀ.
func (m *SPD) Velocity(velocity, x, v []float64) { m.congruence(velocity, m.view(x), v) }

// Hessian is the symmetric part of Lᵀ·product·L + v·LᵀGL.
func (m *SPD) Hessian(dst, x, v, gradient, product []float64) {
	m.Gradient(m.b, x, gradient)
	m.Gradient(dst, x, product)
	addMul(dst, 1, m.view(v), m.view(m.b))
	m.Project(dst, x, dst)
}

// Retract is the second-order retraction X + ξ + ½ξX⁻¹ξ.
func (m *SPD) Retract(dst, x, v []float64) {
	copy(m.a, v)
	addMul(m.a, 0.5, m.view(v), m.view(v))
	m.addIdentity(m.a)
	m.unwhiten(dst, x, m.a)
}

// Transport copies v.
func (m *SPD) Transport(dst, _, _, v []float64) { copy(dst, v) }

// Exp is L·exp(v)·Lᵀ.
func (m *SPD) Exp(dst, x, v []float64) {
	for c := range m.k {
		m.spectrum.Decompose(m.view(v).item(c), m.d)
		m.spectrum.Apply(m.view(m.a).item(c), math.Exp)
	}
	m.unwhiten(dst, x, m.a)
}

// Log is log(L⁻¹YL⁻ᵀ).
func (m *SPD) Log(dst, x, y []float64) {
	for c := range m.k {
		m.log(m.view(dst).item(c), m.view(x).item(c), m.view(y).item(c))
	}
}

// Distance is the Frobenius norm of Log.
func (m *SPD) Distance(x, y []float64) float64 {
	square := 0.0
	for c := range m.k {
		square += m.log(nil, m.view(x).item(c), m.view(y).item(c))
	}
	return math.Sqrt(square)
}

// Random takes a random step, no longer than 1, from the identity.
func (m *SPD) Random(x []float64, rng *rand.Rand) error {
	v, identity := make([]float64, len(x)), make([]float64, len(x))
	m.addIdentity(identity)
	RandomTangent(m, v, identity, rng)
	for c := range m.k {
		shortenToUnit(m.view(v).item(c))
	}
	m.Retract(x, identity, v)
	return nil
}

func (m *SPD) log(dst, x, y []float64) (square float64) {
	if m.batch == nil {
		m.batch = kernel.NewBatch(m.d)
	}
	dense.InvertLower(m.a, x, m.d)
	m.batch.SetFrame(m.a[:m.d*m.d])
	packed := m.b[:0]
	for i := range m.d {
		packed = append(packed, y[i*m.d:i*m.d+i+1]...)
	}
	m.batch.Logs(dst, m.square[:], packed)
	return m.square[0]
}

// unwhiten sets dst to the factor of L·whitened·Lᵀ, and destroys whitened.
func (m *SPD) unwhiten(dst, x, whitened []float64) {
	m.view(whitened).cholesky()
	mul(dst, m.view(x), m.view(whitened))
}

// congruence sets dst, which may be a, to the symmetric part of by·a·byᵀ.
func (m *SPD) congruence(dst []float64, by matrices, a []float64) {
	mul(m.a, by, m.view(a))
	mul(dst, m.view(m.a), by.t())
	m.view(dst).symmetricPart(dst)
}

func (m *SPD) addIdentity(a []float64) {
	for c := range m.k {
		for i := range m.d {
			a[(c*m.d+i)*m.d+i]++
		}
	}
}

func (m *SPD) view(a []float64) matrices { return matrices{a, m.k, m.d, m.d, false} }
