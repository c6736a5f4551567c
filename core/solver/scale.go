package solver

import (
	"cmp"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
)

// A point's scale vanishes at the origin of a flat space, so each use of it has a
// floor, which is a share of the scale at the start.
const (
	// toleranceFloor lets a solution at the origin itself be reached.
	toleranceFloor = 1e-8
	// differenceFloor keeps a difference of gradients above their rounding.
	differenceFloor = 1e-4
)

// mostGrowth bounds an automatic step in a flat space, as a multiple of the point's scale.
const mostGrowth = 100

// scaling measures tangents against the size of their point. Its slices are nil
// unless the manifold is [manifold.Scaled].
type scaling struct {
	scaled            manifold.Scaled
	startScale, units []float64
}

func newScaling(m manifold.Manifold, start []float64) scaling {
	scaled, ok := m.(manifold.Scaled)
	if !ok {
		return scaling{}
	}
	s := scaling{scaled, make([]float64, len(start)), make([]float64, len(start))}
	scaled.Scale(s.startScale, start)
	for i, scale := range s.startScale {
		s.startScale[i] = cmp.Or(scale, 1)
	}
	return s
}

// unitsAt returns each coordinate's scale at x, in scratch space.
func (s *scaling) unitsAt(x []float64, floor float64) []float64 {
	s.scaled.Scale(s.units, x)
	for i, start := range s.startScale {
		if least := floor * start; s.units[i] < least { // max is a call in wasm
			s.units[i] = least
		}
	}
	return s.units
}

// relative returns the length of the tangent v, in units of x's scale.
func (s *scaling) relative(v, x []float64, floor float64) float64 {
	if s.scaled == nil {
		return floats.Norm(v, 2)
	}
	return floats.Norm(floats.DivTo(s.units, v, s.unitsAt(x, floor)), 2)
}

// nearOrigin reports whether some part of x is zero, to within tolerance of its start.
func (s *scaling) nearOrigin(x []float64, tolerance float64) bool {
	if s.scaled == nil {
		return false
	}
	return floats.Min(floats.DivTo(s.units, s.unitsAt(x, 0), s.startScale)) <= tolerance
}

// stepWithin returns the largest multiple of v that the retraction still follows,
// and that moves x by at most growth times its scale.
func (r *run) stepWithin(growth float64, x, v []float64) float64 {
	reach := manifold.Reach(r.space, v)
	if r.scaled == nil {
		return reach
	}
	return min(reach, growth/r.relative(v, x, 1))
}
