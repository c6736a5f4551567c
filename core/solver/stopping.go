package solver

import (
	"math"
	"math/bits"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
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
	if r.idle%idleChecks == 0 && bits.OnesCount(uint(r.idle/idleChecks)) == 1 && r.Method != SGD {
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
	if r.idle++; gain > rounding || p.norm < 0.9*r.lowestNorm {
		r.idle, r.lowestNorm = 0, p.norm
	}
	if r.worse++; !r.losesGround(p) {
		r.worse = 0
	}
	if gain > rounding || (gain >= -rounding && p.norm < r.best.norm) {
		r.best.set(p)
	}
}

// losesGround reports a cost clearly above the best. SGD's rises and falls by nature.
func (r *run) losesGround(p *point) bool {
	allowed := costRounding
	if r.Method == SGD {
		allowed = 0.25
	}
	return !(p.Cost-r.best.Cost <= allowed*math.Abs(r.best.Cost))
}

// testConvergence stops the run at p if it meets the tolerance. Where the problem
// gives no residual, it uses the length of a Newton step. A curvature from
// elsewhere only says when it is time to measure that here.
func (r *run) testConvergence(p *point, lastChance bool) error {
	residual := p.Residual
	if math.IsNaN(residual) && p.norm == 0 {
		residual = 0
	} else if math.IsNaN(residual) && (r.curvature == 0 || p.norm <= r.Tolerance*r.curvature || lastChance) {
		var err error
		if residual, err = r.newtonLength(p); err != nil {
			return err
		}
		r.curvature = p.norm / residual
	}
	if residual <= r.Tolerance {
		r.best.set(p)
		return stop(Converged)
	}
	return nil
}

// testFloor tells rounding from slow progress by seeing how much the gradient
// changes when only the last bits of the point do. Small steps stop moving the
// point somewhat above that noise, so the allowance grows with the wait.
func (r *run) testFloor(p *point) error {
	step := r.vector()
	manifold.RandomTangent(r.space, step, p.x, r.rng)
	floats.Scale(2*array.Float64Precision, step)
	noise := r.vector()
	err := r.gradientChange(noise, p, step)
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
func costChange(from, to *point, leaving, arriving []float64) float64 {
	change := to.Cost - from.Cost
	if !to.finite() {
		return math.NaN()
	}
	if math.Abs(change) <= costRounding*math.Abs(from.Cost) || dense.Norm(leaving) < 1e-6 {
		return (kernel.Dot(from.Gradient, leaving) + kernel.Dot(to.Gradient, arriving)) / 2
	}
	return change
}

// longestStep bounds an automatic step to where a retraction still follows its direction.
func (r *run) longestStep() float64 {
	_, cols := r.space.Shape()
	return max(1, math.Sqrt(float64(cols))/2)
}
