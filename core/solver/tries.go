package solver

import (
	"errors"
	"math"

	"github.com/riemopt/riemopt/core/manifold"
)

// errUndefinedStart passes over a random start at which the cost is not finite.
var errUndefinedStart = errors.New("the cost is not finite at this start")

// solveTries runs the method from each start, and leaves the winner as the best
// point. Each try has an equal share of what the ones before left of the limits.
func (r *run) solveTries() (Status, error) {
	var winner *point
	var ending Status
	var endedBy Method
	for r.attempt = 0; r.attempt == 0 || r.canTryAgain(); r.attempt++ {
		if r.attempt > 0 {
			if err := r.drawStart(); err != nil {
				return "", err
			}
		}
		left := float64(r.Tries - r.attempt)
		r.passLimit = min(r.passes()+(r.MaxPasses-r.passes())/left, r.MaxPasses)
		r.secondsLimit = r.elapsed() + (r.MaxSeconds-r.elapsed())/left
		status, err := r.solve()
		if errors.Is(err, errUndefinedStart) {
			continue
		}
		if err != nil {
			return "", err
		}
		if winner == nil || beats(r.best, status, winner, ending) {
			winner, ending, endedBy = r.best, status, r.Method
		}
	}
	r.best, r.Method = winner, endedBy
	return ending, nil
}

func (r *run) canTryAgain() bool {
	return r.attempt < r.Tries && r.passes()+1 <= r.MaxPasses && r.elapsed() < r.MaxSeconds
}

func (r *run) drawStart() error {
	err := manifold.RandomPoint(r.space, r.start, r.rng)
	r.stopping, r.scaling = stopping{}, newScaling(r.space, r.start)
	r.iteration++
	return err
}

// beats prefers the lower cost, and between equal ones a try that converged.
func beats(p *point, status Status, rival *point, rivalStatus Status) bool {
	if math.Abs(p.Cost-rival.Cost) <= costRounding*math.Abs(rival.Cost) {
		return status == Converged && rivalStatus != Converged
	}
	return p.Cost < rival.Cost
}
