package completion

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

const (
	// outlierCost is how many times the usual cost of an entry makes an outlier.
	outlierCost = 25
	// outlierRowCost is the same for the mean cost of a row's entries, which varies less by chance.
	outlierRowCost = 8
	// mostOutliers is the most to look for in one row, if that is at most a third of it.
	mostOutliers = 16
)

// noise returns the root of an entry's cost in the worst row but a tenth, at the point evaluated.
func (p *subspace) noise() float64 {
	costs, t := []float64{negligible * p.meanSquare / float64(p.d)}, p.seen
	floor := costs[0]
	for i := 0; i < t.n; i += 1 + t.n/1024 {
		if m := t.starts[i+1] - t.starts[i]; m > 0 {
			costs = append(costs, p.rowCosts[i]/float64(m))
		}
	}
	return math.Sqrt(max(upperDecile(costs), floor))
}

// cost returns that of row b of the block in units of noise², and leaves its residuals in units of noise.
func (g *regressor) cost(a *design, b int, noise float64) float64 {
	residuals, coefficients := g.residual(a, b), g.coefficients.Row(b)[:a.k]
	floats.Scale(1/noise, residuals)
	cost := kernel.Dot(residuals, residuals)
	for c, v := range coefficients {
		cost += g.block[b].Weight * (v / noise) * (kernel.Dot(a.penalty[c*a.k:(c+1)*a.k], coefficients) / noise)
	}
	return cost
}

// suspicious reports a cost, in units of noise², that leaves room for an outlier among so many entries.
func suspicious(cost float64, entries int) bool { return cost > float64(entries+outlierCost/2) }

// screen solves one row without the entries that the rest of it contradicts, and flags
// those. It leaves the coefficients as the block's first, and returns whether even
// what is left of the row is an outlier among rows.
//
// This is Rosner's test: the entry whose removal saves most is removed again and again,
// and the last saving to stand out marks the end, so that outliers cannot mask each other.
// A saving is compared with the row's own cost, so a row that is large throughout keeps all.
func (g *regressor) screen(a *design, row kernel.Regression, noise float64, flags []bool) (wild bool) {
	places := make([]int, len(row.Index)) // of the entries left, in the whole row
	for e := range places {
		places[e] = e
	}
	row.Index, row.Values = slices.Clone(row.Index), slices.Clone(row.Values)
	solve := func() float64 {
		g.solveOne(a, row)
		return g.cost(a, 0, noise)
	}
	var removed []int
	var accepted []float64
	cost := solve()
	accept := func() {
		accepted, wild = append(accepted[:0], g.coefficients.Row(0)...), cost > float64(outlierRowCost*len(places)+outlierCost)
		for _, e := range removed {
			flags[e] = true
		}
	}
	accept()
	for len(removed) < min(len(flags)/3, mostOutliers) && suspicious(cost, len(places)) {
		worst, saving := g.largestSaving(a, row)
		removed, places = append(removed, places[worst]), slices.Delete(places, worst, worst+1)
		row.Index, row.Values = slices.Delete(row.Index, worst, worst+1), slices.Delete(row.Values, worst, worst+1)
		cost = solve()
		if saving > outlierCost*max(cost/float64(len(places)), 1) {
			accept()
		}
	}
	copy(g.coefficients.Row(0), accepted)
	return wild
}

// largestSaving finds the entry whose removal would lower the row's cost most, given its residuals.
func (g *regressor) largestSaving(a *design, row kernel.Regression) (entry int, saving float64) {
	whitened := g.whiten(a, row.Index, row.Weight)
	for e, residual := range g.residuals {
		leverage := dense.Norm(whitened[e*a.k : (e+1)*a.k])
		if own := residual * residual / max(1-leverage*leverage, 1e-9); own > saving {
			entry, saving = e, own
		}
	}
	return entry, saving
}
