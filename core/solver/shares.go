package solver

import (
	"errors"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem"
)

const (
	// A share has at least so many samples, and so many for each unknown.
	leastSamples, samplesPerUnknown = 1000, 4
	// shareGrowth is the ratio of one share to the one before.
	shareGrowth = 8
	// largestShare is the most that is enough cheaper than all the data.
	largestShare = 0.125
	// passesPerShare bounds the work on one share, which may have no minimum.
	passesPerShare = 3
)

// sharing is the share of the samples that a pass asks for, and the share that the last one took.
type sharing struct{ share, taken float64 }

var allSamples = sharing{1, 1}

// useShare confines passes to a share of the samples until the returned function is called.
func (r *run) useShare(share float64) func() {
	before := r.sharing
	r.sharing = sharing{share, share}
	return func() { r.sharing = before }
}

// leastShare is the smallest share that can stand for the problem, or 1 if none is worth taking.
func (r *run) leastShare() float64 {
	share := float64(max(leastSamples, samplesPerUnknown*r.space.Len())) / float64(r.problem.Samples())
	if share > largestShare || !is[problem.Subsampler](r.problem) {
		return 1
	}
	return share
}

// growSample descends on ever larger shares, and moves to where that ends if the
// cost on all the data is lower there.
func (l *lbfgs) growSample(share float64) error {
	start := l.newPoint()
	start.set(l.here)
	for ; share <= largestShare; share *= shareGrowth {
		if err := l.descendOnShare(share, start); err != nil {
			return err
		}
	}
	l.restartAt(l.here)
	if floats.Equal(l.here.x, start.x) {
		l.here.set(start)
		return nil
	}
	if err := l.evaluate(l.here, l.by); err != nil {
		return err
	}
	if !(l.here.finite() && l.here.Cost < start.Cost) {
		l.here.set(start)
		return nil
	}
	return l.check(l.here, false)
}

// descendOnShare solves one share loosely, from the better of here and start, which
// has its values on all the data. It leaves room for a full pass.
func (l *lbfgs) descendOnShare(share float64, start *point) error {
	defer l.useShare(share)()
	limit := l.passLimit
	defer func() { l.passLimit = limit }()
	l.passLimit = min(limit-1, l.passes()+1+passesPerShare)

	err := l.solveShare(start)
	if _, ended := errors.AsType[stop](err); ended {
		return nil
	}
	return err
}

func (l *lbfgs) solveShare(start *point) error {
	copy(l.last.x, start.x)
	if err := l.spend(l.last, l.by); err != nil {
		return err
	}
	// Near the solution a share's gradient is mostly its own error.
	if !(floats.Distance(l.last.Gradient, start.Gradient, 2) < start.norm) {
		return nil
	}
	fall := 1e-3
	if floats.Equal(l.here.x, start.x) {
		l.here.set(l.last)
	} else if err := l.spend(l.here, l.by); err != nil {
		return err
	} else if l.here.finite() && l.here.Cost < l.last.Cost {
		fall = 0.2 // about as far as the sampling error has fallen
	} else {
		l.here.set(l.last)
		l.restartAt(l.here)
	}
	for steepest := l.here.norm; l.here.norm > fall*steepest; steepest = max(steepest, l.here.norm) {
		if err := l.Step(); err != nil {
			l.here.set(l.last) // the line search was cut short
			return err
		}
	}
	return l.ctx.Err()
}
