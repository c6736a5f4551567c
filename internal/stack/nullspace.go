package stack

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
)

// pollEvery is about a millisecond of work on matrices' entries.
const pollEvery = 1 << 15

// sharedRange returns the range that is left without the directions which no
// matrix resolves, or nil if that is everything or nothing. The candidates are
// the last eigenvectors of the matrices' mean. skip, unless nil, leaves some out.
func (e *examiner) sharedRange(ctx context.Context, skip []bool) (*Range, error) {
	d := e.d
	mean, units, err := e.mean(ctx, skip)
	if err != nil {
		return nil, err
	}
	first := e.doubtful(mean)
	if err := ctx.Err(); err != nil || first == d {
		return nil, err
	}
	candidates := e.spectrum.Vectors[first*d:]
	e.probe.aim(candidates)
	found := make([]evidence, d-first)
	err = e.each(ctx, skip, func(_ int, m rounded, level float64) {
		floats.ScaleTo(e.units, level, units)
		e.probe.load(m, e.variances, e.units)
		reach := m.singlePrecisionReach()
		for k, r := range e.probe.read(false) {
			found[k].add(r, reach)
		}
	})
	if err != nil {
		return nil, err
	}

	var null []float64
	weakest := e.spectrum.Values[max(first-1, 0)]
	for k, isNull := range nullDirections(found, e.n) {
		if isNull {
			null = append(null, candidates[k*d:][:d]...)
		} else {
			weakest = e.spectrum.Values[first+k]
		}
	}
	if len(null) == 0 || len(null) == d*d {
		return nil, nil
	}
	r := newRange(null, units, e.typical)
	r.Tilt = 1 / math.Sqrt(max(weakest, 1))
	return r, nil
}

// each measures the matrices in turn. level is the size of a matrix's rounding
// in units of the typical deviations.
func (e *examiner) each(ctx context.Context, skip []bool, use func(i int, m rounded, level float64)) error {
	deviations, ratios := make([]float64, e.d), make([]float64, e.d)
	for j := range deviations {
		deviations[j] = math.Sqrt(e.reference(j))
	}
	for i := range e.n {
		if i%max(pollEvery/(e.d*e.d), 1) == 0 && ctx.Err() != nil {
			break
		}
		if skip == nil || !skip[i] {
			m := e.measure(i)
			use(i, m, floats.Norm(floats.DivTo(ratios, e.units, deviations), 2))
		}
	}
	return ctx.Err()
}

// mean averages the matrices so that each brings as much rounding as any other.
// It is in units of its own rounding, which it returns for a level of one.
func (e *examiner) mean(ctx context.Context, skip []bool) (mean, units []float64, err error) {
	d := e.d
	mean, units = make([]float64, d*d), make([]float64, d)
	carry, factors := make([]float64, d*d), make([]float64, d)
	count := 0.0
	err = e.each(ctx, skip, func(_ int, m rounded, level float64) {
		addCompensated(mean, carry, m.entries, 1/level)
		for j, unit := range e.units {
			units[j] += (unit / level) * (unit / level)
		}
		count++
	})
	for j, sum := range units {
		if count == 0 {
			sum = 1
		}
		units[j], factors[j] = math.Sqrt(sum/max(count, 1)), 1/math.Sqrt(sum)
	}
	scaleChannels(mean, mean, factors)
	return mean, units, err
}

// addCompensated is Kahan's sum += factor²·a. A plain sum of many matrices would
// round away the exact dependence among channels that is being looked for.
func addCompensated(sum, carry, a []float64, factor float64) {
	for k, v := range a {
		term := float64(factor*v*factor) - carry[k]
		next := sum[k] + term
		sum[k], carry[k] = next, next-sum[k]-term
	}
}

// singlePrecisionReach is the most of a unit diagonal that float32 arithmetic
// explains, or zero if the numbers are too fine to have come from it.
func (m rounded) singlePrecisionReach() float64 {
	if m.limits().spacing < array.Float32Precision/2 {
		return 0
	}
	return 8 * math.Sqrt(float64(m.d)) * array.Float32Precision
}

// evidence gathers all the matrices' readings in one direction.
type evidence struct {
	highest, lowest reading // each field's extreme, from zero
	// firm is set if not even float32 arithmetic explains some reading.
	firm    bool
	coupled bool
}

func (e *evidence) add(r reading, singlePrecisionReach float64) {
	e.highest = reading{score: max(e.highest.score, r.score), share: max(e.highest.share, r.share)}
	e.lowest = reading{score: min(e.lowest.score, r.score), share: min(e.lowest.share, r.share)}
	e.firm = e.firm || !(math.Abs(r.score) <= significant || math.Abs(r.share) <= singlePrecisionReach)
	e.coupled = e.coupled || r.coupled
}

// nullDirections says which directions none of n matrices resolves.
//
// Matrices that were computed in float32, and not just stored in it, are off by
// several spacings. Their digits do not show that, but negative variances do,
// and positive ones of a like size are then no better resolved.
func nullDirections(found []evidence, n int) []bool {
	scores := make([]float64, len(found))
	for k, e := range found {
		scores[k] = max(e.highest.score, -e.lowest.score)
	}
	limit, deficit := threshold(scores, n), 0.0
	for _, e := range found {
		if e.lowest.score < -limit && !e.firm {
			deficit = max(deficit, -e.lowest.share)
		}
	}
	null := make([]bool, len(found))
	for k, e := range found {
		scattered := !e.firm && e.highest.share <= significant*max(deficit, -e.lowest.share)
		null[k] = !e.coupled && (scores[k] <= limit || scattered)
	}
	return null
}
