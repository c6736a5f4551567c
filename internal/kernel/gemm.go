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
	down, across int
}

// newOperand returns op(a), which must be rows×cols.
func newOperand(op blas.Transpose, a *blas64.General, rows, cols int) operand {
	down, across := a.Stride, 1
	if op != blas.NoTrans {
		rows, cols, down, across = cols, rows, 1, a.Stride
	}
	if a.Rows != rows || a.Cols != cols {
		panic("kernel: the shapes of a product do not match")
	}
	if rows <= 0 || cols <= 0 {
		return operand{}
	}
	if a.Stride < cols {
		panic("kernel: a stride is shorter than a row")
	}
	return operand{first(a.Data, (rows-1)*a.Stride+cols), down, across}
}

func (a operand) entry(i, j int) ptr { return a.plusFloats(i*a.down + j*a.across) }

// product is the job c = alpha·a·b, plus the old c if keep is set.
type product struct {
	a, b, c           operand
	rows, cols, depth int
	keep, lower       bool

	alpha, packed, padded ptr
}

var products = sync.Pool{New: func() any {
	return &product{alpha: newVecs(1), packed: newVecs(blockDepth * maxTile), padded: newVecs(blockRows)}
}}

// Gemm sets c = alpha*op(a)*op(b) + beta*c. A zero beta overwrites c, even NaN.
// Several goroutines may call it at once.
func Gemm(tA, tB blas.Transpose, alpha float64, a, b blas64.General, beta float64, c blas64.General) {
	p := newProduct(tA, tB, alpha, &a, &b, &c)
	p.keep, p.lower = beta != 0, false
	if beta != 1 && (beta != 0 || p.depth == 0) {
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
	p := newProduct(blas.Trans, blas.NoTrans, 1, &a, &a, &c)
	p.keep, p.lower = true, true
	p.run()
}

func newProduct(tA, tB blas.Transpose, alpha float64, a, b, c *blas64.General) *product {
	p, _ := products.Get().(*product)
	p.rows, p.cols, p.depth = c.Rows, c.Cols, a.Cols
	if tA != blas.NoTrans {
		p.depth = a.Rows
	}
	p.a = newOperand(tA, a, p.rows, p.depth)
	p.b = newOperand(tB, b, p.depth, p.cols)
	p.c = newOperand(blas.NoTrans, c, p.rows, p.cols)
	p.alpha.setFloat(0, alpha)
	return p
}

// run does the job and returns p to the pool.
func (p *product) run() {
	for i := 0; i < p.rows; i += blockRows {
		for k := 0; k < p.depth; k += blockDepth {
			for j := 0; j < p.cols; {
				cols := min(tileWidth(vecsFor(p.cols-j))*lanes, p.cols-j)
				from, to := i, min(i+blockRows, p.rows)
				if p.lower {
					from = max(i, j)
				}
				if from < to {
					p.block(from, j, k, to-from, cols)
				}
				j += cols
			}
		}
	}
	leaveVectorCode()
	// The pool must not keep the caller's matrices alive.
	p.a.ptr, p.b.ptr, p.c.ptr = ptr{}, ptr{}, ptr{}
	products.Put(p)
}

// block multiplies into the rows×cols block of c at (i, j), from depth k.
func (p *product) block(i, j, k, rows, cols int) {
	depth, width, last := min(blockDepth, p.depth-k), vecsFor(cols), max(cols-lanes, 0)
	b, bDown := p.packed, width*lanes
	switch {
	case p.b.across != 1 || cols < lanes:
		p.b.packColumns(b, k, j, depth, cols)
	case rows >= rowsWorthPacking:
		tiles[width].pack(b, p.b.entry(k, j), p.b.down, depth, last)
	default:
		b, bDown = p.b.entry(k, j), p.b.down
	}
	c, cDown := p.c.entry(i, j), p.c.down
	if cols < lanes {
		p.c.packColumns(p.padded, i, j, rows, cols)
		c, cDown = p.padded, lanes
	}
	tile, a, aDown, keep := tiles[width].float, p.a.entry(i, k), p.a.down, p.keep || k > 0
	for r := 0; r < rows; r += 2 {
		r1 := min(r+1, rows-1)
		tile(c.plusFloats(r*cDown), c.plusFloats(r1*cDown), a.plusFloats(r*aDown), b,
			(r1-r)*aDown, p.a.across, bDown, depth, last, p.alpha, keep)
	}
	if cols < lanes {
		leaveVectorCode()
		for col := range cols {
			for r := range rows {
				p.c.entry(i+r, j+col).setFloat(0, c.float(r*lanes+col))
			}
		}
	}
}

// packColumns copies the block at (i, j) into rows of whole vecs, whatever its strides.
func (a operand) packColumns(dst ptr, i, j, rows, cols int) {
	leaveVectorCode()
	var columns sources
	for col := 0; col < cols; col += lanes {
		start := min(col, max(cols-lanes, 0))
		for lane := range columns {
			columns[lane] = a.entry(i, j+min(start+lane, cols-1))
		}
		columns.copyRows(dst.plusFloats(start), vecsFor(cols)*lanes, a.down, rows)
	}
}
