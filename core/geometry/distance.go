package geometry

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/stack"
)

// Distance returns ‖log(A^(-½)·B·A^(-½))‖ for each pair.
func Distance(ctx context.Context, a, b array.Array) (array.Array, error) {
	from, to, n, err := pair(ctx, stack.Named{Name: "a", Array: a}, stack.Named{Name: "b", Array: b})
	if err != nil {
		return array.Array{}, err
	}
	if to.Shards.Samples() == 1 { // one base lets the targets fill the SIMD lanes
		from, to = to, from
	}
	distances, err := n.zeros()
	if err != nil {
		return distances, err
	}
	err = visit(ctx, from, n, func(c *chart, lo, hi int) {
		c.towards(to, lo, hi, false, func(i int, square float64, _ []float64) { distances.Data[i] = math.Sqrt(square) })
	})
	return distances, cmp.Or(err, checkMeasured(distances, n))
}

// checkMeasured reports pairs whose eigenvalues' ratios are past what float64 holds.
func checkMeasured(results array.Array, n count) error {
	at := slices.IndexFunc(results.Data, func(v float64) bool { return !dense.Finite(v) })
	if at < 0 {
		return nil
	}
	i := at / (len(results.Data) / n.items())
	return fault.At(fault.TooLarge, []int{i}, "the matrices of pair %d are too far apart for float64; give them the same units", i)
}

// Geodesic returns the matrix a share t of the way from a to b. A t outside 0
// to 1 extrapolates. Several values of t count as a stack.
func Geodesic(ctx context.Context, a, b array.Array, t ...float64) (array.Array, error) {
	if len(t) == 0 || slices.ContainsFunc(t, func(v float64) bool { return !dense.Finite(v) }) {
		return array.Array{}, fault.New(fault.BadOption, "t must be a finite number, or a list of them")
	}
	times := count(len(t))
	from, to, n, err := pair(ctx, stack.Named{Name: "a", Array: a}, stack.Named{Name: "b", Array: b})
	if err == nil && times > 1 {
		n, err = broadcast(n, times)
	}
	if err != nil {
		return array.Array{}, err
	}
	points, err := n.zeros(from.Channels(), from.Channels())
	if err != nil {
		return array.Array{}, err
	}
	outcomes := make([]outcome, n.items())
	err = visit(ctx, from, n, func(c *chart, lo, hi int) {
		c.towards(to, lo, hi, true, func(i int, _ float64, s []float64) { outcomes[i] = c.follow(n.item(points, i), s, t[times.at(i)]) })
	})
	return points, cmp.Or(err, checkReached(outcomes))
}

func pair(ctx context.Context, a, b stack.Named) (first, second *stack.Stack, n count, err error) {
	if n, err = broadcast(countOf(a.Array, 2), countOf(b.Array, 2)); err == nil {
		first, second, err = stack.Pair(ctx, a, b)
	}
	return first, second, n, err
}
