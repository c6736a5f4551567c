package pca

import (
	"context"
	"math"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/parallel"
)

const (
	// arithmeticSteps is the range, in steps of a binary format, over which
	// rounding scatters a computed constant, such as the sum of a hundred shares.
	arithmeticSteps = 16
	// printedSteps is the same for printed numbers: a last digit up or down, and
	// a margin for the conversion to binary.
	printedSteps = 2.5
	// coarsestFlicker is the largest last digit, in steps of the binary format, that
	// arithmetic can tip. Numbers such as 10.1 and 10.2 were meant to differ.
	coarsestFlicker = 4 * arithmeticSteps
)

// rounding returns the gap between neighbouring numbers of the given size in the
// samples' format, and the range over which arithmetic can scatter a constant there.
func rounding(samples array.Array, size float64) (step, scatter float64) {
	binary, printed := array.Float64Precision*size, samples.Resolution
	if fraction, _ := math.Frexp(samples.Precision); fraction == 0.5 {
		binary = max(binary, samples.Precision*size)
	} else if samples.Precision > 0 {
		// The nudge keeps 9.99999 with 10.0000, and 1000 clear of the logarithm's error.
		decade := math.Floor(math.Log10(size * (1 + samples.Precision)))
		printed = max(printed, samples.Precision*math.Pow(10, decade))
	}
	if printed > coarsestFlicker*binary {
		return printed, arithmeticSteps * binary
	}
	return max(binary, printed), arithmeticSteps*binary + printedSteps*printed
}

// dropRounding zeroes the squares of the columns that vary by no more than
// rounding. It judges by a column's range, since one real outlier in many rows leaves
// the deviation small. Whole numbers that the format holds exactly are not rounded.
func (t *table) dropRounding(ctx context.Context, samples array.Array) error {
	var suspects []int
	for j, square := range t.squares {
		if _, scatter := rounding(samples, math.Abs(t.mean[j])); square > 0 && math.Sqrt(square)/t.factor[j] <= scatter {
			suspects = append(suspects, j)
		}
	}
	if suspects == nil {
		return nil
	}

	// For each suspect: its reach below and above the mean, and its largest fractional part.
	const figures = 3
	width := figures * len(suspects)
	outputs, err := t.shards.Gather(ctx, width, func(c parallel.Chunk, out []float64) {
		for i := c.Lo; i < c.Hi; i++ {
			for k, j := range suspects {
				v, o := t.data[i*t.d+j], out[figures*k:]
				o[0], o[1], o[2] = max(o[0], t.mean[j]-v), max(o[1], v-t.mean[j]), max(o[2], v-math.Floor(v))
			}
		}
	})
	if err != nil {
		return err
	}
	for i, v := range outputs {
		outputs[i%width] = max(outputs[i%width], v)
	}
	for k, j := range suspects {
		below, above, fraction := outputs[figures*k], outputs[figures*k+1], outputs[figures*k+2]
		step, scatter := rounding(samples, math.Abs(t.mean[j]))
		if exact := fraction == 0 && step <= 1+1e-9; !exact && below+above <= scatter {
			t.squares[j] = 0
		}
	}
	return nil
}
