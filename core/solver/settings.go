package solver

import (
	"cmp"
	"math"
	"time"

	"github.com/riemopt/riemopt/core/fault"
)

// Method names an algorithm.
type Method string

// The methods. All but the last two suit every problem.
const (
	// Auto is Newton or Block where they apply, and otherwise LBFGS. If a
	// setting of the stochastic methods is given, it is SRGPlus.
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
	// Newton is Newton-CG, for a [problem.SecondOrder] such as the centroid.
	Newton Method = "newton"
	// Block is a block Lanczos method, for PCA.
	Block Method = "block"
)

// Stochastic reports whether the method draws batches of samples.
func (m Method) Stochastic() bool { return m == SRG || m == SRGPlus || m == SVRG || m == SGD }

// Settings adjust [Minimize]. The zero value of each field asks for its default.
type Settings struct {
	// Method defaults to Auto.
	Method Method
	// Start is the first point, as a row-major matrix. The default is the
	// problem's own choice, or else a random point near the identity.
	Start []float64
	// Seed fixes every random choice.
	Seed uint64

	// Tolerance bounds the residual of [problem.Evaluation]. Default 1e-8.
	Tolerance float64
	// MaxPasses defaults to 10,000, or 100 for SGD. The start is always evaluated.
	MaxPasses float64
	// MaxSeconds defaults to no limit. A pass that has begun is finished.
	MaxSeconds float64

	// Step is used as given, with no safeguard or line search. By default it is
	// chosen from the curvature of the data.
	Step float64
	// Exp moves along geodesics in place of the retraction. Newton always does.
	Exp bool

	// Batch is the number of samples in a stochastic step. By default it is
	// chosen with the step, or is 10 if Step is given.
	Batch int
	// InnerSteps is the length of a loop. By default it is chosen with the step,
	// or is n/Batch if Step is given.
	InnerSteps int
	// Threshold is the share of the loop's first gradient norm below which
	// SRGPlus leaves the loop. Default 0.05.
	Threshold float64
	// Decay is λ in SGD's step α/(1 + αλk). By default an automatic step decays
	// automatically, and a given one stays fixed.
	Decay float64
	// RandomRestart starts each loop from a uniformly chosen iterate of the one
	// before, as the theory does, rather than from its last.
	RandomRestart bool
	// Draw, if set, fills each batch in place of the seeded generator. loop
	// counts from 0 and step from 1.
	Draw func(batch []int, loop, step int)

	// OnIterate is given the first iterate, the result, and those between that
	// pass both filters below. The solver waits for it; an error ends the run.
	OnIterate func(Iterate) error
	// IterateRate is the most iterates to give a second. Default no limit.
	IterateRate float64
	// IterateEvery gives only every so-manyth iteration. Default 1.
	IterateEvery int
	// Trace is the most iterates to keep in the result, evenly spaced. Default none.
	Trace int
	// Diagnostics evaluates each given or kept iterate on all the data. That
	// work is neither counted nor timed, and does not change the run.
	Diagnostics bool

	// Clock reads the time for Seconds and MaxSeconds. Default the wall clock.
	Clock func() time.Duration
}

// Stochastic reports whether the settings lead to a stochastic method.
func (s *Settings) Stochastic() bool {
	if s.Method == "" || s.Method == Auto {
		return s.Step != 0 || s.Batch != 0 || s.InnerSteps != 0 || s.Threshold != 0 || s.RandomRestart || s.Draw != nil
	}
	return s.Method.Stochastic()
}

// maxBatchNumbers bounds batch × the rows of a point, which a problem may copy.
const maxBatchNumbers = 1 << 26

// Validate reports a setting that is out of range whatever the problem.
func (s *Settings) Validate() error {
	if _, known := methods[s.Method]; !known && s.Method != "" && s.Method != Auto {
		return fault.New(fault.BadOption,
			"there is no solver %q; choose auto, srg, srg+, svrg, sgd, sd, cg, lbfgs, newton or block", s.Method)
	}
	unbounded, finite := math.Inf(1), math.MaxFloat64
	for _, option := range []struct {
		name        string
		value, most float64
		want        string
	}{
		{"tolerance", s.Tolerance, finite, "positive and finite"},
		{"maxPasses", s.MaxPasses, unbounded, "positive"},
		{"maxSeconds", s.MaxSeconds, unbounded, "positive"},
		{"step", s.Step, finite, "positive and finite"},
		{"batch", float64(s.Batch), unbounded, "positive"},
		{"innerSteps", float64(s.InnerSteps), unbounded, "positive"},
		{"threshold", s.Threshold, 1, "between 0 and 1"},
		{"decay", s.Decay, finite, "finite and at least 0"},
		{"iterateRate", s.IterateRate, unbounded, "positive"},
		{"iterateEvery", float64(s.IterateEvery), unbounded, "positive"},
		{"trace", float64(s.Trace), 1e6, "at most 1,000,000 and not negative"},
	} {
		if !(option.value >= 0 && option.value <= option.most) {
			return fault.New(fault.BadOption, "%s must be %s, not %g", option.name, option.want, option.value)
		}
	}
	return nil
}

func (s *Settings) fillDefaults() {
	passes := 10_000.0
	if s.Method == SGD {
		passes = 100
	}
	s.MaxPasses = cmp.Or(s.MaxPasses, passes)
	s.MaxSeconds = cmp.Or(s.MaxSeconds, math.Inf(1))
	s.Tolerance = cmp.Or(s.Tolerance, 1e-8)
	s.Threshold = cmp.Or(s.Threshold, 0.05)
	s.IterateRate = cmp.Or(s.IterateRate, math.Inf(1))
	s.IterateEvery = cmp.Or(s.IterateEvery, 1)
	if s.Clock == nil {
		origin := time.Now()
		s.Clock = func() time.Duration { return time.Since(origin) }
	}
}
