package stack

import (
	"cmp"
	"context"
	"errors"
	"fmt"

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
	s, err := New(ctx, m.stacked(), Options{unshrinkable: true})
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
	if err := cmp.Or(CheckShape(a.Name, a.stacked()), CheckShape(b.Name, b.stacked())); err != nil {
		return nil, nil, err
	}
	if d, e := a.stacked().Shape[1], b.stacked().Shape[1]; d != e {
		return nil, nil, fault.New(fault.BadShape, "the matrices are %d×%d in %s but %d×%d in %s", d, d, a.Name, e, e, b.Name)
	}
	sources := []source{wholeSource(a.stacked()), wholeSource(b.stacked())}
	stacks := make([]*Stack, len(sources))
	for k, s := range sources {
		if stacks[k], err = factor(ctx, s.Array, s, nil, nil); err != nil {
			return nil, nil, err
		}
	}
	if !stacks[0].doubted && !stacks[1].doubted {
		return stacks[0], stacks[1], nil
	}
	e := newExaminer(ctx, sources...)
	if unfit, err := e.settle(ctx, stacks); err == nil && len(unfit) == 0 {
		return stacks[0], stacks[1], nil
	}

	// A fault within one argument is told as its own.
	if first, err = a.Factor(ctx); err != nil {
		return nil, nil, err
	}
	if second, err = b.Factor(ctx); err != nil || first.Range == nil && second.Range == nil {
		return first, second, err
	}
	remedy := "give both the same reference and projections"
	channels := e.blameChannels(ctx, func(i int) string {
		if count := sources[0].Shape[0]; i >= count {
			return b.place(i - count)
		}
		return a.place(i)
	})
	if channels != "" {
		remedy = channels + "; " + leaveChannelsOut
	}
	return nil, nil, cmp.Or(ctx.Err(), error(fault.New(fault.Singular,
		"%s (rank %d) and %s (rank %d) have different null spaces, so they are infinitely far apart; %s",
		a.Name, first.Dim, b.Name, second.Dim, remedy)))
}

func (m Named) place(i int) string {
	if len(m.Shape) == 2 {
		return m.Name
	}
	return fmt.Sprintf("matrix %d of %s", i, m.Name)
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
