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
	vector   = layout{1, false, "[d] or [k, d]"}
	tall     = layout{2, false, "[d, r] or [k, d, r] with r ≤ d"}
	square   = layout{2, true, "[d, d] or [k, d, d]"}
)

var kinds = []struct {
	name string
	layout
	build func(s sizes) geometry
}{
	{"euclidean", anyShape, nil},
	{"positive", anyShape, func(sizes) geometry { return &positive{} }},
	{"sphere", vector, func(s sizes) geometry { return &sphere{s.rows, 1} }},
	{"simplex", vector, func(s sizes) geometry { return &simplex{sphere: sphere{s.rows, 2}} }},
	{"hyperbolic", vector, func(s sizes) geometry { return &hyperbolic{s.rows} }},
	{"rotations", square, func(s sizes) geometry { return newRotations(s.k, s.rows) }},
	{"stiefel", tall, func(s sizes) geometry { return &Stiefel{newFrames(s.k, s.rows, s.cols)} }},
	{"grassmann", tall, func(s sizes) geometry { return &Grassmann{newFrames(s.k, s.rows, s.cols)} }},
	{"spd", square, func(s sizes) geometry { return newSPD(s.k, s.rows) }},
}

// Named returns the manifold of that name whose exported points have that shape. The last
// axes belong to the manifold, and one more in front makes that many independent copies.
//
//	"euclidean", "positive"              any shape
//	"sphere", "simplex", "hyperbolic"    [d] or [k, d]
//	"rotations", "spd"                   [d, d] or [k, d, d]
//	"stiefel", "grassmann"               [d, r] or [k, d, r]
//
// All are [Curved] and [Random], and all but "stiefel" are [Geodesic].
func Named(name string, shape ...int) (Manifold, error) {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.name)
		if kind.name != name {
			continue
		}
		s, err := kind.read(name, shape)
		if err != nil {
			return nil, err
		}
		if kind.build == nil {
			return NewEuclidean(shape...), nil
		}
		g := kind.build(s)
		switch g.(type) {
		case *Stiefel, *Grassmann, *SPD:
			if single, ok := g.(Manifold); ok && len(shape) == 2 {
				return single, nil
			}
		}
		return newCopies(g, s), nil
	}
	return nil, fault.New(fault.BadOption, `manifold must be one of "%s", not %q`, strings.Join(names, `", "`), name)
}

// read divides shape into copies, or says why the named manifold cannot have it.
func (l layout) read(name string, shape []int) (sizes, error) {
	s, lead := sizes{slices.Clone(shape), 1, 1, 1}, len(shape)-l.axes
	if slices.ContainsFunc(shape, func(size int) bool { return size < 1 }) {
		return s, fault.New(fault.BadShape, "the sizes in a shape must be positive, but it is %v", shape)
	}
	fits := l.axes == 0 || lead == 0 || lead == 1
	if fits && l.axes > 0 {
		s.rows = shape[lead]
	}
	if fits && l.axes == 2 {
		s.cols = shape[lead+1]
		fits = s.cols == s.rows || (s.cols < s.rows && !l.square)
	}
	if !fits {
		return s, fault.New(fault.BadShape, "on %s the shape must be %s, not %v", name, l.words, shape)
	}
	for _, size := range shape[:lead] {
		s.k *= size
	}
	if l.axes == 2 {
		if err := limits.CheckBasis(s.rows, s.cols); err != nil {
			return s, err
		}
	}
	return s, limits.CheckPoint(shape)
}
