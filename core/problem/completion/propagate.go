package completion

import (
	"context"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// propagation builds a start for a chain of entries. A few columns that are known together
// often are fitted first. Each other column in turn is then regressed on the rows that
// those before it determine. On a table without noise that is exact, where a fit of the
// whole chain at once can settle with a twist in it.
type propagation struct {
	*subspace
	rowsOf [][]int32
	placed []bool
	// known counts each row's placed columns.
	known []int
	// support says how well the placed columns tie each other one down.
	support []int
	// frontier lists the columns that have some support, but no place yet.
	frontier []int
}

// newPropagation places the first columns, and returns the problem on those alone and which they are.
func newPropagation(p *subspace) (g *propagation, first *subspace, in occupied) {
	t := p.seen
	g = &propagation{subspace: p, rowsOf: t.rowsByColumn(), placed: make([]bool, t.d), known: make([]int, t.n), support: make([]int, t.d)}
	g.frontier = []int{floats.MaxIdx(p.columnCounts)}
	for count := 0; count < min(int(t.pairs())/max(t.Len(), 1), 4*(p.r+2)) && len(g.frontier) > 0; count++ {
		g.place(g.next())
	}
	part, in := t.where(func(_ int, j int32) bool { return g.placed[j] }).compacted(p.r)
	b := &baseline{seen: part, remainder: part, columnCounts: part.columnCounts(), rowShrinkage: p.rowShrinkage}
	b.offsets = p.offsets
	return g, newSubspace(b, p.r, p.ridge-p.leastRidge), in
}

// next takes the best supported column from the frontier.
func (g *propagation) next() int {
	best := 0
	for at, j := range g.frontier {
		if g.support[j] > g.support[g.frontier[best]] {
			best = at
		}
	}
	j := g.frontier[best]
	g.frontier = slices.Delete(g.frontier, best, best+1)
	return j
}

// place lends the column's support to those in its rows. A row that it helps to determine lends most.
func (g *propagation) place(j int) {
	const decisive = 16
	g.placed[j] = true
	for _, i := range g.rowsOf[j] {
		g.known[i]++
		lent := 1
		if g.known[i] == g.design.k+1 {
			lent = decisive
		}
		cols, _ := g.seen.row(int(i))
		for _, other := range cols {
			if g.support[other] == 0 && !g.placed[other] {
				g.frontier = append(g.frontier, int(other))
			}
			g.support[other] += lent
		}
	}
}

// extend returns a point of the whole problem, given one of that on the first columns.
func (g *propagation) extend(ctx context.Context, first []float64, in occupied, rng *rand.Rand) ([]float64, error) {
	a, basisLen := g.design, len(in.cols)*g.r
	x := slices.Concat(scatter(first[:basisLen], in.cols, g.d, 0), scatter(first[basisLen:], in.cols, g.d, 0))
	g.moveTo(x)
	for len(g.frontier) > 0 && ctx.Err() == nil {
		j := g.next()
		if !g.regressColumn(j) {
			fillUniform(a.Row(j)[:g.r], rng)
			floats.Scale(1e-3, a.Row(j)[:g.r])
		}
		g.place(j)
	}
	a.unpack(x, a.Data)
	whole := g.through(g.basis(x))
	copy(g.shift(whole), g.shift(x))
	return whole, ctx.Err()
}

// regressColumn sets row j of the design, unless too few rows of the table bear on it.
func (g *propagation) regressColumn(j int) bool {
	a, w, rows := g.design, g.unknownsPerColumn(), g.regressors[0]
	normal, right, regressor := make([]float64, w*w), make([]float64, w), make([]float64, g.r+1)
	var row kernel.Regression
	for _, i := range g.rowsOf[j] {
		if g.known[i] < a.k {
			continue
		}
		cols, values := g.seen.row(int(i))
		row.Index, row.Values, row.Weight = row.Index[:0], row.Values[:0], rowWeight(len(cols))
		for e, col := range cols {
			if g.placed[col] {
				row.Index, row.Values = append(row.Index, col), append(row.Values, values[e])
			}
		}
		coefficients := rows.solveOne(a, row)
		e, _ := slices.BinarySearch(cols, int32(j))
		target := values[e]
		if a.k > g.r {
			target -= coefficients[g.r]
		}
		copy(regressor, coefficients[:g.r])
		regressor[g.r] = 1
		trust := float64(g.known[i]-a.k) + 0.01 // a row that is barely determined passes on much error
		kernel.Axpy(trust*target, regressor[:w], right)
		for c := range w {
			kernel.Axpy(trust*regressor[c], regressor[:w], normal[c*w:])
		}
	}
	if !dense.Cholesky(normal, w) {
		return false
	}
	dense.InvertLower(normal, normal, w)
	dense.Mul(regressor, dense.View(normal, w, w), dense.View(right, w, 1))
	dense.Mul(right, dense.View(normal, w, w).T(), dense.View(regressor, w, 1))
	copy(a.Row(j), right[:g.r])
	if w > g.r {
		a.Row(j)[a.k] = right[g.r]
	}
	return true
}
