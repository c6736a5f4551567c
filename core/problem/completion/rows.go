package completion

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// blockRows is the most rows to regress at once.
const blockRows = 64

// design is what every row is regressed on. Its matrix has a row for each of the
// table's columns: the basis, then a 1 if rows have offsets, then the column's
// offset, whose coefficient is always 1.
type design struct {
	kernel.Padded
	r, k int // the rank, and the number of unknowns in a row
	// penalty is k×k. A row of m entries multiplies it by √m, which shrinks the
	// long rows less than a penalty by the entry would, and more than a fixed one.
	penalty []float64
}

func newDesign(d, r int, rowOffsets bool) *design {
	k := r
	if rowOffsets {
		k++
	}
	a := &design{Padded: newPadded(d, k), r: r, k: k, penalty: make([]float64, k*k)}
	for j := 0; rowOffsets && j < d; j++ {
		a.Row(j)[r] = 1
	}
	return a
}

func newPadded(rows, k int) kernel.Padded {
	stride := kernel.PaddedLen(k + 1)
	return kernel.Padded{Data: make([]float64, rows*stride), Stride: stride}
}

// set takes a basis followed by the offsets.
func (a *design) set(x []float64) {
	d := len(x) / (a.r + 1)
	for j, offset := range x[d*a.r:] {
		row := a.Row(j)
		copy(row, x[j*a.r:(j+1)*a.r])
		row[a.k] = offset
	}
}

// unpack reads a basis and offsets into x, from rows laid out like the design's.
func (a *design) unpack(x, rows []float64) {
	d := len(x) / (a.r + 1)
	for j := range d {
		copy(x[j*a.r:(j+1)*a.r], rows[j*a.Stride:])
		x[d*a.r+j] = rows[j*a.Stride+a.k]
	}
}

func rowWeight(entries int) float64 { return math.Sqrt(float64(max(entries, 1))) }

// grain sizes a pass so that a shard's entries outweigh the gradient that it gives.
func grain(t *Table, rank int) parallel.Grain {
	perRow := t.Len()/t.n + rank
	return parallel.Grain{Shard: max(8*t.d, 20_000)/perRow + 1, Chunk: 4_000_000/(perRow*(rank+8)*(rank+8)) + 1}
}

// regressor fits a block of rows. It serves one worker.
type regressor struct {
	ridge        *kernel.Ridge
	block        []kernel.Regression
	coefficients kernel.Padded // a row for each of the block's
	weighted     []float64     // the same, times the rows' weights
	// scratch
	residuals, picked, whitened, normal []float64
}

func newRegressors(workers, k int) []*regressor {
	all := make([]*regressor, workers)
	for w := range all {
		g := &regressor{ridge: kernel.NewRidge(k), coefficients: newPadded(blockRows, k), weighted: newPadded(blockRows, k).Data}
		for b := range blockRows {
			g.coefficients.Row(b)[k] = 1
		}
		all[w] = g
	}
	return all
}

// solve finds the coefficients of up to blockRows rows.
func (g *regressor) solve(a *design, t *Table, rows []int) {
	g.block = g.block[:0]
	for _, i := range rows {
		cols, values := t.row(i)
		g.block = append(g.block, kernel.Regression{Index: cols, Values: values, Weight: rowWeight(len(cols))})
	}
	g.ridge.Solve(g.coefficients, a.Padded, g.block, a.penalty)
}

// solveOne is solve for a block of one regression, whose coefficients it returns.
func (g *regressor) solveOne(a *design, row kernel.Regression) []float64 {
	g.block = append(g.block[:0], row)
	g.ridge.Solve(g.coefficients, a.Padded, g.block, a.penalty)
	return g.coefficients.Row(0)
}

// residual returns what the fit leaves of row b of the block, valid until the next call.
func (g *regressor) residual(a *design, b int) []float64 {
	g.residuals = append(g.residuals[:0], g.block[b].Values...)
	a.SubtractProduct(g.residuals, g.coefficients.Row(b), g.block[b].Index)
	return g.residuals
}

// whiten returns, for the given columns, rows z of k numbers whose products zᵢ·zⱼ are
// the hat matrix of a ridge regression on them. They are valid until the next call.
func (g *regressor) whiten(a *design, cols []int32, weight float64) []float64 {
	m, k := len(cols), a.k
	g.picked, g.whitened, g.normal = dense.Resize(g.picked, m*k), dense.Resize(g.whitened, m*k), dense.Resize(g.normal, k*k)
	for e, j := range cols {
		copy(g.picked[e*k:(e+1)*k], a.Row(int(j)))
	}
	picked := dense.View(g.picked, m, k)
	dense.Mul(g.normal, picked.T(), picked)
	for c := range k { // lest rounding make it singular
		g.normal[c*k+c] *= 1 + 1e-13
	}
	kernel.Axpy(weight, a.penalty, g.normal)
	dense.Cholesky(g.normal, k)
	dense.InvertLower(g.normal, g.normal, k)
	dense.Mul(g.whitened, picked, dense.View(g.normal, k, k).T())
	return g.whitened
}

// addMoments adds the weighted products of the block's coefficients to a square of their stride.
func (g *regressor) addMoments(moments []float64) {
	count, stride := len(g.block), g.coefficients.Stride
	for b, row := range g.block {
		for j, v := range g.coefficients.Row(b) {
			g.weighted[b*stride+j] = row.Weight * v
		}
	}
	dense.AddMul(moments, 1, dense.View(g.weighted, count, stride).T(), dense.View(g.coefficients.Data, count, stride))
}

// eachBlock cuts up a chunk's rows.
func eachBlock(c parallel.Chunk, visit func(rows []int)) {
	rows := make([]int, 0, blockRows)
	for i := c.Lo; i < c.Hi; i++ {
		if rows = append(rows, i); len(rows) == blockRows || i == c.Hi-1 {
			visit(rows)
			rows = rows[:0]
		}
	}
}
