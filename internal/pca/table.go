package pca

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// table is the caller's samples, seen centred and scaled. It never copies more
// than a chunk of them.
type table struct {
	data   []float64
	d      int
	shards *parallel.Shards

	// A row is seen as (row − mean)∘factor.
	mean, factor []float64
	// unit is a power of two that all columns are divided by, so that fourth
	// powers of the data stay in range. It is 1 for all but extreme data.
	unit float64
	// deviations is nil unless the columns are standardised.
	deviations []float64
	// constant lists the columns that could not be, which are seen as zero.
	constant []int
	// squares holds each column's mean square, as seen.
	squares []float64
}

func newTable(ctx context.Context, samples array.Array, options problem.PCAOptions, team *parallel.Team) (*table, error) {
	d := samples.Shape[1]
	shards := parallel.New(samples.Shape[0], Grain(d, options.Rank), team)
	t := &table{data: samples.Data, d: d, shards: shards, unit: 1, factor: make([]float64, d)}
	dense.Fill(t.factor, 1)
	if err := t.measure(ctx, !options.Uncentred); err != nil {
		return nil, err
	}
	if t.extreme(options.Scale) {
		if team != nil {
			all, err := team.GatherAtLeader(samples)
			if err != nil {
				return nil, err
			}
			return newTable(ctx, all, options, nil)
		}
		if err := t.rescale(samples, options); err != nil {
			return nil, err
		}
		if err := t.measure(ctx, !options.Uncentred); err != nil {
			return nil, err
		}
	}
	if !options.Scale {
		return t, nil
	}
	if err := t.dropRounding(ctx, samples); err != nil {
		return nil, err
	}
	return t, t.standardise()
}

// measure finds the columns' means and mean squares in one pass. Each shard
// works relative to its own first row, so a huge offset costs no digits and a
// constant column comes out exactly constant.
func (t *table) measure(ctx context.Context, centre bool) error {
	d := t.d
	rescaled := slices.ContainsFunc(t.factor, func(f float64) bool { return f != 1 })
	zeros := make([]float64, d)
	outputs, err := t.shards.Gather(ctx, 3*d, func(c parallel.Chunk, out []float64) {
		origin, rows := out[2*d:], t.data[c.Lo*d:c.Hi*d]
		if centre {
			copy(origin, t.data[c.First*d:])
		}
		if rescaled {
			scaled := make([]float64, len(rows))
			kernel.Centre(scaled, rows, origin, t.factor)
			rows, origin = scaled, zeros
		}
		kernel.AddMoments(out[:d], out[d:2*d], rows, origin)
	})
	if err != nil {
		return err
	}

	n := float64(t.shards.Samples())
	t.mean, t.squares = make([]float64, d), make([]float64, d)
	for j := range d {
		// Chan's update, with means measured from the table's first row.
		first, count, mean, spread := outputs[2*d+j], 0.0, 0.0, 0.0
		for shard := range len(outputs) / (3 * d) {
			out, size := outputs[shard*3*d:], float64(t.shards.Size(shard))
			spread += out[d+j]
			if centre {
				gap := (out[2*d+j]-first)*t.factor[j] + out[j]/size - mean
				spread += gap*gap*count*size/(count+size) - out[j]*out[j]/size
				count += size
				mean += gap * size / count
			}
		}
		t.mean[j] = first + mean/t.factor[j]
		// Rows are centred on the mean as it was rounded, so the squares must be too.
		rounded := (t.mean[j]-first)*t.factor[j] - mean
		t.squares[j] = max(spread, 0)/n + rounded*rounded
	}
	return nil
}

// extreme reports squares that are not finite or have left the safe range: all
// together, or any one if the columns are to be standardised.
func (t *table) extreme(eachColumn bool) bool {
	const safe = 1e120
	if total := floats.Sum(t.squares); !(total < safe && total > 1/safe) {
		return true
	}
	return eachColumn && slices.Min(t.squares) < 1/safe
}

// rescale picks factors that bring extreme data near 1.
func (t *table) rescale(samples array.Array, options problem.PCAOptions) error {
	if err := samples.CheckFinite("row"); err != nil {
		return err
	}
	origin, reach := make([]float64, t.d), make([]float64, t.d)
	if !options.Uncentred {
		copy(origin, t.data)
	}
	for i := range samples.Shape[0] {
		for j, v := range samples.Item(i) {
			reach[j] = max(reach[j], math.Abs(v-origin[j]))
		}
	}
	widest := slices.Max(reach)
	if widest > 1e300 || (widest > 1e150 && !options.Scale) {
		return fault.New(fault.TooLarge, "the values spread over %.3g, so their variance cannot be represented; divide them by a constant", widest)
	}
	if !options.Scale {
		t.unit = powerOfTwoNear(widest)
	}
	for j := range t.factor {
		if t.factor[j] = 1 / t.unit; options.Scale {
			t.factor[j] = 1 / powerOfTwoNear(reach[j])
		}
	}
	return nil
}

func powerOfTwoNear(x float64) float64 {
	_, exponent := math.Frexp(x)
	return math.Ldexp(1, max(exponent, -1000))
}

// standardise gives each column unit variance, except those that have none.
func (t *table) standardise() error {
	t.deviations = make([]float64, t.d)
	dense.Fill(t.deviations, 1)
	for j, square := range t.squares {
		if square == 0 {
			t.constant, t.factor[j] = append(t.constant, j), 0
			continue
		}
		t.deviations[j] = math.Sqrt(square*t.bessel()) / t.factor[j]
		t.squares[j], t.factor[j] = 1/t.bessel(), 1/t.deviations[j]
		if !dense.Finite(t.factor[j]) {
			return fault.New(fault.TooLarge,
				"column %d varies by only %.3g, too little to divide by; multiply it by a constant", j, t.deviations[j])
		}
	}
	return nil
}

// bessel turns a mean square into a variance with divisor n − 1.
func (t *table) bessel() float64 {
	n := float64(t.shards.Samples())
	return n / max(n-1, 1)
}

// read writes rows lo to hi, as seen, to dst.
func (t *table) read(dst []float64, lo, hi int) {
	kernel.Centre(dst[:(hi-lo)*t.d], t.data[lo*t.d:hi*t.d], t.mean, t.factor)
}
