package manifold

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/riemopt/riemopt/internal/dense"
)

// geometry is the mathematics of a [Manifold] on all its copies at once, laid
// one after another. Each method holds its own loop over them.
type geometry interface {
	Import(x, matrix []float64) error
	Export(matrix, x []float64)
	Project(dst, x, v []float64)
	Tangent(dst, x, velocity []float64)
	Gradient(dst, x, euclidean []float64)
	Retract(dst, x, v []float64)
	Transport(dst, from, to, v []float64)
	Curved
	Random
}

type geodesics interface {
	Exp(dst, x, v []float64)
	Log(dst, x, y []float64)
	Distance(x, y []float64) float64
}

// copies makes a manifold of a geometry, by giving it a shape, a scale and a reach.
type copies struct {
	geometry
	sizes
}

type geodesicCopies struct {
	copies
	geodesics
}

// sizes reads a shape as k copies of a rows×cols matrix.
type sizes struct {
	axes          []int
	k, rows, cols int
}

func newCopies(g geometry, s sizes) Manifold {
	if paths, ok := g.(geodesics); ok {
		return &geodesicCopies{copies{g, s}, paths}
	}
	return &copies{g, s}
}

func (m *copies) Axes() []int { return slices.Clone(m.axes) }
func (m *copies) Len() int    { return m.k * m.rows * m.cols }

func (m *copies) Shape() (rows, cols int) {
	if len(m.axes) == 0 {
		return 1, 1
	}
	return m.axes[0], m.Len() / m.axes[0]
}

// Scale is the length of a step that moves every copy by 1.
func (m *copies) Scale(dst, _ []float64) { dense.Fill(dst, math.Sqrt(float64(m.k))) }

// Reach is that of the copy that moves most.
func (m *copies) Reach(v []float64) float64 {
	longest := 0.0
	for size := m.rows * m.cols; len(v) > 0; v = v[size:] {
		longest = max(longest, dot(v[:size], v))
	}
	return trustedLength(m.cols) / math.Sqrt(longest)
}

// inCopy says, if there are several, which copy err is about.
func inCopy(err error, c, k int) error {
	if k == 1 {
		return err
	}
	return fmt.Errorf("copy %d: %w", c, err)
}

// dot is for vectors so short that the SIMD kernel's set-up would dominate. b may be the longer.
func dot(a, b []float64) (sum float64) {
	b = b[:len(a)]
	for i, value := range a {
		sum += value * b[i]
	}
	return sum
}

// inverseRoot is 1/√square, but NaN rather than zero if the square overflowed.
func inverseRoot(square float64) float64 { return math.Sqrt(square) / square }

func fillNormal(x []float64, deviation float64, rng *rand.Rand) {
	for i := range x {
		x[i] = deviation * rng.NormFloat64()
	}
}
