package synth

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
)

// PCAOptions describe N rows of D columns, with a signal in R directions.
type PCAOptions struct {
	// N is the number of rows.
	N int `default:"500"`
	// D is the number of columns.
	D int `default:"10"`
	// R is the number of directions that hold the signal. By default it is 2, or D if that is less.
	R int
	// Spectrum is p: the k-th principal direction has variance 1/kᵖ.
	Spectrum float64 `default:"1"`
	// Noise multiplies the standard deviations after the R-th. Zero gives data
	// of rank R, and 1 leaves no step in the spectrum.
	Noise float64 `default:"1"`
	// Clusters is the number of groups, which lie apart within the signal. Zero means 1.
	Clusters int `default:"1"`
	// Seed fixes the data.
	Seed uint64 `js:",zero"`
}

// PCA returns an N×D table of normal samples, in a random orientation.
func PCA(ctx context.Context, o PCAOptions) (Dataset, error) {
	o.R, o.Clusters = cmp.Or(o.R, min(2, o.D)), cmp.Or(o.Clusters, 1)
	if err := checkBounds(
		bound{"n", float64(o.N), 1, array.MaxLen}, bound{"d", float64(o.D), 1, 1 << 20}, bound{"r", float64(o.R), 1, float64(o.D)},
		bound{"spectrum", o.Spectrum, 0, 20}, bound{"noise", o.Noise, 0, 100}, bound{"clusters", float64(o.Clusters), 1, 100},
	); err != nil {
		return Dataset{}, err
	}
	d, rng := o.D, newRNG(o.Seed)
	set, err := newDataset(o.Clusters, o.N, d)
	if err != nil {
		return set, err
	}

	between := clusterShare(o.Clusters)
	deviations, centres := make([]float64, d), make([]float64, o.Clusters*o.R)
	for k := range d {
		if deviations[k] = math.Pow(float64(k+1), -o.Spectrum/2); k >= o.R {
			deviations[k] *= o.Noise
			continue
		}
		// Each pair of directions sees the clusters around a circle. K clusters
		// span only K − 1 directions without correlating them.
		if k < o.Clusters-1 {
			for c := range o.Clusters {
				angle := 2*math.Pi*float64(c*(k/2+1))/float64(o.Clusters) + math.Pi/4 + math.Pi/2*float64(k%2)
				centres[c*o.R+k] = deviations[k] * math.Sqrt(2*between) * math.Cos(angle)
			}
			deviations[k] *= math.Sqrt(1 - between)
		}
	}

	// Reflecting in a random subspace mixes the columns at a cost linear in d.
	width := min((d+1)/2, 8)
	mirror := dense.View(randomFrame(d, width, rng), d, width)
	perChunk := max(20_000/d, 1)
	along := make([]float64, perChunk*width)
	labels := set.Labels
	for rows := range slices.Chunk(set.Data, perChunk*d) {
		for row := range slices.Chunk(rows, d) {
			for k, deviation := range deviations {
				row[k] = deviation * rng.NormFloat64()
			}
			floats.Add(row[:o.R], centres[labels[0]*o.R:][:o.R])
			labels = labels[1:]
		}
		count := len(rows) / d
		dense.Mul(along, dense.View(rows, count, d), mirror)
		dense.AddMul(rows, -2, dense.View(along, count, width), mirror.T())
		if err := ctx.Err(); err != nil {
			return Dataset{}, err
		}
	}
	return set, nil
}
