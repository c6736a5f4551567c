// Package completion fits a table of low rank to the known entries of one with gaps,
// as a problem on the Grassmann manifold. Its time and memory follow the number of those entries.
package completion

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/limits"
	"github.com/riemopt/riemopt/internal/lowrank"
	"github.com/riemopt/riemopt/internal/preflight"
)

// Options adjust [Fit]. What is left unset is chosen on held-out entries.
type Options struct {
	// Rank is the most directions to use, besides the offsets. With a ridge or a start, it is the number to use.
	Rank int
	// Ridge is how hard the fitted table is pulled towards its offsets. It has no units.
	Ridge *float64
	// Offsets are the constants to fit besides: one in each column, or in each row too.
	Offsets Offsets `type:"\"none\" | \"columns\" | \"both\" | \"auto\""`
	// Scale says whether to divide each column by its standard deviation first.
	Scale *bool
}

// Result is a solver's result whose Point is the model's basis. Its passes and
// seconds include those spent on choosing.
type Result struct {
	*solver.Result
	Model
	// Rank is the number of the basis's columns that are used. It is below the rank
	// asked for if that predicts as well, and the other columns' coefficients are zero.
	Rank    int
	Ridge   float64
	Offsets Offsets
	// OutlierRows and OutlierCols place the entries that the basis was fitted without.
	OutlierRows, OutlierCols []int

	// HeldOutError is the root mean square error that the choice had on entries hidden
	// from it, outliers apart, in the data's units. It is NaN if nothing was chosen.
	HeldOutError float64
	// ColumnErrors is the same for each column, and MeanErrors what its mean had. Both are
	// NaN where no entry was hidden, and nil if nothing was chosen.
	ColumnErrors, MeanErrors []float64
}

// Fit fits a table of low rank, plus offsets, to the known entries. The result's
// Fill and Entries methods predict the rest.
//
// Iterates are d×(r+1): a basis, with the columns' offsets as one more column, which
// [Split] takes off. settings.Start is a d×r basis or, if Rank is set, may be such an iterate.
func Fit(ctx context.Context, table *Table, options Options, settings solver.Settings) (*Result, error) {
	if err := cmp.Or(table.check(), preflight.Check(settings)); err != nil {
		return nil, err
	}
	if settings.Start != nil && options.Rank == 0 {
		options.Rank = max(len(settings.Start)/table.d, 1)
	}
	if err := cmp.Or(options.check(table), checkStart(settings.Start, table.d, options.Rank)); err != nil {
		return nil, err
	}
	s := &search{ctx: ctx, options: options, budget: newBudget(ctx, settings), rng: rand.New(rand.NewPCG(settings.Seed, 0x68656c64))}
	var in occupied
	s.table, in = table.compacted(options.Rank)
	s.leastRank, s.mostRank = 1, cmp.Or(options.Rank, min(s.table.n, s.table.d, mostRank(table)))
	if options.Rank > 0 && (options.Ridge != nil || settings.Start != nil) {
		s.leastRank = options.Rank
	}
	if s.columns, s.err = describeColumns(ctx, s.table); s.err != nil {
		return nil, s.err
	}
	return s.finish(s.choose(), in, settings)
}

func mostRank(t *Table) int { return min(limits.MaxRank, limits.MaxBasis/t.d, array.MaxLen/2/t.n-1) }

func (o Options) check(t *Table) error {
	if err := lowrank.CheckRank(cmp.Or(o.Rank, 1), t.d); err != nil {
		return err
	}
	switch {
	case o.Rank > mostRank(t):
		return fault.New(fault.TooLarge, "rank %d is past the limit of %d for %d rows; ask for a lower one", o.Rank, mostRank(t), t.n)
	case o.Ridge != nil && !(*o.Ridge >= 0 && *o.Ridge <= maxRidge):
		return fault.New(fault.BadOption, "ridge must be from 0 to %g, not %g", maxRidge, *o.Ridge)
	case !slices.Contains([]Offsets{"", None, Columns, Both}, o.Offsets):
		return fault.New(fault.BadOption, `offsets must be "auto", "none", "columns" or "both", not %q`, o.Offsets)
	case t.Len() == 0:
		return fault.New(fault.NaN, "every value in the table is missing; at least one must be observed")
	}
	return nil
}

// finish fits the choice to all the entries, with the caller's solver.
func (s *search) finish(chosen candidate, in occupied, settings solver.Settings) (*Result, error) {
	p := newSubspace(s.prepare(chosen, nil), chosen.rank, chosen.ridge)
	e := embedding{in, p, cmp.Or(s.options.Rank, chosen.rank), s.columns.typicalUnit}
	if settings.Start != nil {
		settings.Start = e.start(settings.Start)
	} else {
		settings.Start = s.lastStart(p, chosen)
	}
	if s.err != nil {
		return nil, s.err
	}
	if give := settings.OnIterate; give != nil {
		settings.OnIterate = func(it solver.Iterate) error {
			it.Point = e.iterate(it.Point.Data)
			return give(it)
		}
	}
	if settings.MaxPasses == 0 && settings.Method == solver.SGD { // its own limit is less than choosing takes
		settings.MaxPasses = s.passes + 100
	}
	run, err := lowrank.MinimizeInUnits(s.charged(s.ctx), p, settings, p.unit)
	if err != nil {
		return nil, err
	}

	solved := s.seconds()
	s.evaluateAt(p, run.Point.Data)
	model := s.model(p)
	if s.err != nil {
		return nil, s.err
	}
	result := &Result{Result: run, Model: e.model(*model), Rank: chosen.rank, Ridge: chosen.ridge, Offsets: chosen.offsets, HeldOutError: math.NaN()}
	result.OutlierRows, result.OutlierCols = in.places(s.table, chosen.outliers)
	if chosen.scored() {
		result.HeldOutError, result.ColumnErrors, _ = s.rootMeanSquares(chosen.score, chosen.outliers, p.d)
		_, result.MeanErrors, _ = s.rootMeanSquares(s.means, chosen.outliers, p.d)
		result.ColumnErrors, result.MeanErrors = e.byColumn(result.ColumnErrors, math.NaN()), e.byColumn(result.MeanErrors, math.NaN())
	}
	run.Point = result.Basis
	for i, it := range run.Trace {
		run.Trace[i].Point = e.iterate(it.Point.Data)
	}
	run.Seconds += s.seconds() - solved
	return result, nil
}

// lastStart returns the first point of the last run. A chain is all but solved beforehand,
// as the solvers' first-order steps would crawl along it.
func (s *search) lastStart(p *subspace, chosen candidate) []float64 {
	from := chosen.whole
	if from == nil && chosen.models != nil {
		from = chosen.models[0]
	}
	if from == nil {
		s.findChain()
	}
	s.reserve = 0.25
	if !(chosen.chained || (from == nil && s.order != nil)) || s.passesLeft() < 2*leastTrialPasses {
		return s.startFrom(p, from)
	}
	var x []float64
	if from == nil {
		x = s.chainStart(p)
	} else {
		x = s.startFrom(p, from)
	}
	s.minimise(p, x, true, 1e-10, min(exactPasses, s.passesLeft()))
	return slices.Clone(p.evaluated)
}
