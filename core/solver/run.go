package solver

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/initial"
)

// run is what all methods share: the problem, the accounts and the record.
type run struct {
	Settings
	method         traits
	harness        harness.Harness
	ctx            context.Context
	problem        problem.Problem
	preconditioner problem.Preconditioned               // nil if the problem has none
	gradientOnly   func(grad, x []float64, batch []int) // likewise
	secondOrder    problem.SecondOrder                  // likewise
	expandedAt     []float64                            // the point that its Hessian is taken at
	space          manifold.Manifold
	rng            *rand.Rand
	start          []float64
	// move is the retraction or the exponential map.
	move func(dst, x, v []float64)

	// attempt counts the tries from 0, and the limits are those of this one.
	attempt                 int
	passLimit, secondsLimit float64
	// drawn says that its start was random, so shares no symmetry with the cost.
	drawn     bool
	displaced displacement

	iteration     int
	gradients     float64 // single-sample ones
	reserved      int     // gradients that a test of convergence must leave room for
	hessianPasses float64
	origin        time.Duration
	waited        time.Duration // in OnIterate
	watched       time.Duration // on passes made only to observe

	history []Check
	scaling
	sharing
	stopping
	streaming
}

// point is an iterate with its value on all the data.
type point struct {
	x []float64
	problem.Evaluation
	norm float64 // of the gradient
}

func (p *point) set(q *point) {
	x, gradient := p.x, p.Gradient
	copy(x, q.x)
	copy(gradient, q.Gradient)
	*p = *q
	p.x, p.Gradient = x, gradient
}

func (p *point) finite() bool { return dense.Finite(p.Cost) && dense.Finite(p.norm) }

func newRun(ctx context.Context, p problem.Problem, method traits, settings Settings) (*run, error) {
	r := &run{Settings: settings, method: method, harness: harness.From(ctx), ctx: ctx, problem: p, space: p.Manifold()}
	r.sharing = allSamples
	r.gradients = r.harness.Passes * float64(p.Samples())
	r.origin = r.harness.Clock() - time.Duration(r.harness.Seconds*float64(time.Second))
	r.rng = rand.New(rand.NewPCG(settings.Seed, 0x736f6c766572))
	r.secondOrder = secondOrderOf(p)
	r.preconditioner, _ = p.(problem.Preconditioned)
	if skipper, ok := p.(problem.CostSkipper); ok {
		r.gradientOnly = skipper.GradientOnly()
	}
	r.move = r.space.Retract
	if geodesic, ok := r.space.(manifold.Geodesic); ok && (r.Exp || method.geodesic) {
		r.move = geodesic.Exp
	} else if r.Exp {
		return nil, fault.New(fault.BadOption, "this manifold has no exponential map; use the retraction")
	}
	if r.Step != 0 {
		r.move = r.watchingReach(r.move)
	}
	if rows, _ := r.space.Shape(); r.Batch > maxBatchNumbers/rows {
		return nil, fault.New(fault.TooLarge, "batch must be at most %d for this problem, not %d", maxBatchNumbers/rows, r.Batch)
	}
	if _, err := array.Len(r.Trace, r.space.Len(), 3); err != nil {
		return nil, fault.New(fault.TooLarge, "a trace of %d points of this size would pass 1 GiB; ask for fewer", r.Trace)
	}
	var err error
	r.start, err = initial.Point(ctx, p, r.Start, r.rng)
	if err != nil {
		return nil, err
	}
	r.scaling = newScaling(r.space, r.start)
	return r, nil
}

func (r *run) vector() []float64 { return make([]float64, r.space.Len()) }

func (r *run) newPoint() *point {
	return &point{x: r.vector(), Evaluation: problem.Evaluation{Gradient: r.vector()}}
}

// evaluator is the shape of [problem.Evaluator.Evaluate].
type evaluator func(ctx context.Context, e *problem.Evaluation, x []float64) error

// pass is over all the data, except while useShare is in force.
func (r *run) pass(ctx context.Context, e *problem.Evaluation, x []float64) (err error) {
	if r.share == 1 {
		return problem.Evaluate(ctx, r.problem, e, x)
	}
	r.taken, err = r.problem.(problem.Subsampler).EvaluateShare(ctx, e, x, r.share)
	return err
}

// begin evaluates and checks the start.
func (r *run) begin(by evaluator) (*point, error) {
	p := r.newPoint()
	copy(p.x, r.start)
	if err := r.evaluate(p, by); err != nil {
		return nil, err
	}
	if !p.finite() && (r.attempt > 0 || r.displaced.count > 0) {
		return nil, errUndefinedStart
	}
	if !p.finite() {
		return nil, fault.New(fault.NaN, "at the start the cost is %g and the gradient's norm %g; start where both are finite", p.Cost, p.norm)
	}
	if err := r.check(p, false); err != nil {
		return p, err
	}
	return p, r.findSize(p, by)
}

// evaluate fills in p from p.x, and counts the pass.
func (r *run) evaluate(p *point, by evaluator) error {
	defer r.countPass()
	return r.evaluateUncounted(p, by)
}

// spend is evaluate for a test, if the limits allow it.
func (r *run) spend(p *point, by evaluator) error {
	if err := r.afford(r.reserved); err != nil {
		return err
	}
	return r.evaluate(p, by)
}

// observe is evaluate for work that the method does not use, so is not charged for.
func (r *run) observe(p *point) error {
	defer r.exclude(&r.watched)()
	defer r.useShare(1)()
	return r.evaluateUncounted(p, r.pass)
}

func (r *run) evaluateUncounted(p *point, by evaluator) error {
	if !dense.Finite(floats.Sum(p.x)) { // problems are never shown such a point
		p.Cost, p.norm = math.NaN(), math.NaN()
		return nil
	}
	err := by(r.ctx, &p.Evaluation, p.x)
	p.norm = floats.Norm(p.Gradient, 2)
	return err
}

// gradient is the problem's, counted.
func (r *run) gradient(dst, x []float64, batch []int) {
	r.gradients += float64(len(batch))
	if r.gradientOnly != nil {
		r.gradientOnly(dst, x, batch)
	} else {
		r.problem.Gradient(dst, x, batch)
	}
}

// precondition applies the problem's estimate of its inverse Hessian, if it has one.
func (r *run) precondition(v []float64, at *point) {
	if r.preconditioner != nil {
		r.preconditioner.Precondition(v, at.x, &at.Evaluation)
	}
}

func (r *run) countPass() { r.gradients += r.taken * float64(r.problem.Samples()) }

func (r *run) passes() float64 { return r.gradients / float64(r.problem.Samples()) }

// afford returns a stop unless there is room for so many single-sample
// gradients and a full pass after them.
func (r *run) afford(gradients int) error {
	n := float64(r.problem.Samples())
	if (r.gradients+float64(gradients)+n)/n > r.passLimit {
		return stop(MaxPasses)
	}
	if !math.IsInf(r.MaxSeconds, 1) && r.elapsed() >= r.secondsLimit {
		return stop(MaxSeconds)
	}
	return nil
}

// elapsed is the time that counts towards MaxSeconds.
func (r *run) elapsed() float64 { return (r.harness.Clock() - r.origin - r.waited).Seconds() }

// exclude adds the time until the returned function is called to an account.
func (r *run) exclude(account *time.Duration) func() {
	from := r.harness.Clock()
	return func() { *account += r.harness.Clock() - from }
}

func (r *run) progress() Progress {
	return Progress{r.iteration, r.passes(), (r.harness.Clock() - r.origin - r.waited - r.watched).Seconds()}
}

func (r *run) export(x []float64) array.Array {
	rows, cols := r.space.Shape()
	matrix := array.Of(make([]float64, rows*cols), manifold.ShapeOf(r.space)...)
	r.space.Export(matrix.Data, x)
	return matrix
}

func (r *run) finish(status Status) (*Result, error) {
	end := r.progress()
	trace, err := r.endStream()
	if err != nil {
		return nil, err
	}
	return &Result{
		Point: r.export(r.best.x), Cost: r.best.Cost, GradNorm: r.best.norm,
		Status: status, Method: r.Method,
		Passes: end.Passes, HessianPasses: r.hessianPasses, Iterations: end.Iteration, Seconds: end.Seconds,
		History: r.history, Trace: trace,
	}, nil
}
