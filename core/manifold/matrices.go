package manifold

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
)

// mostPlainWork is the most multiplications in one copy's product or factorisation
// for which plain loops beat the set-up of the general kernels.
const mostPlainWork = 128

// matrices is a view of k matrices, one after another, possibly each transposed.
type matrices struct {
	data          []float64
	k, rows, cols int // as stored
	transposed    bool
}

func (a matrices) t() matrices {
	a.transposed = !a.transposed
	return a
}

// item returns the numbers of matrix c.
func (a matrices) item(c int) []float64 {
	size := a.rows * a.cols
	return a.data[c*size:][:size]
}

func (a matrices) dense(c int) dense.Matrix {
	view := dense.View(a.item(c), a.rows, a.cols)
	if a.transposed {
		return view.T()
	}
	return view
}

// strides returns the size as viewed, and the steps to the next row and column.
func (a matrices) strides() (rows, cols, down, across int) {
	if a.transposed {
		return a.cols, a.rows, 1, a.cols
	}
	return a.rows, a.cols, a.cols, 1
}

func (a matrices) plain() bool { return a.k > 1 && a.rows*a.cols*a.cols <= mostPlainWork }

// mul sets each matrix of dst to the product of those of a and b.
func mul(dst []float64, a, b matrices) { multiply(dst, 1, a, b, false) }

// addMul adds alpha times those products to dst.
func addMul(dst []float64, alpha float64, a, b matrices) { multiply(dst, alpha, a, b, true) }

func multiply(dst []float64, alpha float64, a, b matrices, add bool) {
	rows, depth, aDown, aAcross := a.strides()
	_, cols, bDown, bAcross := b.strides()
	if a.k == 1 || rows*depth*cols > mostPlainWork {
		for c := range a.k {
			if add {
				dense.AddMul(dst[c*rows*cols:], alpha, a.dense(c), b.dense(c))
			} else {
				dense.Mul(dst[c*rows*cols:], a.dense(c), b.dense(c))
			}
		}
		return
	}
	if !add {
		clear(dst[:a.k*rows*cols])
	}
	if rows == 3 && depth == 3 && cols == 3 {
		addMul3(dst, alpha, a, b)
		return
	}
	for c := range a.k {
		left, right, out := a.data[c*rows*depth:], b.data[c*depth*cols:], dst[c*rows*cols:]
		for i := range rows {
			for j := range cols {
				sum := 0.0
				for l := range depth {
					sum += left[i*aDown+l*aAcross] * right[l*bDown+j*bAcross]
				}
				out[i*cols+j] += alpha * sum
			}
		}
	}
}

// addMul3 is addMul unrolled for 3×3, the size of rotations and tensors in space.
func addMul3(dst []float64, alpha float64, a, b matrices) {
	_, _, down, across := a.strides()
	for at := 0; at < 9*a.k; at += 9 {
		p, q, out := (*[9]float64)(a.data[at:]), (*[9]float64)(b.data[at:]), (*[9]float64)(dst[at:])
		q0, q1, q2, q3, q4, q5, q6, q7, q8 := q[0], q[1], q[2], q[3], q[4], q[5], q[6], q[7], q[8]
		if b.transposed {
			q1, q2, q3, q5, q6, q7 = q3, q6, q1, q7, q2, q5
		}
		for i := range 3 {
			p0, p1, p2 := alpha*p[i*down], alpha*p[i*down+across], alpha*p[i*down+2*across]
			out[3*i] += p0*q0 + p1*q3 + p2*q6
			out[3*i+1] += p0*q1 + p1*q4 + p2*q7
			out[3*i+2] += p0*q2 + p1*q5 + p2*q8
		}
	}
}

// symmetricPart sets dst, which may be a's data, to (a + aᵀ)/2.
func (a matrices) symmetricPart(dst []float64) { a.halfSum(dst, 1) }

// skewPart sets dst, which may be a's data, to (a − aᵀ)/2.
func (a matrices) skewPart(dst []float64) { a.halfSum(dst, -1) }

// halfSum sweeps the copies innermost, where the loop is longest.
func (a matrices) halfSum(dst []float64, sign float64) {
	d, data := a.rows, a.data[:a.k*a.rows*a.rows]
	for i := range d {
		for j := range i + 1 {
			for below, above := i*d+j, j*d+i; below < len(data); below, above = below+d*d, above+d*d {
				half := data[below]/2 + sign*(data[above]/2)
				dst[below], dst[above] = half, sign*half
			}
		}
	}
}

// cholesky is [dense.Cholesky] on each matrix. It returns the first that has no factor, or -1.
func (a matrices) cholesky() (failed int) {
	failed = -1
	for c, plain := a.k-1, a.plain(); c >= 0; c-- {
		if l := a.item(c); (plain && !plainCholesky(l, a.rows)) || (!plain && !dense.Cholesky(l, a.rows)) {
			failed = c
		}
	}
	return failed
}

func plainCholesky(a []float64, d int) bool {
	for i := range d {
		row := a[i*d:][:d]
		for j := range i {
			row[j] = (row[j] - dot(row[:j], a[j*d:])) / a[j*d+j]
			a[j*d+i] = 0
		}
		row[i] = math.Sqrt(row[i] - dot(row[:i], row))
		if !isPositive(row[i]) {
			dense.Fill(a, math.NaN())
			return false
		}
	}
	return true
}

// gramSchmidt orthonormalises the r columns of a in place. It returns the least squared
// sine of the angle between a column and those before it, by which it loses accuracy.
func gramSchmidt(a []float64, r int) (independence float64) {
	independence = 1
	for j := range r {
		removed, square := 0.0, 0.0
		for l := range j {
			along := 0.0
			for i := 0; i < len(a); i += r {
				along += a[i+l] * a[i+j]
			}
			for i := 0; i < len(a); i += r {
				a[i+j] -= along * a[i+l]
			}
			removed += along * along
		}
		for i := j; i < len(a); i += r {
			square += a[i] * a[i]
		}
		if !(square > 1e-290 && square < 1e290) {
			return 0
		}
		shrink := 1 / math.Sqrt(square)
		for i := j; i < len(a); i += r {
			a[i] *= shrink
		}
		independence = min(independence, square/(square+removed))
	}
	return independence
}

// isPositive reports whether v is above zero and finite.
func isPositive(v float64) bool { return v > 0 && v <= math.MaxFloat64 }
