package solver

import (
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/kernel"
)

// newton is Newton's method, with each system solved by conjugate gradients
// only as far as the next iterate can show.
type newton struct {
	descent
	secondOrder                         problem.SecondOrder
	direction, residual, search, curved []float64
}

func newNewton(r *run) (method, error) {
	p, ok := r.problem.(problem.SecondOrder)
	if !ok {
		return nil, fault.New(fault.BadOption, "the newton solver needs a Hessian, as the centroid has; use auto")
	}
	d, err := newDescent(r, p.Expand)
	d.longest = math.Inf(1) // geodesics hold their direction
	return &newton{d, p, r.vector(), r.vector(), r.vector(), r.vector()}, err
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
	const most = 50
	clear(n.direction)
	floats.ScaleTo(n.residual, -1, n.here.Gradient)
	copy(n.search, n.residual)
	square := kernel.Dot(n.residual, n.residual)
	for count := 0; count < most && square > target*target; count++ {
		if err := n.secondOrder.Hessian(n.ctx, n.curved, n.search); err != nil {
			return err
		}
		n.hessianPasses++
		step := square / kernel.Dot(n.search, n.curved)
		kernel.Axpy(step, n.search, n.direction)
		kernel.Axpy(-step, n.curved, n.residual)
		next := kernel.Dot(n.residual, n.residual)
		floats.AddScaledTo(n.search, n.residual, next/square, n.search)
		square = next
	}
	return nil
}
