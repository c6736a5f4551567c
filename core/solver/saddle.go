package solver

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lincg"
)

// errEscaped has the method begin again from a new start, below a saddle.
var errEscaped = errors.New("the run has left a saddle")

const (
	// A path from a random start has itself explored every direction, and all but
	// never ends at a saddle, so a short survey will do. Any other may have kept to a symmetry.
	shortSurvey, longSurvey = 8, 1000
	// flatShare is the share of the steepest curvature that differences cannot tell from none.
	flatShare = 10 * differenceStep
)

// survey is what is known of the curvature in all directions around a point.
type survey struct {
	at []float64
	// inverse is a generous estimate of the relative distance that a unit of gradient can stand for.
	inverse float64
}

// surveyCurvature looks for a way down from p, where the gradient shows none. It
// solves Hx = b for a random b. Conjugate gradients cannot shrink b's part along
// negative curvature without meeting it, so a small residual shows that there is none.
func (r *run) surveyCurvature(p *point) error {
	if at := r.survey.at; at != nil && r.relative(floats.SubTo(r.vector(), at, p.x), p.x, toleranceFloor) <= differenceStep {
		return nil
	}
	x := r.randomTangent(p)
	d, cg := r.newDifferences(), lincg.New(len(x))
	products, flat, steepest := 0, 0, 0.0
	most := longSurvey
	if r.drawn {
		most = shortSurvey
	}
	outcome, err := cg.Solve(x, x, lincg.System{
		MaxProducts:  most,
		Precondition: func(v []float64) { r.space.Project(v, p.x, v) },
		Multiply: func(dst, v []float64) error {
			err := d.product(dst, p, v)
			curvature := kernel.Dot(v, dst) / kernel.Dot(v, v)
			products, steepest = products+1, max(steepest, math.Abs(curvature))
			if curvature < flatShare*steepest {
				flat++
			}
			return err
		},
		Done: func(_, residual []float64) bool {
			// The target is about the chance of a miss. A flat direction keeps it
			// out of reach, but would not have shown before a negative one.
			left := dense.Norm(residual)
			return left <= 1e-5 || (products >= shortSurvey && left <= 1e-2) || flat > shortSurvey
		},
	})
	if err != nil {
		return err
	}
	// ‖H⁻¹b‖ is about ‖H⁻¹‖ or more, though in few dimensions chance can lower it.
	r.survey = survey{slices.Clone(p.x), max(1, 100/float64(len(x))) * r.relative(x, p.x, toleranceFloor)}
	if outcome.Ending == lincg.NegativeCurvature || outcome.Ending == lincg.NotFinite {
		r.survey.inverse = math.Inf(1)
	}
	if outcome.Ending == lincg.NegativeCurvature && outcome.Curvature < -1e-14*steepest {
		shortest := differenceStep
		if outcome.Curvature > -flatShare*steepest { // most likely a symmetry
			shortest = 1e-2
		}
		if err := d.escape(p, cg.Direction, outcome.Curvature, shortest); err != nil {
			return err
		}
	}
	// A wrong gradient vanishes where the cost still slopes, as any difference has shown.
	if products == 0 || (r.secondOrder == nil && d.mismatch(p) == 0) {
		return nil
	}
	return d.audit(p, cg.Direction)
}

// escape steps along a direction of negative curvature, if the cost bears it out.
func (d differences) escape(p *point, direction []float64, curvature, shortest float64) error {
	longest := d.stepWithin(1, p.x, direction)
	if kernel.Dot(p.Gradient, direction) > 0 {
		longest = -longest
	}
	step := d.vector()
	for share := 0.25; share >= shortest; share /= 8 {
		if err := d.visit(p, floats.ScaleTo(step, share*longest, direction)); err != nil {
			return err
		}
		if d.costChange(p, d.near, step, d.arriving(p, step)) < curvature*kernel.Dot(step, step)/8 {
			if err := d.afford(d.reserved); err != nil {
				return err
			}
			copy(d.start, d.near.x)
			return cmp.Or(d.report(p.x, nil, p), errEscaped)
		}
	}
	return nil
}
