package stack

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// examine is the slow path, for a stack that has suspects. It clears them,
// moves to the range that all matrices share, or refuses.
func examine(ctx context.Context, s *Stack, matrices array.Array, suspects []suspect, shrinkage float64) (*Stack, error) {
	if err := matrices.CheckFinite("matrix"); err != nil {
		return nil, err
	}
	if err := checkSymmetry(matrices, suspects); err != nil {
		return nil, err
	}
	e := examiner{matrices: matrices, typical: channelVariances(matrices)}
	n := matrices.Shape[0]

	var shared *Range
	if len(suspects) == n {
		shared = e.sharedRange(nil)
	}
	if shared != nil && len(e.outside(shared)) == 0 {
		reduced, doubts, err := factor(ctx, shared.RestrictAll(matrices), s.Weights, nil)
		if err != nil {
			return nil, err
		}
		reduced.Range = shared
		s, suspects = reduced, doubts
	}

	verdicts, err := e.judge(ctx, suspects)
	if err != nil {
		return nil, err
	}
	if s.Range == nil && len(verdicts) == n {
		verdicts = e.pardonSharedNullSpace(verdicts)
	}
	verdicts = slices.DeleteFunc(verdicts, func(v verdict) bool { return v.factored && v.fit(s.Dim) })
	if len(verdicts) == 0 {
		return s, nil
	}
	return nil, e.refuse(verdicts, s.Dim, shrinkage)
}

func checkSymmetry(matrices array.Array, suspects []suspect) error {
	d := matrices.Shape[1]
	var offenders []int
	var example string
	for _, s := range suspects {
		a, tolerance := matrices.Item(s.index), limitsOf(matrices, s.index).asymmetry
		for at := range d * d {
			j, k := at/d, at%d
			upper, lower := a[j*d+k], a[k*d+j]
			scale := max(math.Sqrt(math.Abs(a[j*d+j]))*math.Sqrt(math.Abs(a[k*d+k])), math.Abs(upper))
			if math.Abs(upper-lower) > tolerance*scale {
				if offenders == nil {
					example = fmt.Sprintf("[%d][%d] is %g but [%d][%d] is %g", j, k, upper, k, j, lower)
				}
				offenders = append(offenders, s.index)
				break
			}
		}
	}
	if offenders == nil {
		return nil
	}
	return fault.At(fault.NotSymmetric, offenders,
		"matrix %d is not symmetric: %s%s; check that the array is n×d×d and that both triangles are filled",
		offenders[0], example, fault.Others(offenders))
}

// examiner looks at matrices one at a time, through their eigenvalues.
type examiner struct {
	matrices array.Array
	typical  []float64 // the channels' variances
	scaled   []float64
	spectrum dense.Spectrum
}

// eigenvalues returns those of a in the given units, descending, until the next call.
func (e *examiner) eigenvalues(a, variances []float64) []float64 {
	e.scaled = dense.Resize(e.scaled, len(a))
	inUnits(e.scaled, a, variances)
	e.spectrum.Decompose(e.scaled, len(variances))
	return e.spectrum.Values
}

type verdict struct {
	suspect
	rank       int
	indefinite bool
}

func (v verdict) fit(rank int) bool { return !v.indefinite && v.rank >= rank }

func (e *examiner) judge(ctx context.Context, suspects []suspect) ([]verdict, error) {
	d := len(e.typical)
	verdicts := make([]verdict, len(suspects))
	variances := make([]float64, d)
	for k, s := range suspects {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		a, zero := e.matrices.Item(s.index), limitsOf(e.matrices, s.index).zero
		size := sizeIn(a, e.typical)
		for j := range d {
			if variances[j] = a[j*d+j]; !(variances[j] > 0) {
				variances[j] = size * e.typical[j]
			}
		}
		values := e.eigenvalues(a, variances)
		verdicts[k] = verdict{suspect: s, rank: countAbove(values, zero), indefinite: !(values[d-1] >= -zero)}
	}
	return verdicts, nil
}

// pardonSharedNullSpace handles a stack that would have a common range but for
// some indefinite matrices: only those are to blame, not the singular rest.
func (e *examiner) pardonSharedNullSpace(verdicts []verdict) []verdict {
	indefinite := func(i int) bool { return verdicts[i].indefinite }
	shared := e.sharedRange(indefinite)
	if shared == nil || !slices.ContainsFunc(verdicts, func(v verdict) bool { return v.indefinite }) {
		return verdicts
	}
	outside := e.outside(shared)
	return slices.DeleteFunc(verdicts, func(v verdict) bool {
		_, strays := slices.BinarySearch(outside, v.index)
		return v.fit(shared.Rank()) && !strays
	})
}

func (e *examiner) refuse(verdicts []verdict, rank int, shrinkage float64) error {
	d := len(e.typical)
	offenders := make([]int, len(verdicts))
	for k, v := range verdicts {
		offenders[k] = v.index
	}
	first := verdicts[0]
	remedy := "leave such matrices out"
	enough := e.sufficientShrinkage(offenders, shrinkage)
	if enough > 0 {
		remedy = fmt.Sprintf("set the shrinkage option to %g, or %s", enough, remedy)
	}

	var err *fault.Error
	if first.indefinite {
		values := e.eigenvalues(e.matrices.Item(first.index), make([]float64, d))
		if -values[d-1] < 1e-6*values[0] && e.matrices.Precision == 0 {
			remedy += "; if the numbers were once float32, pass them as that"
		}
		err = fault.At(fault.NotPositiveDefinite, offenders,
			"matrix %d is not positive definite: it has the negative eigenvalue %.3g, against a largest of %.3g%s; %s",
			first.index, values[d-1], values[0], fault.Others(offenders), remedy)
	} else {
		err = fault.At(fault.Singular, offenders,
			"matrix %d is singular: its rank is %d, not %d, and the matrices do not share its null space%s; %s",
			first.index, first.rank, rank, fault.Others(offenders), remedy)
	}
	err.Shrinkage = enough
	return err
}

// sufficientShrinkage returns a round amount that lifts the offenders'
// eigenvalues clear of zero, given the amount already applied; or 0 if none does.
func (e *examiner) sufficientShrinkage(offenders []int, applied float64) float64 {
	const clearance = 0.005 // of a matrix's mean eigenvalue
	needed := 0.0
	for _, i := range offenders {
		a := e.matrices.Item(i)
		least := min(e.eigenvalues(a, e.typical)[len(e.typical)-1]/sizeIn(a, e.typical), 0)
		needed = max(needed, (clearance-least)/(1-least))
	}
	if !(needed < 1) { // a zero matrix gives NaN
		return 0
	}
	return math.Ceil(100*(applied+needed*(1-applied))) / 100
}

func countAbove(values []float64, limit float64) int {
	count := 0
	for _, v := range values {
		if v > limit {
			count++
		}
	}
	return count
}
