// Package completion is low-rank matrix completion as a problem on the Grassmann
// manifold. Its time and memory follow the number of observed entries.
package completion

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/lowrank"
	"github.com/riemopt/riemopt/internal/parallel"
)

// negligible is a share of the data that counts for nothing. As a ridge, it gives
// a row with too few entries its smallest fit.
const negligible = 1e-10

// Problem is the subspace U that best explains the observed part Pᵢxᵢ of each row:
//
//	fᵢ(U, δ) = min over a of ‖Pᵢ(Ua + δ + c − xᵢ)‖² + ridge·wᵢ·(‖a‖² + ‖δ‖²)
//
// Here c holds the columns' shrunken means and δ corrects them. wᵢ grows as the
// root of the row's number of entries, and averages 1. As ‖a‖ = ‖Ua‖, the ridge
// pulls the whole fitted row towards c, unobserved entries included, and so it
// holds back rarely seen columns as well as short rows.
//
// A point is d×(r+1): see [Split]. The residual is the share of the cost that a
// preconditioned step is expected to remove.
type Problem struct {
	// Sweeps is the number of times that [Problem.Start] reads the entries.
	Sweeps int

	*baseline
	table  *Table
	space  *affine
	design *design
	shards *parallel.Shards
	// ridge includes the negligible one that is always there.
	ridge, leastRidge float64
	meanWeight        float64
	meanSquare        float64 // of a row's remainder

	last           detail
	lastPoint      []float64
	regressors     []*regressor
	sums, scaled   []float64 // scratch
	small, inverse []float64 // r×r scratch
	spectrum       dense.Spectrum
}

// detail is the by-product of an evaluation.
type detail struct {
	// moments is the weighted mean of aaᵀ, r×r.
	moments []float64
	// misfit is the mean of a row's squared residuals.
	misfit float64
}

// New sets up the problem with no ridge.
func New(ctx context.Context, t *Table, rank int, offsets Offsets) (*Problem, error) {
	if offsets != None && offsets != Columns && offsets != Both {
		return nil, fault.New(fault.BadOption, `offsets must be "auto", "none", "columns" or "both", not %q`, offsets)
	}
	if err := lowrank.CheckRank(rank, t.d); err != nil {
		return nil, err
	}
	if t.n > array.MaxLen/2/(rank+1) {
		return nil, fault.New(fault.TooLarge, "rank %d is past the limit of %d for %d rows; ask for a lower one", rank, array.MaxLen/2/t.n-1, t.n)
	}
	if t.Len() == 0 {
		return nil, fault.New(fault.NaN, "every value in the table is missing; at least one must be observed")
	}
	b, err := newBaseline(ctx, t, rank, offsets)
	if err != nil {
		return nil, err
	}
	n := float64(t.n)
	p := &Problem{
		Sweeps: StartSweeps, baseline: b, table: t, design: newDesign(t.d, rank, offsets == Both), shards: parallel.New(t.n, grain(t, rank), nil),
		space:      &affine{manifold.NewGrassmann(t.d, rank), t.d, rank, b.columns, b.unit, offsets == None},
		meanSquare: kernel.Dot(b.remainder.values, b.remainder.values) / n,
		small:      make([]float64, rank*rank), inverse: make([]float64, rank*rank),
	}
	p.regressors = newRegressors(p.shards.Workers(), p.design.k)
	for i := range t.n {
		p.meanWeight += rowWeight(t.starts[i+1]-t.starts[i]) / n
	}
	p.leastRidge = negligible * p.density()
	p.SetRidge(0)
	return p, nil
}

func (p *Problem) density() float64 {
	return float64(p.table.Len()) / float64(p.table.n) / float64(p.table.d)
}

// SetRidge changes the cost. The ridge has no units, and must not be negative.
func (p *Problem) SetRidge(ridge float64) {
	a := p.design
	p.ridge = ridge + p.leastRidge
	for j := range a.r {
		a.penalty[j*a.k+j] = p.ridge / p.meanWeight
	}
	if a.k > a.r { // the rows' offsets too go free as the ridge vanishes
		a.penalty[a.k*a.k-1] = (p.rowShrinkage*ridge/(ridge+p.density()) + negligible) / p.meanWeight
	}
}

// Manifold is Grassmann, with the columns' offsets as a last column.
func (p *Problem) Manifold() manifold.Manifold { return p.space }

// Samples returns the number of rows.
func (p *Problem) Samples() int { return p.table.n }

// Unit returns what the data is divided by, so that costs and gradients are in units of its square.
func (p *Problem) Unit() float64 { return p.unit }

// Through returns the point with a given d×r basis and the columns' shrunken means.
func (p *Problem) Through(basis []float64) ([]float64, error) {
	d, r := p.space.d, p.space.r
	if len(basis) != d*r {
		return nil, fault.New(fault.BadShape, "start must be %d×%d, but it has %d numbers", d, r, len(basis))
	}
	return Join(array.Of(basis, d, r), p.columns).Data, nil
}

// The sums of a pass are a matrix like the design, for Σ residual·coefficientsᵀ;
// a square of its stride, for the coefficients' moments; and the squared residuals.
func (p *Problem) sumsLen() int { return len(p.design.Data) + p.design.Stride*p.design.Stride + 1 }

// addRows adds a block of rows to the sums.
func (p *Problem) addRows(sums []float64, g *regressor, rows []int) {
	a := p.design
	pulls := kernel.Padded{Data: sums[:len(a.Data)], Stride: a.Stride}
	g.solve(a, p.seen, rows)
	for b, row := range g.block {
		residual := g.residual(a, b)
		sums[len(sums)-1] += kernel.Dot(residual, residual)
		pulls.AddOuter(residual, g.coefficients.Row(b), row.Index)
	}
	g.addMoments(sums[len(a.Data):])
}

// conclude turns the sums over count rows into their mean cost and gradient, and
// leaves their moments in p.small.
func (p *Problem) conclude(grad, x, sums []float64, count int) (cost, misfit float64) {
	a, m, share := p.design, p.space, 1/float64(count)
	moments := kernel.Padded{Data: sums[len(a.Data):], Stride: a.Stride}
	for j := range a.r {
		floats.ScaleTo(p.small[j*a.r:(j+1)*a.r], share/p.meanWeight, moments.Row(j)[:a.r])
	}
	misfit = share * sums[len(sums)-1]
	shiftRidge := p.ridge * share * moments.Row(a.k)[a.k] / p.meanWeight
	cost = misfit + shiftRidge*kernel.Dot(m.shift(x), m.shift(x))
	for j := range a.k {
		cost += share * a.penalty[j*a.k+j] * moments.Row(j)[j]
	}

	// Each a solves Uᵀ·residual = ridge·w·a, which gives the part along U without a product.
	unpack(p.scaled, sums, a.r, a.Stride, a.k)
	clear(grad)
	kernel.Axpy(-2*share, p.scaled, grad)
	dense.AddMul(grad, 2*p.ridge, dense.View(x, m.d, m.r), dense.View(p.small, m.r, m.r))
	kernel.Axpy(2*shiftRidge, m.shift(x), m.shift(grad))
	m.pin(grad)
	return cost, misfit
}

func (p *Problem) moveTo(x []float64) {
	p.design.set(x)
	p.scaled = dense.Resize(p.scaled, len(x))
}

// Gradient implements [problem.Problem].
func (p *Problem) Gradient(grad, x []float64, batch []int) float64 {
	p.moveTo(x)
	p.sums = dense.Resize(p.sums, p.sumsLen())
	clear(p.sums)
	for rows := range slices.Chunk(batch, blockRows) {
		p.addRows(p.sums, p.regressors[0], rows)
	}
	cost, _ := p.conclude(grad, x, p.sums, len(batch))
	return cost
}

// Evaluate implements [problem.Evaluator]. Its detail is for [Problem.Model].
func (p *Problem) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	p.moveTo(x)
	sums, err := p.shards.Sum(ctx, p.sumsLen(), func(c parallel.Chunk, out []float64) {
		eachBlock(c, func(rows []int) { p.addRows(out, p.regressors[c.Worker], rows) })
	})
	if err != nil {
		return err
	}
	var misfit float64
	e.Cost, misfit = p.conclude(e.Gradient, x, sums, p.table.n)
	p.last, p.lastPoint, e.Residual = detail{slices.Clone(p.small), misfit}, slices.Clone(x), 0
	if p.meanSquare > 0 {
		p.invertCurvature(p.scaled, e.Gradient)
		e.Residual = kernel.Dot(e.Gradient, p.scaled) / 2 / (e.Cost + negligible*p.meanSquare)
	}
	return nil
}

// Precondition implements [problem.Preconditioned]. A unit step then resembles one
// of alternating least squares.
func (p *Problem) Precondition(v, x []float64, _ *problem.Evaluation) {
	p.invertCurvature(p.scaled, v)
	p.space.Project(v, x, p.scaled)
}

// invertCurvature divides v by the Hessian that the cost would have if the
// coefficients stood still, and were alike in the rows that observe each column.
func (p *Problem) invertCurvature(dst, v []float64) {
	m := p.space
	found := p.last
	p.spectrum.Decompose(found.moments, m.r)
	// While much is unexplained, a weak direction's coefficients will not stay weak.
	damping := (1e-3*found.misfit/p.meanSquare + negligible*negligible) * max(p.spectrum.Values[0], negligible)
	p.spectrum.Apply(p.inverse, func(moment float64) float64 { return 1 / (max(moment, 0) + damping) })
	dense.Mul(dst, dense.View(v, m.d, m.r), dense.View(p.inverse, m.r, m.r))
	n := float64(p.table.n)
	for j, count := range p.columnCounts {
		factor := 0.5 / (max(count, 1)/n + p.ridge)
		row := dst[j*m.r : (j+1)*m.r]
		for c := range row {
			row[c] *= factor
		}
		dst[m.d*m.r+j] = factor * v[m.d*m.r+j]
	}
}

// Exact reports whether an evaluation's detail shows a fit with no error to speak of.
func (p *Problem) Exact() bool { return p.Unexplained() <= math.Sqrt(negligible)/100 }

// Unexplained returns the size of the residuals, relative to those of the offsets alone.
func (p *Problem) Unexplained() float64 {
	found := p.last
	return math.Sqrt(found.misfit / max(p.meanSquare, negligible))
}

// Drops returns the variance of each direction in an evaluation's detail over that of the next.
func (p *Problem) Drops() []float64 {
	found := p.last
	p.spectrum.Decompose(found.moments, p.design.r)
	variances := p.spectrum.Values
	drops := make([]float64, p.design.r-1)
	for k := range drops {
		drops[k] = variances[k] / max(variances[k+1], negligible*variances[0], negligible*negligible)
	}
	return drops
}

// Overdetermined reports more entries than unknowns, so that an exact fit is no accident.
func (p *Problem) Overdetermined() bool {
	a, d := p.design, 0
	for _, count := range p.columnCounts {
		d += min(int(count), 1)
	}
	unknowns := a.r * (d - a.k)
	if !p.space.pinned {
		unknowns += d - a.k
	}
	for i := range p.table.n {
		unknowns += min(p.table.starts[i+1]-p.table.starts[i], a.k)
	}
	return d > a.k && p.table.Len() > unknowns
}

// Coverage returns the share of a basis that a typical row observes, given a point
// as a matrix. A ridge of that size halves the row's coefficients.
func (p *Problem) Coverage(point []float64) float64 {
	r, sum := p.space.r, 0.0
	for j, count := range p.columnCounts {
		row := point[j*(r+1):][:r]
		sum += count * kernel.Dot(row, row)
	}
	return max(sum/float64(p.table.n*r), p.density())
}
