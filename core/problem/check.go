package problem

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/initial"
)

// GradientCheck compares a gradient with finite differences of the cost.
type GradientCheck struct {
	// Expected is the slope of the cost along the worst direction tried, and
	// Actual the slope that the gradient gives there.
	Expected, Actual float64
	// Error is their difference, relative to the size of the gradient.
	Error float64
	// OK is whether Error is as small as a right gradient makes it.
	OK bool
}

// CheckGradient tests p's full gradient along itself and along random
// directions. at is a row-major matrix that is not the solution, or nil for the
// point where a solver would start.
func CheckGradient(ctx context.Context, p Problem, at []float64, seed uint64) (GradientCheck, error) {
	if err := initial.Check(p); err != nil {
		return GradientCheck{}, err
	}
	m, rng := p.Manifold(), rand.New(rand.NewPCG(seed, 0))
	x, err := initial.Point(ctx, p, at, rng)
	if err != nil {
		return GradientCheck{}, err
	}
	here, there := Evaluation{Gradient: make([]float64, len(x))}, Evaluation{Gradient: make([]float64, len(x))}
	if err := Evaluate(ctx, p, &here, x); err != nil {
		return GradientCheck{}, err
	}
	direction, step, y := make([]float64, len(x)), make([]float64, len(x)), make([]float64, len(x))
	difference := func(h float64) (slope float64, err error) {
		for _, t := range []float64{h, -h} {
			m.Retract(y, x, floats.ScaleTo(step, t, direction))
			if err := Evaluate(ctx, p, &there, y); err != nil {
				return 0, err
			}
			slope += there.Cost / (2 * t)
		}
		return slope, nil
	}

	scale := make([]float64, len(x))
	manifold.Scale(m, scale, x)

	var worst GradientCheck
	for trial := range 4 {
		copy(direction, here.Gradient)
		if trial > 0 || dense.Norm(direction) == 0 {
			manifold.RandomTangent(m, direction, x, rng)
		}
		floats.Scale(1/dense.Norm(direction), direction)
		size := floats.Norm(floats.MulTo(step, scale, direction), 2)
		// No one step suits every cost: long ones feel curvature, short ones rounding.
		var best GradientCheck
		for i, h := range []float64{1e-3, 1e-5, 1e-7} {
			slope, err := difference(h * cmp.Or(size, 1))
			if err != nil {
				return GradientCheck{}, err
			}
			check := GradientCheck{Expected: slope, Actual: floats.Dot(here.Gradient, direction)}
			steepness := max(dense.Norm(here.Gradient), math.Abs(slope), math.SmallestNonzeroFloat64)
			check.Error = math.Abs(check.Actual-slope) / steepness
			if i == 0 || check.Error < best.Error {
				best = check
			}
		}
		if math.IsNaN(best.Error) {
			return best, nil
		}
		if best.Error >= worst.Error {
			worst = best
		}
	}
	worst.OK = worst.Error <= 1e-6
	return worst, nil
}
