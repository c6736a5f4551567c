package manifold

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// rotations is d×d orthogonal matrices of determinant +1, with the Frobenius
// metric. The tangent XΩ is kept as the skew Ω, so the transport is the identity.
type rotations struct {
	frames
	work []float64 // scratch, the size of a point
}

func newRotations(k, d int) *rotations {
	return &rotations{newFrames(k, d, d), make([]float64, k*d*d)}
}

// Import orthonormalises the columns, and refuses a reflection.
func (m *rotations) Import(x, matrix []float64) error {
	if err := m.frames.Import(x, matrix); err != nil {
		return err
	}
	for c := range m.k {
		if m.reflects(m.view(x).item(c)) {
			return inCopy(fault.New(fault.BadOption, "the determinant is negative, so this is a reflection; negate a column"), c, m.k)
		}
	}
	return nil
}

// Random is uniform.
func (m *rotations) Random(x []float64, rng *rand.Rand) error {
	err := m.frames.Random(x, rng)
	for c := range m.k {
		if q := m.view(x).item(c); m.reflects(q) {
			floats.Scale(-1, q[:m.d])
		}
	}
	return err
}

// reflects reports a negative determinant of the orthogonal q. Reflections take
// its rows to ± those of the identity, and each changes the sign.
func (m *rotations) reflects(q []float64) (negative bool) {
	d, a := m.d, m.work
	copy(a, q)
	for j := range d {
		normal := a[j*d+j : (j+1)*d]
		negative = negative != (normal[0] < 0)
		normal[0] += math.Copysign(1, normal[0]+0) // adding zero turns −0 into +0
		for i := j + 1; i < d; i++ {
			row := a[i*d+j : (i+1)*d]
			kernel.Axpy(-dot(normal, row)/math.Abs(normal[0]), normal, row)
		}
	}
	return negative
}

func (m *rotations) Project(dst, _, v []float64)          { m.view(v).skewPart(dst) }
func (m *rotations) Transport(dst, _, _, v []float64)     { copy(dst, v) }
func (m *rotations) Velocity(velocity, x, v []float64)    { mul(velocity, m.view(x), m.view(v)) }
func (m *rotations) Gradient(dst, x, euclidean []float64) { m.Tangent(dst, x, euclidean) }

// Tangent is the skew part of Xᵀ·velocity.
func (m *rotations) Tangent(dst, x, velocity []float64) {
	mul(m.work, m.view(x).t(), m.view(velocity))
	m.Project(dst, x, m.work)
}

// Hessian is the skew part of Xᵀ·product − Ω·sym(XᵀG).
func (m *rotations) Hessian(dst, x, v, gradient, product []float64) {
	mul(m.small, m.view(x).t(), m.view(gradient))
	m.view(m.small).symmetricPart(m.small)
	mul(m.work, m.view(x).t(), m.view(product))
	addMul(m.work, -1, m.view(v), m.view(m.small))
	m.Project(dst, x, m.work)
}

// Retract is the Q factor of X(I + Ω).
func (m *rotations) Retract(dst, x, v []float64) {
	if m.d != 3 {
		m.Velocity(m.work, x, v)
		m.frames.Retract(dst, x, m.work)
		if dense.Norm(v) > 1e12 { // X is lost in rounding, and with it the determinant's sign
			dense.Fill(dst, math.NaN())
		}
		return
	}
	for at := 0; at < len(x); at += 9 {
		w := (*[9]float64)(v[at:])
		turn3((*[9]float64)(dst[at:]), (*[9]float64)(x[at:]), 1, w[3], w[6], w[1], 1, w[7])
	}
}

// turn3 sets dst to the rotation whose first two columns span as Xa and Xb do.
func turn3(dst, x *[9]float64, a0, a1, a2, b0, b1, b2 float64) {
	p0, p1, p2 := x[0]*a0+x[1]*a1+x[2]*a2, x[3]*a0+x[4]*a1+x[5]*a2, x[6]*a0+x[7]*a1+x[8]*a2
	q0, q1, q2 := x[0]*b0+x[1]*b1+x[2]*b2, x[3]*b0+x[4]*b1+x[5]*b2, x[6]*b0+x[7]*b1+x[8]*b2
	shrink := 1 / math.Sqrt(p0*p0+p1*p1+p2*p2)
	p0, p1, p2 = shrink*p0, shrink*p1, shrink*p2
	// Crossing twice keeps the columns at right angles even if the two were nearly parallel.
	r0, r1, r2 := p1*q2-p2*q1, p2*q0-p0*q2, p0*q1-p1*q0
	q0, q1, q2 = r1*p2-r2*p1, r2*p0-r0*p2, r0*p1-r1*p0
	shrink = inverseRoot(q0*q0 + q1*q1 + q2*q2)
	q0, q1, q2 = shrink*q0, shrink*q1, shrink*q2
	*dst = [9]float64{p0, q0, p1*q2 - p2*q1, p1, q1, p2*q0 - p0*q2, p2, q2, p0*q1 - p1*q0}
}

// Exp is X·exp(Ω), in three dimensions by Rodrigues' formula.
func (m *rotations) Exp(dst, x, v []float64) {
	if m.d != 3 {
		m.Velocity(m.work, x, v)
		m.turn(dst, x, m.work)
		return
	}
	for at := 0; at < len(x); at += 9 {
		i, j, k := v[at+7], v[at+2], v[at+3] // the axis times the angle
		half := math.Sqrt(i*i+j*j+k*k) / 2
		s := sinc(half)
		once, twice := s*math.Cos(half), s*s/2
		turn3((*[9]float64)(dst[at:]), (*[9]float64)(x[at:]),
			1-twice*(j*j+k*k), twice*i*j+once*k, twice*i*k-once*j,
			twice*i*j-once*k, 1-twice*(i*i+k*k), twice*j*k+once*i)
	}
}

// Log returns one of the shortest tangents if y is a half turn from x.
func (m *rotations) Log(dst, x, y []float64) {
	mul(m.small, m.view(x).t(), m.view(y))
	m.view(m.small).skewPart(dst)
	m.view(m.small).symmetricPart(m.small)
	for c := range m.k {
		sines, cosines := m.view(dst).item(c), m.view(m.small).item(c)
		cosine := 1.0
		for i := range m.d {
			cosine += (cosines[i*m.d+i] - 1) / 2
		}
		if m.d > 3 || cosine < -0.99 {
			m.anglesFromSines(sines, cosines)
		} else if sine := math.Sqrt(dot(sines, sines) / 2); sine > 0 { // only one plane turns
			floats.Scale(math.Atan2(sine, cosine)/sine, sines)
		}
	}
}

// anglesFromSines turns the skew part of a rotation into its logarithm. The
// eigenvectors of the symmetric part lie, in pairs, in the planes that turn.
func (m *rotations) anglesFromSines(sines, cosines []float64) {
	d := m.d
	m.spectrum.Decompose(cosines, d)
	vectors, images := m.spectrum.Vectors, cosines
	dense.Mul(images, dense.View(vectors, d, d), dense.View(sines, d, d))
	for i := d - 1; i >= 0; i-- {
		image, cosine := images[i*d:][:d], m.spectrum.Values[i]
		sine := math.Sqrt(dot(image, image))
		if cosine < 0 && sine < 1e-5 && i > 0 { // near a half turn, the sines are too small to show the plane
			own, partner := vectors[i*d:][:d], vectors[(i-1)*d:][:d]
			angle := math.Atan2(dot(image, partner), cosine)
			floats.ScaleTo(image, angle, partner)
			i--
			floats.ScaleTo(images[i*d:][:d], -angle, own)
		} else if sine > 0 {
			floats.Scale(math.Atan2(sine, cosine)/sine, image)
		}
	}
	dense.Mul(sines, dense.View(vectors, d, d).T(), dense.View(images, d, d))
	matrices{sines, 1, d, d, false}.skewPart(sines)
}

// Distance is √2 times the norm of the angles.
func (m *rotations) Distance(x, y []float64) float64 {
	m.Log(m.work, x, y)
	return dense.Norm(m.work)
}
