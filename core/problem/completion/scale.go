package completion

import (
	"math"
	"slices"
)

// MixesUnits reports a column that varies so much more than the typical one that it
// would be fitted at the others' expense. It needs enough entries in each to tell.
func (t *Table) MixesUnits() bool {
	const fewest, ratio = 10, 20
	counts := make([]int, t.d)
	for _, j := range t.cols {
		counts[j]++
	}
	if slices.ContainsFunc(counts, func(count int) bool { return count > 0 && count < fewest }) {
		return false
	}
	deviations := slices.DeleteFunc(t.deviations(), func(v float64) bool { return !(v > 0) })
	slices.Sort(deviations)
	return len(deviations) > 1 && deviations[len(deviations)-1] > ratio*deviations[(len(deviations)-1)/2]
}

// Standardised divides each column by its standard deviation (divisor m − 1 for m
// entries), and returns those too. A column with none is divided by 1.
func (t *Table) Standardised() (*Table, []float64) {
	deviations := t.deviations()
	for j, v := range deviations {
		if !(v > 0) {
			deviations[j] = 1
		}
	}
	return t.over(deviations), deviations
}

func (t *Table) deviations() []float64 {
	counts, means, deviations := make([]float64, t.d), make([]float64, t.d), make([]float64, t.d)
	for e, j := range t.cols { // a running mean keeps a constant column exactly constant
		counts[j]++
		means[j] += (t.values[e] - means[j]) / counts[j]
	}
	for e, j := range t.cols {
		deviations[j] = math.Hypot(deviations[j], t.values[e]-means[j])
	}
	for j, count := range counts {
		deviations[j] /= math.Sqrt(max(count-1, 1))
	}
	return deviations
}

// over divides each column by its scale, if there are any.
func (t *Table) over(scale []float64) *Table {
	if scale == nil {
		return t
	}
	values := slices.Clone(t.values)
	for e, j := range t.cols {
		values[e] /= scale[j]
	}
	return t.with(values)
}
