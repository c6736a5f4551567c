package kernel

import "unsafe"

const (
	floatSize = 8
	vecSize   = lanes * floatSize
)

// ptr addresses an array of numbers or of vecs, without bounds checks. Exported
// functions check their arguments' lengths once, by calling first.
//
// It points one byte into the array. Every access then has an offset, which makes
// the compiler drop its nil check: in WebAssembly, a call that spills all registers.
//
// A ptr outside its array can crash the collector, even if it is never used. A condition
// within a loop is no guard: the compiler may work out an unchanging ptr before the loop.
type ptr struct{ inside unsafe.Pointer }

// sources holds one array for each lane.
type sources [lanes]ptr

var nothing [1]float64

// first returns the start of x, and panics unless x holds n numbers.
func first(x []float64, n int) ptr {
	if x = x[:n:len(x)]; n == 0 {
		x = nothing[:]
	}
	return ptr{unsafe.Add(unsafe.Pointer(unsafe.SliceData(x)), 1)}
}

// newVecs allocates n zero vecs, aligned, with a spare one so that a pointer to
// their end is valid.
func newVecs(n int) ptr {
	start := unsafe.Pointer(unsafe.SliceData(make([]float64, (n+2)*lanes)))
	return ptr{unsafe.Add(start, -uintptr(start)%vecSize+1)}
}

// offset is the one call inside each method below. Being nested alike keeps them in
// source order when the compiler schedules a long loop body.
func (p ptr) offset(bytes int) unsafe.Pointer { return unsafe.Add(p.inside, bytes) }

func (p ptr) at(i int) vec     { return *(*vec)(p.offset(i*vecSize - 1)) }
func (p ptr) set(i int, x vec) { *(*vec)(p.offset(i*vecSize - 1)) = x }
func (p ptr) plus(i int) ptr   { return ptr{p.offset(i * vecSize)} }

func (p ptr) float(i int) float64       { return *(*float64)(p.offset(i*floatSize - 1)) }
func (p ptr) setFloat(i int, x float64) { *(*float64)(p.offset(i*floatSize - 1)) = x }
func (p ptr) plusFloats(i int) ptr      { return ptr{p.offset(i * floatSize)} }
func (p ptr) floats(n int) []float64    { return unsafe.Slice((*float64)(p.offset(-1)), n) }

// load and store reach the vec that starts at number i.
func (p ptr) load(i int) vec     { return *(*vec)(p.offset(i*floatSize - 1)) }
func (p ptr) store(i int, x vec) { *(*vec)(p.offset(i*floatSize - 1)) = x }

// vecsFor is the number of vecs that n numbers fill.
func vecsFor(n int) int { return (n + lanes - 1) / lanes }
