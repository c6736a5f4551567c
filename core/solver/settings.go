package solver

import (
	"cmp"
	"math"

	"github.com/riemopt/riemopt/core/fault"
)

// Settings adjust [Minimize]. The zero value of each field asks for its default.
type Settings struct {
	// Method defaults to Auto.
	Method Method `js:"solver"`
	// Start is the first point, as a row-major array. The default is the
	// problem's own choice, or else a random point near the identity, after
	// which the other pieces of a [manifold.Disconnected] are tried too.
	Start []float64 `type:"ArrayInput" doc:"The first point."`
	// Tries is the number of starts, of which the result is the best. All but the
	// first are random. They share the limits, and one history. Default 1.
	Tries int
	// Seed fixes every random choice.
	Seed uint64 `js:",zero"`

	// Tolerance bounds the residual of [problem.Evaluation]. Default 1e-8.
	Tolerance float64 `js:",zero" doc:"Relative to the data's scale. Default 1e-8."`
	// MaxPasses defaults to 10,000, or 100 for SGD, for each start. It is never
	// exceeded, except that evaluating the start takes one pass.
	MaxPasses float64 `js:",positive"`
	// MaxSeconds defaults to no limit. A pass that has begun is finished.
	MaxSeconds float64 `js:",positive"`

	// Step is used as given, with no safeguard or line search. By default it is
	// chosen from the curvature of the data.
	Step float64 `js:",positive"`
	// Exp moves along geodesics in place of the retraction. Newton always does.
	Exp bool `js:"retraction,default|exp"`

	// Batch is the number of samples in a stochastic step. By default it is
	// chosen with the step, or is 10 if Step is given.
	Batch int
	// InnerSteps is the length of a loop. By default it is chosen with the step,
	// or is n/Batch if Step is given.
	InnerSteps int
	// Threshold is the share of the loop's first gradient norm below which
	// SRGPlus leaves the loop. Default 0.05.
	Threshold float64 `js:",zero"`
	// Decay is λ in SGD's step α/(1 + αλk). By default an automatic step decays
	// automatically, and a given one stays fixed.
	Decay float64 `js:",zero"`
	// RandomRestart starts each loop from a uniformly chosen iterate of the one
	// before, as the theory does, rather than from its last.
	RandomRestart bool `js:"restart,last|random"`

	// OnIterate is given the first iterate, the result, and those between that
	// pass both filters below. The solver waits for it; an error ends the run.
	OnIterate func(Iterate) error `type:"(iterate: Iterate) => unknown" doc:"If it returns a promise, the solver waits for it."`
	// IterateRate is the most iterates to give a second. Default no limit.
	IterateRate float64 `js:",positive" default:"60"`
	// IterateEvery gives only the iterations whose number is a multiple of it. Default 1.
	IterateEvery int
	// Trace is the most iterates to keep in the result, evenly spaced. Default none.
	Trace int `js:",zero"`
	// Diagnostics evaluates each given or kept iterate on all the data. That
	// work is neither counted nor timed, and does not change the run.
	Diagnostics bool
}

// maxBatchNumbers bounds batch × the rows of a point, which a problem may copy.
const maxBatchNumbers = 1 << 26

// validate reports a number that is out of range whatever the problem.
func (s *Settings) validate() error {
	unbounded, finite := math.Inf(1), math.MaxFloat64
	for _, option := range []struct {
		name        string
		value, most float64
		want        string
	}{
		{"tolerance", s.Tolerance, finite, "positive and finite"},
		{"maxPasses", s.MaxPasses, unbounded, "positive"},
		{"maxSeconds", s.MaxSeconds, unbounded, "positive"},
		{"tries", float64(s.Tries), 1e6, "from 1 to 1,000,000"},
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

func (s *Settings) fillDefaults(method traits, reflections int) {
	s.Method = method.name
	if s.Tries == 0 || method.global {
		s.Tries = 1
	}
	s.MaxPasses = cmp.Or(s.MaxPasses, float64(s.Tries+reflections)*cmp.Or(method.maxPasses, 10_000))
	s.MaxSeconds = cmp.Or(s.MaxSeconds, math.Inf(1))
	s.Tolerance = cmp.Or(s.Tolerance, 1e-8)
	s.Threshold = cmp.Or(s.Threshold, 0.05)
	s.IterateRate = cmp.Or(s.IterateRate, math.Inf(1))
	s.IterateEvery = cmp.Or(s.IterateEvery, 1)
}
