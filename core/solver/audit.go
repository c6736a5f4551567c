package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/kernel"
)

// auditDescent asks whether the gradient is why a run is getting nowhere. A
// problem with its own residual is trusted.
func (r *run) auditDescent(p *point) error {
	affordable := r.afford(r.reserved+2*r.problem.Samples()) == nil
	if !math.IsNaN(p.Residual) || p.norm == 0 || !affordable {
		return nil
	}
	return r.newDifferences().audit(p, floats.ScaleTo(r.vector(), -1/p.norm, p.Gradient))
}

// audit ends the run if the cost's slope along direction is not the gradient's.
// Only a wrong gradient is off by the same slope over steps of three lengths:
// noise, kinks and curvature are not.
func (d differences) audit(p *point, direction []float64) error {
	floats.ScaleTo(d.step, differenceStep/d.relative(direction, p.x, differenceFloor), direction)
	expected := 0.0
	for round := range 3 {
		if err := d.visit(p, d.step); err != nil {
			return err
		}
		if round == 0 {
			expected = d.mismatch(p)
		}
		if excess, _ := d.excess(p); !(math.Abs(excess-expected) < math.Abs(expected)/4) {
			return nil
		}
		floats.Scale(4, d.step)
		expected *= 4
	}
	return stop(BadGradient)
}

// mismatch is the excess, or zero if rounding or curvature could explain it.
func (d differences) mismatch(p *point) float64 {
	excess, bend := d.excess(p)
	if d.near.Cost != p.Cost && math.Abs(excess) > math.Abs(bend)+16*array.Float64Precision*math.Abs(p.Cost) {
		return excess
	}
	return 0
}

// excess is how much more the cost rose from p to near than the slopes at the two
// ends predict, and bend is the difference of those slopes.
func (d differences) excess(p *point) (excess, bend float64) {
	from, to := kernel.Dot(p.Gradient, d.step), kernel.Dot(d.near.Gradient, d.arriving(p, d.step))
	return d.near.Cost - p.Cost - (from+to)/2, to - from
}
