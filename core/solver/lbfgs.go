package solver

import (
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

const lbfgsMemory = 10

// lbfgs is Riemannian L-BFGS: the two-loop recursion over transported pairs.
type lbfgs struct {
	descent
	direction, scratch []float64
	pairs              []secantPair // oldest first
	// model, if set, is the Hessian that the pairs correct, in place of a multiple of the identity.
	model *sampledHessian
}

type secantPair struct {
	stride, change []float64
	product        float64 // of the two, as it was before any transport
	share          float64 // scratch for the recursion
}

func newLBFGS(r *run) (stepper, error) {
	d, err := newDescent(r, r.pass)
	return &lbfgs{descent: d, direction: r.vector(), scratch: r.vector()}, err
}

func (l *lbfgs) Step() error {
	floats.ScaleTo(l.direction, -1, l.here.Gradient)
	l.firstLoop(l.direction)
	solved, err := l.model.solve(l.direction, l.here)
	if err != nil {
		return err
	}
	step := 1.0
	switch {
	case solved:
	case len(l.pairs) > 0:
		l.scaleByNewest(l.direction)
	case l.preconditioner != nil:
		l.precondition(l.direction, l.here)
	default:
		step = l.guess(l.direction)
	}
	l.secondLoop(l.direction)
	if err := l.descend(l.direction, step, 0.9); err != nil {
		return err
	}
	l.remember()
	return nil
}

func (l *lbfgs) firstLoop(v []float64) {
	for i := range slices.Backward(l.pairs) {
		p := &l.pairs[i]
		p.share = kernel.Dot(p.stride, v) / p.product
		kernel.Axpy(-p.share, p.change, v)
	}
}

// scaleByNewest applies the usual first guess at the inverse Hessian.
func (l *lbfgs) scaleByNewest(v []float64) {
	newest := l.pairs[len(l.pairs)-1]
	copy(l.scratch, newest.change)
	l.precondition(l.scratch, l.here)
	l.precondition(v, l.here)
	floats.Scale(newest.product/kernel.Dot(newest.change, l.scratch), v)
}

func (l *lbfgs) secondLoop(v []float64) {
	for _, p := range l.pairs {
		kernel.Axpy(p.share-kernel.Dot(p.change, v)/p.product, p.stride, v)
	}
}

// remember carries the pairs to the new point and adds the latest. Without
// positive curvature along the last step, the old pairs no longer hold either.
func (l *lbfgs) remember() {
	product := kernel.Dot(l.stride, l.change)
	if !(product > 1e-10*dense.Norm(l.stride)*dense.Norm(l.change)) {
		l.pairs = l.pairs[:0]
		return
	}
	var pair secantPair
	if len(l.pairs) == lbfgsMemory {
		pair = l.pairs[0]
		l.pairs = slices.Delete(l.pairs, 0, 1)
	}
	for _, p := range l.pairs {
		l.carry(p.stride, p.stride)
		l.carry(p.change, p.change)
	}
	l.pairs = append(l.pairs, secantPair{
		stride: append(pair.stride[:0], l.stride...), change: append(pair.change[:0], l.change...), product: product,
	})
}

// restartAt forgets the path so far, and goes on from p.
func (l *lbfgs) restartAt(p *point) {
	l.here, l.pairs = p, l.pairs[:0]
	clear(l.stride)
}
