package solver

import "cmp"

// sgd is R-SGD: v = grad f_I(w), with the step α/(1 + αλk).
//
// The method never needs the full gradient, so the looks at all the data that
// give its history are not charged to it, except the first and the last.
type sgd struct {
	*stochastic
	decayed float64 // λk
}

func newSGD(r *run) (method, error) {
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
	if s.decayed += s.Decay; s.Decay == 0 && s.tuner != nil {
		s.decayed += s.tuner.slow / 2
	}
	if err != nil || (more && s.t < s.plan.steps) {
		return err
	}

	copy(s.end.x, s.x)
	if err := s.observe(s.end); err != nil {
		return err
	}
	if err = s.nextLoop(false); err != nil || s.afford(len(s.batch)) != nil {
		err = cmp.Or(err, s.afford(len(s.batch)))
		s.countPass()
	}
	return err
}
