package manifold

// Disconnected is a manifold in several pieces, between which no step leads. A
// solver that chooses the start tries the others too.
type Disconnected interface {
	// Reflections is the number of independent two-way choices that pick a piece.
	Reflections() int
	// Reflect moves x to the piece that differs in choice i.
	Reflect(x []float64, i int)
}

// Reflections is that of a [Disconnected] manifold, and otherwise 0.
func Reflections(m Manifold) int {
	if pieces, ok := m.(Disconnected); ok {
		return pieces.Reflections()
	}
	return 0
}

// Reflections is 1 for each square matrix, whose determinant is +1 or −1.
func (m *Stiefel) Reflections() int {
	if m.d == m.r {
		return m.k
	}
	return 0
}

// Reflect negates the last column.
func (m *Stiefel) Reflect(x []float64, c int) {
	x = m.view(x).item(c)
	for i := m.r - 1; i < len(x); i += m.r {
		x[i] = -x[i]
	}
}

func (m *copies) Reflections() int {
	if pieces, ok := m.geometry.(Disconnected); ok {
		return pieces.Reflections()
	}
	return 0
}

func (m *copies) Reflect(x []float64, i int) { m.geometry.(Disconnected).Reflect(x, i) }

func (m *product) Reflections() (count int) {
	for _, f := range m.factors {
		count += Reflections(f.Manifold)
	}
	return count
}

func (m *product) Reflect(x []float64, i int) {
	for _, f := range m.factors {
		count := Reflections(f.Manifold)
		if i < count {
			f.Manifold.(Disconnected).Reflect(f.own.of(x), i)
			return
		}
		i -= count
	}
}
