package core

import (
	"math/bits"

	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/pca"
	"github.com/riemopt/riemopt/internal/stack"
)

// memberFlops is the least work in a pass that repays a team member's messages:
// about a millisecond.
const memberFlops = 8e6

// CentroidTeam returns how many of the available processes should share the
// centroid of n matrices of size d. See [parallel.Team].
func CentroidTeam(n, d, available int) int {
	size := float64(d)
	return teamSize(stack.Grain(d), n, 12*size*size*size+100*size*size+1000, available)
}

// PCATeam is [CentroidTeam] for PCA of an n×d table.
func PCATeam(n, d, rank, available int) int {
	return teamSize(pca.Grain(d, rank), n, float64(d)*float64(min(d, 48*rank)+50), available)
}

func teamSize(grain parallel.Grain, n int, flopsPerSample float64, available int) int {
	worthwhile := int(min(float64(n)*flopsPerSample/memberFlops, float64(available)))
	return min(1<<(bits.Len(uint(max(worthwhile, 1)))-1), grain.Count(n))
}
