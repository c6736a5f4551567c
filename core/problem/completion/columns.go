package completion

import (
	"context"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
)

const (
	// farOut is the distance from a median, in robust deviations, past which a value is an outlier.
	farOut = 8
	// quantileSample is the most entries of a column that its quantiles are taken from.
	quantileSample = 256
)

// columns is what a table's columns show one at a time. Each is judged by its own
// entries as far as they go: one that cannot be told from the typical column borrows
// that one's unit, and its mean is pulled towards theirs.
type columns struct {
	medians []float64
	// deviations are standard ones, without the outliers unless nothing else varies.
	deviations []float64
	// units are positive. The constant columns and those that borrow have the typical one.
	units       []float64
	typicalUnit float64
	// typicalMedian is near the means of the columns that are not shifted far from the rest.
	typicalMedian            float64
	alike, shifted, constant []bool
	// outliers flags the entries that are far out in their column.
	outliers []bool
}

func describeColumns(ctx context.Context, t *Table) (*columns, error) {
	c, counts := &columns{medians: make([]float64, t.d)}, t.columnCounts()
	spreads := make([]float64, t.d)
	for j, sample := range columnSamples(t, counts) {
		c.medians[j], spreads[j] = medianAndSpread(sample)
		if j%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	typical, alike := compareSpreads(spreads, counts)
	for j, count := range counts {
		if alike[j] {
			spreads[j] = typical
		}
		// Few entries give a rough spread.
		spreads[j] = max((1+4/max(count, 1))*spreads[j], rounding(c.medians[j]), math.SmallestNonzeroFloat64)
	}
	c.outliers = farOutEntries(t, c.medians, spreads)

	c.deviations = c.measure(t.where(func(e int, _ int32) bool { return !c.outliers[e] }))
	for j, deviation := range c.measure(t) {
		if c.deviations[j] == 0 {
			c.deviations[j] = deviation
		}
	}
	c.typicalUnit, c.alike = compareSpreads(c.deviations, counts)
	c.units, c.constant = slices.Clone(c.deviations), make([]bool, t.d)
	for j, deviation := range c.deviations {
		c.constant[j] = deviation == 0 && !c.alike[j]
		if c.alike[j] || deviation == 0 {
			c.units[j] = c.typicalUnit
		}
	}
	c.findShifted(counts)
	return c, ctx.Err()
}

// farOutEntries flags the entries that are far from their columns' medians, and the
// whole of any row that is far out on average.
func farOutEntries(t *Table, medians, spreads []float64) []bool {
	flags, squares := make([]bool, t.Len()), make([]float64, t.n)
	for i := range t.n {
		for e := t.starts[i]; e < t.starts[i+1]; e++ {
			z := math.Abs(t.values[e]-medians[t.cols[e]]) / spreads[t.cols[e]]
			if flags[e] = z > farOut; flags[e] {
				z = farOut
			}
			squares[i] += z * z / float64(t.starts[i+1]-t.starts[i])
		}
	}
	var sample []float64
	for i := 0; i < t.n; i += 1 + t.n/1024 {
		sample = append(sample, squares[i])
	}
	limit := outlierRowCost * max(upperDecile(sample), 1)
	for i, square := range squares {
		entries := flags[t.starts[i]:t.starts[i+1]]
		for e := 0; square > limit+farOut*farOut/float64(len(entries)) && e < len(entries); e++ {
			entries[e] = true
		}
	}
	return flags
}

// rounding is the most that values near x can differ by and still be the same number.
func rounding(x float64) float64 { return 4 * array.Float64Precision * math.Abs(x) }

// columnSamples returns each column's values, or a share of them spread by the golden ratio.
func columnSamples(t *Table, counts []float64) [][]float64 {
	samples, phases := make([][]float64, t.d), make([]float64, t.d)
	room := make([]float64, min(t.Len(), t.d*quantileSample))
	for j, count := range counts {
		size := min(int(count), quantileSample)
		samples[j], room = room[:0:size], room[size:]
	}
	for e, j := range t.cols {
		if phases[j] += math.Phi - 1; phases[j] >= 1 {
			phases[j]--
		}
		if phases[j]*counts[j] < quantileSample && len(samples[j]) < cap(samples[j]) {
			samples[j] = append(samples[j], t.values[e])
		}
	}
	return samples
}

// medianAndSpread overwrites values. The spread is the standard deviation if they
// are normal, and ignores the furthest tenth. Where all the rest are equal, it is the
// median distance of those that differ, if there are enough to be no accident.
func medianAndSpread(values []float64) (median, spread float64) {
	if len(values) == 0 {
		return 0, 0
	}
	slices.Sort(values)
	median = values[(len(values)-1)/2]/2 + values[len(values)/2]/2
	differing := 0
	for i, v := range values {
		values[i] = math.Abs(v - median)
		if values[i] > rounding(median) {
			differing++
		}
	}
	const normalDecile, fewestDiffering = 1.645, 3
	if decile := upperDecile(values); decile > rounding(median) {
		return median, decile / normalDecile
	}
	if differing >= fewestDiffering {
		return median, values[len(values)-1-differing/2]
	}
	return median, 0
}

// upperDecile sorts values. It passes over the largest, however few there are.
func upperDecile(values []float64) float64 {
	slices.Sort(values)
	return values[max(min(len(values)*9/10, len(values)-2), 0)]
}

// compareSpreads returns the spread of the typical entry's column, and which columns a
// likelihood ratio test cannot tell from it. The bar rises with the number of tests.
func compareSpreads(spreads, counts []float64) (typical float64, alike []bool) {
	var weighted []float64 // each spread, about once for every few entries
	for j, spread := range spreads {
		for k := 0.0; spread > 0 && k < min(counts[j], quantileSample); k += 4 {
			weighted = append(weighted, spread)
		}
	}
	typical = 1
	if weighted != nil {
		slices.Sort(weighted)
		typical = weighted[(len(weighted)-1)/2]
	}
	// Ratings and counts often tie, so equal values are weaker evidence than close ones.
	const tiedRatio = 0.02
	alike = make([]bool, len(spreads))
	bar := math.Log(float64(len(spreads))) + 2
	for j, spread := range spreads {
		ratio := spread / typical * spread / typical
		if spread == 0 {
			ratio = tiedRatio
		}
		alike[j] = counts[j] < 2 || (counts[j]-1)/2*(ratio-1-math.Log(ratio)) < bar
	}
	return typical, alike
}

// measure returns the columns' standard deviations (divisor m − 1 for m entries), or 0
// where rounding explains them.
func (c *columns) measure(t *Table) []float64 {
	reaches, sums, squares := make([]float64, t.d), make([]float64, t.d), make([]float64, t.d)
	for e, j := range t.cols {
		if distance := math.Abs(t.values[e] - c.medians[j]); distance > reaches[j] {
			reaches[j] = distance
		}
	}
	for e, j := range t.cols {
		share := (t.values[e] - c.medians[j]) / reaches[j] // so that squares stay in range
		sums[j] += share
		squares[j] += share * share
	}
	deviations := make([]float64, t.d)
	for j, count := range t.columnCounts() {
		if count > 1 && reaches[j] > rounding(c.medians[j]) {
			deviations[j] = reaches[j] * math.Sqrt(max(squares[j]-sums[j]*sums[j]/count, 0)/(count-1))
		}
	}
	return deviations
}

func (c *columns) findShifted(counts []float64) {
	var medians []float64
	for j, median := range c.medians {
		if c.alike[j] && counts[j] > 0 {
			medians = append(medians, median)
		}
	}
	if medians == nil {
		medians = slices.Clone(c.medians)
	}
	var spread float64
	c.typicalMedian, spread = medianAndSpread(medians)
	c.shifted = make([]bool, len(counts))
	for j, median := range c.medians {
		c.shifted[j] = counts[j] > 0 && math.Abs(median-c.typicalMedian) > farOut*max(spread, c.typicalUnit)
	}
}

// means returns the columns' means over some of the entries. The columns that share a unit,
// which is all if oneUnit is set, form a pool. Their means are shrunk towards the pool's,
// which an empty column also gets.
func (c *columns) means(t *Table, oneUnit bool) (means []float64, ofPool float64) {
	origins, units, pooled := slices.Clone(c.medians), slices.Clone(c.units), make([]bool, t.d)
	for j := range pooled {
		pooled[j] = (c.alike[j] || oneUnit) && !c.shifted[j] && !c.constant[j]
		if pooled[j] {
			origins[j], units[j] = c.typicalMedian, c.typicalUnit
		}
	}
	var pool variances
	sums, counts := make([]float64, t.d), t.columnCounts()
	for e, j := range t.cols {
		v := (t.values[e] - origins[j]) / units[j]
		sums[j] += v
		if pooled[j] {
			pool.squares += v * v
		}
	}
	for j, count := range counts {
		if pooled[j] {
			pool.add(sums[j], count)
		}
	}
	centre, shrinkage := pool.mean(), pool.shrinkage()
	for j, count := range counts {
		switch {
		case pooled[j] && count > 0:
			origins[j] += units[j] * (sums[j] + shrinkage*centre) / (count + shrinkage)
		case pooled[j]:
			origins[j] += units[j] * centre
		case count > 0:
			origins[j] += units[j] * sums[j] / count
		}
	}
	return origins, c.typicalMedian + c.typicalUnit*centre
}
