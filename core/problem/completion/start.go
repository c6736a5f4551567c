package completion

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/internal/dense"
	"github.com/riemopt/riemopt/core/internal/kernel"
	"github.com/riemopt/riemopt/core/parallel"
)

// StartSweeps is the number of times that [Problem.Start] reads the entries.
const StartSweeps = 5

// Start approaches the leading subspace of the table with zeros in its gaps, by
// block power iteration. It is the solution for a very large ridge, but for a
// correction: gaps thin out a product of two columns more than a column's square.
func (p *Problem) Start(ctx context.Context, x []float64, rng *rand.Rand) error {
	t, r := p.remainder, p.space.r
	excess := make([]float64, t.d)
	if err := t.eachRow(ctx, func(_ int, cols []int32, values []float64) {
		weight := 1 / rowWeight(len(cols))
		for e, j := range cols {
			excess[j] += weight * values[e] * values[e]
		}
	}); err != nil {
		return err
	}
	basis := newPadded(t.d, r)
	for j, count := range p.columnCounts {
		excess[j] *= 1 - count/float64(t.n)
		for c := 0; c < r && count > 0; c++ {
			basis.Row(j)[c] = rng.Float64() - 0.5
		}
	}

	for range StartSweeps {
		product, err := p.shards.Sum(ctx, len(basis.Data), func(c parallel.Chunk, out []float64) {
			pulls, scores := kernel.Padded{Data: out, Stride: basis.Stride}, make([]float64, basis.Stride)
			for i := c.Lo; i < c.Hi; i++ {
				cols, values := t.row(i)
				basis.Sum(scores, values, cols, r)
				weight := 1 / rowWeight(len(cols))
				for k := range scores {
					scores[k] *= weight
				}
				pulls.AddOuter(values, scores, cols)
			}
		})
		if err != nil {
			return err
		}
		for j, v := range excess {
			kernel.Axpy(-v, basis.Row(j), product[j*basis.Stride:])
		}
		p.orthonormalise(basis, product, x)
	}
	unpack(x, basis.Data, r, basis.Stride, r)
	// Retracting by nothing restores the digits that the Gram matrix lost.
	p.scaled = append(p.scaled[:0], x...)
	p.space.Retract(x, p.scaled, make([]float64, len(x)))
	return nil
}

// orthonormalise sets basis to span the first r columns of a, which has its
// stride, and pads it with zeros. x is scratch.
func (p *Problem) orthonormalise(basis kernel.Padded, a, x []float64) {
	d, r, stride := p.space.d, p.space.r, basis.Stride
	square := make([]float64, stride*stride)
	dense.Mul(square, dense.View(a, d, stride).T(), dense.View(a, d, stride))
	for c := range r {
		copy(p.small[c*r:(c+1)*r], square[c*stride:])
	}
	p.spectrum.Decompose(p.small, r)
	values := p.spectrum.Values
	if !(values[r-1] > 1e-12*values[0]) { // reflections give a basis even where the columns are dependent
		unpack(x, a, r, stride, r)
		dense.Orthonormalise(x, d, r)
		clear(p.space.shift(x))
		pack(basis.Data, x, r, stride, r)
		return
	}
	clear(square)
	for c, value := range values {
		kernel.Axpy(1/math.Sqrt(value), p.spectrum.Vectors[c*r:(c+1)*r], square[c*stride:])
	}
	dense.Mul(basis.Data, dense.View(a, d, stride), dense.View(square, stride, stride).T())
}
