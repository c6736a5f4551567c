package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
)

// findSize rescales each [manifold.Cone] in the start p for as long as its slope
// keeps its sign and the cost falls. A problem with its own residual has its own start.
func (r *run) findSize(p *point, by evaluator) error {
	if r.Step != 0 || !math.IsNaN(p.Residual) {
		return nil
	}
	move, length := r.move, 1.0
	if geodesic, ok := r.space.(manifold.Geodesic); ok {
		move, length = geodesic.Exp, 6 // so long that a size which is merely off is left to the method
	}
	step, slope, trial := r.vector(), r.vector(), r.newPoint()
	trial.set(p)
	rejected := 0.0 // the size of the last step that did not help
	for round := range 200 {
		manifold.Radial(r.space, slope, trial.Gradient)
		for i, s := range slope {
			if round == 0 {
				step[i] = math.Copysign(length, -s)
			}
			if !(s*step[i] < -array.Float64Precision*p.norm) {
				step[i] = 0
			}
		}
		size := floats.Norm(step, 1)
		if size == 0 || size == rejected {
			return nil
		}
		move(trial.x, p.x, step)
		if err := r.spend(trial, by); err != nil {
			return err
		}
		if !(r.costChange(p, trial, step, step) < 0) {
			rejected = size
			continue
		}
		if err := r.report(p.x, nil, p); err != nil {
			return err
		}
		p.set(trial)
		r.iteration++
		r.record(p, false)
	}
	return nil
}
