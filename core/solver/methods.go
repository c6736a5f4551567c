package solver

import (
	"slices"
	"strings"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/spectral"
)

// Method names an algorithm.
type Method string

// The methods. All but the last two suit every problem.
const (
	// Auto is Newton or Block where they apply, and otherwise LBFGS, which hands
	// a stiff problem over to RTR, and does most of its work on shares of a large
	// [problem.Subsampler]. If a setting of the stochastic methods is given, it is SRGPlus.
	Auto Method = "auto"
	// SRG is the stochastic recursive gradient method of Kasai, Sato and Mishra.
	SRG Method = "srg"
	// SRGPlus is SRG that leaves a loop once its estimate has shrunk.
	SRGPlus Method = "srg+"
	// SVRG is the stochastic variance-reduced gradient method.
	SVRG Method = "svrg"
	// SGD is stochastic gradient descent. It reaches only a low accuracy.
	SGD Method = "sgd"
	// SD is steepest descent.
	SD Method = "sd"
	// CG is the nonlinear conjugate gradient method.
	CG Method = "cg"
	// LBFGS is the limited-memory BFGS method.
	LBFGS Method = "lbfgs"
	// RTR is the trust-region method with truncated CG. It uses the Hessian of a
	// [problem.TwiceDifferentiable], and otherwise differences of gradients.
	RTR Method = "rtr"
	// Newton is Newton-CG, for a [problem.SecondOrder] such as the centroid.
	Newton Method = "newton"
	// Block is a block Lanczos method, for PCA.
	Block Method = "block"
)

// A stepper takes one iteration at each Step. It ends the run by returning a stop.
type stepper interface {
	Step() error
}

// traits are all that shared code knows of a method.
type traits struct {
	name       Method
	newStepper func(*run) (stepper, error)
	// madeFor, if set, recognises the problems on which Auto picks the method.
	madeFor func(problem.Problem) bool
	// plan shapes the automatic loops of a method that draws batches, and is nil for any other.
	plan func(c curvatures, r *run, longest float64) plan
	// leavesEarly: a loop ends once its estimate has shrunk by the threshold.
	leavesEarly bool
	// noisy: the cost rises and falls by nature, and never settles.
	noisy bool
	// geodesic: it moves by the exponential map if there is one.
	geodesic bool
	// global: it finds the least cost from any start, so one try is enough.
	global bool
	// maxPasses replaces the usual default.
	maxPasses float64
}

var methods = []traits{
	{name: SRG, newStepper: newSRG, plan: curvatures.bestPlan},
	{name: SRGPlus, newStepper: newSRG, plan: curvatures.bestPlan, leavesEarly: true},
	{name: SVRG, newStepper: newSVRG, plan: curvatures.bestPlan},
	{name: SGD, newStepper: newSGD, plan: curvatures.sgdPlan, noisy: true, maxPasses: 100},
	{name: SD, newStepper: newSteepestDescent},
	{name: CG, newStepper: newConjugateGradient},
	{name: LBFGS, newStepper: newLBFGS},
	{name: RTR, newStepper: newTrustRegions},
	{name: Newton, newStepper: newNewton, madeFor: is[problem.SecondOrder], geodesic: true, global: true},
	{name: Block, newStepper: newBlock, madeFor: is[spectral.Problem], global: true},
}

func is[T any](p problem.Problem) bool {
	_, ok := p.(T)
	return ok
}

// chooseMethod returns the method that the settings name, or Auto's choice for p.
func chooseMethod(p problem.Problem, s *Settings) (traits, error) {
	if s.Method != "" && s.Method != Auto {
		return methodNamed(s.Method)
	}
	if s.Step != 0 || s.Batch != 0 || s.InnerSteps != 0 || s.Threshold != 0 || s.RandomRestart {
		return methodNamed(SRGPlus)
	}
	if i := slices.IndexFunc(methods, func(m traits) bool { return m.madeFor != nil && m.madeFor(p) }); i >= 0 {
		return methods[i], nil
	}
	return traits{name: LBFGS, newStepper: newAlternating}, nil
}

func methodNamed(name Method) (traits, error) {
	names := []string{string(Auto)}
	for _, m := range methods {
		if m.name == name {
			return m, nil
		}
		names = append(names, string(m.name))
	}
	last := len(names) - 1
	return traits{}, fault.New(fault.BadOption, "there is no solver %q; choose %s or %s", name, strings.Join(names[:last], ", "), names[last])
}
