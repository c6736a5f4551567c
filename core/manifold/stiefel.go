package manifold

// Stiefel is the manifold of d×r matrices with orthonormal columns, with the
// Euclidean metric. Unlike on [Grassmann], the basis matters and not only its
// span. With r = 1 it is the unit sphere.
type Stiefel struct{ frames }

// NewStiefel returns the manifold for 1 ≤ r ≤ d.
func NewStiefel(d, r int) *Stiefel { return &Stiefel{newFrames(1, d, r)} }

// Project subtracts U·sym(Uᵀv).
func (m *Stiefel) Project(dst, x, v []float64) {
	mul(m.small, m.view(x).t(), m.view(v))
	m.square(m.small).symmetricPart(m.small)
	copy(dst, v)
	addMul(dst, -1, m.view(x), m.square(m.small))
}

// Tangent projects.
func (m *Stiefel) Tangent(dst, x, velocity []float64) { m.Project(dst, x, velocity) }

// Gradient projects.
func (m *Stiefel) Gradient(dst, x, euclidean []float64) { m.Project(dst, x, euclidean) }

// Hessian projects product − v·sym(UᵀG).
func (m *Stiefel) Hessian(dst, x, v, gradient, product []float64) {
	mul(m.small, m.view(x).t(), m.view(gradient))
	m.square(m.small).symmetricPart(m.small)
	copy(dst, product)
	addMul(dst, -1, m.view(v), m.square(m.small))
	m.Project(dst, x, dst)
}

// Transport projects at the new point.
func (m *Stiefel) Transport(dst, _, to, v []float64) { m.Project(dst, to, v) }
