package solver

const (
	// firstSpell is the number of iterations within which L-BFGS finishes an easy problem.
	firstSpell = 100
	// mostShortened is how many of their steps trust regions may have to shorten in a spell.
	mostShortened = 2
)

// alternating is Auto on a general problem. L-BFGS takes fewer passes on an easy
// problem, and trust regions far fewer on a stiff one, which shows by lasting. But
// near a kink or in a winding valley their model keeps failing, and then L-BFGS
// takes over again, for twice as long.
type alternating struct {
	*run
	lbfgs *lbfgs
	rtr   *trustRegions // nil during a spell of L-BFGS
	// The length of this spell of L-BFGS, and its iterations so far.
	spell, taken int
}

func newAlternating(r *run) (stepper, error) {
	r.Method = LBFGS
	s, err := newLBFGS(r)
	if r.preconditioner != nil { // that takes the stiffness out
		return s, err
	}
	a := &alternating{run: r, lbfgs: s.(*lbfgs), spell: firstSpell}
	// A test for a symmetry must settle where it starts, and a share would lead it away.
	if share := r.leastShare(); err == nil && share < 1 && r.displaced.count == 0 {
		err = a.lbfgs.growSample(share)
		a.lbfgs.model = r.newSampledHessian(share)
	}
	return a, err
}

func (a *alternating) Step() error {
	if a.rtr != nil {
		err := a.rtr.Step()
		if err == nil && a.rtr.shortened >= mostShortened {
			a.resumeLBFGS()
		}
		return err
	}
	if a.taken == a.spell {
		return a.beginRTR()
	}
	a.taken++
	return a.lbfgs.Step()
}

func (a *alternating) beginRTR() error {
	if err := a.afford(0); err != nil {
		return err
	}
	a.Method, a.rtr = RTR, trustRegionsFor(a.run)
	a.rtr.startAt(a.lbfgs.here)
	if a.rtr.secondOrder == nil {
		return nil
	}
	return a.evaluate(a.rtr.here, a.rtr.by)
}

func (a *alternating) resumeLBFGS() {
	a.lbfgs.restartAt(a.rtr.here)
	a.Method, a.rtr, a.spell, a.taken = LBFGS, nil, 2*a.spell, 0
}
