package solver

import (
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/lincg"
)

const (
	// hessianShare makes a solve of a dozen products cost well under a pass.
	hessianShare = 1.0 / 32
	// mostSetbacks is how many steps in a row may gain little before a share's Hessian is given up.
	mostSetbacks = 3
)

// sampledHessian is the Hessian of a share of the samples, by differences of its
// gradients. It only shapes steps: their gradients and line searches use all the data.
type sampledHessian struct {
	differences
	size     float64 // of the share
	cg       *lincg.Solver
	at       *point
	solution []float64
	// goal is the gradient's norm that the last step should have reached.
	goal     float64
	setbacks int
}

func (r *run) newSampledHessian(leastShare float64) *sampledHessian {
	return &sampledHessian{
		differences: r.newDifferences(), size: max(leastShare, hessianShare),
		cg: lincg.New(r.space.Len()), at: r.newPoint(), solution: r.vector(),
	}
}

// solve replaces v by about H⁻¹v, for the Hessian at p. It leaves v alone if h is
// nil or has been given up, or if the share is singular or not convex at p.
func (h *sampledHessian) solve(v []float64, p *point) (solved bool, err error) {
	const residual, mostPasses = 0.03, 4
	if h == nil || h.setbacks == mostSetbacks {
		return false, nil
	}
	h.setbacks++
	if p.norm < h.goal {
		h.setbacks = 0
	}
	h.goal = 0

	defer h.useShare(h.size)()
	copy(h.at.x, p.x)
	if err := h.spend(h.at, h.pass); err != nil {
		return false, err
	}
	// Dividing by the norms keeps squares in range, whatever the cost's scale.
	norm := floats.Norm(v, 2)
	outcome, err := h.cg.Solve(h.solution, floats.ScaleTo(h.solution, 1/norm, v), lincg.System{
		MaxProducts:  int(mostPasses / h.taken),
		Precondition: func(v []float64) { h.space.Project(v, p.x, v) },
		Multiply: func(dst, v []float64) error {
			err := h.hessian(dst, h.at, v)
			floats.Scale(1/norm, dst)
			h.space.Project(dst, p.x, dst)
			return err
		},
		Done: func(_, left []float64) bool { return dense.Norm(left) <= residual },
	})
	if err != nil || outcome.Ending != lincg.Solved || outcome.Products == 0 {
		return false, err
	}
	copy(v, h.solution)
	h.goal = p.norm / 2
	return true, nil
}
