package centroid

import (
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/stack"
)

// rangeSPD is SPD on a subspace, seen from outside as singular matrices of full
// size. Only points are converted: the centroid needs no more.
type rangeSPD struct {
	*manifold.SPD
	within *stack.Range
}

func (m rangeSPD) Shape() (rows, cols int) { return m.within.Channels(), m.within.Channels() }

func (m rangeSPD) Import(x, matrix []float64) error {
	m.within.Restrict(x, matrix)
	return m.SPD.Import(x, x)
}

func (m rangeSPD) Export(matrix, x []float64) {
	restricted := make([]float64, len(x))
	m.SPD.Export(restricted, x)
	m.within.Extend(matrix, restricted)
}
