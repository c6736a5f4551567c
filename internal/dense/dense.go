// Package dense is shorthand for gonum's LAPACK and the SIMD kernels on plain
// row-major slices. It stands in for gonum/mat, which allocates in loops and
// would enlarge the wasm.
package dense

import (
	"math"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack/gonum"

	"github.com/riemopt/riemopt/internal/kernel"
)

var lapack gonum.Implementation

// Matrix is a view of a slice, possibly transposed.
type Matrix struct {
	general   blas64.General
	transpose blas.Transpose
}

// View reads the start of data as a rows×cols matrix.
func View(data []float64, rows, cols int) Matrix {
	return Matrix{General(data, rows, cols), blas.NoTrans}
}

// General is [View] in gonum's type.
func General(data []float64, rows, cols int) blas64.General {
	return blas64.General{Rows: rows, Cols: cols, Stride: max(cols, 1), Data: data[:rows*cols]}
}

// T returns the transposed view.
func (m Matrix) T() Matrix {
	if m.transpose == blas.Trans {
		return Matrix{m.general, blas.NoTrans}
	}
	return Matrix{m.general, blas.Trans}
}

func (m Matrix) size() (rows, cols int) {
	if m.transpose == blas.Trans {
		return m.general.Cols, m.general.Rows
	}
	return m.general.Rows, m.general.Cols
}

// Mul sets dst to ab.
func Mul(dst []float64, a, b Matrix) { product(dst, 1, a, b, 0) }

// AddMul adds alpha·ab to dst.
func AddMul(dst []float64, alpha float64, a, b Matrix) { product(dst, alpha, a, b, 1) }

func product(dst []float64, alpha float64, a, b Matrix, beta float64) {
	rows, _ := a.size()
	_, cols := b.size()
	kernel.Gemm(a.transpose, b.transpose, alpha, a.general, b.general, beta, General(dst, rows, cols))
}

// Congruence sets dst, which may be a, to the symmetric part of by·a·byᵀ.
// scratch is the size of by.
func Congruence(dst []float64, by Matrix, a, scratch []float64) {
	rows, cols := by.size()
	Mul(scratch, by, View(a, cols, cols))
	Mul(dst, View(scratch, rows, cols), by.T())
	Symmetrise(dst, dst, rows)
}

// Norm returns the Frobenius norm. The squares must not overflow.
func Norm(x []float64) float64 { return math.Sqrt(kernel.Dot(x, x)) }

// Fill sets every element of x to value.
func Fill(x []float64, value float64) {
	for i := range x {
		x[i] = value
	}
}

// Finite reports whether v is neither NaN nor infinite.
func Finite(v float64) bool { return math.Abs(v) <= math.MaxFloat64 }

// Identity sets a to the first cols columns of the identity.
func Identity(a []float64, cols int) {
	clear(a)
	for j := range cols {
		a[j*cols+j] = 1
	}
}

// Transpose writes the transpose of the rows×cols matrix a to dst.
func Transpose(dst, a []float64, rows, cols int) {
	for i := range rows {
		for j, v := range a[i*cols : (i+1)*cols] {
			dst[j*rows+i] = v
		}
	}
}

// Symmetrise sets dst, which may be a, to (a+aᵀ)/2.
func Symmetrise(dst, a []float64, d int) {
	for i := range d {
		for j := range i + 1 {
			v := a[i*d+j]/2 + a[j*d+i]/2
			dst[i*d+j], dst[j*d+i] = v, v
		}
	}
}

// MirrorLower copies the lower triangle of a over the upper.
func MirrorLower(a []float64, d int) {
	for i := range d {
		for j := range i {
			a[j*d+i] = a[i*d+j]
		}
	}
}
