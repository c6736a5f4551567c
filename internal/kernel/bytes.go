package kernel

import "unsafe"

// Bytes returns the memory of data without copying it.
func Bytes(data []float64) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(data))), 8*len(data))
}
