package solver

import "github.com/riemopt/riemopt/core/array"

// Status says why a run ended.
type Status string

// The ways a run ends.
const (
	// Converged: the residual on all the data is within the tolerance.
	Converged Status = "converged"
	// Stalled: no step helps any more. Either rounding has set a floor above
	// the tolerance, or the point is a kink.
	Stalled Status = "stalled"
	// BadGradient: the cost does not change as its gradient says.
	BadGradient Status = "bad-gradient"
	// Diverged: the step that the caller set is too long.
	Diverged   Status = "diverged"
	MaxPasses  Status = "max-passes"
	MaxSeconds Status = "max-seconds"
)

// Result is the best point that was checked on all the data.
type Result struct {
	Point array.Array
	// Cost and GradNorm are full-data values at Point.
	Cost, GradNorm float64
	Status         Status
	// Method is the one that ran: never Auto.
	Method Method
	// Passes counts every single-sample gradient, over n: those of line searches
	// and of choosing the step too.
	Passes float64
	// HessianPasses counts Newton's products of the full Hessian with a vector,
	// which are far cheaper than a pass. Those of RTR are in Passes.
	HessianPasses float64
	Iterations    int
	// Seconds leaves out the time spent in OnIterate and on diagnostics.
	Seconds float64
	History []Check
	Trace   []Iterate
}

// Converged reports whether the tolerance was met.
func (r *Result) Converged() bool { return r.Status == Converged }

// Progress is how far a run had come.
type Progress struct {
	Iteration       int
	Passes, Seconds float64
}

// Check is one evaluation of an iterate on all the data.
type Check struct {
	Progress
	Cost, GradNorm float64
	// EarlyExit says that SRGPlus has just left a loop before its end.
	EarlyExit bool
}

// Iterate is a point on a solver's path. It is the receiver's to keep.
type Iterate struct {
	Progress
	Point array.Array
	// Loop counts the checks made before this one's, from 0.
	Loop int
	// Cost and GradNorm are full-data values, and EstimateError is the distance
	// from the solver's gradient estimate to the full gradient. They are NaN
	// where the solver did not need them, unless Diagnostics is set.
	Cost, GradNorm, EstimateError float64
}
