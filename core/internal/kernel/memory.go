package kernel

import "unsafe"

const (
	floatSize = 8
	vecSize   = lanes * floatSize
)

// ptr addresses an array of numbers or of vecs, without bounds checks. Exported
// functions check their arguments' lengths once, by calling first.
type ptr struct{ address unsafe.Pointer }

// sources holds one array for each lane.
type sources [lanes]ptr

// first returns the start of x, and panics unless x holds n numbers.
func first(x []float64, n int) ptr {
	return ptr{unsafe.Pointer(unsafe.SliceData(x[:n:len(x)]))}
}

// newVecs allocates n zero vecs, aligned, with a spare one so that a pointer to
// their end is valid.
func newVecs(n int) ptr {
	start := unsafe.Pointer(unsafe.SliceData(make([]float64, (n+2)*lanes)))
	return ptr{unsafe.Add(start, -uintptr(start)%vecSize)}
}

func (p ptr) at(i int) vec     { return *(*vec)(unsafe.Add(p.address, i*vecSize)) }
func (p ptr) set(i int, x vec) { *(*vec)(unsafe.Add(p.address, i*vecSize)) = x }
func (p ptr) plus(i int) ptr   { return ptr{unsafe.Add(p.address, i*vecSize)} }

func (p ptr) float(i int) float64       { return *(*float64)(unsafe.Add(p.address, i*floatSize)) }
func (p ptr) setFloat(i int, x float64) { *(*float64)(unsafe.Add(p.address, i*floatSize)) = x }
func (p ptr) plusFloats(i int) ptr      { return ptr{unsafe.Add(p.address, i*floatSize)} }
func (p ptr) floats(n int) []float64    { return unsafe.Slice((*float64)(p.address), n) }

// load and store reach the vec that starts at number i.
func (p ptr) load(i int) vec     { return *(*vec)(unsafe.Add(p.address, i*floatSize)) }
func (p ptr) store(i int, x vec) { *(*vec)(unsafe.Add(p.address, i*floatSize)) = x }

func (p ptr) plusBytes(n int) ptr { return ptr{unsafe.Add(p.address, n)} }

// vecsFor is the number of vecs that n numbers fill.
func vecsFor(n int) int { return (n + lanes - 1) / lanes }
