// Package problem defines what a solver minimises, a mean of costs over a
// manifold, and provides the centroid and PCA problems.
//
// A problem owns scratch space, so it serves one solver at a time.
package problem

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Problem is f(x) = (1/n) Σ fᵢ(x). It is all that the general solvers need;
// the other interfaces here let a problem offer more. [Func] builds one from a
// function, and [CheckGradient] tests one.
type Problem interface {
	Manifold() manifold.Manifold
	// Samples returns n.
	Samples() int
	// Gradient writes the mean Riemannian gradient of the listed samples at x
	// to grad, and returns their mean cost. A sample may be listed twice.
	Gradient(grad, x []float64, batch []int) (cost float64)
}

// Evaluation is the value of a problem on all its data at one point.
type Evaluation struct {
	Cost     float64
	Gradient []float64
	// Residual says how far the point is from the solution, whatever the data's
	// scale. It is what the tolerance bounds. If it is NaN, the solver uses the
	// length of a Newton step, relative to the point's scale.
	Residual float64
}

// Evaluator is a problem with its own way to make a full pass.
type Evaluator interface {
	// Evaluate fills e, whose Gradient is allocated. It calls ctx.Err often.
	Evaluate(ctx context.Context, e *Evaluation, x []float64) error
}

// Subsampler is a problem that can make a quick pass over a part of its samples.
type Subsampler interface {
	// EvaluateShare is Evaluate on about that share of the samples, spread over all of them
	// and the same at each call. It returns the share that it took.
	EvaluateShare(ctx context.Context, e *Evaluation, x []float64, share float64) (taken float64, err error)
}

// Starter is a problem that knows a good first point.
type Starter interface {
	Start(ctx context.Context, x []float64, rng *rand.Rand) error
}

// Weighted is an [Evaluator] whose cost is Σ wᵢfᵢ. Solvers draw sample i with
// probability wᵢ, so Gradient remains a plain mean.
type Weighted interface {
	// Weights sum to one, or are nil if all are equal.
	Weights() []float64
}

// SecondOrder multiplies by a Riemannian Hessian. A problem that implements it
// itself must be convex, and is solved by Newton's method.
type SecondOrder interface {
	// Expand is Evaluate, and also makes x the point that Hessian is taken at.
	Expand(ctx context.Context, e *Evaluation, x []float64) error
	Hessian(ctx context.Context, dst, v []float64) error
}

// TwiceDifferentiable is a problem, convex or not, that may have a Hessian for
// trust regions to use in place of differences of gradients.
type TwiceDifferentiable interface {
	// SecondOrder returns nil if there is none.
	SecondOrder() SecondOrder
}

// CostSkipper is a problem whose gradient may be cheaper without its cost.
type CostSkipper interface {
	// GradientOnly returns what stochastic steps are to call in place of Gradient, or nil.
	GradientOnly() func(grad, x []float64, batch []int)
}

// Preconditioned is a problem with a cheap estimate of its inverse Hessian.
type Preconditioned interface {
	// Precondition multiplies the tangent v by the estimate at x, which is
	// symmetric and positive definite. e is the evaluation at x, which need not
	// be the latest: other points may have been tried since. Within a stochastic
	// method's loop, e is the evaluation at the loop's first point.
	Precondition(v, x []float64, e *Evaluation)
}

// Evaluate makes a full pass over any problem.
func Evaluate(ctx context.Context, p Problem, e *Evaluation, x []float64) error {
	if own, ok := p.(Evaluator); ok {
		return own.Evaluate(ctx, e, x)
	}
	cost, err := meanOverSamples(ctx, p.Samples(), e.Gradient, func(grad []float64, batch []int) float64 {
		return p.Gradient(grad, x, batch)
	})
	e.Cost, e.Residual = cost, math.NaN()
	return err
}

// meanOverSamples averages the vector that ofBatch writes, and the number that it returns.
func meanOverSamples(ctx context.Context, n int, mean []float64, ofBatch func(dst []float64, batch []int) float64) (number float64, err error) {
	const chunk = 256
	vector, batch := make([]float64, len(mean)), make([]int, 0, min(chunk, n))
	clear(mean)
	for lo := 0; lo < n && err == nil; lo += chunk {
		batch = batch[:0]
		for i := lo; i < min(lo+chunk, n); i++ {
			batch = append(batch, i)
		}
		share := float64(len(batch)) / float64(n)
		number += share * ofBatch(vector, batch)
		kernel.Axpy(share, vector, mean)
		err = ctx.Err()
	}
	return number, err
}
