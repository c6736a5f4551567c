package manifold

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// Part is one factor of a [Product].
type Part struct {
	Name string
	On   Manifold
}

// Product is the manifold of several points at once. A point or tangent is its
// parts' coordinates one after another, and an exported point is their exported
// matrices one after another, as one vector.
type Product interface {
	Manifold
	Parts() []Part
	// Coordinates returns the named part of a point or tangent, without copying it.
	Coordinates(name string, x []float64) []float64
	// Exported returns the named part of an exported point or gradient, without copying it.
	Exported(name string, matrix []float64) []float64
}

// NewProduct returns the product of parts with distinct names. It is [Geodesic] if they all are.
func NewProduct(parts ...Part) Product {
	if len(parts) == 0 {
		panic("manifold: a product needs at least one part")
	}
	m, geodesic := &product{parts: slices.Clone(parts), index: map[string]int{}}, true
	for i, part := range parts {
		if part.On == nil {
			panic(fmt.Sprintf("manifold: the part %q of a product has no manifold", part.Name))
		}
		if _, taken := m.index[part.Name]; taken {
			panic(fmt.Sprintf("manifold: two parts of a product are named %q", part.Name))
		}
		rows, cols := part.On.Shape()
		f := factor{part.On, CurvedOf(part.On), span{m.length, m.length + part.On.Len()}, span{m.size, m.size + rows*cols}}
		m.factors, m.index[part.Name], m.length, m.size = append(m.factors, f), i, f.own.hi, f.exported.hi
		_, ok := part.On.(Geodesic)
		geodesic = geodesic && ok
	}
	if geodesic {
		return geodesicProduct{m}
	}
	return m
}

type product struct {
	parts        []Part
	factors      []factor
	index        map[string]int
	length, size int // of a point, and of an exported one
}

type factor struct {
	Manifold
	curved        Curved
	own, exported span
}

type span struct{ lo, hi int }

func (s span) of(v []float64) []float64 { return v[s.lo:s.hi:s.hi] }

func (m *product) named(name string) factor {
	i, ok := m.index[name]
	if !ok {
		panic(fmt.Sprintf("manifold: the product has no part named %q", name))
	}
	return m.factors[i]
}

func (m *product) Parts() []Part           { return slices.Clone(m.parts) }
func (m *product) Axes() []int             { return []int{m.size} }
func (m *product) Shape() (rows, cols int) { return m.size, 1 }
func (m *product) Len() int                { return m.length }

func (m *product) Coordinates(name string, x []float64) []float64 { return m.named(name).own.of(x) }

func (m *product) Exported(name string, matrix []float64) []float64 {
	return m.named(name).exported.of(matrix)
}

func (m *product) Import(x, matrix []float64) error {
	for i, f := range m.factors {
		if err := f.Import(f.own.of(x), f.exported.of(matrix)); err != nil {
			return fmt.Errorf("%s: %w", m.parts[i].Name, err)
		}
	}
	return nil
}

func (m *product) Export(matrix, x []float64) {
	for _, f := range m.factors {
		f.Export(f.exported.of(matrix), f.own.of(x))
	}
}

func (m *product) Project(dst, x, v []float64) {
	for _, f := range m.factors {
		f.Project(f.own.of(dst), f.own.of(x), f.own.of(v))
	}
}

func (m *product) Tangent(dst, x, velocity []float64) {
	for _, f := range m.factors {
		f.Tangent(f.own.of(dst), f.own.of(x), f.exported.of(velocity))
	}
}

func (m *product) Gradient(dst, x, euclidean []float64) {
	for _, f := range m.factors {
		f.Gradient(f.own.of(dst), f.own.of(x), f.exported.of(euclidean))
	}
}

func (m *product) Velocity(velocity, x, v []float64) {
	for _, f := range m.factors {
		f.curved.Velocity(f.exported.of(velocity), f.own.of(x), f.own.of(v))
	}
}

func (m *product) Hessian(dst, x, v, gradient, product []float64) {
	for _, f := range m.factors {
		f.curved.Hessian(f.own.of(dst), f.own.of(x), f.own.of(v), f.exported.of(gradient), f.exported.of(product))
	}
}

func (m *product) Retract(dst, x, v []float64) {
	for _, f := range m.factors {
		f.Retract(f.own.of(dst), f.own.of(x), f.own.of(v))
	}
}

func (m *product) Transport(dst, from, to, v []float64) {
	for _, f := range m.factors {
		f.Transport(f.own.of(dst), f.own.of(from), f.own.of(to), f.own.of(v))
	}
}

func (m *product) Scale(dst, x []float64) {
	for _, f := range m.factors {
		Scale(f.Manifold, f.own.of(dst), f.own.of(x))
	}
}

func (m *product) Reach(v []float64) float64 {
	reach := math.Inf(1)
	for _, f := range m.factors {
		reach = min(reach, Reach(f.Manifold, f.own.of(v)))
	}
	return reach
}

func (m *product) Random(x []float64, rng *rand.Rand) error {
	for i, f := range m.factors {
		if err := RandomPoint(f.Manifold, f.own.of(x), rng); err != nil {
			return fmt.Errorf("%s: %w", m.parts[i].Name, err)
		}
	}
	return nil
}

type geodesicProduct struct{ *product }

func (m geodesicProduct) Exp(dst, x, v []float64) {
	for _, f := range m.factors {
		f.Manifold.(Geodesic).Exp(f.own.of(dst), f.own.of(x), f.own.of(v))
	}
}

func (m geodesicProduct) Log(dst, x, y []float64) {
	for _, f := range m.factors {
		f.Manifold.(Geodesic).Log(f.own.of(dst), f.own.of(x), f.own.of(y))
	}
}

func (m geodesicProduct) Distance(x, y []float64) (distance float64) {
	for _, f := range m.factors {
		distance = math.Hypot(distance, f.Manifold.(Geodesic).Distance(f.own.of(x), f.own.of(y)))
	}
	return distance
}
