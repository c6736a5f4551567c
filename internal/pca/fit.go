// Package pca finds principal components, and projects tables on them.
package pca

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/lowrank"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/preflight"
	"github.com/riemopt/riemopt/internal/spectral"
)

// Fit solves the problem that [New] makes, and describes the solution in the data's own units.
func Fit(
	ctx context.Context, samples array.Array, options problem.PCAOptions, settings solver.Settings, team *parallel.Team,
) (*solver.Result, problem.Summary, error) {
	if err := cmp.Or(checkContext(ctx), preflight.Check(settings)); err != nil {
		return nil, problem.Summary{}, err
	}
	p, err := New(ctx, samples, options, team)
	if err != nil {
		return nil, problem.Summary{}, err
	}
	result, err := lowrank.MinimizeInUnits(ctx, p, settings, p.table.unit)
	if err != nil {
		return nil, problem.Summary{}, err
	}
	axes, err := p.axesAt(ctx, result.Point.Data)
	if err != nil {
		return nil, problem.Summary{}, err
	}
	return result, p.summarise(axes), nil
}

// checkContext refuses nil, which would panic in goroutines that the caller cannot guard.
func checkContext(ctx context.Context) error {
	if ctx == nil {
		return fault.New(fault.BadOption, "the context is nil; pass context.Background()")
	}
	return nil
}

// shares divides variances by the total, raised if rounding would take their sum past one.
func shares(variances []float64, total float64) []float64 {
	ratios := make([]float64, len(variances))
	for total > 0 {
		sum := 0.0
		for j, variance := range variances {
			ratios[j] = max(variance, 0) / total
			sum += ratios[j]
		}
		if !(sum > 1) {
			break
		}
		total = math.Nextafter(total*sum, math.Inf(1))
	}
	return ratios
}

func (p *Problem) summarise(axes spectral.Axes) problem.Summary {
	t := p.table
	s := problem.Summary{Components: array.Of(slices.Clone(axes.Directions), p.r, t.d), Mean: t.mean, Scale: t.deviations, Constant: t.constant}
	s.ExplainedVarianceRatio = shares(axes.Variances, p.TotalVariance())
	for j, variance := range axes.Variances {
		variance = max(variance, 0)
		s.ExplainedVariance = append(s.ExplainedVariance, variance*t.bessel()*t.unit*t.unit)

		// The first of near-equal entries decides, so that rounding cannot flip the sign.
		component := s.Components.Item(j)
		largest := floats.Norm(component, math.Inf(1)) * (1 - 1e-6)
		if lead := slices.IndexFunc(component, func(v float64) bool { return math.Abs(v) >= largest }); component[lead] < 0 {
			for k, v := range component {
				component[k] = 0 - v // unlike −v, leaves no negative zeros
			}
		}
	}
	return s
}
