package kernel

import (
	"sync"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
)

const (
	// A block of b one tile wide stays in the first cache, and one of a in the second.
	blockDepth = 128
	blockRows  = 256
	// Copying b pays once this many rows of c use the copy.
	rowsWorthPacking = 32
)

// operand is a matrix whose entry (i, j) is number i*down + j*across.
type operand struct {
	ptr
	rows, cols, down, across int
}

func newOperand(t blas.Transpose, a blas64.General) operand {
	var start ptr
	if a.Rows > 0 && a.Cols > 0 {
		if a.Stride < a.Cols {
			panic("kernel: a stride is shorter than a row")
		}
		start = first(a.Data, (a.Rows-1)*a.Stride+a.Cols)
	}
	if t == blas.NoTrans {
		return operand{start, a.Rows, a.Cols, a.Stride, 1}
	}
	return operand{start, a.Cols, a.Rows, 1, a.Stride}
}

func (a *operand) entry(i, j int) ptr { return a.plusFloats(i*a.down + j*a.across) }

// product is the job c = alpha·a·b, plus the old c if keep is set.
type product struct {
	a, b, c     operand
	alpha       float64
	keep, lower bool
}

type productScratch struct{ packed, padded ptr }

var productScratches = sync.Pool{New: func() any {
	return &productScratch{newVecs(blockDepth * maxTile), newVecs(blockRows)}
}}

// Gemm sets c = alpha*op(a)*op(b) + beta*c. A zero beta overwrites c, even NaN.
// Several goroutines may call it at once.
func Gemm(tA, tB blas.Transpose, alpha float64, a, b blas64.General, beta float64, c blas64.General) {
	p := product{a: newOperand(tA, a), b: newOperand(tB, b), c: newOperand(blas.NoTrans, c), alpha: alpha, keep: beta != 0}
	if beta != 1 && (beta != 0 || p.a.cols == 0) {
		for i := range c.Rows {
			for j := range c.Cols {
				if x := &c.Data[i*c.Stride+j]; beta == 0 {
					*x = 0
				} else {
					*x *= beta
				}
			}
		}
	}
	p.run()
}

// AddGram adds aᵀa to the lower triangle of c. The upper triangle is scratch.
func AddGram(c, a blas64.General) {
	p := product{newOperand(blas.Trans, a), newOperand(blas.NoTrans, a), newOperand(blas.NoTrans, c), 1, true, true}
	p.run()
}

func (p *product) run() {
	if p.a.rows != p.c.rows || p.b.cols != p.c.cols || p.a.cols != p.b.rows {
		panic("kernel: the shapes of a product do not match")
	}
	if p.c.cols == 0 {
		return
	}
	var scratch *productScratch
	if p.b.across != 1 || p.c.cols < lanes || p.c.rows >= rowsWorthPacking {
		scratch, _ = productScratches.Get().(*productScratch)
	}
	for k := 0; k < p.a.cols; k += blockDepth {
		for i := 0; i < p.c.rows; i += blockRows {
			for j := 0; j < p.c.cols; {
				cols := min(tileWidth(vecsFor(p.c.cols-j))*lanes, p.c.cols-j)
				from, to := i, min(i+blockRows, p.c.rows)
				if p.lower {
					from = max(i, j)
				}
				if from < to {
					p.block(scratch, from, j, k, to-from, cols)
				}
				j += cols
			}
		}
	}
	if scratch != nil {
		productScratches.Put(scratch)
	}
	leaveVectorCode()
}

// block multiplies into the rows×cols block of c at (i, j), from depth k.
func (p *product) block(scratch *productScratch, i, j, k, rows, cols int) {
	depth, width, last := min(blockDepth, p.a.cols-k), vecsFor(cols), max(cols-lanes, 0)
	b, bDown := p.b.entry(k, j), p.b.down
	if scratch != nil {
		if p.b.across == 1 && cols >= lanes {
			tiles[width].pack(scratch.packed, b, bDown, depth, last)
		} else {
			p.b.packColumns(scratch.packed, k, j, depth, cols)
		}
		b, bDown = scratch.packed, width*lanes
	}
	c, cDown := p.c.entry(i, j), p.c.down
	if cols < lanes {
		p.c.packColumns(scratch.padded, i, j, rows, cols)
		c, cDown = scratch.padded, lanes
	}
	tile, a, aDown, keep := tiles[width].float, p.a.entry(i, k), p.a.down, p.keep || k > 0
	for r := 0; r < rows; r += 2 {
		r1 := min(r+1, rows-1)
		tile(c.plusFloats(r*cDown), c.plusFloats(r1*cDown), a.plusFloats(r*aDown), b,
			(r1-r)*aDown, p.a.across, bDown, depth, last, p.alpha, keep)
	}
	if cols < lanes {
		for col := range cols {
			for r := range rows {
				p.c.entry(i+r, j+col).setFloat(0, c.float(r*lanes+col))
			}
		}
	}
}

// packColumns copies the block at (i, j) into rows of whole vecs, whatever its strides.
func (a *operand) packColumns(dst ptr, i, j, rows, cols int) {
	for col := 0; col < cols; col += lanes {
		start := min(col, max(cols-lanes, 0))
		var columns sources
		for lane := range columns {
			columns[lane] = a.entry(i, j+min(start+lane, cols-1))
		}
		columns.interleave(dst.plusFloats(start), vecsFor(cols), a.down, rows)
	}
}

// interleave sets dst[i·dstStep] from number i·step of each source, for i < n.
func (s *sources) interleave(dst ptr, dstStep, step, n int) {
	i := 0
	for ; i+4 <= n; i += 4 {
		dst.set(i*dstStep, s.gather(i*step))
		dst.set((i+1)*dstStep, s.gather((i+1)*step))
		dst.set((i+2)*dstStep, s.gather((i+2)*step))
		dst.set((i+3)*dstStep, s.gather((i+3)*step))
	}
	for ; i < n; i++ {
		dst.set(i*dstStep, s.gather(i*step))
	}
}
