package solver

import (
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// srg is R-SRG and R-SRG+ (Kasai, Sato and Mishra, 2018):
//
//	v₀ = grad f(w₀)
//	vₜ = grad f_I(wₜ) + T(vₜ₋₁ − grad f_I(wₜ₋₁))
type srg struct{ *stochastic }

func newSRG(r *run) (stepper, error) {
	s, err := newStochastic(r)
	return srg{s}, err
}

func (s srg) Step() error {
	if s.t > 0 {
		s.drawBatch()
		s.gradient(s.grad, s.previous, s.batch)
		kernel.Axpy(-1, s.grad, s.v)
		s.space.Transport(s.v, s.previous, s.x, s.v)
		s.gradient(s.grad, s.x, s.batch)
		kernel.Axpy(1, s.grad, s.v)
	}
	shrunk := s.method.leavesEarly && s.t > 1 && dense.Norm(s.v) < s.Threshold*s.anchor.norm
	return s.reduce(shrunk)
}
