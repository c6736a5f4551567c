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
func (a *design) set(x []float64) { pack(a.Data, x, a.r, a.Stride, a.k) }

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
	residuals    []float64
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

// residual returns what the fit leaves of row b of the block, valid until the next call.
func (g *regressor) residual(a *design, b int) []float64 {
	g.residuals = append(g.residuals[:0], g.block[b].Values...)
	a.SubtractProduct(g.residuals, g.coefficients.Row(b), g.block[b].Index)
	return g.residuals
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
