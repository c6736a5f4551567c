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

// SecondOrder is a convex problem that can multiply by its Hessian.
type SecondOrder interface {
	// Expand is Evaluate, and also makes x the point that Hessian is taken at.
	Expand(ctx context.Context, e *Evaluation, x []float64) error
	Hessian(ctx context.Context, dst, v []float64) error
}

// Preconditioned is a problem with a cheap estimate of its inverse Hessian.
type Preconditioned interface {
	// Precondition multiplies the tangent v by the estimate at x, which is
	// symmetric and positive definite. e is the evaluation at x, which need not
	// be the latest: other points may have been tried since.
	Precondition(v, x []float64, e *Evaluation)
}

// Evaluate makes a full pass over any problem.
func Evaluate(ctx context.Context, p Problem, e *Evaluation, x []float64) error {
	if own, ok := p.(Evaluator); ok {
		return own.Evaluate(ctx, e, x)
	}
	const chunk = 256
	n := p.Samples()
	grad, batch := make([]float64, len(x)), make([]int, 0, min(chunk, n))
	*e = Evaluation{Gradient: e.Gradient, Residual: math.NaN()}
	clear(e.Gradient)
	for lo := 0; lo < n; lo += chunk {
		batch = batch[:0]
		for i := lo; i < min(lo+chunk, n); i++ {
			batch = append(batch, i)
		}
		share := float64(len(batch)) / float64(n)
		e.Cost += share * p.Gradient(grad, x, batch)
		kernel.Axpy(share, grad, e.Gradient)
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}
