package solver

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
)

// differenceStep is the relative length of the step in a difference of gradients.
const differenceStep = 1e-6

// differences measures how the full gradient changes near a point, at a pass a time.
type differences struct {
	*run
	near *point
	step []float64
}

func (r *run) newDifferences() differences { return differences{r, r.newPoint(), r.vector()} }

// hessian sets dst to the product of the Hessian at p with v.
func (d differences) hessian(dst []float64, p *point, v []float64) error {
	d.space.Project(d.step, p.x, v)
	h := differenceStep / d.relative(d.step, p.x, differenceFloor)
	floats.Scale(h, d.step)
	err := d.gradientChange(dst, p, d.step)
	floats.Scale(1/h, dst)
	return err
}

// gradientChange sets dst to grad f(p + step) − grad f(p), as a tangent at p.
func (d differences) gradientChange(dst []float64, p *point, step []float64) error {
	err := d.visit(p, step)
	d.space.Transport(dst, d.near.x, p.x, d.near.Gradient)
	floats.Sub(dst, p.Gradient)
	if !d.near.finite() {
		dense.Fill(dst, math.NaN())
	}
	return err
}

// product is hessian, by the problem's own Hessian if it has one.
func (d differences) product(dst []float64, p *point, v []float64) error {
	if d.secondOrder == nil {
		return d.hessian(dst, p, v)
	}
	if !slices.Equal(d.expandedAt, p.x) {
		copy(d.near.x, p.x)
		if err := d.spend(d.near, d.expand); err != nil {
			return err
		}
	}
	if err := d.afford(d.reserved); err != nil {
		return err
	}
	d.countPass()
	return d.secondOrder.Hessian(d.ctx, dst, v)
}

// expand is a full pass that also makes x the point of the problem's Hessian.
func (r *run) expand(ctx context.Context, e *problem.Evaluation, x []float64) error {
	r.expandedAt = append(r.expandedAt[:0], x...)
	return r.secondOrder.Expand(ctx, e, x)
}

// visit evaluates the point a step away from p, as near.
func (d differences) visit(p *point, step []float64) error {
	d.move(d.near.x, p.x, step)
	return d.spend(d.near, d.pass)
}

// arriving returns step, which led from p to near, as a tangent at near.
func (d differences) arriving(p *point, step []float64) []float64 {
	carried := d.vector()
	d.space.Transport(carried, p.x, d.near.x, step)
	return carried
}
