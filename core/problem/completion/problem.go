package completion

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

const (
	// leastRidge, times the share of entries that are known, is always there. It gives
	// a row with too few entries its smallest fit.
	leastRidge = 1e-14
	// negligible is a share of the data's mean square that counts for nothing.
	negligible = 1e-12
	// ridgeWeight is how much of the ridge's part of the cost counts in the residual. With
	// little noise that part is nearly all, and would hide what a step does to the fit.
	ridgeWeight = 0.01
	// While much is unexplained, a weak direction's coefficients will not stay weak, so the moments
	// are raised by a multiple of the unexplained share. Single rows bend the cost far more
	// sharply along that direction than their mean does, so steps on batches need a larger one.
	passDamping, batchDamping = 1e-3, 0.3
	// softest bounds how far the preconditioner believes a curvature to fall below the usual one.
	softest = 1e-3
)

// subspace is the problem of finding the U that best explains the known part Pᵢxᵢ of each row:
//
//	fᵢ(U, δ) = min over a of ‖Pᵢ(Ua + δ + c − xᵢ)‖² + ridge·wᵢ·(‖a‖² + ‖δ‖²)
//
// Here c holds the columns' shrunken means. δ corrects them, as offsets that were fixed
// beforehand would keep their sampling error. wᵢ grows as the root of the row's number of
// entries, and averages 1. As ‖a‖ = ‖Ua‖, the ridge pulls the whole fitted row towards c,
// gaps included, and so it holds back rarely seen columns as well as short rows.
//
// A point is U followed by δ. The residual is what a preconditioned step is
// expected to take off the cost, as a share of the squared errors.
type subspace struct {
	*baseline
	d, r   int
	space  manifold.Product
	design *design
	shards *parallel.Shards
	// ridge includes the least one.
	ridge, leastRidge float64
	meanWeight        float64
	meanSquare        float64 // of a row's remainder

	// What the last full pass found at the point evaluated: the weighted mean of aaᵀ,
	// the mean of a row's squared residuals, and each row's cost.
	evaluated, moments []float64
	misfit             float64
	rowCosts           []float64
	// batched is whether the solver has asked for a batch's gradient.
	batched bool

	regressors     []*regressor
	sums, scaled   []float64 // scratch
	small, inverse []float64 // r×r scratch
	spectrum       dense.Spectrum
}

func newSubspace(b *baseline, rank int, ridge float64) *subspace {
	t, n := b.seen, float64(b.seen.n)
	p := &subspace{
		baseline: b, d: t.d, r: rank,
		space: manifold.NewProduct(
			manifold.Part{Name: "basis", On: manifold.NewGrassmann(t.d, rank)},
			manifold.Part{Name: "shift", On: manifold.NewEuclidean(t.d)},
		),
		design: newDesign(t.d, rank, b.offsets == Both), shards: parallel.New(t.n, grain(t, rank), nil),
		meanSquare: kernel.Dot(b.remainder.values, b.remainder.values) / n,
		rowCosts:   make([]float64, t.n), scaled: make([]float64, t.d*(rank+1)),
		small: make([]float64, rank*rank), inverse: make([]float64, rank*rank),
	}
	p.regressors = newRegressors(p.shards.Workers(), p.design.k)
	for i := range t.n {
		p.meanWeight += rowWeight(t.starts[i+1]-t.starts[i]) / n
	}
	p.leastRidge = leastRidge * b.density()
	p.setRidge(ridge)
	return p
}

func (p *subspace) setRidge(ridge float64) {
	a := p.design
	p.ridge, p.evaluated = ridge+p.leastRidge, p.evaluated[:0]
	for j := range a.r {
		a.penalty[j*a.k+j] = p.ridge / p.meanWeight
	}
	if a.k > a.r { // the rows' offsets too go free as the ridge vanishes
		a.penalty[a.k*a.k-1] = (p.rowShrinkage*ridge/(ridge+p.density()) + leastRidge) / p.meanWeight
	}
}

func (p *subspace) Manifold() manifold.Manifold { return p.space }

func (p *subspace) Samples() int { return p.seen.n }

func (p *subspace) basis(x []float64) []float64 { return x[:p.d*p.r] }
func (p *subspace) shift(x []float64) []float64 { return x[p.d*p.r:] }

// The sums of a pass are a matrix like the design, for Σ residual·coefficientsᵀ;
// a square of its stride, for the coefficients' moments; and the squared residuals.
func (p *subspace) sumsLen() int { return len(p.design.Data) + p.design.Stride*p.design.Stride + 1 }

// addRows adds a block of rows to the sums. It notes their costs if there is a list for them.
func (p *subspace) addRows(sums, costs []float64, g *regressor, rows []int) {
	a := p.design
	pulls := kernel.Padded{Data: sums[:len(a.Data)], Stride: a.Stride}
	g.solve(a, p.seen, rows)
	for b, row := range g.block {
		residual, coefficients := g.residual(a, b), g.coefficients.Row(b)
		cost := kernel.Dot(residual, residual)
		sums[len(sums)-1] += cost
		pulls.AddOuter(residual, coefficients, row.Index)
		if costs == nil {
			continue
		}
		for c, v := range coefficients[:a.k] {
			cost += row.Weight * a.penalty[c*a.k+c] * v * v
		}
		costs[rows[b]] = cost
	}
	g.addMoments(sums[len(a.Data):])
}

// conclude turns the sums over count rows into their mean cost and gradient, and
// leaves their moments in p.small.
func (p *subspace) conclude(grad, x, sums []float64, count int) (cost, misfit float64) {
	a, share := p.design, 1/float64(count)
	moments := kernel.Padded{Data: sums[len(a.Data):], Stride: a.Stride}
	for j := range a.r {
		floats.ScaleTo(p.small[j*a.r:(j+1)*a.r], share/p.meanWeight, moments.Row(j)[:a.r])
	}
	misfit = share * sums[len(sums)-1]
	shiftRidge := p.ridge * share * moments.Row(a.k)[a.k] / p.meanWeight
	if p.offsets == None {
		shiftRidge = 0
	}
	cost = misfit + shiftRidge*kernel.Dot(p.shift(x), p.shift(x))
	for j := range a.k {
		cost += share * a.penalty[j*a.k+j] * moments.Row(j)[j]
	}

	// Each a solves Uᵀ·residual = ridge·w·a, which gives the part along U without a product.
	a.unpack(p.scaled, sums)
	clear(grad)
	kernel.Axpy(-2*share, p.scaled, grad)
	dense.AddMul(grad, 2*p.ridge, dense.View(x, p.d, p.r), dense.View(p.small, p.r, p.r))
	kernel.Axpy(2*shiftRidge, p.shift(x), p.shift(grad))
	if p.offsets == None {
		clear(p.shift(grad))
	}
	return cost, misfit
}

// Gradient implements [problem.Problem].
func (p *subspace) Gradient(grad, x []float64, batch []int) float64 {
	if !p.batched && len(p.spectrum.Values) > 0 {
		p.invertMoments(batchDamping)
	}
	p.batched = true
	p.moveTo(x)
	p.sums = dense.Resize(p.sums, p.sumsLen())
	clear(p.sums)
	for rows := range slices.Chunk(batch, blockRows) {
		p.addRows(p.sums, nil, p.regressors[0], rows)
	}
	cost, _ := p.conclude(grad, x, p.sums, len(batch))
	return cost
}

// moveTo ignores δ where there are no offsets, which makes the cost flat along it.
func (p *subspace) moveTo(x []float64) {
	copy(p.scaled, x)
	if p.offsets == None {
		clear(p.shift(p.scaled))
	}
	p.design.set(p.scaled)
}

// Evaluate implements [problem.Evaluator].
func (p *subspace) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	p.moveTo(x)
	sums, err := p.shards.Sum(ctx, p.sumsLen(), func(c parallel.Chunk, out []float64) {
		eachBlock(c, func(rows []int) { p.addRows(out, p.rowCosts, p.regressors[c.Worker], rows) })
	})
	if err != nil {
		return err
	}
	e.Cost, p.misfit = p.conclude(e.Gradient, x, sums, p.seen.n)
	p.evaluated, p.moments = append(p.evaluated[:0], x...), append(p.moments[:0], p.small...)
	e.Residual = 0
	if p.meanSquare > 0 {
		p.spectrum.Decompose(p.moments, p.r)
		p.invertMoments(passDamping)
		p.invertCurvature(p.scaled, e.Gradient)
		e.Residual = kernel.Dot(e.Gradient, p.scaled) / 2 / (p.misfit + ridgeWeight*(e.Cost-p.misfit) + negligible*p.meanSquare)
		if p.batched {
			p.invertMoments(batchDamping)
		}
	}
	return nil
}

// Precondition implements [problem.Preconditioned]. A unit step then resembles one
// of alternating least squares.
func (p *subspace) Precondition(v, x []float64, _ *problem.Evaluation) {
	p.invertCurvature(p.scaled, v)
	if p.offsets != None && p.meanSquare > 0 {
		p.addSoftDirections(p.scaled, v, x)
	}
	p.space.Project(v, x, p.scaled)
}

// addSoftDirections lengthens the step along the moves that each row can undo by refitting,
// so that only the ridge resists them. It holds back while much is unexplained.
func (p *subspace) addSoftDirections(dst, v, x []float64) {
	soft := p.ridge + p.density()*max(p.misfit/p.meanSquare, softest)
	// The coefficients undo a move of δ within the span of U.
	basis, along := dense.View(x, p.d, p.r), p.small[:p.r]
	dense.Mul(along, basis.T(), dense.View(p.shift(v), p.d, 1))
	dense.AddMul(p.shift(dst), 0.25/soft, basis, dense.View(along, p.r, 1))
	if p.offsets != Both {
		return
	}
	// The rows' offsets undo a move that is the same in every column.
	a := p.design
	factor := 0.25 / (float64(p.d)*soft + a.penalty[a.k*a.k-1]*p.meanWeight)
	floats.AddConst(factor*floats.Sum(p.shift(v)), p.shift(dst))
	clear(along)
	for j := range p.d {
		kernel.Axpy(factor, v[j*p.r:(j+1)*p.r], along)
	}
	for c := range p.r {
		move := kernel.Dot(p.inverse[c*p.r:(c+1)*p.r], along)
		for j := range p.d {
			dst[j*p.r+c] += move
		}
	}
}

// invertMoments inverts the coefficients' moments, which have been decomposed.
func (p *subspace) invertMoments(weight float64) {
	damping := (weight*p.misfit/p.meanSquare + 1e-20) * max(p.spectrum.Values[0], negligible)
	p.spectrum.Apply(p.inverse, func(moment float64) float64 { return 1 / (max(moment, 0) + damping) })
}

// invertCurvature divides v by the Hessian that the cost would have if the coefficients
// stood as at the last full pass, and were alike in the rows that observe each column.
func (p *subspace) invertCurvature(dst, v []float64) {
	dense.Mul(dst, dense.View(v, p.d, p.r), dense.View(p.inverse, p.r, p.r))
	n := float64(p.seen.n)
	for j, count := range p.columnCounts {
		factor := 0.5 / (max(count, 1)/n + p.ridge)
		row := dst[j*p.r : (j+1)*p.r]
		for c := range row {
			row[c] *= factor
		}
		dst[p.d*p.r+j] = factor * v[p.d*p.r+j]
	}
}
