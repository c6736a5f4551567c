// Package limits holds the sizes past which a point is refused.
package limits

import "github.com/riemopt/riemopt/core/fault"

// The limits on a d×r basis. A solver keeps dozens of them.
const (
	MaxRank  = 512
	MaxBasis = 1 << 22 // d·r
)

// CheckBasis reports a d×r basis that is past the limits.
func CheckBasis(d, r int) error {
	if limit := min(MaxRank, MaxBasis/d); r > limit {
		return fault.New(fault.TooLarge, "rank %d is past the limit of %d in %d dimensions; ask for a lower one", r, limit, d)
	}
	return nil
}

// CheckPoint reports a shape that holds more numbers than the largest basis.
func CheckPoint(shape []int) error {
	n := 1.0 // a float, so that the product cannot wrap around
	for _, size := range shape {
		n *= float64(size)
	}
	if n > MaxBasis {
		return fault.New(fault.TooLarge, "a point of shape %v passes the limit of %d numbers", shape, MaxBasis)
	}
	return nil
}
