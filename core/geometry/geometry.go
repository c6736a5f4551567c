// Package geometry measures and moves between SPD matrices in the
// affine-invariant metric, and compares subspaces.
//
// Each argument is one item, or a stack of n. One item goes with every item of
// a stack, and two stacks go item by item. A result is a stack if any argument
// is. Matrices that share a null space are handled on their common range.
package geometry

import (
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/stack"
)

// count is the length of a stack, or single for an argument that is one item.
type count int

const single count = -1

func countOf(a array.Array, itemAxes int) count {
	if len(a.Shape) > itemAxes {
		return count(a.Shape[0])
	}
	return single
}

// broadcast returns the count of a result, given those of its arguments.
func broadcast(counts ...count) (count, error) {
	result := single
	for _, c := range counts {
		if c > 1 && result > 1 && c != result {
			return 0, fault.New(fault.BadShape, "stacks of %d and %d items cannot be paired; give equally many, or one", result, c)
		}
		result = max(result, c)
	}
	if result > stack.MaxCount {
		return 0, fault.New(fault.TooLarge, "there are %d items, past the limit of %d; use fewer", result, stack.MaxCount)
	}
	return result, nil
}

func (c count) items() int { return max(int(c), 1) }

// at returns which of its items an argument lends to item i of the result.
func (c count) at(i int) int { return min(i, c.items()-1) }

// zeros allocates a result whose items have the given shape.
func (c count) zeros(shape ...int) (array.Array, error) {
	if c != single {
		shape = append([]int{int(c)}, shape...)
	}
	return array.Zeros(shape...)
}

// item returns the numbers of a that go with item i of the result.
func (c count) item(a array.Array, i int) []float64 {
	size := len(a.Data) / c.items()
	return a.Data[c.at(i)*size:][:size]
}
