package solver

import (
	"cmp"
	"math"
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

// curvatures are what an automatic plan is made from.
type curvatures struct {
	// steepest, ‖Hu‖ for the worst unit u, limits any step.
	steepest float64
	// scatter, E‖(Hᵢ − H)u‖², limits the step per sample.
	scatter float64
	// slow, that along the last loop's path, says how far a loop must go.
	slow float64
}

const (
	// stepOverhead is the cost of a step's retraction and transport, in samples.
	stepOverhead = 2
	// mostNoise bounds the squared share of the gradient that a loop adds as noise.
	mostNoise = 0.25
	// longestLoop bounds a loop's samples, in passes, lest a low guess at the slow
	// curvature leave the run unchecked for long.
	longestLoop = 2
)

// bestPlan picks the plan that shrinks the gradient most for its cost, around
// what the caller has fixed. On a quadratic, a loop of m steps leaves a share
// (1 − α·slow)ᵐ⁺¹ of the gradient, and adds noise whose squared share is about
// (α/batch)·scatter/(2·steepest).
func (c curvatures) bestPlan(r *run, longest float64) plan {
	n := float64(r.problem.Samples())
	leastLeft := 0.0
	if r.method.leavesEarly {
		leastLeft = r.Threshold * r.Threshold
	}
	batches := []int{1, 2, 4, 8, 16, 32} // from four up, they fill the SIMD lanes
	if r.Batch != 0 {
		batches = []int{r.Batch}
	}

	var best plan
	bestRate := math.Inf(-1)
	for _, batch := range batches {
		noisePerStep := c.scatter / (2 * c.steepest * float64(batch))
		step := min(longest, 1/c.steepest, mostNoise/noisePerStep)
		for range 20 {
			fold := -2 * math.Log1p(-min(step*c.slow, 0.9))
			for _, folds := range []float64{0, 1, 2, 3, 4, 6, 8, 10} {
				steps := float64(r.InnerSteps)
				if steps == 0 {
					steps = max(min(math.Ceil(folds/fold), max(longestLoop*n, 64)/float64(batch)), 1)
				}
				left := max(math.Exp(-fold*(steps+1)), leastLeft)
				cost := 1 + steps*(2*float64(batch)+stepOverhead)/n
				if rate := -math.Log(left+step*noisePerStep*(1-left)) / cost; rate > bestRate || best.batch == 0 {
					best, bestRate = plan{step, batch, int(steps)}, rate
				}
			}
			step /= 1.5
		}
	}
	if r.method.leavesEarly && r.InnerSteps == 0 { // it will leave by itself if it can
		best.steps += best.steps / 4
	}
	return best
}

// sgdPlan takes a pass at a time, with a first step well inside the stable range.
func (c curvatures) sgdPlan(r *run, _ float64) plan {
	p := givenPlan(r)
	p.step = min(0.5/c.steepest, 0.3*float64(p.batch)*c.steepest/c.scatter)
	return p
}
