package manifold

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// sphere is unit rows of d numbers. Lengths are measured as on a sphere of the given radius.
type sphere struct {
	d      int
	radius float64
}

// Import scales each row to length 1.
func (m *sphere) Import(x, matrix []float64) error {
	for at := 0; at < len(x); at += m.d {
		row := matrix[at:][:m.d]
		length := floats.Norm(row, 2)
		if !isPositive(length) {
			return inCopy(fault.New(fault.Singular, "the vector must be finite and not zero"), at/m.d, len(x)/m.d)
		}
		for i, value := range row {
			x[at+i] = value / length
		}
	}
	return nil
}

func (*sphere) Export(matrix, x []float64)        { copy(matrix, x) }
func (*sphere) Velocity(velocity, _, v []float64) { copy(velocity, v) }

func (m *sphere) Project(dst, x, v []float64) {
	if m.d == 3 { // in wasm, so short a loop costs more than its arithmetic
		for at := 0; at < len(x); at += 3 {
			dst, x, v := (*[3]float64)(dst[at:]), (*[3]float64)(x[at:]), (*[3]float64)(v[at:])
			along := x[0]*v[0] + x[1]*v[1] + x[2]*v[2]
			dst[0], dst[1], dst[2] = v[0]-along*x[0], v[1]-along*x[1], v[2]-along*x[2]
		}
		return
	}
	for at, d := 0, m.d; at < len(x); at += d {
		dst, x, v := dst[at:][:d], x[at:][:d], v[at:][:d]
		if d >= 16 { // long enough for the kernels
			copy(dst, v)
			kernel.Axpy(-kernel.Dot(x, v), x, dst)
			continue
		}
		along := dot(x, v)
		for i := range dst {
			dst[i] = v[i] - along*x[i]
		}
	}
}

func (m *sphere) Tangent(dst, x, velocity []float64)   { m.Project(dst, x, velocity) }
func (m *sphere) Gradient(dst, x, euclidean []float64) { m.Project(dst, x, euclidean) }
func (m *sphere) Transport(dst, _, to, v []float64)    { m.Project(dst, to, v) }

// Hessian projects product − ⟨x, G⟩v.
func (m *sphere) Hessian(dst, x, v, gradient, product []float64) {
	for at, d := 0, m.d; at < len(x); at += d {
		outward := dot(x[at:][:d], gradient[at:])
		for i := at; i < at+d; i++ {
			dst[i] = product[i] - outward*v[i]
		}
	}
	m.Project(dst, x, dst)
}

// Retract normalises x + v.
func (m *sphere) Retract(dst, x, v []float64) {
	if m.d != 3 {
		m.move(dst, x, v, false)
		return
	}
	for at := 0; at < len(x); at += 3 {
		dst, x, v := (*[3]float64)(dst[at:]), (*[3]float64)(x[at:]), (*[3]float64)(v[at:])
		a, b, c := m.radius*x[0]+v[0], m.radius*x[1]+v[1], m.radius*x[2]+v[2]
		shrink := inverseRoot(a*a + b*b + c*c)
		dst[0], dst[1], dst[2] = shrink*a, shrink*b, shrink*c
	}
}

func (m *sphere) Exp(dst, x, v []float64) { m.move(dst, x, v, true) }

func (m *sphere) move(dst, x, v []float64, exactly bool) {
	for at, d := 0, m.d; at < len(x); at += d {
		dst, x, v := dst[at:][:d], x[at:][:d], v[at:][:d]
		ofX, ofV, square := m.radius, 1.0, 0.0
		if exactly {
			angle := math.Sqrt(dot(v, v)) / m.radius
			ofX, ofV = m.radius*math.Cos(angle), sinc(angle)
		}
		for i := range dst {
			moved := ofX*x[i] + ofV*v[i]
			dst[i] = moved
			square += moved * moved
		}
		shrink := inverseRoot(square)
		for i := range dst {
			dst[i] *= shrink
		}
	}
}

// Log returns one of the shortest tangents between opposite points.
func (m *sphere) Log(dst, x, y []float64) {
	for at, d := 0, m.d; at < len(x); at += d {
		dst, x, y := dst[at:][:d], x[at:][:d], y[at:][:d]
		angle, side := angleBetween(x, y), math.Copysign(1, dot(x, y))
		for i := range dst {
			dst[i] = y[i] - side*x[i] // short where projecting y itself would cancel
		}
		m.Project(dst, x, dst)
		if side < 0 && dot(dst, dst) < 1e-30 {
			least := 0
			for i := range x {
				if math.Abs(x[i]) < math.Abs(x[least]) {
					least = i
				}
			}
			dst[least] = 1
			m.Project(dst, x, dst)
		}
		if length := dense.Norm(dst); length > 0 {
			floats.Scale(m.radius*angle/length, dst)
		}
	}
}

func (m *sphere) Distance(x, y []float64) float64 {
	square := 0.0
	for at, d := 0, m.d; at < len(x); at += d {
		angle := angleBetween(x[at:][:d], y[at:][:d])
		square += angle * angle
	}
	return m.radius * math.Sqrt(square)
}

// Random normalises normal numbers, which is uniform.
func (m *sphere) Random(x []float64, rng *rand.Rand) error {
	fillNormal(x, 1, rng)
	return m.Import(x, x)
}

// angleBetween is accurate for unit vectors at any angle, which acos is not.
func angleBetween(x, y []float64) float64 {
	difference, sum := 0.0, 0.0
	for i := range x {
		difference += (x[i] - y[i]) * (x[i] - y[i])
		sum += (x[i] + y[i]) * (x[i] + y[i])
	}
	return 2 * math.Atan2(math.Sqrt(difference), math.Sqrt(sum))
}
