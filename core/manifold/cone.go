package manifold

// Cone is a manifold that holds every positive multiple of its points. Solvers
// find the solution's size first, as a point that grows along one axis before the
// others can hardly be turned afterwards.
type Cone interface {
	// Radial sets dst, which may be v, to the part of the tangent v that only
	// rescales the point. The signs of dst alone must also make such a tangent.
	Radial(dst, v []float64)
}

// Radial is that of a [Cone], and otherwise zero.
func Radial(m Manifold, dst, v []float64) {
	if cone, ok := m.(Cone); ok {
		cone.Radial(dst, v)
		return
	}
	clear(dst)
}

// Radial is the multiple of the identity that has v's trace.
func (m *SPD) Radial(dst, v []float64) {
	for c := range m.k {
		dst, v, trace := m.view(dst).item(c), m.view(v).item(c), 0.0
		for i := range m.d {
			trace += v[i*m.d+i]
		}
		clear(dst)
		for i := range m.d {
			dst[i*m.d+i] = trace / float64(m.d)
		}
	}
}

// Radial is all of v, as each number is a cone of its own.
func (*positive) Radial(dst, v []float64) { copy(dst, v) }

func (m *copies) Radial(dst, v []float64) {
	if cone, ok := m.geometry.(Cone); ok {
		cone.Radial(dst, v)
		return
	}
	clear(dst)
}

func (m *product) Radial(dst, v []float64) {
	for _, f := range m.factors {
		Radial(f.Manifold, f.own.of(dst), f.own.of(v))
	}
}
