package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/pca"
)

// size is that of a PCA problem, or of a centroid if r is 0.
type size struct{ n, d, r int }

var sizes = []size{{5000, 10, 0}, {10000, 10, 0}, {10000, 100, 10}, {10000, 200, 10}, {50000, 200, 10}}

func (s size) String() string {
	if s.r == 0 {
		return fmt.Sprintf("Centroid (%d, %d)", s.n, s.d)
	}
	return fmt.Sprintf("PCA (%d, %d, %d)", s.n, s.d, s.r)
}

type experiment struct {
	size
	problem problem.Problem
	start   []float64 // nil for a random one
	optimum float64   // from gonum alone
}

func newExperiment(ctx context.Context, s size) (*experiment, error) {
	if s.r == 0 {
		matrices := illConditioned(s.n, s.d)
		mean := make([]float64, s.d*s.d)
		for i := range s.n {
			floats.AddScaled(mean, 1/float64(s.n), matrices.Item(i))
		}
		p, err := centroid.New(ctx, matrices, problem.CentroidOptions{}, nil)
		return &experiment{s, p, mean, centroidOptimum(matrices, mean)}, err
	}
	set, err := synth.PCA(ctx, synth.PCAOptions{N: s.n, D: s.d, R: s.r, Spectrum: 1, Noise: 1})
	if err != nil {
		return nil, err
	}
	p, err := pca.New(ctx, set.Array, problem.PCAOptions{Rank: s.r}, nil)
	return &experiment{s, p, nil, pcaOptimum(set.Array, s.r)}, err
}

// illConditioned is like the authors' data: in a random orientation, three
// eigenvalues between ½ and 1, and the rest 1e5 times smaller.
func illConditioned(n, d int) array.Array {
	rng := rand.New(rand.NewPCG(uint64(n), 0))
	matrices := array.Of(make([]float64, n*d*d), n, d, d)
	for i := range n {
		var qr mat.QR
		var root mat.Dense
		qr.Factorize(fixture.Matrix(fixture.Normal(rng, d, d)))
		qr.QTo(&root)
		for j := range d {
			value := (1 + rng.Float64()) / 2
			if j >= 3 {
				value *= 1e-5
			}
			for k := range d {
				root.Set(k, j, root.At(k, j)*math.Sqrt(value))
			}
		}
		mat.NewDense(d, d, matrices.Item(i)).Mul(&root, root.T())
	}
	return matrices
}

// centroidOptimum runs the damped Karcher fixed-point iteration.
func centroidOptimum(matrices array.Array, start []float64) (cost float64) {
	n, d := matrices.Shape[0], matrices.Shape[1]
	x := slices.Clone(start)
	for {
		mean, squares := mat.NewDense(d, d, nil), make([]float64, n)
		for i := range n {
			log := fixture.WhitenedLog(x, matrices.Item(i))
			mean.Add(mean, log)
			squares[i] = math.Pow(mat.Norm(log, 2), 2)
		}
		mean.Scale(1/float64(n), mean)
		if !(mat.Norm(mean, 2) > 1e-7) { // leaves a gap below 1e-14
			return floats.SumCompensated(squares) / float64(n)
		}
		var factor mat.Cholesky
		var l mat.TriDense
		var step mat.Dense
		factor.Factorize(mat.NewSymDense(d, x))
		factor.LTo(&l)
		// The determinant takes its whole step, and the shape, which curves more, a part.
		shift := 0.7 * mat.Trace(mean) / float64(d)
		mean.Scale(0.3, mean)
		for j := range d {
			mean.Set(j, j, mean.At(j, j)+shift)
		}
		step.Exp(mean)
		mat.NewDense(d, d, x).Product(&l, &step, l.T())
	}
}

// pcaOptimum sums the trailing eigenvalues of the covariance.
func pcaOptimum(samples array.Array, r int) float64 {
	n, d := float64(samples.Shape[0]), samples.Shape[1]
	var covariance mat.SymDense
	var eigen mat.EigenSym
	stat.CovarianceMatrix(&covariance, fixture.Matrix(samples), nil)
	eigen.Factorize(&covariance, false)
	return floats.Sum(eigen.Values(nil)[:d-r]) * (n - 1) / n
}
