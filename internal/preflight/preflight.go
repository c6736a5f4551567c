// Package preflight asks the solver about its settings before there is a problem to solve.
package preflight

import (
	"context"

	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/harness"
)

// Check reports a setting that is out of range whatever the problem.
func Check(settings solver.Settings) error { return dryRun(settings, func(bool) {}) }

// Stochastic reports whether the settings are valid and lead to a method that draws batches.
func Stochastic(settings solver.Settings) (stochastic bool) {
	err := dryRun(settings, func(answer bool) { stochastic = answer })
	return err == nil && stochastic
}

func dryRun(settings solver.Settings, report func(stochastic bool)) error {
	_, err := solver.Minimize(harness.With(context.Background(), harness.Harness{DryRun: report}), nil, settings)
	return err
}
