package view

import (
	"context"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

// Completion is a completion problem, with entries that its solvers do not see and the part of it to show.
type Completion struct {
	Known, HeldOut *completion.Table
	Ridge          float64
	Offsets        completion.Offsets
	Scale          bool
	// Rows and Cols are those to show.
	Rows, Cols []int
}

// Completions gives, for each of k iterates (bases k×d×r, with their columns'
// offsets k×d), the shown part of the table that it fits (k×rows×cols), and its
// root mean square errors on the known and the held-out entries (k×2).
func Completions(ctx context.Context, g Completion, bases, offsets array.Array) (tables, errors array.Array, err error) {
	_, d := g.Known.Shape()
	if err = check(bases, "bases", "k×d×r", 0, d, 0); err != nil {
		return tables, errors, err
	}
	k, r := bases.Shape[0], bases.Shape[2]
	if err = check(offsets, "offsets", "k×d", k, d); err != nil {
		return tables, errors, err
	}
	options := completion.Options{Rank: r, Ridge: &g.Ridge, Offsets: g.Offsets, Scale: &g.Scale}
	if tables, err = array.Zeros(k, len(g.Rows), len(g.Cols)); err != nil {
		return tables, errors, err
	}
	errors = zeros(k, 2)
	var rows []int
	for _, i := range g.Rows {
		rows = append(rows, slices.Repeat([]int{i}, len(g.Cols))...)
	}
	cols := slices.Repeat(g.Cols, len(g.Rows))
	for i := range k {
		var iterate []float64
		for j, offset := range offsets.Item(i) {
			iterate = append(append(iterate, bases.Item(i)[j*r:(j+1)*r]...), offset)
		}
		// One pass evaluates the start, and leaves none for a step.
		model, err := completion.Fit(ctx, g.Known, options, solver.Settings{Start: iterate, MaxPasses: 1})
		if err != nil {
			return tables, errors, err
		}
		shown, err := model.Entries(ctx, rows, cols)
		copy(tables.Item(i), shown)
		for j, entries := range []*completion.Table{g.Known, g.HeldOut} {
			if err == nil {
				errors.Item(i)[j], err = model.RMSE(ctx, entries)
			}
		}
		if err != nil {
			return tables, errors, err
		}
	}
	return tables, errors, nil
}
