package manifold

import (
	"slices"
	"strings"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/limits"
)

// layout is what a kind of manifold asks of the last axes of a shape.
type layout struct {
	axes   int // that belong to one copy; 0 takes any shape
	square bool
	words  string
}

var (
	anyShape = layout{}
	tall     = layout{2, false, "[d, r] or [k, d, r] with r ≤ d"}
	square   = layout{2, true, "[d, d] or [k, d, d]"}
)

var kinds = []struct {
	name string
	layout
	build func(shape []int) Manifold
}{
	{"euclidean", anyShape, func(shape []int) Manifold { return NewEuclidean(shape...) }},
	{"stiefel", tall, func(shape []int) Manifold { return NewStiefel(shape[0], shape[1]) }},
	{"grassmann", tall, func(shape []int) Manifold { return NewGrassmann(shape[0], shape[1]) }},
	{"spd", square, func(shape []int) Manifold { return NewSPD(shape[0]) }},
}

// Named returns the manifold of that name whose exported points have that shape. The last
// axes belong to the manifold, and one more in front makes that many independent copies.
func Named(name string, shape ...int) (Manifold, error) {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.name)
		if kind.name != name {
			continue
		}
		if err := kind.check(name, shape); err != nil {
			return nil, err
		}
		return kind.build(slices.Clone(shape)), nil
	}
	return nil, fault.New(fault.BadOption, `manifold must be one of "%s", not %q`, strings.Join(names, `", "`), name)
}

func (l layout) check(name string, shape []int) error {
	if slices.ContainsFunc(shape, func(size int) bool { return size < 1 }) {
		return fault.New(fault.BadShape, "the sizes in a shape must be positive, but it is %v", shape)
	}
	n := len(shape)
	fits := l.axes == 0 || n == l.axes
	if fits && l.axes == 2 {
		d, r := shape[n-2], shape[n-1]
		if fits = r == d || (r < d && !l.square); fits {
			if err := limits.CheckBasis(d, r); err != nil {
				return err
			}
		}
	}
	if !fits {
		return fault.New(fault.BadShape, "on %s the shape must be %s, not %v", name, l.words, shape)
	}
	return limits.CheckPoint(shape)
}
