// Package lincg solves a symmetric linear system by conjugate gradients. With a
// radius it is the truncated method of Steihaug and Toint.
package lincg

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/kernel"
)

// System is Hx = b, or equally the minimum of the model ½xᵀHx − bᵀx.
type System struct {
	// Multiply sets dst to Hv.
	Multiply func(dst, v []float64) error
	// Precondition, if set, replaces v by M⁻¹v, for a positive definite M near H.
	Precondition func(v []float64)
	// Radius, if positive, bounds √(xᵀMx).
	Radius float64
	// MaxProducts bounds the calls of Multiply.
	MaxProducts int
	// Done says whether x, with the residual b − Hx, will do. It is first asked at x = 0.
	Done func(x, residual []float64) bool
}

// Ending says why a solve ended.
type Ending int

// The ways a solve ends.
const (
	// Solved: Done was satisfied, or no residual is left.
	Solved Ending = iota
	// OutOfProducts: MaxProducts was reached.
	OutOfProducts
	// Boundary: x has reached the radius.
	Boundary
	// NegativeCurvature: H is not positive along the solver's Direction. With a
	// radius, x has followed it to the boundary. Without, x is the iterate before.
	NegativeCurvature
	// NotFinite: a product was not finite, and x is the iterate before.
	NotFinite
)

// Outcome describes the x that a solve found.
type Outcome struct {
	Ending   Ending
	Products int
	// Length is √(xᵀMx), and Decrease is how far the model has fallen from x = 0.
	Length, Decrease float64
	// Curvature is pᵀHp/pᵀMp for the last direction p.
	Curvature float64
}

// Solver holds the vectors that solves of one size reuse.
type Solver struct {
	// Direction is the last one that was multiplied.
	Direction []float64

	residual, preconditioned, product []float64
}

// New returns a solver for n unknowns.
func New(n int) *Solver {
	return &Solver{make([]float64, n), make([]float64, n), make([]float64, n), make([]float64, n)}
}

// Solve sets x, which may be b, starting from zero. An error is that of
// Multiply, and leaves x and the outcome at the iterate before.
func (s *Solver) Solve(x, b []float64, system System) (Outcome, error) {
	r, p := s.residual, s.Direction
	copy(r, b)
	clear(x)
	clear(p)
	var out Outcome
	var xx, xp, pp float64 // inner products in M, which recurrences give without M itself
	rz, step := math.Inf(1), 0.0
	for !system.Done(x, r) {
		if out.Products >= system.MaxProducts {
			out.Ending = OutOfProducts
			break
		}
		z := s.precondition(system)
		next := kernel.Dot(r, z)
		if next <= 0 {
			break
		}
		beta := next / rz
		floats.AddScaledTo(p, z, beta, p)
		rz, xp, pp = next, beta*(xp+step*pp), next+beta*beta*pp

		if err := system.Multiply(s.product, p); err != nil {
			return out, err
		}
		out.Products++
		pHp := kernel.Dot(p, s.product)
		step, out.Curvature = rz/pHp, pHp/pp
		switch {
		case math.IsNaN(pHp) || math.IsInf(pHp, 0):
			out.Ending = NotFinite
			return out, nil
		case pHp <= 0:
			out.Ending = NegativeCurvature
		case system.Radius > 0 && xx+step*(2*xp+step*pp) >= system.Radius*system.Radius:
			out.Ending = Boundary
		}
		if out.Ending != Solved {
			step = stepToBoundary(system.Radius*system.Radius-xx, xp, pp)
		}
		kernel.Axpy(step, p, x)
		kernel.Axpy(-step, s.product, r)
		xx += step * (2*xp + step*pp)
		out.Length = math.Sqrt(xx)
		out.Decrease += step * (rz - step*pHp/2)
		if out.Ending != Solved {
			break
		}
	}
	return out, nil
}

func (s *Solver) precondition(system System) []float64 {
	if system.Precondition == nil {
		return s.residual
	}
	copy(s.preconditioned, s.residual)
	system.Precondition(s.preconditioned)
	return s.preconditioned
}

// stepToBoundary solves t·(2·xp + t·pp) = room for t ≥ 0, without cancellation.
func stepToBoundary(room, xp, pp float64) float64 {
	if room <= 0 {
		return 0
	}
	return room / (xp + math.Hypot(xp, math.Sqrt(pp)*math.Sqrt(room)))
}
