package stack

import (
	"context"
	"errors"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// Named is an argument that holds a stack, or one matrix.
type Named struct {
	Name string
	array.Array
}

// Factor is [New] for such an argument. A refusal says which it is about.
func (m Named) Factor(ctx context.Context) (*Stack, error) {
	if err := CheckShape(m.Name, m.stacked()); err != nil {
		return nil, err
	}
	s, err := New(ctx, m.stacked(), Options{})
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		refusal.Message = "in " + m.Name + ", " + refusal.Message
	}
	return s, err
}

func (m Named) stacked() array.Array {
	if len(m.Shape) == 2 {
		m.Shape = []int{1, m.Shape[0], m.Shape[1]}
	}
	return m.Array
}

// Pair factors two arguments in one basis, so that their matrices can be compared.
func Pair(ctx context.Context, a, b Named) (first, second *Stack, err error) {
	if first, err = a.Factor(ctx); err != nil {
		return nil, nil, err
	}
	if second, err = b.Factor(ctx); err != nil {
		return nil, nil, err
	}
	if d, e := a.stacked().Shape[1], b.stacked().Shape[1]; d != e {
		return nil, nil, fault.New(fault.BadShape, "the matrices are %d×%d in %s but %d×%d in %s", d, d, a.Name, e, e, b.Name)
	}
	if first.Range == nil && second.Range == nil {
		return first, second, nil
	}

	others := b.stacked()
	others.Precision, others.Resolution = max(a.Precision, b.Precision), max(a.Resolution, b.Resolution)
	if first.Dim != second.Dim || len((&examiner{matrices: others}).outside(first.Range)) > 0 {
		return nil, nil, fault.New(fault.Singular,
			"%s (rank %d) and %s (rank %d) have different null spaces, so they are infinitely far apart; treat both alike, or shrink both",
			a.Name, first.Dim, b.Name, second.Dim)
	}
	second, _, err = factor(ctx, first.Range.RestrictAll(others), nil, nil)
	if err == nil {
		second.Range = first.Range
	}
	return first, second, err
}

// Channels returns the size of the matrices as they were given.
func (s *Stack) Channels() int {
	if s.Range != nil {
		return s.Range.Channels()
	}
	return s.Dim
}

// Unpack writes the Dim×Dim Cholesky factor of matrix i to lower, and to whole
// the Channels×Dim factor F with FFᵀ equal to the matrix as it was given.
func (s *Stack) Unpack(lower, whole []float64, i int) {
	d := s.Dim
	packed := s.Factors[i*kernel.PackedLen(d):]
	clear(lower)
	for row := range d {
		copy(lower[row*d:row*d+row+1], packed[kernel.PackedLen(row):])
	}
	if s.Range == nil {
		copy(whole, lower)
	} else {
		dense.Mul(whole, dense.View(s.Range.mix, s.Range.d, d), dense.View(lower, d, d))
	}
}
