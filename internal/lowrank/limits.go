// Package lowrank holds what PCA and completion share: their limits, and
// solving on rescaled data.
package lowrank

import (
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/limits"
)

// MaxColumns limits a table, as does [limits.CheckBasis].
const MaxColumns = 1 << 20

// CheckRank reports a rank that does not suit d columns, or sizes past the limits.
func CheckRank(rank, d int) error {
	if rank < 1 || rank > d {
		return fault.New(fault.BadOption, "rank must be from 1 to %d, the number of columns, not %d", d, rank)
	}
	if d > MaxColumns {
		return fault.New(fault.TooLarge, "there are %d columns, past the limit of %d; samples must be rows", d, MaxColumns)
	}
	return limits.CheckBasis(d, rank)
}
