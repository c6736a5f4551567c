package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// descent is what the full-batch methods share: a line search along a direction
// of their choosing, and what the last one showed of the curvature.
type descent struct {
	*run
	by         evaluator
	here, last *point
	// The last step, and the gradient's change over it, as tangents at here.
	stride, change []float64
	leaving        []float64 // the same step at last
	// unbounded lifts the limit on a step, for a method that trusts its own.
	unbounded bool
}

func newDescent(r *run, by evaluator) (descent, error) {
	here, err := r.begin(by)
	return descent{
		run: r, by: by, here: here, last: r.newPoint(),
		stride: r.vector(), change: r.vector(), leaving: r.vector(),
	}, err
}

// guess returns the step along direction that the last curvature predicts.
func (d *descent) guess(direction []float64) float64 {
	length := dense.Norm(direction)
	curvature := kernel.Dot(d.stride, d.change) / kernel.Dot(d.stride, d.stride)
	if !(curvature > 0) {
		return d.stepWithin(1, d.here.x, direction) / 2
	}
	return -kernel.Dot(d.here.Gradient, direction) / length / length / curvature
}

// descend takes one iteration along direction, trying step first. It accepts a
// point whose slope is within wolfe times the slope at the start: that is the
// constant of the Wolfe curvature condition.
func (d *descent) descend(direction []float64, step, wolfe float64) error {
	if err := d.report(d.here.x, nil, d.here); err != nil {
		return err
	}
	d.here, d.last = d.last, d.here
	var err error
	if d.Settings.Step != 0 {
		err = d.try(direction, d.Settings.Step)
	} else {
		err = d.search(direction, step, wolfe)
	}
	if err != nil {
		return err
	}
	d.iteration++
	d.carry(d.change, d.last.Gradient)
	floats.SubTo(d.change, d.here.Gradient, d.change)
	return d.check(d.here, false)
}

// carry transports v from the last point to this one.
func (d *descent) carry(dst, v []float64) { d.space.Transport(dst, d.last.x, d.here.x, v) }

func (d *descent) try(direction []float64, step float64) error {
	if err := d.afford(0); err != nil {
		return err
	}
	d.move(d.here.x, d.last.x, floats.ScaleTo(d.leaving, step, direction))
	d.carry(d.stride, d.leaving)
	return d.evaluate(d.here, d.by)
}

// search looks for a step that meets the strong Wolfe conditions, by secants on
// the slope, which stays accurate where differences of the cost do not.
func (d *descent) search(direction []float64, step, wolfe float64) error {
	const (
		sufficient = 1e-4
		patience   = 4 // trials after which any sufficient decrease will do
	)
	type trial struct{ step, slope float64 }
	length, initial := d.relative(direction, d.last.x, toleranceFloor), kernel.Dot(d.last.Gradient, direction)
	short, long := trial{0, initial}, trial{math.Inf(1), math.NaN()}
	limit := math.Inf(1)
	if !d.unbounded {
		limit = d.stepWithin(mostGrowth, d.last.x, direction)
	}

	for count := 1; initial < 0 && count <= 60 && step*length > array.Float64Precision/4; count++ {
		step = min(step, limit)
		if err := d.try(direction, step); err != nil {
			return err
		}
		now := trial{step, math.NaN()}
		if d.here.finite() {
			now.slope = kernel.Dot(d.here.Gradient, d.stride) / step
		}
		decreased := d.costChange(d.last, d.here, d.leaving, d.stride) <= sufficient*step*initial
		falling := decreased && now.slope < 0
		if decreased && (math.Abs(now.slope) <= -wolfe*initial || count >= patience || (falling && step == limit)) {
			return nil
		}

		if count >= patience && step*length < 8*array.Float64Precision { // the slopes are only rounding
			break
		}

		secant := func(a, b trial) float64 { return a.step + (b.step-a.step)*a.slope/(a.slope-b.slope) }
		if falling && math.IsInf(long.step, 1) {
			step *= 10
			if now.slope > short.slope {
				step = min(step, secant(short, now))
			}
			short = now
			continue
		}
		if falling {
			short = now
		} else {
			long = now
		}
		width := long.step - short.step
		step = short.step + width/4
		if long.slope > 0 {
			step = min(max(secant(short, long), short.step+width/100), long.step-width/10)
		}
	}
	return d.stall(d.last)
}
