package solver

import (
	"cmp"
	"math"
	"math/bits"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/spectral"
)

const (
	// costRounding is the relative change in a cost that rounding could explain.
	costRounding = 1e-10
	// divergenceChecks is how many checks in a row must lose ground.
	divergenceChecks = 10
	// wildChecks is how many may do so while the steps go beyond the retraction's reach.
	wildChecks = 5
	// wildReach is the share of such a step that is within reach. A step only a little too long is noise.
	wildReach = 0.25
	// mostDoubts is how many doubts of the gradient are worth a pass to settle.
	mostDoubts = 4
	// idleChecks is how many must bring nothing before rounding is suspected.
	idleChecks = 3
)

// stopping is the state of the tests that end a run.
type stopping struct {
	best              *point
	lowestNorm        float64
	idle, worse, wild int  // checks in a row
	overreached       bool // since the last check
	// doubts counts short steps over which the cost did not fall as the gradient said.
	doubts int
	// curvature scales the gradient of a problem that gives no residual.
	curvature float64
	survey    survey
}

// check records an iterate that was evaluated on all the data, and returns a
// stop if the run is over.
func (r *run) check(p *point, earlyExit bool) error {
	if !p.finite() {
		return stop(Diverged)
	}
	if r.share < 1 { // a share's values prove nothing
		return nil
	}
	r.record(p, earlyExit)
	if err := r.testConvergence(p, false); err != nil {
		return err
	}
	if r.Step != 0 && (r.worse >= divergenceChecks || r.wild >= wildChecks) {
		return cmp.Or(r.auditDescent(r.best), error(stop(Diverged)))
	}
	// Probing costs a pass, so the wait between probes doubles.
	probe := r.idle%idleChecks == 0 && bits.OnesCount(uint(r.idle/idleChecks)) == 1
	if r.doubts >= mostDoubts || (probe && r.idle >= 4*idleChecks) {
		r.doubts = 0
		if err := r.auditDescent(p); err != nil {
			return err
		}
	}
	if probe && !r.method.noisy {
		return r.testFloor(p)
	}
	return nil
}

// watchingReach returns move, noting any step too long for the retraction to
// follow. On a compact manifold such steps cannot overflow, and land anywhere.
func (r *run) watchingReach(move func(dst, x, v []float64)) func(dst, x, v []float64) {
	return func(dst, x, v []float64) {
		r.overreached = r.overreached || manifold.Reach(r.space, v) < wildReach
		move(dst, x, v)
	}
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
	switch {
	case r.losesGround(p):
		r.worse++
	case r.idle == 0 || r.method.noisy: // merely coming back to the best is a cycle
		r.worse = 0
	}
	if !r.overreached {
		r.wild = 0
	} else if gain <= rounding {
		r.wild++
	}
	r.overreached = false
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

// testConvergence stops the run at p if that is a minimum to within the
// tolerance, and leaves p if it is a saddle.
func (r *run) testConvergence(p *point, lastChance bool) error {
	residual := p.Residual
	var err error
	switch {
	case math.IsNaN(residual):
		residual, err = r.estimateResidual(p, lastChance)
	case (residual <= r.Tolerance || lastChance) && r.Start != nil && is[spectral.Problem](r.problem):
		err = r.surveyCurvature(p) // lesser eigenvectors have no gradient either
	}
	if err != nil || !(residual <= r.Tolerance) {
		return err
	}
	r.best.set(p)
	return stop(Converged)
}

// testFloor tells rounding from slow progress by seeing how much the gradient
// changes when only the last bits of the point do. Small steps stop moving the
// point somewhat above that noise, so the allowance grows with the wait.
func (r *run) testFloor(p *point) error {
	noise, err := r.gradientRounding(p, 2, 1)
	if err == nil && p.norm <= float64(r.idle*r.idle)*floats.Norm(noise, 2) {
		return r.stall(p)
	}
	return err
}

// gradientRounding spends a pass on how the gradient changes when p moves by so
// many units in its last place.
func (r *run) gradientRounding(p *point, ulps, floor float64) ([]float64, error) {
	step, change := r.randomTangent(p), r.vector()
	floats.Scale(ulps*array.Float64Precision, step)
	if r.scaled != nil {
		floats.Mul(step, r.unitsAt(p.x, floor))
	}
	return change, r.newDifferences().gradientChange(change, p, step)
}

func (r *run) randomTangent(p *point) []float64 {
	v := r.vector()
	manifold.RandomTangent(r.space, v, p.x, r.rng)
	return v
}

// stall ends a run that can get no further than p.
func (r *run) stall(p *point) error {
	if r.share < 1 {
		return stop(Stalled)
	}
	if err := r.testConvergence(p, true); err != nil {
		return err
	}
	return cmp.Or(r.auditDescent(p), error(stop(Stalled)))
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
		trapezoid := (kernel.Dot(from.Gradient, leaving) + kernel.Dot(to.Gradient, arriving)) / 2
		if trapezoid < -costRounding*math.Abs(from.Cost) && change > trapezoid/4 {
			r.doubts++
		}
		return trapezoid
	}
	return change
}
