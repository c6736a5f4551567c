package core

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

const (
	// One entry in heldOutParts is hidden at a time. A small table takes turns, until
	// enoughHeldOut have been, and a large one stops at mostHeldOut.
	heldOutParts  = 10
	enoughHeldOut = 300
	mostHeldOut   = 50_000

	// Each trial is solved only as far as its error needs.
	trialTolerance = 1e-4
	trialPasses    = 60

	// The ridges tried, as multiples of the coverage, besides 0.
	firstRidge, lastRidge = 16, 1e-6

	// A lower rank is tried where one direction's variance is leastDrop times the
	// next one's, and taken if it leaves this share of the error.
	leastDrop      = 2.5
	lowerRankShare = 0.95
)

// search chooses the ridge, the offsets and how much of the rank to use, with at most half of any limit on the run.
type search struct {
	ctx      context.Context
	options  CompleteOptions
	settings solver.Settings
	began    time.Duration
	passes   float64
}

// trial is a choice, with how it did.
type trial struct {
	rank         int
	ridge        float64
	offsets      completion.Offsets
	heldOutError float64
	// drops[k] is the variance of direction k over that of the next.
	drops []float64
	// unexplained is that of [completion.Problem] on the entries that were kept.
	unexplained float64
	// exact says that it fitted those without error, and not for want of entries.
	exact bool
	point []float64
}

// fold is one split of the entries, and the state of the search on it.
type fold struct {
	kept, heldOut *completion.Table
	problem       *completion.Problem
	point         []float64
}

func (s *search) spent() solver.Progress {
	return solver.Progress{Passes: s.passes, Seconds: (s.settings.Clock() - s.began).Seconds()}
}

// left returns the passes and seconds that the search may still use.
func (s *search) left() (passes, seconds float64) {
	spent, unlimited := s.spent(), math.Inf(1)
	return cmp.Or(s.settings.MaxPasses, unlimited)/2 - spent.Passes, cmp.Or(s.settings.MaxSeconds, unlimited)/2 - spent.Seconds
}

// affords reports whether there is room for so many passes.
func (s *search) affords(passes int) bool {
	passesLeft, secondsLeft := s.left()
	return passesLeft >= float64(passes) && secondsLeft > 0
}

func (s *search) choose(table *completion.Table) (trial, error) {
	// This much ridge, the share of entries observed, is the choice if none can be tried.
	n, d := table.Shape()
	best := trial{rank: s.options.Rank, ridge: float64(table.Len()) / float64(n) / float64(d), heldOutError: math.NaN()}
	best.offsets = cmp.Or(s.options.Offsets, completion.Columns)
	if s.options.Ridge != nil {
		best.ridge = *s.options.Ridge
	}
	if table.Len() < 2 || (s.options.Ridge != nil && s.options.Offsets != "") {
		return best, nil
	}
	if err := problem.CheckRank(s.options.Rank, d); err != nil {
		return best, err
	}
	folds, err := s.split(table)
	if err != nil {
		return best, err
	}
	for _, c := range s.candidates(len(folds) > 1) {
		if best.exact || !s.affords(len(folds)*(completion.StartSweeps+2)) {
			break
		}
		found, err := s.descend(folds, best.rank, c.offsets)
		if err == nil && best.point == nil {
			found, err = s.lowerRank(folds, found)
		}
		if err != nil {
			return best, err
		}
		if best.point == nil || found.exact || found.heldOutError < c.share*best.heldOutError {
			best = found
		}
	}
	return best, nil
}

// lowerRank tries leaving out the directions that follow the two steepest drops in
// variance. No ridge undoes the harm of directions that the table does not have.
func (s *search) lowerRank(folds []fold, best trial) (trial, error) {
	if s.options.Ridge != nil || s.settings.Start != nil {
		return best, nil
	}
	drops := slices.Clone(best.drops)
	for range min(2, len(drops)) {
		k := floats.MaxIdx(drops)
		if !(drops[k] > leastDrop) || !s.affords(len(folds)*(completion.StartSweeps+2)) {
			break
		}
		drops[k] = 0
		found, err := s.descend(folds, k+1, best.offsets)
		if err != nil {
			return best, err
		}
		if found.exact || (!best.exact && found.heldOutError < lowerRankShare*best.heldOutError) {
			return s.lowerRank(folds, found)
		}
	}
	return best, nil
}

// candidate is a kind of offsets, with the share of the best error so far that it must beat.
type candidate struct {
	offsets completion.Offsets
	share   float64
}

// candidates prefers offsets for the columns. They make the answer follow a shift
// of the data, and only a small table can ill afford them.
func (s *search) candidates(small bool) []candidate {
	if s.options.Offsets != "" {
		return []candidate{{s.options.Offsets, 1}}
	}
	if small {
		return []candidate{{completion.Columns, 1}, {completion.None, 0.8}, {completion.Both, 0.95}}
	}
	return []candidate{{completion.Columns, 1}, {completion.Both, 0.998}}
}

func (s *search) split(table *completion.Table) ([]fold, error) {
	count := table.Len()
	size := min(max(count/heldOutParts, 1), mostHeldOut)
	folds := make([]fold, min((enoughHeldOut+size-1)/size, count/size, heldOutParts))
	rng := rand.New(rand.NewPCG(s.settings.Seed, 0x68656c64))
	taken := make([]bool, count)
	for f := range folds {
		held := make([]bool, count)
		for drawn := 0; drawn < size; {
			if e := rng.IntN(count); !taken[e] {
				taken[e], held[e] = true, true
				drawn++
			}
		}
		var err error
		if folds[f].kept, folds[f].heldOut, err = table.Split(s.ctx, held); err != nil {
			return nil, err
		}
	}
	return folds, nil
}

// descend lowers the ridge step by step, each fit starting from the last, while that
// helps. Coming from above also steers exact data past the cost's local minima.
func (s *search) descend(folds []fold, rank int, offsets completion.Offsets) (trial, error) {
	for f := range folds {
		if err := s.begin(&folds[f], rank, offsets); err != nil {
			return trial{}, err
		}
	}
	if s.options.Ridge != nil {
		return s.try(folds, *s.options.Ridge, offsets)
	}
	coverage, overdetermined := folds[0].problem.Coverage(folds[0].point), folds[0].problem.Overdetermined()
	last, err := s.try(folds, firstRidge*coverage, offsets)
	best, step, drops := last, 4.0, last.drops
	for err == nil && last.ridge > 0 && s.affords(2*len(folds)) {
		ridge := last.ridge / step
		if ridge < lastRidge*coverage {
			ridge = 0
		}
		var next trial
		if next, err = s.try(folds, ridge, offsets); next.exact || next.heldOutError < best.heldOutError {
			best = next
		}
		if ridge >= coverage/8 { // with less, needless directions grow wild
			drops = next.drops
		}
		// Residuals that fall with the ridge are its own bias, not noise.
		vanishing := overdetermined && next.unexplained < last.unexplained*math.Pow(step, -0.5)
		if !vanishing && next.heldOutError > best.heldOutError && (ridge < coverage/2 || len(folds) == 1) {
			break
		}
		if last, step = next, 2; vanishing {
			step = 8
		}
	}
	best.drops = drops
	return best, err
}

func (s *search) begin(f *fold, rank int, offsets completion.Offsets) (err error) {
	if f.problem, err = completion.New(s.ctx, f.kept, rank, offsets); err != nil {
		return err
	}
	f.point, err = s.start(f.problem)
	return err
}

// start returns a problem's own first point. Its sweeps count as passes, and leave one of any limit.
func (s *search) start(p *completion.Problem) ([]float64, error) {
	if limit := s.settings.MaxPasses; limit > 0 {
		p.Sweeps = int(min(max(limit-s.passes-1, 1), completion.StartSweeps))
	}
	x, err := problem.FirstPoint(s.ctx, p, nil, rand.New(rand.NewPCG(s.settings.Seed, 0x7374617274)))
	point := make([]float64, len(x))
	p.Manifold().Export(point, x)
	s.passes += float64(p.Sweeps)
	return point, err
}

// try fits each fold with one ridge.
func (s *search) try(folds []fold, ridge float64, offsets completion.Offsets) (trial, error) {
	t := trial{ridge: ridge, offsets: offsets, exact: true}
	root := math.Sqrt(float64(len(folds)))
	for i := range folds {
		f := &folds[i]
		f.problem.SetRidge(ridge)
		passes, seconds := s.left()
		result, err := solver.Minimize(s.ctx, f.problem, solver.Settings{
			Start: f.point, Tolerance: trialTolerance, Clock: s.settings.Clock,
			MaxPasses: min(max(passes/float64(len(folds)-i)-1, 1), trialPasses), MaxSeconds: max(seconds, 1e-9),
		})
		if err != nil {
			return t, err
		}
		model, err := f.problem.Model(s.ctx, result.Point, result.Detail)
		if err != nil {
			return t, err
		}
		miss, err := model.RMSE(s.ctx, f.heldOut)
		if err != nil {
			return t, err
		}
		f.point = result.Point.Data
		t.rank, t.drops = model.Basis.Shape[1], f.problem.Drops(result.Detail)
		s.passes += result.Passes + 1
		t.heldOutError = math.Hypot(t.heldOutError, miss/root)
		t.unexplained = math.Hypot(t.unexplained, f.problem.Unexplained(result.Detail)/root)
		t.exact = t.exact && f.problem.Exact(result.Detail) && f.problem.Overdetermined()
	}
	t.point = folds[0].point
	return t, nil
}
