package completion

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// StartSweeps is the usual value of [Problem.Sweeps].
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
		if count > 0 {
			fillUniform(basis.Row(j)[:r], rng)
		}
	}

	for range p.Sweeps {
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
	// Importing restores the digits that the Gram matrix lost.
	return p.space.grassmann.Import(p.space.basis(x), p.space.basis(x))
}

// fillUniform takes eight coarse numbers around zero from each draw, as a start needs no more.
func fillUniform(row []float64, rng *rand.Rand) {
	var bits uint64
	for c := range row {
		if c%8 == 0 {
			bits = rng.Uint64()
		}
		row[c], bits = float64(int8(bits))+0.5, bits>>8
	}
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
