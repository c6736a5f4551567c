package solver

// sgd is R-SGD: v = grad f_I(w), with the step α/(1 + αλk).
//
// The method never needs the full gradient, so the looks at all the data that
// give its history are not charged to it, except the first and the last.
type sgd struct {
	*stochastic
	decayed float64 // λk
}

func newSGD(r *run) (stepper, error) {
	s, err := newStochastic(r)
	return &sgd{stochastic: s}, err
}

func (s *sgd) Step() error {
	if err := s.afford(len(s.batch)); err != nil {
		return err
	}
	s.drawBatch()
	s.gradient(s.v, s.x, s.batch)
	more, err := s.advance(s.plan.step/(1+s.plan.step*s.decayed), len(s.batch))
	s.decayed += s.Decay
	if s.Decay == 0 && s.tuner != nil {
		s.decayed += s.tuner.slow / 2
	}
	if err != nil || (more && s.t < s.plan.steps) {
		return err
	}

	copy(s.end.x, s.x)
	if err := s.observe(s.end); err != nil {
		return err
	}
	s.reserved = s.problem.Samples() // in case this look is the last
	err = s.nextLoop(false)
	s.reserved = 0
	if err == nil {
		err = s.afford(len(s.batch))
	}
	if err != nil {
		s.countPass()
	}
	return err
}
