package completion

import (
	"math"
	"slices"
)

// Standardised divides each column by its standard deviation (divisor m − 1 for m
// entries), and returns those too. A column with none is divided by 1.
func (t *Table) Standardised() (*Table, []float64) {
	counts, means, deviations := make([]float64, t.d), make([]float64, t.d), make([]float64, t.d)
	for e, j := range t.cols { // a running mean keeps a constant column exactly constant
		counts[j]++
		means[j] += (t.values[e] - means[j]) / counts[j]
	}
	for e, j := range t.cols {
		deviations[j] = math.Hypot(deviations[j], t.values[e]-means[j])
	}
	for j, count := range counts {
		if deviations[j] /= math.Sqrt(count - 1); !(deviations[j] > 0) {
			deviations[j] = 1
		}
	}
	return t.over(deviations), deviations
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
