package completion

import (
	"testing"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/fixture"
)

func TestTheGradientMatchesFiniteDifferences(t *testing.T) {
	rng := fixture.RNG(2)
	for _, rank := range []int{1, 2, 3, 4, 7, 18, 35} {
		for _, offsets := range []Offsets{None, Columns, Both} {
			table := fixture.Must(FromDense(t.Context(), fixture.WithGaps(fixture.Normal(rng, 71, 41), 0.5, rng)))(t)
			c := fixture.Must(describeColumns(t.Context(), table))(t)
			b := fixture.Must(newBaseline(t.Context(), table, nil, c, preparation{offsets, nil, c.outliers, c.constant}, rank))(t)
			at := fixture.Normal(rng, 41, rank+1).Data
			if check := fixture.Must(problem.CheckGradient(t.Context(), newSubspace(b, rank, 0.1), at, 1))(t); !check.OK {
				t.Errorf("rank %d, offsets %s: %+v", rank, offsets, check)
			}
		}
	}
}
