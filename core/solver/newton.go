package solver

import (
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/lincg"
)

// newton is Newton's method, with each system solved by conjugate gradients
// only as far as the next iterate can show.
type newton struct {
	descent
	cg        *lincg.Solver
	direction []float64
}

func newNewton(r *run) (stepper, error) {
	if !is[problem.SecondOrder](r.problem) {
		return nil, fault.New(fault.BadOption, "the newton solver needs a Hessian, as the centroid has; use auto")
	}
	d, err := newDescent(r, r.expand)
	d.unbounded = true // geodesics hold their direction
	return &newton{d, lincg.New(r.space.Len()), r.vector()}, err
}

func (n *newton) Step() error {
	if err := n.afford(0); err != nil {
		return err
	}
	norm := n.here.norm
	if err := n.solve(min(max(0.003*norm*norm, 0.3*n.Tolerance, 1e-7*norm), 0.05*norm)); err != nil {
		return err
	}
	return n.descend(n.direction, 1, 0.9)
}

// solve finds a direction with ‖H·direction + gradient‖ ≤ target.
func (n *newton) solve(target float64) error {
	outcome, err := n.cg.Solve(n.direction, floats.ScaleTo(n.direction, -1, n.here.Gradient), lincg.System{
		MaxProducts: 50,
		Multiply:    func(dst, v []float64) error { return n.secondOrder.Hessian(n.ctx, dst, v) },
		Done:        func(_, residual []float64) bool { return dense.Norm(residual) <= target },
	})
	n.hessianPasses += float64(outcome.Products)
	return err
}
