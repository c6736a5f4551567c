package manifold

import (
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// frames is what Grassmann, Stiefel and rotations share: a point is k matrices, each
// d×r with orthonormal columns, and the retraction is by QR.
type frames struct {
	k, d, r  int
	tall     []float64 // d×r scratch
	small    []float64 // k×r×r scratch
	spectrum dense.Spectrum
}

func newFrames(k, d, r int) frames {
	if r < 1 || r > d {
		panic(fmt.Sprintf("manifold: a d×r basis needs 1 ≤ r ≤ d, but d is %d and r is %d", d, r))
	}
	return frames{k: k, d: d, r: r, tall: make([]float64, d*r), small: make([]float64, k*r*r)}
}

// Shape returns d, r.
func (m *frames) Shape() (rows, cols int) { return m.d, m.r }

// Len returns d·r.
func (m *frames) Len() int { return m.d * m.r }

// Import orthonormalises the columns of matrix.
func (m *frames) Import(x, matrix []float64) error {
	for c := range m.k {
		x := m.view(x).item(c)
		copy(m.tall, m.view(matrix).item(c))
		if m.orthonormaliseSmall(x, m.tall) {
			continue
		}
		if m.nearlyOrthonormal(m.tall) {
			m.orthonormaliseWellConditioned(x, m.tall)
			continue
		}
		copy(x, m.tall)
		if independence := dense.Orthonormalise(x, m.d, m.r); !(independence > 1e-13) {
			return inCopy(fault.New(fault.Singular, "the columns must be finite and linearly independent"), c, m.k)
		}
	}
	return nil
}

func (m *frames) nearlyOrthonormal(a []float64) bool {
	dense.Mul(m.small, m.one(a).T(), m.one(a))
	for j := range m.r {
		m.small[j*m.r+j]--
	}
	return kernel.Dot(m.small[:m.r*m.r], m.small) < 0.25
}

// Export copies x.
func (m *frames) Export(matrix, x []float64) { copy(matrix, x) }

// Velocity copies v.
func (m *frames) Velocity(velocity, _, v []float64) { copy(velocity, v) }

// Random orthonormalises normal numbers, which is uniform.
func (m *frames) Random(x []float64, rng *rand.Rand) error {
	fillNormal(x, 1, rng)
	return m.Import(x, x)
}

// Retract is the Q factor of x + v whose R has a positive diagonal. Any other
// choice of signs would break the transport.
func (m *frames) Retract(dst, x, v []float64) {
	for at, size := 0, len(m.tall); at < m.k*size; at += size {
		m.retract(dst[at:][:size], x[at:][:size], v[at:][:size])
	}
}

func (m *frames) retract(dst, x, v []float64) {
	copy(m.tall, x)
	kernel.Axpy(1, v, m.tall)
	if m.orthonormaliseSmall(dst, m.tall) {
		return
	}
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

// turn is x·cos(Θ) + v·sinc(Θ) with Θ² = vᵀv. Both are smooth in Θ², so
// squaring costs no accuracy.
func (m *frames) turn(dst, x, v []float64) {
	for c := range m.k {
		x, v := m.view(x).dense(c), m.view(v).dense(c)
		dense.Mul(m.small, v.T(), v)
		m.spectrum.Decompose(m.small, m.r)
		m.spectrum.Apply(m.small, func(square float64) float64 { return math.Cos(math.Sqrt(max(square, 0))) })
		dense.Mul(m.tall, x, m.oneSquare(m.small))
		m.spectrum.Apply(m.small, func(square float64) float64 { return sinc(math.Sqrt(max(square, 0))) })
		dense.AddMul(m.tall, 1, v, m.oneSquare(m.small))
		m.orthonormaliseWellConditioned(m.view(dst).item(c), m.tall)
	}
}

// orthonormaliseSmall does one of many small copies by Gram–Schmidt, twice if once
// is not accurate. It returns false for any other matrix, or a nearly singular one.
func (m *frames) orthonormaliseSmall(dst, a []float64) bool {
	if !m.view(a).plain() {
		return false
	}
	copy(dst, a)
	independence := gramSchmidt(dst, m.r)
	return independence > 0.5 || (independence > 1e-12 && gramSchmidt(dst, m.r) > 0.5)
}

// orthonormaliseWellConditioned is Cholesky QR, which runs on the fast product
// but loses the square of a's condition number.
func (m *frames) orthonormaliseWellConditioned(dst, a []float64) {
	dense.Mul(m.small, m.one(a).T(), m.one(a))
	dense.Cholesky(m.small, m.r)
	dense.InvertLower(m.small, m.small, m.r)
	dense.Mul(dst, m.one(a), m.oneSquare(m.small).T())
}

func (m *frames) view(a []float64) matrices   { return matrices{a, m.k, m.d, m.r, false} }
func (m *frames) square(a []float64) matrices { return matrices{a, m.k, m.r, m.r, false} }

// one and oneSquare view a single copy.
func (m *frames) one(a []float64) dense.Matrix       { return dense.View(a, m.d, m.r) }
func (m *frames) oneSquare(a []float64) dense.Matrix { return dense.View(a, m.r, m.r) }
