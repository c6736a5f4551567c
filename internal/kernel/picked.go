package kernel

import "unsafe"

// Padded is a matrix whose rows are whole vecs long, so that any of them can be
// picked out by index at full speed. Below, A stands for the picked rows.
//
// Indices are not checked: each must name a row.
type Padded struct {
	Data []float64
	// Stride is a value of [PaddedLen], and the length of every y below.
	Stride int
}

// pickKernels work on one strip of the picked rows. The stride is in bytes, and
// columns count from the start of the strip.
type pickKernels struct {
	sum       func(y, x, a, index ptr, stride, count, column int)
	gram      func(y, y1, a, index ptr, stride, count, column, next int)
	residuals func(x, y, a, index ptr, stride, count int)
	outer     func(x, y, a, index ptr, stride, count int)
}

// PaddedLen rounds n up to whole vecs.
func PaddedLen(n int) int { return vecsFor(n) * lanes }

// Row returns row i, with its padding.
func (p Padded) Row(i int) []float64 { return p.Data[i*p.Stride:][:p.Stride] }

func firstIndex(index []int32) ptr {
	if len(index) == 0 {
		return first(nil, 0)
	}
	return ptr{unsafe.Add(unsafe.Pointer(unsafe.SliceData(index)), 1)}
}

// Sum sets the first k numbers of y to those of Aᵀ(x − column k of A). The rest are scratch.
func (p Padded) Sum(y, x []float64, index []int32, k int) {
	p.sum(first(y, p.Stride), x, index, k)
}

func (p Padded) sum(y ptr, x []float64, index []int32, k int) {
	a, xs, picked := first(p.Data, p.Stride), first(x, len(index)), firstIndex(index)
	for j, end := 0, vecsFor(k); j < end; j += maxPick {
		picks[min(end-j, maxPick)].sum(y.plus(j), xs, a.plus(j), picked, p.Stride*floatSize, len(index), k-j*lanes)
	}
	leaveVectorCode()
}

// gram writes the upper triangle of AᵀA, for the first k columns, in rows of the same stride.
func (p Padded) gram(dst ptr, index []int32, k int) {
	a, picked, end := first(p.Data, p.Stride), firstIndex(index), vecsFor(k)
	for i := 0; i < k; i += 2 {
		next := min(i+1, k-1)
		y, y1 := dst.plusFloats(i*p.Stride), dst.plusFloats(next*p.Stride)
		for j := i / lanes; j < end; j += maxPick {
			picks[min(end-j, maxPick)].gram(y.plus(j), y1.plus(j), a.plus(j), picked, p.Stride*floatSize, len(index), i-j*lanes, next-j*lanes)
		}
	}
	leaveVectorCode()
}

// SubtractProduct subtracts A·y from x.
func (p Padded) SubtractProduct(x, y []float64, index []int32) {
	a, xs, ys, picked := first(p.Data, p.Stride), first(x, len(index)), first(y, p.Stride), firstIndex(index)
	for j, end := 0, p.Stride/lanes; j < end; j += maxPick {
		picks[min(end-j, maxPick)].residuals(xs, ys.plus(j), a.plus(j), picked, p.Stride*floatSize, len(index))
	}
	leaveVectorCode()
}

// AddOuter adds x·yᵀ to A.
func (p Padded) AddOuter(x, y []float64, index []int32) {
	a, xs, ys, picked := first(p.Data, p.Stride), first(x, len(index)), first(y, p.Stride), firstIndex(index)
	for j, end := 0, p.Stride/lanes; j < end; j += maxPick {
		picks[min(end-j, maxPick)].outer(xs, ys.plus(j), a.plus(j), picked, p.Stride*floatSize, len(index))
	}
	leaveVectorCode()
}
