package centroid

import (
	"context"
	"runtime"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/preflight"
	"github.com/riemopt/riemopt/internal/stack"
)

// Solve returns the mean of the matrices, and its rank. See [New].
func Solve(
	ctx context.Context, matrices array.Array, options problem.CentroidOptions, team *parallel.Team, settings solver.Settings,
) (result *solver.Result, rank int, err error) {
	if err := preflight.Check(settings); err != nil {
		return nil, 0, err
	}
	const large = 1 << 23
	collect := len(matrices.Data) > large
	p, err := New(ctx, matrices, options, team)
	if err != nil {
		return nil, 0, err
	}
	if collect {
		// Wasm memory never shrinks. If the caller has let go of the matrices,
		// collecting now lets the solver reuse their space.
		runtime.GC()
	}
	result, err = solver.Minimize(ctx, p, settings)
	return result, p.Rank(), err
}

// TeamSize returns how many of the available processes should share the
// centroid of n matrices of size d.
func TeamSize(n, d, available int) int {
	size := float64(d)
	return stack.Grain(d).TeamSize(n, 12*size*size*size+100*size*size+1000, available)
}
