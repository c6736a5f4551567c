package solver

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/kernel"
)

// errUnresolved says that only rounding is left of the gradient, yet the Newton step is long.
var errUnresolved = errors.New("rounding hides the slope")

// displacement is the latest of count moves made to test for a symmetry.
type displacement struct {
	from   []float64
	length float64
	count  int
}

// suspectSymmetry asks whether the slope along direction, which makes the Newton
// step at p too long, is only rounding. Along a symmetry of the cost there is no
// curvature, so that looks like a long way to go. If so it sets a start some way
// along direction.
func (r *run) suspectSymmetry(p *point, direction []float64, floor float64) error {
	// Rounding shows in a gradient that strays from the tangent space, or that changes with p's last bits.
	v := r.vector()
	r.space.Project(v, p.x, p.Gradient)
	slope := math.Abs(kernel.Dot(v, direction))
	rounding := floats.Distance(v, p.Gradient, 2) * floats.Norm(direction, 2)
	for ulps := 8.0; !(slope < 10*rounding); ulps *= 4 {
		if ulps > 1000 {
			return nil
		}
		change, err := r.gradientRounding(p, ulps, floor)
		if err != nil {
			return err
		}
		rounding = math.Abs(kernel.Dot(change, direction))
	}
	r.best.set(p)
	last := r.displaced
	if last.count > 0 && floats.Distance(p.x, last.from, 2) > last.length/4 {
		return stop(Converged)
	}
	if last.count == 3 { // once could be chance, as a solver may wander along a symmetry
		return nil
	}
	if err := r.afford(r.reserved); err != nil {
		return err
	}
	r.move(r.start, p.x, floats.ScaleTo(v, 1/(8*r.relative(direction, p.x, floor)), direction))
	r.displaced = displacement{slices.Clone(p.x), floats.Distance(r.start, p.x, 2), last.count + 1}
	return errUnresolved
}

// testSymmetry solves again from the start that suspectSymmetry set. Along a
// symmetry the run settles where it is. In a gentle valley it heads back, and
// rounding hides where the bottom is.
func (r *run) testSymmetry() (Status, error) {
	first := r.best
	r.restart()
	status, err := r.solve()
	r.displaced = displacement{}
	if errors.Is(err, errUndefinedStart) {
		status, err = Stalled, nil
	}
	if status != Converged && (r.best == nil || first.Cost < r.best.Cost) {
		r.best = first
	}
	return status, err
}
