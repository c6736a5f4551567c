package manifold

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
)

// Grassmann is the manifold of r-dimensional subspaces of d-space. A point is
// an orthonormal basis U, and a tangent vector is a d×r matrix orthogonal to U.
type Grassmann struct {
	frames
	spectrum dense.Spectrum
}

// NewGrassmann returns the manifold for 1 ≤ r ≤ d.
func NewGrassmann(d, r int) *Grassmann { return &Grassmann{frames: newFrames(d, r)} }

// Project applies I − UUᵀ.
func (m *Grassmann) Project(dst, x, v []float64) {
	dense.Mul(m.small, m.view(x).T(), m.view(v))
	copy(dst, v)
	dense.AddMul(dst, -1, m.view(x), m.square(m.small))
}

// Tangent projects.
func (m *Grassmann) Tangent(dst, x, velocity []float64) { m.Project(dst, x, velocity) }

// Gradient projects.
func (m *Grassmann) Gradient(dst, x, euclidean []float64) { m.Project(dst, x, euclidean) }

// Hessian projects product − v·UᵀG.
func (m *Grassmann) Hessian(dst, x, v, gradient, product []float64) {
	dense.Mul(m.small, m.view(x).T(), m.view(gradient))
	copy(dst, product)
	dense.AddMul(dst, -1, m.view(v), m.square(m.small))
	m.Project(dst, x, dst)
}

// Transport projects at the new point.
func (m *Grassmann) Transport(dst, _, to, v []float64) { m.Project(dst, to, v) }

// Exp is U·cos(Θ) + v·sinc(Θ) with Θ² = vᵀv. Both are smooth in Θ², so
// squaring costs no accuracy.
func (m *Grassmann) Exp(dst, x, v []float64) {
	dense.Mul(m.small, m.view(v).T(), m.view(v))
	m.spectrum.Decompose(m.small, m.r)
	m.spectrum.Apply(m.small, func(square float64) float64 { return math.Cos(math.Sqrt(max(square, 0))) })
	dense.Mul(m.tall, m.view(x), m.square(m.small))
	m.spectrum.Apply(m.small, func(square float64) float64 { return sinc(math.Sqrt(max(square, 0))) })
	dense.AddMul(m.tall, 1, m.view(v), m.square(m.small))
	m.orthonormaliseWellConditioned(dst, m.tall)
}

// Log returns one of the shortest tangents if y has a direction at right angles to x.
func (m *Grassmann) Log(dst, x, y []float64) {
	dense.Mul(m.small, m.view(x).T(), m.view(y))
	left, cosines, right := dense.SVD(m.small, m.r, m.r)
	away := m.tall
	dense.Mul(away, m.view(y), m.square(right).T())
	m.Project(away, x, away)
	for j, cosine := range cosines {
		sine := 0.0
		for i := range m.d {
			sine += away[i*m.r+j] * away[i*m.r+j]
		}
		stretch := 1 / sinc(math.Atan2(math.Sqrt(sine), cosine))
		for i := range m.d {
			away[i*m.r+j] *= stretch
		}
	}
	dense.Mul(dst, m.view(away), m.square(left).T())
}

// Angles writes the r principal angles between x and y to dst, ascending.
func (m *Grassmann) Angles(dst, x, y []float64) { dense.Angles(dst, x, y, m.d) }

// Distance is the norm of the principal angles.
func (m *Grassmann) Distance(x, y []float64) float64 {
	angles := make([]float64, m.r)
	m.Angles(angles, x, y)
	return dense.Norm(angles)
}

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Sin(x) / x
}
