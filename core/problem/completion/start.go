package completion

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

// startSweeps is the usual number of passes for [leadingDirections].
const startSweeps = 5

// leadingDirections approaches the leading d×r subspace of a table with zeros in its gaps,
// by block power iteration. It is the solution for a very large ridge, but for a
// correction: gaps thin out a product of two columns more than a column's square.
// The result is orthonormal to a few digits.
func leadingDirections(ctx context.Context, t *Table, r, sweeps int, rng *rand.Rand) ([]float64, error) {
	excess := make([]float64, t.d)
	if err := t.eachRow(ctx, func(_ int, cols []int32, values []float64) {
		weight := 1 / rowWeight(len(cols))
		for e, j := range cols {
			excess[j] += weight * values[e] * values[e]
		}
	}); err != nil {
		return nil, err
	}
	basis, x := newDesign(t.d, r, false), make([]float64, t.d*(r+1))
	for j, count := range t.columnCounts() {
		excess[j] *= 1 - count/float64(t.n)
		if count > 0 {
			fillUniform(basis.Row(j)[:r], rng)
		}
	}

	shards := parallel.New(t.n, grain(t, r), nil)
	for range sweeps {
		product, err := shards.Sum(ctx, len(basis.Data), func(c parallel.Chunk, out []float64) {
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
			return nil, err
		}
		for j, v := range excess {
			kernel.Axpy(-v, basis.Row(j), product[j*basis.Stride:])
		}
		basis.span(product, x)
	}
	basis.unpack(x, basis.Data)
	return x[:t.d*r], nil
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

// span sets the basis to span the first r columns of rows, which has its stride, and
// pads it with zeros. x is scratch.
func (a *design) span(rows, x []float64) {
	d, r, stride := len(rows)/a.Stride, a.r, a.Stride
	square, gram := make([]float64, stride*stride), make([]float64, r*r)
	dense.Mul(square, dense.View(rows, d, stride).T(), dense.View(rows, d, stride))
	for c := range r {
		copy(gram[c*r:(c+1)*r], square[c*stride:])
	}
	var spectrum dense.Spectrum
	spectrum.Decompose(gram, r)
	values := spectrum.Values
	if !(values[r-1] > 1e-12*values[0]) { // reflections give a basis even where the columns are dependent
		a.unpack(x, rows)
		dense.Orthonormalise(x, d, r)
		clear(x[d*r:])
		a.set(x)
		return
	}
	clear(square)
	for c, value := range values {
		kernel.Axpy(1/math.Sqrt(value), spectrum.Vectors[c*r:(c+1)*r], square[c*stride:])
	}
	dense.Mul(a.Data, dense.View(rows, d, stride), dense.View(square, stride, stride).T())
}

// through returns the point with δ = 0 whose basis spans the columns of a d×r matrix.
func (p *subspace) through(directions []float64) []float64 {
	x, grassmann := make([]float64, p.space.Len()), p.space.Parts()[0].On
	if grassmann.Import(p.basis(x), directions) != nil { // as in span
		copy(x, directions)
		dense.Orthonormalise(x, p.d, p.r)
	}
	return x
}

// coldStart returns the point given by the table's leading directions.
func (p *subspace) coldStart(ctx context.Context, sweeps int, rng *rand.Rand) ([]float64, error) {
	directions, err := leadingDirections(ctx, p.remainder, p.r, sweeps, rng)
	if err != nil {
		return nil, err
	}
	return p.through(directions), nil
}

// warmStart returns the point nearest to a model that may have another rank or preparation.
// It drops the model's weakest directions, or adds the leading ones of its residuals.
func (p *subspace) warmStart(ctx context.Context, from *Model, rng *rand.Rand) ([]float64, error) {
	had := from.Basis.Shape[1]
	kept := min(had, p.r)
	directions := withColumns(from.strongest(kept), p.r)
	for j, count := range p.columnCounts {
		floats.Scale(min(count, 1)*from.scaleOf(j)/p.scaleOf(j), directions.Item(j))
	}
	if added := p.r - kept; added > 0 {
		leading, err := leadingDirections(ctx, p.residuals(from), added, startSweeps, rng)
		if err != nil {
			return nil, err
		}
		for j := range p.d {
			copy(directions.Item(j)[kept:], leading[j*added:])
		}
	}
	x := p.through(directions.Data)
	for j, count := range p.columnCounts {
		if count > 0 && p.offsets != None {
			p.shift(x)[j] = p.see(from.ColumnOffsets[j]*from.scaleOf(j), j)
		}
	}
	return x, nil
}

// see converts a value of column j from the data's units.
func (b *baseline) see(value float64, j int) float64 {
	return (value - b.centres[j]) / b.scaleOf(j) / b.unit
}

// residuals returns what a model leaves of the entries as they are seen.
func (b *baseline) residuals(m *Model) *Table {
	t, left := b.seen, make([]float64, b.seen.Len())
	for i := range t.n {
		for e := t.starts[i]; e < t.starts[i+1]; e++ {
			j := int(t.cols[e])
			left[e] = t.values[e] - b.see(m.at(i, j), j)
		}
	}
	return t.with(left)
}
