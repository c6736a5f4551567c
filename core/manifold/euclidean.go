package manifold

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// Euclidean is the flat space of all arrays of one shape.
type Euclidean struct {
	axes []int
	n    int
}

// NewEuclidean returns the space of arrays of that shape, or of one number if it is empty.
func NewEuclidean(shape ...int) *Euclidean {
	n, err := array.Len(shape...)
	if err != nil || n == 0 {
		panic(fmt.Sprintf("manifold: a Euclidean shape must hold from 1 to %d numbers, but it is %v", array.MaxLen, shape))
	}
	return &Euclidean{slices.Clone(shape), n}
}

// Axes implements [Shaped].
func (m *Euclidean) Axes() []int { return slices.Clone(m.axes) }

// Shape has a row for each index of the first axis.
func (m *Euclidean) Shape() (rows, cols int) {
	if len(m.axes) == 0 {
		return 1, 1
	}
	return m.axes[0], m.n / m.axes[0]
}

// Len returns the number of entries.
func (m *Euclidean) Len() int { return m.n }

// Import copies finite numbers.
func (m *Euclidean) Import(x, matrix []float64) error {
	for i, v := range matrix {
		if !dense.Finite(v) {
			return fault.New(fault.NaN, "the numbers must be finite, but number %d is %g", i, v)
		}
	}
	copy(x, matrix)
	return nil
}

// Export copies x.
func (m *Euclidean) Export(matrix, x []float64) { copy(matrix, x) }

// Project copies v.
func (m *Euclidean) Project(dst, _, v []float64) { copy(dst, v) }

// Tangent copies velocity.
func (m *Euclidean) Tangent(dst, _, velocity []float64) { copy(dst, velocity) }

// Gradient copies euclidean.
func (m *Euclidean) Gradient(dst, _, euclidean []float64) { copy(dst, euclidean) }

// Retract is x + v.
func (m *Euclidean) Retract(dst, x, v []float64) { floats.AddTo(dst, x, v) }

// Transport copies v.
func (m *Euclidean) Transport(dst, _, _, v []float64) { copy(dst, v) }

// Exp is x + v.
func (m *Euclidean) Exp(dst, x, v []float64) { floats.AddTo(dst, x, v) }

// Log is y − x.
func (m *Euclidean) Log(dst, x, y []float64) { floats.SubTo(dst, y, x) }

// Distance is ‖y − x‖.
func (m *Euclidean) Distance(x, y []float64) float64 { return floats.Distance(x, y, 2) }

// Scale is ‖x‖ in every coordinate.
func (m *Euclidean) Scale(dst, x []float64) { dense.Fill(dst, floats.Norm(x, 2)) }

// Reach is infinite.
func (m *Euclidean) Reach([]float64) float64 { return math.Inf(1) }

// Random draws standard normal numbers.
func (m *Euclidean) Random(x []float64, rng *rand.Rand) error {
	RandomTangent(m, x, x, rng)
	return nil
}

// Velocity copies v.
func (m *Euclidean) Velocity(velocity, _, v []float64) { copy(velocity, v) }

// Hessian copies product.
func (m *Euclidean) Hessian(dst, _, _, _, product []float64) { copy(dst, product) }
