package core

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/lowrank"
)

const (
	// One entry in heldOutParts is hidden at a time. A small table takes turns, until
	// enoughHeldOut have been, and a large one stops at mostHeldOut.
	heldOutParts  = 10
	enoughHeldOut = 300
	mostHeldOut   = 50_000
)

// search chooses the ridge, the offsets and how much of the rank to use, with at most half of any limit on the run.
type search struct {
	ctx      context.Context
	options  CompleteOptions
	settings solver.Settings
	began    time.Duration
	passes   float64
}

// fold is one split of the entries, and the state of the search on it.
type fold struct {
	kept, heldOut *completion.Table
	problem       *completion.Problem
	point         []float64
}

func (s *search) spent() solver.Progress {
	return solver.Progress{Passes: s.passes, Seconds: (harness.From(s.ctx).Clock() - s.began).Seconds()}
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
	if err := lowrank.CheckRank(s.options.Rank, d); err != nil {
		return best, err
	}
	folds, err := s.split(table)
	if err != nil {
		return best, err
	}
	for _, c := range s.candidates(len(folds) > 1) {
		if best.exact || !s.affordsAStart(folds) {
			break
		}
		found, err := s.bestWith(folds, c.offsets)
		if err != nil {
			return best, err
		}
		if best.models == nil || found.beats(best, c.share) {
			best = found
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
