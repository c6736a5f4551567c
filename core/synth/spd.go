package synth

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/stack"
)

// SPDOptions describe N matrices of size D, scattered about a centre.
type SPDOptions struct {
	// N is the number of matrices.
	N int `default:"500"`
	// D is their size.
	D int `default:"3"`
	// Condition is the centre's condition number. Zero means 1.
	Condition float64 `default:"10"`
	// Spread is the root mean square of the logarithms of a sample's
	// eigenvalues relative to the centre, up to 6. Zero makes all samples equal.
	Spread float64 `default:"1"`
	// Clusters is the number of groups. Zero means 1.
	Clusters int `default:"1"`
	// Seed fixes the data.
	Seed uint64 `js:",zero"`
}

// SPD returns an N×D×D stack: normal tangent vectors at the centre, mapped by Exp.
func SPD(ctx context.Context, o SPDOptions) (Dataset, error) {
	o.Condition, o.Clusters = cmp.Or(o.Condition, 1), cmp.Or(o.Clusters, 1)
	if err := checkBounds(
		bound{"n", float64(o.N), 1, stack.MaxCount}, bound{"d", float64(o.D), 1, stack.MaxDim},
		bound{"condition", o.Condition, 1, 1e14}, bound{"spread", o.Spread, 0, 6}, bound{"clusters", float64(o.Clusters), 1, 100},
	); err != nil {
		return Dataset{}, err
	}
	d, rng, spd := o.D, newRNG(o.Seed), manifold.NewSPD(o.D)
	set, err := newDataset(o.Clusters, o.N, d, d)
	if err != nil {
		return set, err
	}

	// Any square root of the centre serves Exp and Export as well as Cholesky's.
	centre := randomFrame(d, d, rng)
	for i := range centre {
		position := 0.5 - float64(i%d)/float64(max(d-1, 1))
		centre[i] *= math.Pow(o.Condition, position*float64(min(d-1, 1))/2)
	}
	unit := o.Spread * math.Sqrt(2/float64(d+1)) // a standard tangent's mean square eigenvalue is (d+1)/2
	between := clusterShare(o.Clusters)
	offsets := make([][]float64, o.Clusters)
	for c := range offsets {
		offsets[c] = make([]float64, d*d)
		manifold.RandomTangent(spd, offsets[c], centre, rng)
	}

	v, sample := make([]float64, d*d), make([]float64, d*d)
	for i, label := range set.Labels {
		manifold.RandomTangent(spd, v, centre, rng)
		floats.Scale(unit*math.Sqrt(1-between), v)
		kernel.Axpy(unit*math.Sqrt(between), offsets[label], v)
		spd.Exp(sample, centre, v)
		spd.Export(set.Item(i), sample)
		if err := ctx.Err(); err != nil {
			return Dataset{}, err
		}
	}
	return set, nil
}
