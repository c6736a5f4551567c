package solver

import (
	"math"
	"math/bits"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/kernel"
)

const (
	// costRounding is the relative change in a cost that rounding could explain.
	costRounding = 1e-10
	// divergenceChecks is how many checks in a row must lose ground.
	divergenceChecks = 10
	// idleChecks is how many must bring nothing before rounding is suspected.
	idleChecks = 3
)

// stopping is the state of the tests that end a run.
type stopping struct {
	best        *point
	lowestNorm  float64
	idle, worse int // checks in a row
	// curvature scales the gradient of a problem that gives no residual.
	curvature float64
}

// check records an iterate that was evaluated on all the data, and returns a
// stop if the run is over.
func (r *run) check(p *point, earlyExit bool) error {
	if !p.finite() {
		return stop(Diverged)
	}
	r.record(p, earlyExit)
	if err := r.testConvergence(p, false); err != nil {
		return err
	}
	if r.Step != 0 && r.worse >= divergenceChecks {
		return stop(Diverged)
	}
	// Probing costs a pass, so the wait between probes doubles.
	if r.idle%idleChecks == 0 && bits.OnesCount(uint(r.idle/idleChecks)) == 1 && !r.method.noisy {
		return r.testFloor(p)
	}
	return nil
}

// record adds p to the history, and keeps it if it is the best so far.
func (r *run) record(p *point, earlyExit bool) {
	r.history = append(r.history, Check{r.progress(), p.Cost, p.norm, earlyExit})
	if r.best == nil {
		r.best, r.lowestNorm = r.newPoint(), p.norm
		r.best.set(p)
		return
	}
	gain, rounding := r.best.Cost-p.Cost, costRounding*math.Abs(r.best.Cost)
	r.idle++
	if gain > rounding || p.norm < 0.9*r.lowestNorm {
		r.idle, r.lowestNorm = 0, p.norm
	}
	r.worse++
	if !r.losesGround(p) {
		r.worse = 0
	}
	if gain > rounding || (gain >= -rounding && p.norm < r.best.norm) {
		r.best.set(p)
	}
}

// losesGround reports a cost clearly above the best.
func (r *run) losesGround(p *point) bool {
	allowed := costRounding
	if r.method.noisy {
		allowed = 0.25
	}
	return !(p.Cost-r.best.Cost <= allowed*math.Abs(r.best.Cost))
}

// testConvergence stops the run at p if it meets the tolerance.
func (r *run) testConvergence(p *point, lastChance bool) error {
	residual := p.Residual
	if math.IsNaN(residual) {
		var err error
		residual, err = r.estimateResidual(p, lastChance)
		if err != nil {
			return err
		}
	}
	if residual <= r.Tolerance {
		r.best.set(p)
		return stop(Converged)
	}
	return nil
}

// estimateResidual is the length of a Newton step, or infinite where that is not
// worth measuring or leads to no minimum. A curvature from elsewhere only says
// when it is time to measure.
func (r *run) estimateResidual(p *point, lastChance bool) (float64, error) {
	if p.norm == 0 {
		return 0, nil
	}
	floor := toleranceFloor
	if lastChance && r.nearOrigin(p.x, r.Tolerance) { // zero has no digits of its own to get right
		floor = 1
	}
	slope := r.relative(p.Gradient, p.x, floor)
	if r.curvature != 0 && slope > r.Tolerance*r.curvature && !lastChance {
		return math.Inf(1), nil
	}
	// Along a symmetry of the cost there is no curvature, so mere rounding in the
	// gradient looks like a long way to go. That is excused once no step helps.
	rounding := 0.0
	if lastChance {
		measured, err := r.gradientRounding(p)
		if err != nil {
			return 0, err
		}
		rounding = 10 * measured
	}
	length, convex, err := r.newtonLength(p, floor, rounding)
	r.curvature = slope / length
	if !convex {
		return math.Inf(1), err
	}
	return length, err
}

// testFloor tells rounding from slow progress by seeing how much the gradient
// changes when only the last bits of the point do. Small steps stop moving the
// point somewhat above that noise, so the allowance grows with the wait.
func (r *run) testFloor(p *point) error {
	step := r.vector()
	manifold.RandomTangent(r.space, step, p.x, r.rng)
	floats.Scale(2*array.Float64Precision, step)
	if r.scaled != nil {
		floats.Mul(step, r.unitsAt(p.x, 1))
	}
	noise := r.vector()
	err := r.newDifferences().gradientChange(noise, p, step)
	if err == nil && p.norm <= float64(r.idle*r.idle)*floats.Norm(noise, 2) {
		return r.stall(p)
	}
	return err
}

// stall ends a run that can get no further than p.
func (r *run) stall(p *point) error {
	if err := r.testConvergence(p, true); err != nil {
		return err
	}
	return stop(Stalled)
}

// costChange returns f(to) − f(from), given the step between them as a tangent
// at each end. Over a short step that difference drowns in rounding, but the
// trapezoid rule on the slopes becomes exact.
func (r *run) costChange(from, to *point, leaving, arriving []float64) float64 {
	change := to.Cost - from.Cost
	if !to.finite() {
		return math.NaN()
	}
	if math.Abs(change) <= costRounding*math.Abs(from.Cost) || r.relative(leaving, from.x, toleranceFloor) < 1e-6 {
		return (kernel.Dot(from.Gradient, leaving) + kernel.Dot(to.Gradient, arriving)) / 2
	}
	return change
}
