package core

import (
	"context"

	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

type (
	// CompleteOptions adjust [Complete]. What is left unset is chosen on held-out entries.
	CompleteOptions = completion.Options
	// CompleteResult is the fitted model, with what was chosen and how it did.
	CompleteResult = completion.Result
)

// Complete fits a table of low rank, plus offsets, to the known entries. The
// result's Fill and Entries methods predict the rest. See [completion.Fit].
func Complete(ctx context.Context, table *completion.Table, options CompleteOptions, settings solver.Settings) (*CompleteResult, error) {
	return completion.Fit(ctx, table, options, settings)
}
