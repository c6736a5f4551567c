package solver

import (
	"cmp"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/internal/dense"
	"github.com/riemopt/riemopt/core/internal/kernel"
)

// plan is the shape of one loop of a stochastic method.
type plan struct {
	step         float64
	batch, steps int
}

// givenPlan fills in around the caller's step as the method's authors do.
func givenPlan(r *run) plan {
	n := r.problem.Samples()
	batch := cmp.Or(r.Batch, min(10, n))
	return plan{r.Step, batch, cmp.Or(r.InnerSteps, max(n/batch, 1))}
}

var (
	noiseShare = 0.1
	folds      = 3.0
	loopShare  = 0.5
)

// tuner plans each loop from three curvatures: the steepest, which limits any
// step; its scatter among samples, which limits the step per sample; and that
// along the last loop's path, which says how far a loop must go.
type tuner struct {
	*run
	sampler sampler

	steepest, scatter float64 // ‖Hu‖ and E‖(Hᵢ − H)u‖² for a unit u
	slowCurvature     float64
	// trust scales the step. It falls when a loop has to be undone.
	trust float64

	u                     []float64 // tends to the direction of steepest curvature
	near, here, there, hu []float64 // scratch
	probes                []int
}

func newTuner(r *run, s sampler) *tuner {
	return &tuner{
		run: r, sampler: s, trust: 1,
		near: r.vector(), here: r.vector(), there: r.vector(), hu: r.vector(),
		probes: make([]int, min(r.problem.Samples(), 32)),
	}
}

func (t *tuner) plan(at *point) (plan, error) {
	rounds := 1
	if t.u == nil {
		t.u, rounds = floats.ScaleTo(t.vector(), 1, at.Gradient), 3
	}
	if err := t.afford(2 * rounds * len(t.probes)); err != nil {
		return plan{}, err
	}
	for range rounds {
		t.probe(at)
	}
	if !(t.steepest > 0) { // flat or not finite: only the gradient has a scale to offer
		t.steepest, t.scatter = at.norm, 0
	}
	slow := min(cmp.Or(t.slowCurvature, t.steepest), t.steepest)
	t.slowCurvature = slow

	n := float64(t.problem.Samples())
	perSample := noiseShare * t.steepest / t.scatter
	if t.Method != SGD {
		perSample = min(perSample, folds/(slow*loopShare*n))
	}
	longest := 0.5 / t.steepest
	batch := cmp.Or(t.Batch, roundBatch(min(longest/perSample/4, n/8, 32)))
	step := t.trust * min(perSample*float64(batch), longest)

	steps := n / float64(batch)
	if t.Method != SGD {
		steps = min(folds/(step*slow), max(2*steps, 32))
		if t.Method == SRGPlus {
			steps *= 1.5
		}
	}
	return plan{step, batch, cmp.Or(t.InnerSteps, int(math.Ceil(steps)))}, nil
}

// roundBatch prefers multiples of four, which fill the SIMD lanes.
func roundBatch(size float64) int {
	if size < 4 {
		return max(int(size), 1)
	}
	return int(size/4) * 4
}

// probe takes one step of the power method on a few samples' Hessians, by
// finite differences of their gradients.
func (t *tuner) probe(at *point) {
	const h = 1e-5
	t.space.Project(t.u, at.x, t.u)
	if !(dense.Norm(t.u) > 0) {
		copy(t.u, at.Gradient)
	}
	floats.Scale(h/floats.Norm(t.u, 2), t.u)
	t.move(t.near, at.x, t.u)
	t.sampler.draw(t.probes)

	count, meanSquare := float64(len(t.probes)), 0.0
	clear(t.hu)
	for k := range t.probes {
		t.gradient(t.here, at.x, t.probes[k:k+1])
		t.gradient(t.there, t.near, t.probes[k:k+1])
		t.space.Transport(t.here, at.x, t.near, t.here)
		floats.Sub(t.there, t.here)
		meanSquare += kernel.Dot(t.there, t.there) / (h * h * count)
		kernel.Axpy(1/(h*count), t.there, t.hu)
	}
	steepest := dense.Norm(t.hu)
	if !dense.Finite(meanSquare) {
		return
	}
	copy(t.u, t.hu)
	// Few samples give a rough figure, so each probe only moves it halfway.
	scatter := max(meanSquare-steepest*steepest, 0)
	t.steepest, t.scatter = (cmp.Or(t.steepest, steepest)+steepest)/2, (cmp.Or(t.scatter, scatter)+scatter)/2
}

// review learns from a finished loop, and returns whether to keep it.
func (t *tuner) review(from, to *point, travelled []float64) bool {
	leaving, arriving := t.here, t.there
	t.space.Project(leaving, from.x, travelled)
	t.space.Transport(arriving, from.x, to.x, leaving)
	good := costChange(from, to, leaving, arriving) <= 0
	if t.Method == SGD {
		good = to.finite() && !t.losesGround(to)
	}
	if !good {
		t.trust /= 3
		return false
	}
	t.trust = min(1.25*t.trust, 1)
	bend := kernel.Dot(to.Gradient, arriving) - kernel.Dot(from.Gradient, leaving)
	if curvature := math.Abs(bend) / kernel.Dot(leaving, leaving); curvature > 0 {
		t.slowCurvature = curvature
	}
	return true
}

// exhausted reports that no step, however short, has helped.
func (t *tuner) exhausted() bool { return t.trust < 1e-12 }
