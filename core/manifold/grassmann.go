package manifold

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
)

// Grassmann is the manifold of r-dimensional subspaces of d-space. A point is
// an orthonormal basis U, and a tangent vector is a d×r matrix orthogonal to U.
type Grassmann struct{ frames }

// NewGrassmann returns the manifold for 1 ≤ r ≤ d.
func NewGrassmann(d, r int) *Grassmann { return &Grassmann{newFrames(1, d, r)} }

// Project applies I − UUᵀ.
func (m *Grassmann) Project(dst, x, v []float64) {
	mul(m.small, m.view(x).t(), m.view(v))
	copy(dst, v)
	addMul(dst, -1, m.view(x), m.square(m.small))
}

// Tangent projects.
func (m *Grassmann) Tangent(dst, x, velocity []float64) { m.Project(dst, x, velocity) }

// Gradient projects.
func (m *Grassmann) Gradient(dst, x, euclidean []float64) { m.Project(dst, x, euclidean) }

// Hessian projects product − v·UᵀG.
func (m *Grassmann) Hessian(dst, x, v, gradient, product []float64) {
	mul(m.small, m.view(x).t(), m.view(gradient))
	copy(dst, product)
	addMul(dst, -1, m.view(v), m.square(m.small))
	m.Project(dst, x, dst)
}

// Transport projects at the new point.
func (m *Grassmann) Transport(dst, _, to, v []float64) { m.Project(dst, to, v) }

// Exp is U·cos(Θ) + v·sinc(Θ) with Θ² = vᵀv.
func (m *Grassmann) Exp(dst, x, v []float64) { m.turn(dst, x, v) }

// Log returns one of the shortest tangents if y has a direction at right angles to x.
func (m *Grassmann) Log(dst, x, y []float64) {
	for c := range m.k {
		m.log(m.view(dst).item(c), m.view(x).item(c), m.view(y).item(c))
	}
}

func (m *Grassmann) log(dst, x, y []float64) {
	dense.Mul(m.small, m.one(x).T(), m.one(y))
	left, cosines, right := dense.SVD(m.small, m.r, m.r)
	away := m.tall
	dense.Mul(away, m.one(y), m.oneSquare(right).T())
	dense.Mul(m.small, m.one(x).T(), m.one(away))
	dense.AddMul(away, -1, m.one(x), m.oneSquare(m.small))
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
	dense.Mul(dst, m.one(away), m.oneSquare(left).T())
}

// Angles writes the r principal angles between x and y to dst, ascending.
func (m *Grassmann) Angles(dst, x, y []float64) { dense.Angles(dst, x, y, m.d) }

// Distance is the norm of the principal angles.
func (m *Grassmann) Distance(x, y []float64) float64 {
	angles := make([]float64, m.k*m.r)
	for c := range m.k {
		m.Angles(angles[c*m.r:][:m.r], m.view(x).item(c), m.view(y).item(c))
	}
	return dense.Norm(angles)
}

func sinc(x float64) float64 {
	if x == 0 {
		return 1
	}
	return math.Sin(x) / x
}
