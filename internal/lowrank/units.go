package lowrank

import (
	"context"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
)

// MinimizeInUnits solves a quadratic problem whose data was divided by unit,
// taking steps from and giving costs to the caller in the data's own units.
func MinimizeInUnits(ctx context.Context, p problem.Problem, settings solver.Settings, unit float64) (*solver.Result, error) {
	restore := func(values ...*float64) {
		for _, v := range values {
			*v = *v * unit * unit
		}
	}
	restore(&settings.Step)
	settings.Decay = settings.Decay / unit / unit
	if give := settings.OnIterate; give != nil {
		settings.OnIterate = func(it solver.Iterate) error {
			restore(&it.Cost, &it.GradNorm, &it.EstimateError)
			return give(it)
		}
	}
	result, err := solver.Minimize(ctx, p, settings)
	if err != nil {
		return nil, err
	}
	restore(&result.Cost, &result.GradNorm)
	for i := range result.History {
		restore(&result.History[i].Cost, &result.History[i].GradNorm)
	}
	for i := range result.Trace {
		restore(&result.Trace[i].Cost, &result.Trace[i].GradNorm, &result.Trace[i].EstimateError)
	}
	return result, nil
}
