package solver

import (
	"math"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
)

// streaming is the state of OnIterate's filters and of the trace.
type streaming struct {
	lastGiven   time.Duration
	kept        []snapshot
	traceStride int
}

// snapshot is an iterate before the work of presenting it.
type snapshot struct {
	Iterate
	x, estimate []float64
}

// report offers the current iterate x, where the method is about to step along
// its estimate of the gradient. exact is x's full evaluation, if there is one.
func (r *run) report(x, estimate []float64, exact *point) error {
	give := r.OnIterate != nil && r.iteration%r.IterateEvery == 0 &&
		(r.iteration == 0 || (r.harness.Clock()-r.lastGiven).Seconds()*r.IterateRate >= 1 || math.IsInf(r.IterateRate, 1))
	keep := r.Trace > 1 && r.iteration%max(r.traceStride, 1) == 0
	if !give && !keep {
		return nil
	}
	if r.share < 1 { // only the point where the shares began has full-data values
		exact = nil
		if slices.Equal(x, r.best.x) {
			exact = r.best
		}
	}
	s := r.snapshot(x, estimate, exact)
	if keep {
		r.keep(s)
	}
	if give {
		return r.give(s)
	}
	return nil
}

func (r *run) snapshot(x, estimate []float64, exact *point) snapshot {
	nan := math.NaN()
	s := snapshot{x: slices.Clone(x), estimate: slices.Clone(estimate)}
	s.Iterate = Iterate{Progress: r.progress(), Loop: max(len(r.history)-1, 0), Cost: nan, GradNorm: nan, EstimateError: nan}
	if exact != nil {
		s.measure(exact)
	}
	return s
}

func (s *snapshot) measure(exact *point) {
	s.Cost, s.GradNorm, s.EstimateError = exact.Cost, exact.norm, 0
	if s.estimate != nil {
		s.EstimateError = floats.Distance(s.estimate, exact.Gradient, 2)
	}
}

// keep adds s to the trace. When that leaves no room for the result, every
// second entry goes.
func (r *run) keep(s snapshot) {
	r.kept = append(r.kept, s)
	if len(r.kept) >= r.Trace {
		r.traceStride = 2 * max(r.traceStride, 1)
		r.kept = slices.DeleteFunc(r.kept, func(s snapshot) bool { return s.Iteration%r.traceStride != 0 })
	}
}

func (r *run) give(s snapshot) error {
	iterate, ok, err := r.present(s)
	if !ok {
		return err
	}
	resume := r.exclude(&r.waited)
	err = r.OnIterate(iterate)
	resume()
	r.lastGiven = r.harness.Clock()
	return err
}

// present completes a snapshot. It withholds a point that has overflowed.
func (r *run) present(s snapshot) (iterate Iterate, ok bool, err error) {
	if r.Diagnostics && math.IsNaN(s.Cost) {
		exact := r.newPoint()
		exact.x = s.x
		if err := r.observe(exact); err != nil {
			return iterate, false, err
		}
		s.measure(exact)
	}
	s.Point = r.export(s.x)
	return s.Iterate, dense.Finite(floats.Norm(s.Point.Data, math.Inf(1))), nil
}

// endStream gives the result as the last iterate, and returns the trace.
func (r *run) endStream() ([]Iterate, error) {
	last := r.snapshot(r.best.x, nil, r.best)
	if r.Trace > 0 {
		r.kept = append(r.kept, last)
	}
	var trace []Iterate
	for _, s := range r.kept {
		iterate, ok, err := r.present(s)
		if err != nil {
			return nil, err
		}
		if ok {
			trace = append(trace, iterate)
		}
	}
	if r.OnIterate == nil {
		return trace, nil
	}
	return trace, r.give(last)
}
