package core

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/stack"
)

// CovarianceOptions adjust [Covariances].
type CovarianceOptions struct {
	// Window is the number of time points in each covariance.
	Window int `js:",required" doc:"the number of time points in each covariance"`
	// Step is the number from one window's start to the next. Zero means Window.
	Step int `doc:"The time points from one window's start to the next. Default: window."`
	// Shrinkage, from 0 to 1, moves each matrix towards a diagonal one of its size.
	Shrinkage float64
	// Gaps lists, in order, the time points that follow a break in the recording. Windows begin afresh at each.
	Gaps []int `js:"-"`
}

// Covariances turns a time×channels recording into an n×d×d stack: the
// covariance of each whole window, about its own mean, with divisor Window − 1.
// The stack's Noise and Precision say what is left in it of the recording's rounding.
func Covariances(ctx context.Context, signal array.Array, options CovarianceOptions) (array.Array, error) {
	if err := checkRecording(signal, options); err != nil {
		return array.Array{}, err
	}
	starts, err := windowStarts(signal.Shape[0], signal.Shape[1], options)
	if err != nil {
		return array.Array{}, err
	}
	n, d, window := len(starts), signal.Shape[1], options.Window
	matrices, noise := array.Of(make([]float64, n*d*d), n, d, d), make([]float64, n*d)

	perMillisecond := max(2_000_000/window/(d*d+8*d), 1)
	shards := parallel.New(n, parallel.Grain{Shard: perMillisecond, Chunk: perMillisecond}, nil)
	estimators := make([]*estimator, shards.Workers())
	for worker := range estimators {
		estimators[worker] = newEstimator(d, window)
	}
	traces, err := shards.Sum(ctx, 1, func(c parallel.Chunk, out []float64) {
		e := estimators[c.Worker]
		for i := c.Lo; i < c.Hi; i++ {
			a, rows := matrices.Item(i), signal.Data[starts[i]*d:][:window*d]
			e.covariance(ctx, a, rows)
			for j := range d {
				out[0] += a[j*d+j] / float64(n*d)
			}
			e.rounding(noise[i*d:][:d], a, rows, signal)
			keepLastDigits(noise[i*d:][:d], a, signal, window)
		}
	})
	if err != nil {
		return array.Array{}, err
	}
	if !dense.Finite(traces[0]) {
		return array.Array{}, cmp.Or(signal.CheckFinite("time point"),
			error(fault.New(fault.TooLarge, "the recording's variance cannot be represented; divide it by a constant")))
	}
	if options.Shrinkage != 0 {
		return stack.Shrink(matrices, options.Shrinkage)
	}
	if typical, worst := noiseShares(matrices, noise); worst > array.Float64Precision {
		matrices.Noise = &array.Noise{Variances: noise, Window: window}
		// An error in each variance by itself cancels, over d channels, to 1/√d of it.
		// The factor allows for windows that are quieter than the typical one.
		matrices.Precision = 3 * typical * stack.NoiseExcess(d, window) * math.Sqrt(float64(d))
	}
	return matrices, nil
}

// windowStarts returns the first time point of each window that lies within one unbroken stretch.
func windowStarts(length, d int, options CovarianceOptions) ([]int, error) {
	window, step := options.Window, cmp.Or(options.Step, options.Window)
	bounds := slices.Concat([]int{0}, options.Gaps, []int{length})
	if !slices.IsSorted(bounds) {
		return nil, fault.New(fault.BadOption, "the gaps must be in order, and within the recording's %d time points", length)
	}
	n, longest := 0, 0
	for k, end := range bounds[1:] {
		n, longest = n+max(end-bounds[k]-window+step, 0)/step, max(longest, end-bounds[k])
	}
	if n == 0 {
		return nil, fault.New(fault.BadOption, "the window of %d time points is longer than any unbroken stretch; the longest has %d", window, longest)
	}
	if _, err := array.Len(n, d, d); err != nil || n > stack.MaxCount {
		return nil, fault.New(fault.TooLarge,
			"%d windows of %d channels pass the limit of %d matrices or %d numbers (1 GiB); use a longer step",
			n, d, stack.MaxCount, array.MaxLen)
	}
	starts := make([]int, 0, n)
	for k, end := range bounds[1:] {
		for start := bounds[k]; start <= end-window; start += step {
			starts = append(starts, start)
		}
	}
	return starts, nil
}

func checkRecording(signal array.Array, options CovarianceOptions) error {
	if err := signal.Check("the recording", 2, "time × channels, one time point a row"); err != nil {
		return err
	}
	length, d, window := signal.Shape[0], signal.Shape[1], options.Window
	singular := window <= d && options.Shrinkage == 0
	switch {
	case window < 2 || options.Step < 0:
		return fault.New(fault.BadOption, "window must be at least 2 and step at least 1, not %d and %d", window, cmp.Or(options.Step, window))
	case length < d && (window > length || d > stack.MaxDim || singular):
		return fault.New(fault.BadShape,
			"the recording has %d time points of %d channels, so it seems to be transposed; give one time point a row", length, d)
	case d > stack.MaxDim:
		return fault.New(fault.TooLarge, "the recording has %d channels, past the limit of %d; use fewer", d, stack.MaxDim)
	case window > length:
		return fault.New(fault.BadOption, "the window of %d time points is longer than the recording, which has %d", window, length)
	case singular:
		return fault.New(fault.Singular,
			"a window of %d time points gives singular matrices for %d channels; use at least %d, or set the shrinkage option", window, d, d+1)
	}
	return nil
}

// estimator is one worker's scratch space.
type estimator struct {
	mean, squares, ones []float64
	tops                []float64 // see decimalRounding
	inTop               []int
	block               []float64 // some centred rows: few enough to stay in the cache
}

func newEstimator(d, window int) *estimator {
	return &estimator{
		mean:    make([]float64, d),
		squares: make([]float64, d),
		tops:    make([]float64, d),
		inTop:   make([]int, d),
		ones:    slices.Repeat([]float64{1}, d),
		block:   make([]float64, d*min(window, 256)),
	}
}

// covariance writes that of rows to a, which must be zero.
func (e *estimator) covariance(ctx context.Context, a, rows []float64) {
	d := len(e.mean)
	count := float64(len(rows) / d)
	// Summing from the first row keeps a flat channel exactly flat.
	clear(e.mean)
	kernel.AddMoments(e.mean, e.squares, rows, rows[:d])
	for j := range d {
		e.mean[j] = rows[j] + e.mean[j]/count
	}
	for at := 0; at < len(rows) && (at == 0 || ctx.Err() == nil); at += len(e.block) {
		part := rows[at:min(at+len(e.block), len(rows))]
		kernel.Centre(e.block[:len(part)], part, e.mean, e.ones)
		kernel.AddGram(dense.General(a, d, d), dense.General(e.block[:len(part)], len(part)/d, d))
	}
	dense.MirrorLower(a, d)
	floats.Scale(1/(count-1), a)
}
