package array

// gonum's matrices are named here only by their methods. Importing gonum/mat
// would link it into every program, the wasm included.

import (
	"math"
	"reflect"

	"gonum.org/v1/gonum/blas/blas64"

	"github.com/riemopt/riemopt/core/fault"
)

// Matrix is any of gonum's mat.Matrix and mat.Symmetric types.
type Matrix interface {
	Dims() (rows, cols int)
	At(i, j int) float64
}

// FromMatrix returns m as an array. It shares the memory of a mat.Dense whose rows
// are adjacent, and copies anything else. If m is nil, empty or past [MaxLen], the
// array has no data, and the call that is given it says why.
func FromMatrix(m Matrix) Array {
	if isNil(m) {
		return Array{}
	}
	rows, cols := m.Dims()
	if raw, ok := rawOf(m); ok && raw.Stride == cols {
		return Of(raw.Data[:rows*cols:rows*cols], rows, cols)
	}
	a, err := Zeros(rows, cols)
	if err != nil {
		return Of(nil, rows, cols)
	}
	copyMatrix(a.Data, m)
	return a
}

// FromMatrices copies matrices of one shape into a stack.
func FromMatrices[M Matrix](matrices []M) (Array, error) {
	var rows, cols int
	for i, m := range matrices {
		if isNil(m) {
			return Array{}, fault.At(fault.BadShape, []int{i}, "matrix %d is nil", i)
		}
		if r, c := m.Dims(); i == 0 {
			rows, cols = r, c
		} else if r != rows || c != cols {
			return Array{}, fault.At(fault.BadShape, []int{i}, "matrix %d is %d×%d, but the first is %d×%d", i, r, c, rows, cols)
		}
	}
	stack, err := Zeros(len(matrices), rows, cols)
	if err != nil {
		return Array{}, err
	}
	for i, m := range matrices {
		copyMatrix(stack.Item(i), m)
	}
	return stack, nil
}

// Matrix returns matrix i of a stack, without copying it.
func (a Array) Matrix(i int) Array {
	a.Data, a.Shape = a.Item(i), a.Shape[1:]
	return a
}

// Dense is gonum's *mat.Dense.
type Dense interface {
	Matrix
	IsEmpty() bool
	ReuseAs(rows, cols int)
	SetRow(i int, row []float64)
}

// DenseTo copies a matrix into dst, which must be empty or have its shape.
func (a Array) DenseTo(dst Dense) error {
	if err := a.checkDestination(dst); err != nil {
		return err
	}
	if dst.IsEmpty() {
		dst.ReuseAs(a.Shape[0], a.Shape[1])
	}
	for i := range a.Shape[0] {
		dst.SetRow(i, a.Item(i))
	}
	return nil
}

// SymDense is gonum's *mat.SymDense.
type SymDense interface {
	Matrix
	IsEmpty() bool
	ReuseAsSym(n int)
	SetSym(i, j int, v float64)
}

// SymTo copies a matrix that is symmetric, but for rounding, into dst, which must
// be empty or have its shape.
func (a Array) SymTo(dst SymDense) error {
	if err := a.checkDestination(dst); err != nil {
		return err
	}
	d := a.Shape[0]
	if a.Shape[1] != d {
		return fault.New(fault.BadShape, "a symmetric matrix must be square, but the shape is %v", a.Shape)
	}
	largest := 0.0
	for _, v := range a.Data {
		largest = max(largest, math.Abs(v))
	}
	allowed := 4 * (max(a.Precision, Float32Precision)*largest + a.Resolution)
	for i := range d {
		for j := range i {
			if lower, upper := a.Data[i*d+j], a.Data[j*d+i]; !(math.Abs(lower-upper) <= allowed) {
				return fault.New(fault.NotSymmetric, "the matrix is not symmetric: entry (%d, %d) is %g, and (%d, %d) is %g", i, j, lower, j, i, upper)
			}
		}
	}
	if dst.IsEmpty() {
		dst.ReuseAsSym(d)
	}
	for i := range d {
		for j := i; j < d; j++ {
			dst.SetSym(i, j, a.Data[i*d+j])
		}
	}
	return nil
}

func (a Array) checkDestination(dst Matrix) error {
	if err := a.Check("the array", 2, "one matrix"); err != nil {
		return err
	}
	if isNil(dst) {
		return fault.New(fault.BadShape, "the destination is nil; pass the address of an empty matrix")
	}
	if rows, cols := dst.Dims(); rows != 0 && (rows != a.Shape[0] || cols != a.Shape[1]) {
		return fault.New(fault.BadShape, "the destination is %d×%d, but the shape is %v", rows, cols, a.Shape)
	}
	return nil
}

func isNil(m Matrix) bool {
	v := reflect.ValueOf(m)
	return m == nil || (v.Kind() == reflect.Pointer && v.IsNil())
}

func rawOf(m Matrix) (blas64.General, bool) {
	if dense, ok := m.(interface{ RawMatrix() blas64.General }); ok {
		return dense.RawMatrix(), true
	}
	return blas64.General{}, false
}

func copyMatrix(dst []float64, m Matrix) {
	rows, cols := m.Dims()
	raw, byRows := rawOf(m)
	for i := range rows {
		row := dst[i*cols : (i+1)*cols]
		if byRows {
			copy(row, raw.Data[i*raw.Stride:])
			continue
		}
		for j := range row {
			row[j] = m.At(i, j)
		}
	}
}
