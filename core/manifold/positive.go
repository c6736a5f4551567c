package manifold

import (
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
)

// positive is arrays of numbers above zero, flat in their logarithms. A tangent
// holds relative changes, so no entry's unit matters.
type positive struct{}

func (*positive) Import(x, matrix []float64) error {
	for i, value := range matrix {
		if !isPositive(value) {
			return fault.New(fault.BadOption, "the numbers must be finite and above zero, but number %d is %g", i, value)
		}
	}
	copy(x, matrix)
	return nil
}

func (*positive) Export(matrix, x []float64)       { copy(matrix, x) }
func (*positive) Project(dst, _, v []float64)      { copy(dst, v) }
func (*positive) Transport(dst, _, _, v []float64) { copy(dst, v) }

func (*positive) Tangent(dst, x, velocity []float64) {
	for i, value := range x {
		dst[i] = velocity[i] / value
	}
}

func (*positive) Velocity(velocity, x, v []float64) {
	for i, value := range x {
		velocity[i] = value * v[i]
	}
}

func (m *positive) Gradient(dst, x, euclidean []float64) { m.Velocity(dst, x, euclidean) }

func (*positive) Hessian(dst, x, v, gradient, product []float64) {
	for i, value := range x {
		dst[i] = value * (product[i] + gradient[i]*v[i])
	}
}

// Retract is x·exp(asinh v), which needs only a square root.
func (*positive) Retract(dst, x, v []float64) {
	for i, value := range x {
		factor := math.Abs(v[i]) + math.Sqrt(1+v[i]*v[i])
		if v[i] < 0 {
			factor = 1 / factor
		}
		dst[i] = positiveOrNaN(value * factor)
	}
}

func (*positive) Exp(dst, x, v []float64) {
	for i, value := range x {
		dst[i] = positiveOrNaN(value * math.Exp(v[i]))
	}
}

func (*positive) Log(dst, x, y []float64) {
	for i, value := range x {
		dst[i] = logRatio(y[i], value)
	}
}

func (*positive) Distance(x, y []float64) float64 {
	square := 0.0
	for i, value := range x {
		step := logRatio(y[i], value)
		square += step * step
	}
	return math.Sqrt(square)
}

// Random draws numbers near 1.
func (*positive) Random(x []float64, rng *rand.Rand) error {
	for i := range x {
		x[i] = math.Exp(rng.NormFloat64() / 2)
	}
	return nil
}

func positiveOrNaN(value float64) float64 {
	if isPositive(value) {
		return value
	}
	return math.NaN()
}

// logRatio is log(a/b), accurate both for close numbers and where a/b would overflow.
func logRatio(a, b float64) float64 {
	if change := (a - b) / b; change > -0.5 && change <= math.MaxFloat64 {
		return math.Log1p(change)
	}
	return math.Log(a) - math.Log(b)
}
