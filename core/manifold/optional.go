package manifold

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// Shaped is a manifold whose exported point need not have two axes.
type Shaped interface {
	// Axes is the shape of an exported point. It holds as many numbers as Shape.
	Axes() []int
}

// ShapeOf returns the shape of m's exported points.
func ShapeOf(m Manifold) []int {
	if shaped, ok := m.(Shaped); ok {
		return shaped.Axes()
	}
	rows, cols := m.Shape()
	return []int{rows, cols}
}

// Scaled is a manifold on which a distance of 1 is not always a large change.
type Scaled interface {
	// Scale writes, for each coordinate of a tangent at x, the length that would
	// change x by about its own size. Tolerances are relative to it. It may be zero.
	Scale(dst, x []float64)
	// Reach is the largest t, perhaps infinite, for which Retract(x, tv) still heads along v.
	Reach(v []float64) float64
}

// Scale is that of a [Scaled] manifold, and otherwise 1.
func Scale(m Manifold, dst, x []float64) {
	if scaled, ok := m.(Scaled); ok {
		scaled.Scale(dst, x)
		return
	}
	dense.Fill(dst, 1)
}

// Reach is that of a [Scaled] manifold. Any other is trusted for a length of 1,
// or of ½ in each column.
func Reach(m Manifold, v []float64) float64 {
	if scaled, ok := m.(Scaled); ok {
		return scaled.Reach(v)
	}
	_, cols := m.Shape()
	return trustedLength(cols) / dense.Norm(v)
}

func trustedLength(cols int) float64 { return max(1, math.Sqrt(float64(cols))/2) }

// Random is a manifold that can draw a point.
type Random interface {
	// Random draws x, uniformly if the manifold has a uniform distribution.
	Random(x []float64, rng *rand.Rand) error
}

// RandomPoint draws x from a [Random] manifold, and from any other by [NearIdentity].
func RandomPoint(m Manifold, x []float64, rng *rand.Rand) error {
	if random, ok := m.(Random); ok {
		return random.Random(x, rng)
	}
	return NearIdentity(m, x, rng)
}

// NearIdentity sets x to a short random step from the identity matrix, whose own
// symmetry often makes it a saddle.
func NearIdentity(m Manifold, x []float64, rng *rand.Rand) error {
	rows, cols := m.Shape()
	identity, origin, v := make([]float64, rows*cols), make([]float64, len(x)), make([]float64, len(x))
	for i := range min(rows, cols) {
		identity[i*cols+i] = 1
	}
	if err := m.Import(origin, identity); err != nil {
		return fault.New(fault.BadOption, "this manifold does not hold the identity; give a start")
	}
	RandomTangent(m, v, origin, rng)
	shortenToUnit(v)
	m.Retract(x, origin, v)
	return nil
}

func shortenToUnit(v []float64) { floats.Scale(1/max(dense.Norm(v), 1), v) }
