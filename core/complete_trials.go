package core

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/initial"
)

const (
	// Each trial is solved only as far as its error needs.
	trialTolerance = 1e-4
	trialPasses    = 60

	// The ridges tried, as multiples of the coverage, besides 0.
	firstRidge, lastRidge = 16, 1e-6

	// The rank is built up if one direction's variance is this many times the next one's.
	leastDrop = 2.5
	// More directions must leave at most this share of the error.
	growthShare = 0.98
)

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
	exact  bool
	models []completion.Model // by fold
}

func (t trial) beats(other trial, share float64) bool {
	return t.exact || (!other.exact && t.heldOutError < share*other.heldOutError)
}

// bestWith finds the rank and ridge for one kind of offsets.
//
// Where the directions' variances drop steeply, the weak ones fit the strong ones'
// errors, whether or not the table has them, and no ridge undoes that. So the strong
// ones are then fitted alone, and others added while they help.
func (s *search) bestWith(folds []fold, offsets completion.Offsets) (trial, error) {
	whole, err := s.afresh(folds, s.options.Rank, offsets)
	if err != nil || s.options.Ridge != nil || s.settings.Start != nil || whole.rank == 1 {
		return whole, err
	}
	strong := floats.MaxIdx(whole.drops) + 1
	if !(whole.drops[strong-1] > leastDrop) || !s.affordsAStart(folds) {
		return whole, nil
	}
	built, err := s.afresh(folds, strong, offsets)
	for misses, last := 0, built; err == nil && misses < 2 && !built.exact && last.rank < whole.rank && s.affordsAStart(folds); {
		if last, err = s.grow(folds, last); last.beats(built, growthShare) {
			built, misses = last, 0
		} else {
			misses++
		}
	}
	if built.beats(whole, growthShare) {
		return built, err
	}
	return whole, err
}

func (s *search) affordsAStart(folds []fold) bool {
	return s.affords(len(folds) * (completion.StartSweeps + 2))
}

// afresh fits a rank from the problem's own start. Coming from a large ridge steers
// exact data past the cost's local minima.
func (s *search) afresh(folds []fold, rank int, offsets completion.Offsets) (_ trial, err error) {
	for i := range folds {
		f := &folds[i]
		if f.problem, err = completion.New(s.ctx, f.kept, rank, offsets); err == nil {
			f.point, err = s.start(f.problem)
		}
		if err != nil {
			return trial{}, err
		}
	}
	if s.options.Ridge != nil {
		return s.try(folds, *s.options.Ridge, offsets)
	}
	return s.descend(folds, firstRidge*folds[0].problem.Coverage(folds[0].point), offsets)
}

// grow adds the leading directions of what a trial left unexplained.
func (s *search) grow(folds []fold, from trial) (_ trial, err error) {
	rank := min(from.rank+1+from.rank/8, s.options.Rank)
	for i := range folds {
		f := &folds[i]
		if f.problem, err = completion.New(s.ctx, f.kept, rank, from.offsets); err == nil {
			f.point, err = from.models[i].Grown(s.ctx, f.kept, rank, s.rng())
		}
		if s.passes += completion.StartSweeps + 1; err != nil {
			return trial{}, err
		}
	}
	return s.descend(folds, 2*from.ridge, from.offsets)
}

func (s *search) rng() *rand.Rand { return rand.New(rand.NewPCG(s.settings.Seed, 0x7374617274)) }

// descend lowers the ridge step by step, each fit starting from the last, while that helps.
func (s *search) descend(folds []fold, ridge float64, offsets completion.Offsets) (trial, error) {
	coverage, overdetermined := folds[0].problem.Coverage(folds[0].point), folds[0].problem.Overdetermined()
	last, err := s.try(folds, ridge, offsets)
	best, step, drops := last, 4.0, last.drops
	for err == nil && last.ridge > 0 && s.affords(2*len(folds)) {
		if ridge = last.ridge / step; ridge < lastRidge*coverage {
			ridge = 0
		}
		var next trial
		next, err = s.try(folds, ridge, offsets)
		helped := next.heldOutError < best.heldOutError && (next.heldOutError < 0.999*best.heldOutError || ridge > coverage/8)
		if next.exact || next.heldOutError < best.heldOutError {
			best = next
		}
		if ridge >= coverage/8 { // with less, needless directions grow wild
			drops = next.drops
		}
		// Residuals that fall with the ridge are its own bias, not noise.
		vanishing := overdetermined && next.unexplained < last.unexplained*math.Pow(step, -0.5)
		if !vanishing && !helped && (ridge < coverage/2 || len(folds) == 1) {
			break
		}
		if last, step = next, 2; vanishing {
			step = 8
		}
	}
	best.drops = drops
	return best, err
}

// start returns a problem's own first point. Its sweeps count as passes, and leave one of any limit.
func (s *search) start(p *completion.Problem) ([]float64, error) {
	if limit := s.settings.MaxPasses; limit > 0 {
		p.Sweeps = int(min(max(limit-s.passes-1, 1), completion.StartSweeps))
	}
	x, err := initial.Point(s.ctx, p, nil, s.rng())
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
			Start: f.point, Tolerance: trialTolerance,
			MaxPasses: min(max(passes/float64(len(folds)-i)-1, 1), trialPasses), MaxSeconds: max(seconds, 1e-9),
		})
		if err != nil {
			return t, err
		}
		model, err := f.problem.Model(s.ctx, result.Point)
		if err != nil {
			return t, err
		}
		miss, err := model.RMSE(s.ctx, f.heldOut)
		if err != nil {
			return t, err
		}
		f.point = result.Point.Data
		t.models = append(t.models, model)
		t.rank, t.drops = model.Basis.Shape[1], f.problem.Drops()
		s.passes += result.Passes + 1
		t.heldOutError = math.Hypot(t.heldOutError, miss/root)
		t.unexplained = math.Hypot(t.unexplained, f.problem.Unexplained()/root)
		t.exact = t.exact && f.problem.Exact() && f.problem.Overdetermined()
	}
	return t, nil
}
