package completion

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// gaussNewton takes damped Gauss–Newton steps, with the rows' coefficients eliminated.
//
// Where the known entries form a chain, as a band does, a change at one end must be
// passed along to the other. First-order steps then crawl, or settle in a poor minimum.
// But such a chain also makes the Gauss–Newton matrix narrow, and cheap to factor.
type gaussNewton struct {
	*subspace
	order *ordering
	// width is the number of unknowns in a column of the table.
	width           int
	matrix, factors *envelope
	// damping is that of the first step, relative to a column's share of the entries.
	damping float64
}

func newGaussNewton(p *subspace, o *ordering) *gaussNewton {
	g := &gaussNewton{subspace: p, order: o, damping: 1e-5, width: p.unknownsPerColumn()}
	g.matrix, g.factors = newEnvelope(o.first, g.width), newEnvelope(o.first, g.width)
	return g
}

// minimise moves x until a step would remove less than a share of the cost, or it has
// made so many passes. It returns the passes made, and leaves x as the point evaluated.
func (g *gaussNewton) minimise(ctx context.Context, x []float64, tolerance float64, most int, stop func() bool) (passes int, err error) {
	here, there := &problem.Evaluation{Gradient: make([]float64, len(x))}, &problem.Evaluation{Gradient: make([]float64, len(x))}
	step, trial := make([]float64, len(x)), make([]float64, len(x))
	evaluate := func(e *problem.Evaluation, at []float64) {
		passes++
		err = g.Evaluate(ctx, e, at)
	}
	evaluate(here, x)
	damping, stale := g.damping, true
	for err == nil && passes+3 <= most && damping < 1e6 && !stop() {
		if stale {
			passes++
			if err = g.assemble(ctx); err != nil {
				break
			}
		}
		stale = false
		if !g.solve(ctx, step, here.Gradient, damping) {
			damping *= 10
			continue
		}
		g.space.Project(step, x, step)
		promised := -kernel.Dot(step, here.Gradient) / 2
		g.space.Retract(trial, x, step)
		evaluate(there, trial)
		gain := here.Cost - there.Cost
		if gain > 0 {
			copy(x, trial)
			here, there, stale = there, here, true
			damping = max(damping/10, 1e-15)
		} else {
			damping *= 10
		}
		if promised <= tolerance*here.Cost && damping <= max(1e-7, g.ridge/g.density()) || promised <= 1e-14*here.Cost || promised < 1e-28*g.meanSquare {
			break
		}
	}
	if err == nil && !slices.Equal(g.evaluated, x) {
		evaluate(here, x)
	}
	return passes, err
}

// assemble forms n/2 times the matrix at the point evaluated. A row with coefficients a
// and hat matrix H adds (I − H) ⊗ aaᵀ on its columns.
func (g *gaussNewton) assemble(ctx context.Context) error {
	a, t, w, rows := g.design, g.seen, g.width, g.regressors[0]
	clear(g.matrix.values)
	coefficients, outer := make([]float64, g.r+1), make([]float64, w*w)
	var complement []float64
	eachBlock(parallel.Chunk{Hi: t.n}, func(block []int) {
		rows.solve(a, t, block)
		for b, row := range rows.block {
			m := len(row.Index)
			if m == 0 || ctx.Err() != nil {
				continue
			}
			copy(coefficients, rows.coefficients.Row(b)[:g.r])
			coefficients[g.r] = 1
			for c := range w {
				floats.ScaleTo(outer[c*w:(c+1)*w], coefficients[c], coefficients[:w])
			}
			whitened := dense.View(rows.whiten(a, row.Index, row.Weight), m, a.k)
			complement = dense.Resize(complement, m*m)
			dense.Identity(complement, m)
			dense.AddMul(complement, -1, whitened, whitened.T())
			for e, j := range row.Index {
				for f, k := range row.Index {
					if at, other := g.order.place[j], g.order.place[k]; other <= at {
						g.matrix.addBlock(at, other, complement[e*m+f], outer)
					}
				}
			}
		}
	})
	return ctx.Err()
}

// solve sets step to the damped step, or returns false if rounding calls for more damping.
func (g *gaussNewton) solve(ctx context.Context, step, gradient []float64, damping float64) bool {
	n, r, w := float64(g.seen.n), g.r, g.width
	// The ridge's own curvature has the shape of the coefficients' moments.
	moments := make([]float64, w*w)
	moments[w*w-1] = 1
	for c := range r {
		copy(moments[c*w:], g.moments[c*r:(c+1)*r])
	}
	identity := make([]float64, w*w)
	dense.Identity(identity, w)
	copy(g.factors.values, g.matrix.values)
	unknowns := make([]float64, g.d*w)
	for j, at := range g.order.place {
		g.factors.addBlock(at, at, n*g.ridge, moments)
		g.factors.addBlock(at, at, n*damping*g.density(), identity)
		unknowns[at*w+w-1] = g.shift(gradient)[j]
		copy(unknowns[at*w:], gradient[j*r:(j+1)*r])
	}
	if !g.factors.cholesky(ctx) {
		return false
	}
	floats.Scale(-n/2, unknowns)
	g.factors.solve(unknowns)
	for j, at := range g.order.place {
		copy(step[j*r:(j+1)*r], unknowns[at*w:])
		if w > r {
			g.shift(step)[j] = unknowns[at*w+r]
		}
	}
	return !math.IsNaN(floats.Sum(unknowns))
}
