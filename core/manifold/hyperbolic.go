package manifold

import (
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/fault"
)

// hyperbolic is rows of d coordinates in the Poincaré ball, of curvature −1. A
// tangent is a velocity times the conformal factor 2/(1 − ‖x‖²).
//
// The formulas are written in differences of points and in [rimGap], since
// the usual ones cancel near the rim.
type hyperbolic struct{ d int }

// rimGap returns 1 − ‖x‖² without cancellation: the squares of the coordinates'
// first 26 binary places add up exactly, and the rest is small.
func rimGap(x []float64) float64 {
	const shift = 3 << 25
	gap, rest := 1.0, 0.0
	for _, value := range x {
		head := (value + shift) - shift
		gap -= head * head
		rest += (value - head) * (value + head)
	}
	return gap - rest
}

// gapGiven is rimGap, but quicker away from the rim.
func gapGiven(x []float64, square float64) float64 {
	if square < 0.9 {
		return 1 - square
	}
	return rimGap(x)
}

func (m *hyperbolic) Import(x, matrix []float64) error {
	for at := 0; at < len(x); at += m.d {
		if row := matrix[at:][:m.d]; !isPositive(rimGap(row)) {
			err := fault.New(fault.BadOption, "a point of the Poincaré ball must have a length below 1, not %g", math.Sqrt(dot(row, row)))
			return inCopy(err, at/m.d, len(x)/m.d)
		}
	}
	copy(x, matrix)
	return nil
}

func (*hyperbolic) Export(matrix, x []float64)  { copy(matrix, x) }
func (*hyperbolic) Project(dst, _, v []float64) { copy(dst, v) }

func (m *hyperbolic) Tangent(dst, x, velocity []float64)   { m.rescale(dst, x, velocity, true) }
func (m *hyperbolic) Velocity(velocity, x, v []float64)    { m.rescale(velocity, x, v, false) }
func (m *hyperbolic) Gradient(dst, x, euclidean []float64) { m.rescale(dst, x, euclidean, false) }

// rescale divides v by the conformal factor, or enlarges it by that.
func (m *hyperbolic) rescale(dst, x, v []float64, enlarge bool) {
	for at, d := 0, m.d; at < len(x); at += d {
		factor := rimGap(x[at:][:d]) / 2
		if enlarge {
			factor = 1 / factor
		}
		for i := at; i < at+d; i++ {
			dst[i] = factor * v[i]
		}
	}
}

// Hessian converts product − ⟨x, v⟩G − ⟨G, v⟩x + ⟨G, x⟩v as a gradient.
func (m *hyperbolic) Hessian(dst, x, v, gradient, product []float64) {
	for at, d := 0, m.d; at < len(x); at += d {
		x, v, g := x[at:][:d], v[at:][:d], gradient[at:][:d]
		xv, gv, gx := dot(x, v), dot(g, v), dot(g, x)
		for i := range x {
			dst[at+i] = product[at+i] - xv*g[i] - gv*x[i] + gx*v[i]
		}
	}
	m.Gradient(dst, x, dst)
}

// Retract follows the geodesic for a length of asinh ‖v‖, which needs only a square root.
func (m *hyperbolic) Retract(dst, x, v []float64) { m.move(dst, x, v, false) }

func (m *hyperbolic) Exp(dst, x, v []float64) { m.move(dst, x, v, true) }

// move is the Möbius sum of x and y, the point that v leads to from the origin:
// x + gap(x)·(y + ‖y‖²x)/(‖x + y‖² + gap(x)·gap(y)).
func (m *hyperbolic) move(dst, x, v []float64, exactly bool) {
	for at, d := 0, m.d; at < len(x); at += d {
		dst, x, v := dst[at:][:d], x[at:][:d], v[at:][:d]
		var xx, xv, vv float64
		for i := range x {
			xx, xv, vv = xx+x[i]*x[i], xv+x[i]*v[i], vv+v[i]*v[i]
		}
		stretch := 1.0
		if exactly && vv > 0 {
			length := math.Sqrt(vv)
			stretch = math.Sinh(length) / length
			vv *= stretch * stretch
		}
		shrink := 1 / (1 + math.Sqrt(1+vv))
		toY, yy, gapX := stretch*shrink, vv*shrink*shrink, gapGiven(x, xx)
		denominator := 1 + 2*toY*xv + xx*yy
		if denominator < 0.1 { // it has cancelled, on a long step in from the rim
			denominator = gapX * 2 * shrink
			for i := range x {
				denominator += (x[i] + toY*v[i]) * (x[i] + toY*v[i])
			}
		}
		factor, square := gapX/denominator, 0.0
		for i := range dst {
			moved := x[i] + factor*(toY*v[i]+yy*x[i])
			dst[i] = moved
			square += moved * moved
		}
		if !(square < 0.999 || rimGap(dst) > 0) {
			dst[0] = math.NaN()
		}
	}
}

// Transport is parallel: with s = to − x, Ω = xsᵀ − sxᵀ and c = gap(x) − ⟨x, s⟩,
// it is the rotation (c + Ω)/(c − Ω).
func (m *hyperbolic) Transport(dst, from, to, v []float64) {
	for at, d := 0, m.d; at < len(from); at += d {
		dst, x, y, v := dst[at:][:d], from[at:][:d], to[at:][:d], v[at:][:d]
		var ss, sx, sv, xv, xx, yy float64
		for i := range x {
			s := y[i] - x[i]
			ss, sx, sv, xv = ss+s*s, sx+s*x[i], sv+s*v[i], xv+x[i]*v[i]
			xx, yy = xx+x[i]*x[i], yy+y[i]*y[i]
		}
		gapX, gapY := gapGiven(x, xx), gapGiven(y, yy)
		c, factor := gapX-sx, 2/(ss+gapX*gapY)
		ofX, ofS := factor*(gapX*sv-ss*xv), factor*((sx-c)*xv-xx*sv)
		for i := range dst {
			dst[i] = v[i] + ofX*x[i] + ofS*(y[i]-x[i])
		}
	}
}

// Log points along the Möbius sum of −x and y.
func (m *hyperbolic) Log(dst, x, y []float64) {
	for at, d := 0, m.d; at < len(x); at += d {
		dst, x, y := dst[at:][:d], x[at:][:d], y[at:][:d]
		distance, ss := ballDistance(x, y)
		gap := rimGap(x)
		for i := range dst {
			dst[i] = gap*(y[i]-x[i]) - ss*x[i]
		}
		if length := math.Sqrt(dot(dst, dst)); length > 0 {
			for i := range dst {
				dst[i] *= distance / length
			}
		}
	}
}

func (m *hyperbolic) Distance(x, y []float64) float64 {
	square := 0.0
	for at, d := 0, m.d; at < len(x); at += d {
		distance, _ := ballDistance(x[at:][:d], y[at:][:d])
		square += distance * distance
	}
	return math.Sqrt(square)
}

// ballDistance is acosh(1 + 2q), q = ‖y − x‖²/(gap(x)·gap(y)). It also returns ‖y − x‖².
func ballDistance(x, y []float64) (distance, square float64) {
	for i := range x {
		square += (y[i] - x[i]) * (y[i] - x[i])
	}
	q := square / (rimGap(x) * rimGap(y))
	return math.Log1p(2 * (q + math.Sqrt(q*(q+1)))), square
}

// Random takes a normal step of about unit length from the origin.
func (m *hyperbolic) Random(x []float64, rng *rand.Rand) error {
	v := make([]float64, len(x))
	fillNormal(v, 1/math.Sqrt(float64(m.d)), rng)
	m.Retract(x, make([]float64, len(x)), v)
	return nil
}
