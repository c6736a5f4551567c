package solver

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// tuner measures the curvatures that automatic plans are made from, and
// safeguards against their being wrong. With a preconditioner P, steps follow Pv,
// and the curvatures are those of PH, in the metric ⟨u, P⁻¹u⟩.
type tuner struct {
	*run
	curvatures
	sampler sampler
	loops   int
	// trust scales the step. It falls when a loop has to be undone.
	trust float64

	// The loop's steps, added up as if in one tangent space, and the same before preconditioning.
	travelled, pulled []float64

	u                         []float64 // once preconditioned, tends to the direction of steepest curvature
	near, here, there, hu, pv []float64 // scratch
	probes                    []int
}

func newTuner(r *run, s sampler) *tuner {
	return &tuner{
		run: r, sampler: s, trust: 1,
		u: r.vector(), near: r.vector(), here: r.vector(), there: r.vector(), hu: r.vector(),
		travelled: r.vector(), pulled: r.vector(), pv: r.vector(),
		probes: make([]int, min(max(r.problem.Samples()/8, 2), 64)),
	}
}

func (t *tuner) plan(at *point) (plan, error) {
	clear(t.travelled)
	clear(t.pulled)
	// The curvature changes less and less as the iterates settle.
	rounds := 0
	t.loops++
	if t.loops == 1 {
		rounds = 2
	} else if t.loops <= 4 || t.loops%4 == 0 {
		rounds = 1
	}
	if err := t.afford(2 * rounds * len(t.probes)); err != nil {
		return plan{}, err
	}
	for range rounds {
		// Where a flat space's point is far smaller than the data, only a longer probe shows above rounding.
		for length := 1e-5; length < 1e15; length *= 1000 {
			resolved := t.probe(at, length)
			if resolved || t.afford(2*rounds*len(t.probes)) != nil {
				break
			}
		}
	}
	direction := t.preconditioned(at.Gradient, at.x, at)
	if !(t.steepest > 0) { // flat or not finite: only the gradient has a scale to offer
		t.steepest, t.scatter = t.relative(direction, at.x, 1), 0
	}
	t.slow = min(cmp.Or(t.slow, t.steepest), t.steepest)

	p := t.method.plan(t.curvatures, t.run, manifold.Reach(t.space, direction))
	p.step *= t.trust
	return p, nil
}

// probe takes one step of the power method on a few samples' Hessians, by
// differences of their gradients over a relative length. It returns false, having
// learnt nothing, if a longer one is needed.
func (t *tuner) probe(at *point, length float64) bool {
	t.space.Project(t.u, at.x, t.u)
	if !(dense.Norm(t.u) > 0) { // the gradient alone could be an eigenvector of gentle curvature
		manifold.RandomTangent(t.space, t.u, at.x, t.rng)
		kernel.Axpy(dense.Norm(t.u)/at.norm, at.Gradient, t.u)
		if dense.Norm(t.u) < 1e-8 { // the two cancel half the time in one dimension
			floats.ScaleTo(t.u, 1/at.norm, at.Gradient)
		}
	}
	floats.Scale(length/t.relative(t.preconditioned(t.u, at.x, at), at.x, differenceFloor), t.u)
	h := t.norm(t.u, at)
	t.move(t.near, at.x, t.preconditioned(t.u, at.x, at))
	t.sampler.draw(t.probes)

	count, meanSquare := float64(len(t.probes)), 0.0
	clear(t.hu)
	for k := range t.probes {
		t.gradient(t.here, at.x, t.probes[k:k+1])
		t.gradient(t.there, t.near, t.probes[k:k+1])
		t.space.Transport(t.here, at.x, t.near, t.here)
		floats.Sub(t.there, t.here)
		meanSquare += kernel.Dot(t.there, t.preconditioned(t.there, at.x, at)) / (h * h * count)
		kernel.Axpy(1/(h*count), t.there, t.hu)
	}
	steepest := t.norm(t.hu, at)
	if !dense.Finite(meanSquare) {
		return true
	}
	if t.scaled != nil && h*math.Sqrt(meanSquare) < 1e4*array.Float64Precision*t.norm(at.Gradient, at) {
		return false
	}
	copy(t.u, t.hu)
	// Few samples give a rough figure, so a lower one is only half believed.
	scatter := max(meanSquare-steepest*steepest, 0)
	t.steepest, t.scatter = max(steepest, (t.steepest+steepest)/2), max(scatter, (t.scatter+scatter)/2)
	return true
}

// review learns from a finished loop, and returns whether to keep it.
func (t *tuner) review(from, to *point) bool {
	leaving, arriving := t.here, t.there
	t.space.Project(leaving, from.x, t.travelled)
	t.space.Transport(arriving, from.x, to.x, leaving)
	good := t.costChange(from, to, leaving, arriving) <= 0
	if t.method.noisy {
		good = to.finite() && !t.losesGround(to)
	}
	if !good {
		t.trust /= 3
		return false
	}
	t.trust = min(1.25*t.trust, 1)
	bend := kernel.Dot(to.Gradient, arriving) - kernel.Dot(from.Gradient, leaving)
	lowered := leaving // by P⁻¹
	if t.preconditioner != nil {
		lowered = t.pulled
	}
	if curvature := math.Abs(bend) / kernel.Dot(leaving, lowered); curvature > 0 {
		// Noise in the steep directions inflates this figure, and a passing saddle deflates it.
		t.slow = min(max(curvature, t.slow/8), 1.25*t.slow)
	}
	return true
}

// preconditioned returns Pv, for a tangent v at x in the anchor's loop. The result is v itself, or scratch.
func (t *tuner) preconditioned(v, x []float64, anchor *point) []float64 {
	if t.preconditioner == nil {
		return v
	}
	copy(t.pv, v)
	t.preconditioner.Precondition(t.pv, x, &anchor.Evaluation)
	return t.pv
}

// norm is √⟨v, Pv⟩, the size of a gradient in the preconditioner's metric.
func (t *tuner) norm(v []float64, at *point) float64 {
	if t.preconditioner == nil {
		return floats.Norm(v, 2)
	}
	return math.Sqrt(kernel.Dot(v, t.preconditioned(v, at.x, at)))
}

// steer turns the estimate v at x into the direction to move against, and shortens a step that would go too far.
func (t *tuner) steer(step float64, v, x []float64, anchor *point) (float64, []float64) {
	direction := t.preconditioned(v, x, anchor)
	step = min(step, t.stepWithin(mostGrowth, x, direction))
	kernel.Axpy(-step, direction, t.travelled)
	if t.preconditioner != nil {
		kernel.Axpy(-step, v, t.pulled)
	}
	return step, direction
}

// exhausted reports that no step, however short, has helped.
func (t *tuner) exhausted() bool { return t.trust < 1e-12 }
