package solver

import (
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/kernel"
)

// svrg is R-SVRG:
//
//	vₜ = grad f_I(wₜ) + T(grad f(w₀) − grad f_I(w₀))
type svrg struct{ *stochastic }

func newSVRG(r *run) (stepper, error) {
	s, err := newStochastic(r)
	return svrg{s}, err
}

func (s svrg) Step() error {
	if s.t > 0 {
		s.drawBatch()
		s.gradient(s.grad, s.anchor.x, s.batch)
		floats.SubTo(s.v, s.anchor.Gradient, s.grad)
		s.space.Transport(s.v, s.anchor.x, s.x, s.v)
		s.gradient(s.grad, s.x, s.batch)
		kernel.Axpy(1, s.grad, s.v)
	}
	return s.reduce(false)
}
