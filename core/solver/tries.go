package solver

import (
	"errors"
	"math"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
)

// errUndefinedStart passes over a random start at which the cost is not finite.
var errUndefinedStart = errors.New("the cost is not finite at this start")

// solveTries runs the method from each start, and leaves the winner as the best
// point. After the tries come the winner's reflections, one at a time. Each start
// has an equal share of what the ones before left of the limits.
func (r *run) solveTries() (Status, error) {
	var winner *point
	var ending, cutShort Status
	var endedBy Method
	starts := r.Tries + r.reflections(r.space)
	for r.attempt = 0; r.attempt < starts; r.attempt++ {
		reflected := r.attempt >= r.Tries
		left := float64(starts - r.attempt)
		if r.attempt > 0 {
			r.passLimit, r.secondsLimit = r.MaxPasses, r.MaxSeconds
			if limit, reached := errors.AsType[stop](r.afford(0)); reached {
				if starts > r.Tries {
					cutShort = Status(limit)
				}
				break
			}
			if reflected {
				copy(r.start, winner.x)
				r.space.(manifold.Disconnected).Reflect(r.start, r.attempt-r.Tries)
			} else if err := manifold.RandomPoint(r.space, r.start, r.rng); err != nil {
				return "", err
			}
			r.scaling = newScaling(r.space, r.start)
			r.restart()
		}
		r.drawn = !reflected && (r.attempt > 0 || (r.Start == nil && !is[problem.Starter](r.problem)))
		r.passLimit = min(r.passes()+(r.MaxPasses-r.passes())/left, r.MaxPasses)
		r.secondsLimit = r.elapsed() + (r.MaxSeconds-r.elapsed())/left
		status, err := r.solve()
		if errors.Is(err, errUndefinedStart) {
			continue
		}
		if err != nil {
			return "", err
		}
		if status == BadGradient { // no other start can mend that
			starts = 0
		}
		if winner == nil || status == BadGradient || beats(r.best, status, winner, ending) {
			winner, ending, endedBy = r.best, status, r.Method
		} else if reflected && (status == MaxPasses || status == MaxSeconds) {
			cutShort = status
		}
	}
	r.best, r.Method = winner, endedBy
	if ending == Converged && cutShort != "" { // another piece may hold a lower cost
		ending = cutShort
	}
	return ending, nil
}

// reflections is the number of further starts that the pieces of m call for.
func (s *Settings) reflections(m manifold.Manifold) int {
	if s.Start != nil {
		return 0
	}
	return manifold.Reflections(m)
}

// restart forgets the path so far, before the method begins again.
func (r *run) restart() {
	r.stopping = stopping{}
	r.iteration++
}

// beats prefers the lower cost, and between equal ones a try that converged.
func beats(p *point, status Status, rival *point, rivalStatus Status) bool {
	if math.Abs(p.Cost-rival.Cost) <= costRounding*math.Abs(rival.Cost) {
		return status == Converged && rivalStatus != Converged
	}
	return p.Cost < rival.Cost
}
