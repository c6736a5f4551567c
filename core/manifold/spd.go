package manifold

import (
	"fmt"
	"math"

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
	d        int
	a, b     []float64
	spectrum dense.Spectrum
	batch    *kernel.Batch
}

// NewSPD returns the manifold of d×d matrices.
func NewSPD(d int) *SPD {
	if d < 1 {
		panic(fmt.Sprintf("manifold: an SPD matrix needs d ≥ 1, but d is %d", d))
	}
	return &SPD{d: d, a: make([]float64, d*d), b: make([]float64, d*d)}
}

// Shape returns d, d.
func (m *SPD) Shape() (rows, cols int) { return m.d, m.d }

// Len returns d².
func (m *SPD) Len() int { return m.d * m.d }

// Import factors the symmetric part of matrix.
func (m *SPD) Import(x, matrix []float64) error {
	d := m.d
	const tolerance = 1e-4 // lets through a matrix that was printed and typed back in
	for i := range d {
		for j := range i {
			scale := math.Sqrt(matrix[i*d+i]) * math.Sqrt(matrix[j*d+j])
			if math.Abs(matrix[i*d+j]-matrix[j*d+i]) > tolerance*scale {
				return fault.New(fault.NotSymmetric, "the matrix is not symmetric at [%d][%d]", i, j)
			}
		}
	}
	dense.Symmetrise(x, matrix, d)
	if !dense.Cholesky(x, d) {
		return fault.New(fault.NotPositiveDefinite, "the matrix is not positive definite")
	}
	return nil
}

// Export writes LLᵀ, exactly symmetric.
func (m *SPD) Export(matrix, x []float64) {
	dense.Mul(matrix, m.view(x), m.view(x).T())
	dense.MirrorLower(matrix, m.d)
}

// Project takes the symmetric part.
func (m *SPD) Project(dst, _, v []float64) { dense.Symmetrise(dst, v, m.d) }

// Tangent is the symmetric part of L⁻¹ξL⁻ᵀ.
func (m *SPD) Tangent(dst, x, velocity []float64) {
	dense.InvertLower(m.b, x, m.d)
	dense.Congruence(dst, m.view(m.b), velocity, m.a)
}

// Gradient is the symmetric part of LᵀGL.
func (m *SPD) Gradient(dst, x, euclidean []float64) {
	dense.Congruence(dst, m.view(x).T(), euclidean, m.a)
}

// Velocity is LvLᵀ.
func (m *SPD) Velocity(velocity, x, v []float64) { dense.Congruence(velocity, m.view(x), v, m.a) }

// Hessian is the symmetric part of Lᵀ·product·L + v·LᵀGL.
func (m *SPD) Hessian(dst, x, v, gradient, product []float64) {
	m.Gradient(m.b, x, gradient)
	m.Gradient(dst, x, product)
	dense.AddMul(dst, 1, m.view(v), m.view(m.b))
	m.Project(dst, x, dst)
}

// Retract is the second-order retraction X + ξ + ½ξX⁻¹ξ.
func (m *SPD) Retract(dst, x, v []float64) {
	copy(m.a, v)
	dense.AddMul(m.a, 0.5, m.view(v), m.view(v))
	for i := range m.d {
		m.a[i*m.d+i]++
	}
	m.unwhiten(dst, x, m.a)
}

// Transport copies v.
func (m *SPD) Transport(dst, _, _, v []float64) { copy(dst, v) }

// Exp is L·exp(v)·Lᵀ.
func (m *SPD) Exp(dst, x, v []float64) {
	m.spectrum.Decompose(v, m.d)
	m.spectrum.Apply(m.a, math.Exp)
	m.unwhiten(dst, x, m.a)
}

// Log is log(L⁻¹YL⁻ᵀ).
func (m *SPD) Log(dst, x, y []float64) { m.log(dst, x, y) }

// Distance is the Frobenius norm of Log.
func (m *SPD) Distance(x, y []float64) float64 { return math.Sqrt(m.log(nil, x, y)) }

func (m *SPD) log(dst, x, y []float64) (square float64) {
	if m.batch == nil {
		m.batch = kernel.NewBatch(m.d)
	}
	dense.InvertLower(m.a, x, m.d)
	m.batch.SetFrame(m.a)
	packed := m.b[:0]
	for i := range m.d {
		packed = append(packed, y[i*m.d:i*m.d+i+1]...)
	}
	var squares [1]float64
	m.batch.Logs(dst, squares[:], packed)
	return squares[0]
}

// unwhiten sets dst to the factor of L·whitened·Lᵀ, and destroys whitened.
func (m *SPD) unwhiten(dst, x, whitened []float64) {
	dense.Cholesky(whitened, m.d)
	dense.Mul(dst, m.view(x), m.view(whitened))
}

func (m *SPD) view(a []float64) dense.Matrix { return dense.View(a, m.d, m.d) }
