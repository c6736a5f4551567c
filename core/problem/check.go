package problem

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/initial"
)

// CheckedPart is what a [GradientCheck] speaks of.
type CheckedPart string

// The parts, in the order that they are checked.
const (
	CheckedGradient CheckedPart = "gradient" // on all the samples
	CheckedBatch    CheckedPart = "batch"    // the cost and gradient of a few, which must be their means
	CheckedHessian  CheckedPart = "hessian"  // that of a [Func]
)

// GradientCheck compares a derivative with finite differences. It describes the
// first comparison that failed, or else the one with the largest Error.
type GradientCheck struct {
	Part CheckedPart
	// Expected is a slope by finite differences, and Actual the slope that the
	// derivative gives.
	Expected, Actual float64
	// Uncertainty is how far apart rounding and curvature may put the two.
	Uncertainty float64
	// Error is their difference, relative to the size of the derivative or, if
	// that is lost in rounding, to Uncertainty.
	Error float64
	// OK is whether every difference was within its Uncertainty.
	OK bool
}

// CheckGradient tests p's gradient, on all the samples and on a small batch, and
// any Hessian of a [Func]. at is a row-major matrix, or nil for the point where a
// solver would start. If the gradient vanishes there, a point nearby is tested too.
func CheckGradient(ctx context.Context, p Problem, at []float64, seed uint64) (GradientCheck, error) {
	if err := initial.Check(p); err != nil {
		return GradientCheck{}, err
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	x, err := initial.Point(ctx, p, at, rng)
	if err != nil {
		return GradientCheck{}, err
	}
	c := &checker{p: p, m: p.Manifold(), rng: rng, x: x, worst: GradientCheck{OK: true}}
	if vanishes := c.checkWhole(ctx); vanishes && c.stepAside(ctx) {
		c.checkWhole(ctx)
	}
	if p.Samples() > 1 {
		c.checkBatch(ctx)
	}
	if f, ok := p.(*Func); ok && f.Hessian != nil {
		c.checkHessian(ctx, f)
	}
	if c.err != nil {
		return GradientCheck{}, c.err
	}
	return c.worst, nil
}

// randomDirections is enough, as a wrong gradient is wrong along nearly every direction.
const randomDirections = 2

// derivativeRounding is what a right derivative may be off by, relative to its terms.
const derivativeRounding = 1e-11

// checker compares derivatives at x, until one fails or there is an error.
type checker struct {
	p     Problem
	m     manifold.Manifold
	rng   *rand.Rand
	x     []float64
	worst GradientCheck
	err   error
}

func (c *checker) ended() bool { return c.err != nil || !c.worst.OK }

func (c *checker) evaluate(ctx context.Context, x []float64) Evaluation {
	e := Evaluation{Gradient: make([]float64, len(x))}
	c.err = cmp.Or(c.err, Evaluate(ctx, c.p, &e, x))
	return e
}

// checkWhole reports whether the gradient is so small that a wrong factor in it could pass.
func (c *checker) checkWhole(ctx context.Context) (vanishes bool) {
	gradient := c.evaluate(ctx, c.x).Gradient
	uncertainty := c.checkCost(CheckedGradient, gradient, func(y []float64) float64 { return c.evaluate(ctx, y).Cost })
	return !c.ended() && dense.Norm(gradient) <= 1e4*uncertainty
}

// stepAside moves x, if it finds a point nearby where the cost is finite.
func (c *checker) stepAside(ctx context.Context) bool {
	direction := c.randomDirection()
	longest, shortest := c.steps(direction)
	for h := longest; h >= shortest && c.err == nil; h /= 10 {
		if dense.Finite(c.evaluate(ctx, c.along(direction, h)).Cost) {
			c.x = c.along(direction, h/2)
			return true
		}
	}
	return false
}

func (c *checker) checkBatch(ctx context.Context) {
	// One sample is listed twice, and the batch's size is not n, which a wrong mean may divide by.
	n := c.p.Samples()
	first := c.rng.IntN(n)
	batch := []int{first, (first + 1 + c.rng.IntN(n-1)) % n, first}
	if n == len(batch) {
		batch = append(batch, first)
	}
	scratch := make([]float64, len(c.x))
	costOf := func(y []float64, samples ...int) float64 {
		c.err = cmp.Or(c.err, ctx.Err())
		return c.p.Gradient(scratch, y, samples)
	}
	costOf(c.x, batch...)
	gradient := slices.Clone(scratch)
	c.checkCost(CheckedBatch, gradient, func(y []float64) float64 { return costOf(y, batch...) })

	if skipper, ok := c.p.(CostSkipper); ok && skipper.GradientOnly() != nil {
		skipper.GradientOnly()(gradient, c.x, batch)
	}
	c.checkCost(CheckedBatch, gradient, func(y []float64) (mean float64) {
		for _, i := range batch {
			mean += costOf(y, i) / float64(len(batch))
		}
		return mean
	})
}

// checkCost compares gradient with the slopes of cost, along itself and along
// random directions, and returns the largest uncertainty.
func (c *checker) checkCost(part CheckedPart, gradient []float64, cost func(y []float64) float64) (uncertainty float64) {
	directions := [][]float64{}
	if norm := floats.Norm(gradient, 2); norm > 0 && dense.Finite(1/norm) {
		// A gradient that is all rounding need not be tangent.
		direction := floats.ScaleTo(make([]float64, len(gradient)), 1/norm, gradient)
		c.m.Project(direction, c.x, direction)
		if floats.Norm(direction, 2) > 0.5 {
			directions = append(directions, direction)
		}
	}
	for range randomDirections {
		directions = append(directions, c.randomDirection())
	}
	for _, direction := range directions {
		uncertainty = max(uncertainty, c.compare(part, direction, cost, gradient, direction, derivativeRounding))
	}
	return uncertainty
}

// checkHessian compares the Euclidean Hessian with the slopes of the Euclidean
// gradient, in the tangent components that a solver uses.
func (c *checker) checkHessian(ctx context.Context, f *Func) {
	e := f.expansion()
	rounding := derivativeRounding
	if _, exact := c.m.(manifold.Curved); !exact {
		rounding = 1e-7 // the velocities are themselves differences
	}
	value, component := Evaluation{Gradient: make([]float64, len(c.x))}, make([]float64, len(e.gradient))
	gradientAt := func(y []float64) float64 {
		c.err = cmp.Or(c.err, e.Expand(ctx, &value, y))
		if !dense.Finite(value.Cost) {
			return math.NaN()
		}
		return floats.Dot(e.gradient, component)
	}
	for i := 0; i < randomDirections && !c.ended(); i++ {
		direction := c.randomDirection()
		e.curved.Velocity(component, c.x, c.randomDirection())
		gradientAt(c.x)
		c.err = cmp.Or(c.err, e.Hessian(ctx, value.Gradient, direction))
		c.compare(CheckedHessian, direction, gradientAt, e.product, component, rounding)
	}
}

// compare tests that the slope of value along direction is derivative·component,
// and returns the uncertainty of that.
func (c *checker) compare(part CheckedPart, direction []float64, value func(y []float64) float64, derivative, component []float64, rounding float64) float64 {
	if c.ended() {
		return 0
	}
	claim := slopeClaim{slope: floats.Dot(derivative, component), valueAt: func(t float64) float64 {
		if c.err != nil {
			return math.NaN()
		}
		return value(c.along(direction, t))
	}}
	for i, d := range derivative {
		claim.tolerance += rounding * math.Abs(d*component[i])
	}
	claim.longest, claim.shortest = c.steps(direction)

	check := GradientCheck{Part: part, Actual: claim.slope}
	check.Expected, check.Uncertainty = claim.measure()
	gap := math.Abs(check.Actual - check.Expected)
	size := floats.Norm(derivative, 2) * floats.Norm(component, 2)
	check.Error = gap / max(size, math.Abs(check.Expected), check.Uncertainty, math.SmallestNonzeroFloat64)
	check.OK = gap <= check.Uncertainty && dense.Finite(gap)
	if !check.OK || check.Error >= c.worst.Error {
		c.worst = check
	}
	return check.Uncertainty
}

func (c *checker) along(direction []float64, t float64) []float64 {
	y := make([]float64, len(c.x))
	c.m.Retract(y, c.x, floats.ScaleTo(make([]float64, len(y)), t, direction))
	return y
}

// randomDirection is a unit tangent that moves each part of x in proportion to
// its size. It is zero on a manifold of isolated points.
func (c *checker) randomDirection() []float64 {
	direction := make([]float64, len(c.x))
	manifold.Scale(c.m, direction, c.x)
	for i, scale := range direction {
		direction[i] = max(scale, 1) * c.rng.NormFloat64()
	}
	drawn := floats.Norm(direction, 2)
	c.m.Project(direction, c.x, direction)
	if norm := floats.Norm(direction, 2); norm > 1e-12*drawn {
		floats.Scale(1/norm, direction)
	} else {
		clear(direction)
	}
	return direction
}

// steps span both 1 and the size of x: a small x may be in small units, or merely near the origin.
func (c *checker) steps(direction []float64) (longest, shortest float64) {
	scale := make([]float64, len(c.x))
	manifold.Scale(c.m, scale, c.x)
	size := floats.Norm(floats.MulTo(make([]float64, len(scale)), scale, direction), 2)
	least := max(cmp.Or(floats.Min(scale), 1), 1e-30)
	return min(max(size, 1), math.MaxFloat64) / 4, 1e-10 * min(least, 1)
}
