// Package array holds the one container that riemopt takes and returns.
package array

import (
	"slices"

	"github.com/riemopt/riemopt/core/fault"
)

// MaxLen is the most numbers that one array may hold: 1 GiB of them.
const MaxLen = 1 << 27

// Array is a dense, row-major array. [FromMatrix] makes one of a gonum matrix, and
// [Array.DenseTo] and [Array.SymTo] go the other way.
type Array struct {
	Data  []float64
	Shape []int

	// Precision is the relative spacing of the format that the numbers came
	// in, such as [Float32Precision]. Zero means float64.
	Precision float64
	// Resolution is their absolute spacing, if they were printed with a fixed
	// number of decimals.
	Resolution float64
	// Noise is set on the covariances of a rounded recording. As long as it fits
	// their shape, it takes the place of Precision, which only sums it up.
	Noise *Noise
}

// Noise is what the rounding of a recording adds to its n×d×d covariances.
type Noise struct {
	// Variances is n×d: that of the rounding in each window and channel.
	Variances []float64
	// Window is the number of time points in each covariance.
	Window int
}

// The relative spacing of the two floating-point formats.
const (
	Float64Precision = 0x1p-52
	Float32Precision = 0x1p-23
)

// Of wraps data, without copying it.
func Of(data []float64, shape ...int) Array {
	return Array{Data: data, Shape: shape}
}

// Zeros allocates an array, unless it would pass [MaxLen].
func Zeros(shape ...int) (Array, error) {
	n, err := Len(shape...)
	if err != nil {
		return Array{}, err
	}
	return Of(make([]float64, n), shape...), nil
}

// Len returns how many numbers a shape holds, or an error past [MaxLen].
func Len(shape ...int) (int, error) {
	n := 1.0 // a float, so that the product cannot wrap around
	for _, size := range shape {
		if size < 0 {
			return 0, fault.New(fault.BadShape, "the shape %v has a negative size", shape)
		}
		n *= float64(size)
	}
	if n > MaxLen {
		return 0, fault.New(fault.TooLarge,
			"an array of shape %v passes the limit of %d numbers (1 GiB); use fewer samples or columns", shape, MaxLen)
	}
	return int(n), nil
}

// Check reports an array that is empty, has not the given number of axes, or
// whose data does not fill its shape. The message says that name must be want.
func (a Array) Check(name string, axes int, want string) error {
	if len(a.Shape) != axes || slices.Contains(a.Shape, 0) {
		return fault.New(fault.BadShape, "%s must be %s, but the shape is %v", name, want, a.Shape)
	}
	n, err := Len(a.Shape...)
	if err == nil && n != len(a.Data) {
		return fault.New(fault.BadShape, "%s: the shape %v needs %d numbers, but there are %d", name, a.Shape, n, len(a.Data))
	}
	return err
}

// Item returns the numbers at index i of the first axis, without copying them.
func (a Array) Item(i int) []float64 {
	size := len(a.Data) / a.Shape[0]
	return a.Data[i*size : (i+1)*size]
}
