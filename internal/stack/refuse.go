package stack

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/riemopt/riemopt/core/fault"
)

func (e *examiner) refuse(ctx context.Context, verdicts []verdict, rank int, options Options) error {
	offenders := make([]int, len(verdicts))
	for k, v := range verdicts {
		offenders[k] = v.index
	}
	var remedies []string
	var enough float64
	if !options.unshrinkable {
		enough = e.sufficientShrinkage(ctx, offenders, options.Shrinkage)
	}
	if enough > 0 {
		remedies = append(remedies, fmt.Sprintf("set the shrinkage option to %g", enough))
	}
	if len(offenders) < e.n {
		remedies = append(remedies, "leave such matrices out")
	}

	first := verdicts[0]
	code, cause := fault.Singular, fmt.Sprintf("is singular: its rank is %d, not %d", first.rank, rank)
	if e.n > 1 {
		cause += ", and the matrices do not share its null space"
	}
	if first.indefinite {
		m := e.at(first.index)
		values := e.eigenvalues(m.entries, make([]float64, e.d))
		code = fault.NotPositiveDefinite
		cause = fmt.Sprintf("is not positive definite: it has the negative eigenvalue %.3g, against a largest of %.3g", values[e.d-1], values[0])
		if -values[e.d-1] < 1e-6*values[0] && m.precision == 0 {
			remedies = append(remedies, "if the numbers were once float32, pass them as that")
		}
	}
	cause += fault.Others(offenders)
	if channels := e.blameChannels(ctx, func(i int) string { return fmt.Sprint("matrix ", i) }); channels != "" && !first.indefinite {
		cause += "; " + channels
		remedies = append(remedies, leaveChannelsOut)
	} else if m := e.at(first.index); !first.indefinite && (m.decimal || m.resolution > 0) {
		remedies = append(remedies, "save the numbers with more digits if they were rounded")
	}
	if remedies == nil {
		remedies = []string{"add to the diagonal until every eigenvalue is positive"}
	}
	err := fault.At(code, offenders, "matrix %d %s; %s", first.index, cause, strings.Join(remedies, ", or "))
	err.Shrinkage = enough
	return cmp.Or(ctx.Err(), error(err))
}

const leaveChannelsOut = "leave such channels out"

// defect is a channel that duplicates another, up to a factor, or is flat if that is itself.
type defect struct{ channel, original int }

// blameChannels words the defects that some matrices have and others do not, or
// returns "". place names a matrix. The library puts names to "channel 3".
func (e *examiner) blameChannels(ctx context.Context, place func(i int) string) string {
	type tally struct{ first, count int }
	tallies := map[defect]tally{}
	_ = e.each(ctx, nil, func(i int, m rounded, _ float64) { // the caller reports a cancellation
		for _, found := range m.defects() {
			t := cmp.Or(tallies[found], tally{first: i})
			t.count++
			tallies[found] = t
		}
	})
	maps.DeleteFunc(tallies, func(_ defect, t tally) bool { return t.count == e.n })
	defects := slices.SortedFunc(maps.Keys(tallies), func(a, b defect) int {
		return cmp.Or(tallies[a].first-tallies[b].first, a.channel-b.channel)
	})

	const shown = 8
	var words []string
	for _, found := range defects[:min(len(defects), shown)] {
		what, t := "is flat", tallies[found]
		if found.original != found.channel {
			what = fmt.Sprint("duplicates channel ", found.original)
		}
		where := place(t.first)
		if t.count > 1 {
			where += fmt.Sprintf(" and %d more", t.count-1)
		}
		words = append(words, fmt.Sprintf("channel %d %s in %s", found.channel, what, where))
	}
	if len(defects) > shown {
		words = append(words, "…")
	}
	return strings.Join(words, ", ")
}

func (m rounded) defects() []defect {
	var found []defect
	// doubt is the share of a channel's variance that rounding explains.
	doubt, deviations := make([]float64, m.d), make([]float64, m.d)
	for j := range m.d {
		variance := m.variance(j)
		absolute := m.Spacing(variance) / 2
		if m.noise != nil {
			absolute = m.noise[j] * NoiseExcess(1, m.window)
		}
		if math.Abs(variance) <= absolute {
			found = append(found, defect{j, j})
			continue
		}
		doubt[j], deviations[j] = absolute/variance+Arithmetic(m.d), math.Sqrt(variance)
		for k := range j {
			correlation := m.entries[j*m.d+k] / deviations[j] / deviations[k]
			if math.Abs(1-math.Abs(correlation)) <= doubt[j]+doubt[k] {
				found = append(found, defect{j, k})
				break
			}
		}
	}
	if len(found) == m.d { // a zero matrix is no channel's fault
		return nil
	}
	return found
}

// sufficientShrinkage returns a round amount that lifts the offenders'
// eigenvalues clear of zero, given the amount already applied; or 0 if none does.
func (e *examiner) sufficientShrinkage(ctx context.Context, offenders []int, applied float64) float64 {
	const clearance = 0.005 // of a matrix's mean eigenvalue
	// Shrinkage also lifts any null space that the offenders share with the rest,
	// in which rounding may have left those a little below zero.
	if e.sources[0].format != (Format{}) {
		offenders = make([]int, e.n)
		for i := range offenders {
			offenders[i] = i
		}
	}
	needed := 0.0
	for _, i := range offenders {
		if ctx.Err() != nil {
			return 0
		}
		a := e.at(i).entries
		least := min(e.eigenvalues(a, e.typical)[e.d-1]/sizeIn(a, e.typical), 0)
		needed = max(needed, (clearance-least)/(1-least))
	}
	if !(needed < 1) { // a zero matrix gives NaN
		return 0
	}
	return math.Ceil(100*(applied+needed*(1-applied))) / 100
}

// eigenvalues returns those of a, descending, with each channel divided by the
// root of its variance if it has one. They are valid until the next call.
func (e *examiner) eigenvalues(a, variances []float64) []float64 {
	factors, scaled := make([]float64, e.d), make([]float64, len(a))
	for j, variance := range variances {
		factors[j] = 1 / math.Sqrt(cmp.Or(variance, 1))
	}
	scaleChannels(scaled, a, factors)
	e.spectrum.Decompose(scaled, e.d)
	return e.spectrum.Values
}
