package solver

import (
	"errors"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/spectral"
)

const (
	// directLimit is the largest d at which decomposing the whole covariance
	// beats iterating on it.
	directLimit = 128
	// tierSpan is the range of variances that one decomposition resolves to
	// well within the default tolerance.
	tierSpan = 1e-5
)

// block finds the leading eigenvectors of a covariance by block Lanczos with
// thick restarts. It multiplies by the covariance where that is cheap to form,
// and by the data otherwise.
//
// Rounding in a decomposition is relative to its largest variance. So the axes
// are found in tiers: those near the top are locked, and the search goes on at
// right angles to them, on the data, where their rounding no longer intrudes.
type block struct {
	*run
	operator   spectral.Problem
	d, rank    int
	covariance []float64 // nil when multiplying by the data
	krylov     *krylov
	fresh      []float64 // the directions to add at the next step

	// The axes so far, a row each, locked ones first; and C·axis − variance·axis.
	axes, misses []float64
	variances    []float64
	locked       int

	lowestResidual float64
	idleSteps      int
	here           *point
}

func newBlock(r *run) (stepper, error) {
	operator, ok := r.problem.(spectral.Problem)
	if !ok {
		return nil, fault.New(fault.BadOption, "the block solver is for PCA; use auto")
	}
	d, rank := r.space.Shape()
	b := &block{
		run: r, operator: operator, d: d, rank: rank, here: r.newPoint(),
		axes: r.vector(), misses: r.vector(), variances: make([]float64, rank),
		krylov: newKrylov(d, operator.BlockWidth(), r.rng), lowestResidual: math.Inf(1),
	}
	dense.Transpose(b.axes, r.start, d, rank)
	b.fresh = make([]float64, operator.BlockWidth()*d)
	copy(b.fresh, b.axes)
	for i := range b.fresh { // noise, lest a given start be a saddle
		b.fresh[i] += 0.01 * r.rng.NormFloat64() / math.Sqrt(float64(d))
	}
	if err := r.report(r.start, nil, nil); err != nil {
		return nil, err
	}
	var err error
	if b.covariance, err = operator.Covariance(r.ctx); b.covariance != nil {
		r.countPass()
	}
	return b, err
}

func (b *block) Step() error {
	if err := b.expand(); err != nil {
		return err
	}
	b.iteration++
	tierDone := b.extract()
	if err := b.publish(tierDone && b.locked == b.rank); err != nil {
		return err
	}
	if tierDone {
		b.covariance, b.lowestResidual = nil, math.Inf(1)
		b.krylov.lock(b.axes[:b.locked*b.d])
	}
	if err := b.afford(0); err != nil && (b.covariance == nil || errors.Is(err, stop(MaxSeconds))) {
		return err
	}
	return b.report(b.here.x, nil, b.here)
}

func (b *block) expand() error {
	if b.covariance != nil && b.d <= max(directLimit, 6*b.operator.BlockWidth()) {
		b.krylov.complete(b.covariance)
		return nil
	}
	return b.krylov.expand(b.fresh, func(dst, vectors []float64) error {
		if b.covariance != nil {
			dense.Mul(dst, dense.View(vectors, len(vectors)/b.d, b.d), dense.View(b.covariance, b.d, b.d))
			return nil
		}
		b.countPass()
		return b.operator.Multiply(b.ctx, dst, vectors)
	})
}

// extract takes the best axes from the basis, and chooses the next directions.
// It returns whether a tier is finished, and has then locked it.
func (b *block) extract() (tierDone bool) {
	d := b.d
	variances, axes, misses := b.krylov.ritz()
	copy(b.variances[b.locked:], variances)
	copy(b.axes[b.locked*d:], axes)
	copy(b.misses[b.locked*d:], misses)

	wanted, tier := b.rank-b.locked, 1
	for tier < wanted && variances[tier] >= tierSpan*variances[0] {
		tier++
	}
	// What a locked axis misses leaks into the weaker ones, so it must be exact.
	tolerance := b.Tolerance
	if tier < wanted {
		tolerance = 0
	}
	floor := 1000 * array.Float64Precision * math.Sqrt(b.variances[0]) * math.Sqrt(max(variances[0], 0))

	b.fresh = b.fresh[:0]
	residual, nearFloor := 0.0, true
	for j, variance := range variances {
		miss := misses[j*d : (j+1)*d]
		norm := floats.Norm(miss, 2)
		own := spectral.AxisResidual(norm, variance, b.variances[0])
		if j < tier {
			residual, nearFloor = max(residual, own), nearFloor && norm <= floor
		}
		if own > tolerance/10 {
			b.fresh = append(b.fresh, miss...)
		}
	}
	if b.idleSteps++; residual < 0.9*b.lowestResidual {
		b.idleSteps, b.lowestResidual = 0, residual
	}
	stuck := b.krylov.full() || (nearFloor && b.idleSteps >= 2) || b.idleSteps >= 200
	if negligible := b.locked > 0 && residual <= b.Tolerance && variances[0] <= 1e-24*b.variances[0]; negligible {
		tier = wanted
	} else if residual > tolerance && !stuck {
		return false
	}
	b.locked += tier
	b.fresh = append(b.fresh[:0], axes[tier*d:]...)
	return true
}

// publish turns the axes into an evaluated point. Their products with the
// covariance involved all the data, so no further pass is needed to check them.
func (b *block) publish(last bool) error {
	p, d, total := b.here, b.d, b.operator.TotalVariance()
	dense.Transpose(p.x, b.axes, b.rank, d)
	dense.Transpose(p.Gradient, b.misses, b.rank, d)
	floats.Scale(-2, p.Gradient)
	b.space.Project(p.Gradient, p.x, p.Gradient)
	p.Cost, p.norm = max(total-floats.Sum(b.variances), 0), floats.Norm(p.Gradient, 2)

	residual, miss := 0.0, make([]float64, len(p.Gradient))
	dense.Transpose(miss, p.Gradient, d, b.rank)
	for j, variance := range b.variances {
		residual = max(residual, spectral.AxisResidual(floats.Norm(miss[j*d:(j+1)*d], 2)/2, variance, b.variances[0]))
	}
	if last && p.Cost < spectral.CancellingShare*total && b.afford(0) == nil {
		if err := b.evaluate(p, b.pass); err != nil {
			return err
		}
	}
	b.operator.SetAxes(spectral.Axes{Variances: slices.Clone(b.variances), Directions: slices.Clone(b.axes)})
	b.record(p, false)
	b.best.set(p) // each subspace is at least as good as the last, whatever rounding says
	switch {
	case !last:
		return nil
	case residual <= b.Tolerance:
		return stop(Converged)
	default:
		return stop(Stalled)
	}
}
