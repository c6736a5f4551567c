// Package solver minimises a finite sum over a manifold.
//
// A method is a state with a Step. It knows no particular manifold or problem,
// and leaves counting, stopping and streaming to the run that it embeds.
package solver

import (
	"cmp"
	"context"
	"errors"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/initial"
)

// stop is the error by which a run ends with a result.
type stop Status

func (s stop) Error() string { return string(s) }

// Minimize runs a method on p. Reaching a limit is no error: see the result's
// Status. It calls ctx.Err about once a millisecond, and returns what that gives.
func Minimize(ctx context.Context, p problem.Problem, settings Settings) (*Result, error) {
	method, err := chooseMethod(p, &settings)
	if err := cmp.Or(err, settings.validate()); err != nil {
		return nil, err
	}
	if report := harness.From(ctx).DryRun; report != nil {
		report(method.plan != nil)
		return nil, nil
	}
	if err := initial.Check(p); err != nil {
		return nil, err
	}
	settings.fillDefaults(method, settings.reflections(p.Manifold()))
	r, err := newRun(ctx, p, method, settings)
	if err != nil {
		return nil, err
	}
	status, err := r.solveTries()
	if err != nil {
		return nil, err
	}
	return r.finish(status)
}

// solve steps the method from the start until it stops.
func (r *run) solve() (Status, error) {
	s, err := r.method.newStepper(r)
	for err == nil && r.ctx.Err() == nil {
		err = s.Step()
	}
	if errors.Is(err, errEscaped) {
		r.restart()
		return r.solve()
	}
	if errors.Is(err, errUnresolved) {
		return r.testSymmetry()
	}
	if status, ok := errors.AsType[stop](err); ok {
		return Status(status), r.ctx.Err()
	}
	return "", cmp.Or(r.ctx.Err(), err)
}
