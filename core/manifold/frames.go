package manifold

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// frames is what Grassmann and Stiefel share: points are d×r matrices with
// orthonormal columns, and the retraction is by QR.
type frames struct {
	d, r  int
	tall  []float64 // d×r scratch
	small []float64 // r×r scratch
}

func newFrames(d, r int) frames {
	if r < 1 || r > d {
		panic(fmt.Sprintf("manifold: a d×r basis needs 1 ≤ r ≤ d, but d is %d and r is %d", d, r))
	}
	return frames{d: d, r: r, tall: make([]float64, d*r), small: make([]float64, r*r)}
}

// Shape returns d, r.
func (m *frames) Shape() (rows, cols int) { return m.d, m.r }

// Len returns d·r.
func (m *frames) Len() int { return m.d * m.r }

// Import orthonormalises the columns of matrix.
func (m *frames) Import(x, matrix []float64) error {
	copy(m.tall, matrix)
	if m.nearlyOrthonormal(m.tall) {
		m.orthonormaliseWellConditioned(x, m.tall)
		return nil
	}
	copy(x, matrix)
	if independence := dense.Orthonormalise(x, m.d, m.r); !(independence > 1e-13) {
		return fault.New(fault.Singular, "the columns must be finite and linearly independent")
	}
	return nil
}

func (m *frames) nearlyOrthonormal(a []float64) bool {
	dense.Mul(m.small, m.view(a).T(), m.view(a))
	for j := range m.r {
		m.small[j*m.r+j]--
	}
	return kernel.Dot(m.small, m.small) < 0.25
}

// Export copies x.
func (m *frames) Export(matrix, x []float64) { copy(matrix, x) }

// Velocity copies v.
func (m *frames) Velocity(velocity, _, v []float64) { copy(velocity, v) }

// Random orthonormalises normal numbers, which is uniform.
func (m *frames) Random(x []float64, rng *rand.Rand) error {
	for i := range x {
		x[i] = rng.NormFloat64()
	}
	return m.Import(x, x)
}

// Retract is the Q factor of x + v whose R has a positive diagonal. Any other
// choice of signs would break the transport.
func (m *frames) Retract(dst, x, v []float64) {
	copy(m.tall, x)
	kernel.Axpy(1, v, m.tall)
	switch square := kernel.Dot(v, v); {
	case square <= 16:
		m.orthonormaliseWellConditioned(dst, m.tall)
	case dense.Finite(square):
		copy(dst, m.tall)
		dense.Orthonormalise(dst, m.d, m.r)
	default:
		dense.Fill(dst, math.NaN())
	}
}

// orthonormaliseWellConditioned is Cholesky QR, which runs on the fast product
// but loses the square of a's condition number.
func (m *frames) orthonormaliseWellConditioned(dst, a []float64) {
	dense.Mul(m.small, m.view(a).T(), m.view(a))
	dense.Cholesky(m.small, m.r)
	dense.InvertLower(m.small, m.small, m.r)
	dense.Mul(dst, m.view(a), m.square(m.small).T())
}

func (m *frames) view(a []float64) dense.Matrix   { return dense.View(a, m.d, m.r) }
func (m *frames) square(a []float64) dense.Matrix { return dense.View(a, m.r, m.r) }
