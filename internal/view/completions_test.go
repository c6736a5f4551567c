package view_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/view"
)

func TestTheLastFrameOfACompletionIsItsResult(t *testing.T) {
	const n, d, r = 40, 50, 4
	known, hidden, err := view.Skyline(view.SkylineOptions{N: n, D: d, Observed: 0.6, Noise: 0.01, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	shown := view.Completion{
		Known: must(completion.FromDense(t.Context(), known)), HeldOut: must(completion.FromDense(t.Context(), hidden)),
		Ridge: 0.01, Offsets: completion.Both, Rows: []int{3, 30}, Cols: []int{0, 7, 49},
	}
	fit := must(core.Complete(t.Context(), shown.Known, core.CompleteOptions{Rank: r, Ridge: &shown.Ridge, Offsets: shown.Offsets, Scale: &shown.Scale}, solver.Settings{}))
	tables, errors, err := view.Completions(t.Context(), shown, array.Of(fit.Basis.Data, 1, d, r), array.Of(fit.ColumnOffsets, 1, d))
	if err != nil {
		t.Fatal(err)
	}
	want := must(fit.Entries(t.Context(), []int{3, 3, 3, 30, 30, 30}, []int{0, 7, 49, 0, 7, 49}))
	fixture.AtMost(t, "the shown entries' error", floats.Distance(tables.Data, want, math.Inf(1)), 1e-10)
	fixture.Near(t, "the held-out error", errors.Data[1], fixture.GapError(must(fit.Fill(t.Context(), known)), hidden, known), 1e-9)
	fixture.AtMost(t, "the training error", errors.Data[0], errors.Data[1])
}

func TestConditionIgnoresUnitsAndTheNullSpace(t *testing.T) {
	// Correlation ½ gives the eigenvalues 3/2 and 1/2, and the third channel is flat.
	matrix := array.Of([]float64{1e-20, 0.5e-5, 0, 0.5e-5, 1e10, 0, 0, 0, 0}, 3, 3)
	fixture.Near(t, "the condition", must(view.Condition(matrix, 2)), 3, 1e-12)
	if _, err := view.Condition(matrix, 3); err == nil {
		t.Error("a rank that the matrix lacks was accepted")
	}
}
