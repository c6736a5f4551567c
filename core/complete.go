package core

import (
	"context"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/lowrank"
	"github.com/riemopt/riemopt/internal/preflight"
)

// maxRidge is far past the point where only the offsets are left.
const maxRidge = 1e12

// CompleteOptions adjust [Complete]. What is left unset is chosen on held-out entries.
type CompleteOptions struct {
	// Rank is the dimension of the subspace, from 1 to the number of columns.
	Rank int
	// Ridge pulls the fitted table towards its offsets. See [completion.Problem].
	Ridge   *float64
	Offsets completion.Offsets
	// Scale first divides each column by its standard deviation. Costs and errors
	// are then in those units. Unset, it follows [completion.Table.MixesUnits].
	Scale *bool
}

// CompleteResult is a solver's result whose Point is the model's basis. Its passes
// and seconds include those spent on choosing the ridge and the offsets.
type CompleteResult struct {
	*solver.Result
	completion.Model
	// Rank is the number of the basis's columns that are used. It is below the rank
	// asked for if that predicts better, and the other columns' coefficients are zero.
	Rank    int
	Ridge   float64
	Offsets completion.Offsets
	// HeldOutError is the root mean square error that the choice had on entries
	// hidden from it. It is NaN if nothing was chosen.
	HeldOutError float64
}

// Complete fits a table of low rank, plus offsets, to the observed entries. The
// result's Fill and Entries methods predict the rest.
//
// settings.Start is a d×r basis. Iterates have the columns' offsets as one more
// column, which [completion.Split] takes off.
func Complete(ctx context.Context, table *completion.Table, options CompleteOptions, settings solver.Settings) (*CompleteResult, error) {
	if err := preflight.Check(settings); err != nil {
		return nil, err
	}
	if ridge := options.Ridge; ridge != nil && !(*ridge >= 0 && *ridge <= maxRidge) {
		return nil, fault.New(fault.BadOption, "ridge must be from 0 to %g, not %g", maxRidge, *ridge)
	}
	clock := harness.From(ctx).Clock
	s := &search{ctx: ctx, options: options, settings: settings, began: clock()}
	var scale []float64
	if (options.Scale == nil && table.MixesUnits()) || (options.Scale != nil && *options.Scale) {
		table, scale = table.Standardised()
	}
	chosen, err := s.choose(table)
	if err != nil {
		return nil, err
	}
	p, err := completion.New(ctx, table, chosen.rank, chosen.offsets)
	if err != nil {
		return nil, err
	}
	p.SetRidge(chosen.ridge)
	switch {
	case settings.Start != nil:
		settings.Start, err = p.Through(settings.Start)
	case chosen.models != nil:
		settings.Start = completion.Join(chosen.models[0].Basis, chosen.models[0].ColumnOffsets).Data
	default:
		settings.Start, err = s.start(p)
	}
	if err != nil {
		return nil, err
	}

	if give := settings.OnIterate; give != nil {
		settings.OnIterate = func(it solver.Iterate) error {
			it.Point = completion.WidenPoint(it.Point, options.Rank)
			return give(it)
		}
	}
	result, err := minimizeAfter(ctx, p, settings, s.spent())
	if err != nil {
		return nil, err
	}
	solved := clock()
	model, err := p.Model(ctx, result.Point)
	if err != nil {
		return nil, err
	}
	model = model.Widen(options.Rank)
	result.Point, model.Scale = model.Basis, scale
	for i, it := range result.Trace {
		result.Trace[i].Point = completion.WidenPoint(it.Point, options.Rank)
	}
	result.Seconds += (clock() - solved).Seconds()
	return &CompleteResult{result, model, chosen.rank, chosen.ridge, chosen.offsets, chosen.heldOutError}, nil
}

// minimizeAfter charges the work done before to the run's limits and its record.
func minimizeAfter(ctx context.Context, p *completion.Problem, settings solver.Settings, before solver.Progress) (*solver.Result, error) {
	h := harness.From(ctx)
	h.Passes, h.Seconds = before.Passes, before.Seconds
	return lowrank.MinimizeInUnits(harness.With(ctx, h), p, settings, p.Unit())
}
