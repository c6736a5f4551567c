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
