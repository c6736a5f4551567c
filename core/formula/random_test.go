package formula_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/internal/fixture"
)

// term is an expression, and its value for one sample worked out an entry at a time.
type term struct {
	text  string
	value func(sample int) array.Array
}

// tabulate fills an array, entry by entry.
func tabulate(shape []int, entry func(index []int) float64) array.Array {
	a, index := array.Array{Shape: shape}, make([]int, len(shape))
	for {
		a.Data = append(a.Data, entry(index))
		k := len(shape) - 1
		for ; k >= 0 && index[k] == shape[k]-1; k-- {
			index[k] = 0
		}
		if k < 0 {
			return a
		}
		index[k]++
	}
}

// entry reads a as if it were broadcast.
func entry(a array.Array, index ...int) float64 {
	at := 0
	for k, size := range a.Shape {
		at = at*size + index[len(index)-len(a.Shape)+k]%size
	}
	return a.Data[at]
}

func with(list []int, at, item int) []int { return slices.Concat(list[:at], []int{item}, list[at:]) }

// composer makes up a formula, and the arrays that it names.
type composer struct {
	*rand.Rand
	spec    formula.Spec
	samples int
	point   arrays
}

func pick[T any](c *composer, choices ...T) T { return choices[c.IntN(len(choices))] }

// size is on either side of the lengths at which layouts and kernels change.
func (c *composer) size(beside []int) int {
	if len(tabulate(beside, func([]int) float64 { return 0 }).Data) > 60 {
		return pick(c, 1, 2)
	}
	return pick(c, 1, 2, 3, 3, 5, 9, 17)
}

func (c *composer) leaf(shape []int, kind string) term {
	name := kind + strings.NewReplacer("[", "", "]", "", " ", "_").Replace(fmt.Sprint(shape))
	held := map[string]arrays{"v": c.point, "c": c.spec.Constants, "s": c.spec.Samples}[kind]
	if kind == "s" {
		if held[name].Data == nil {
			held[name] = fixture.Normal(c.Rand, with(shape, 0, c.samples)...)
		}
		return term{name, func(s int) array.Array { return array.Of(held[name].Item(s), shape...) }}
	}
	if held[name].Data == nil {
		held[name] = fixture.Normal(c.Rand, shape...)
	}
	return term{name, func(int) array.Array { return held[name] }}
}

// narrowed returns a shape that broadcasts to the given one.
func (c *composer) narrowed(shape []int) []int {
	shape = slices.Clone(shape[pick(c, 0, c.IntN(len(shape)+1)):])
	for k, size := range shape {
		shape[k] = pick(c, size, size, 1)
	}
	return shape
}

// The text of each has a and b as %[1]s and %[2]s.
var byElement = []struct {
	text  string
	value func(a, b float64) float64
}{
	{"(%s + %s)", func(a, b float64) float64 { return a + b }},
	{"(%s - %s)", func(a, b float64) float64 { return a - b }},
	{"(%s * %s)", func(a, b float64) float64 { return a * b }},
	{"(%s * %s)", func(a, b float64) float64 { return a * b }},
	{"(-%s**2 / 4 * %s)", func(a, b float64) float64 { return -a * a / 4 * b }},
	{"(%s / (2 + sin(%s)))", func(a, b float64) float64 { return a / (2 + math.Sin(b)) }},
	{"((2 + cos(%s))**tanh(%s))", func(a, b float64) float64 { return math.Pow(2+math.Cos(a), math.Tanh(b)) }},
	{"maximum(%s, %s)", math.Max},
	{"minimum(%s, %s)", math.Min},
	{"logaddexp(%s, %s)", func(a, b float64) float64 { return math.Log(math.Exp(a-max(a, b))+math.Exp(b-max(a, b))) + max(a, b) }},
	{"(exp(-abs(%s)) - log1p(%s**2))", func(a, b float64) float64 { return math.Exp(-math.Abs(a)) - math.Log1p(b*b) }},
	{"(sqrt(1 + %s**2) * (1 + abs(%s))**-1.5)", func(a, b float64) float64 { return math.Hypot(1, a) / math.Pow(1+math.Abs(b), 1.5) }},
	{"(cosh(tanh(%s)) + log(arccosh(2 + %s**4)))", func(a, b float64) float64 { return math.Cosh(math.Tanh(a)) + math.Log(math.Acosh(2+b*b*b*b)) }},
}

var reductions = map[string]func([]float64) float64{
	"sum":       floats.Sum,
	"mean":      func(x []float64) float64 { return floats.Sum(x) / float64(len(x)) },
	"norm":      func(x []float64) float64 { return floats.Norm(x, 2) },
	"logsumexp": floats.LogSumExp,
}

// combine makes the term whose entries f works out from the values of a and b.
func combine(text string, shape []int, a, b term, f func(a, b array.Array, index []int) float64) term {
	return term{fmt.Sprintf(text, a.text, b.text), func(s int) array.Array {
		x, y := a.value(s), b.value(s)
		return tabulate(shape, func(index []int) float64 { return f(x, y, index) })
	}}
}

func derive(text string, shape []int, a term, f func(a array.Array, index []int) float64) term {
	nothing := term{"", func(int) array.Array { return array.Array{} }}
	return combine(text+"%s", shape, a, nothing, func(a, _ array.Array, index []int) float64 { return f(a, index) })
}

func (c *composer) term(shape []int, depth int) term {
	if depth == 0 {
		return c.leaf(shape, pick(c, "v", "v", "v", "s", "s", "c"))
	}
	rank, size, axis := len(shape), c.size(shape), c.IntN(len(shape)+1)
	switch choice := c.IntN(9); {
	case choice == 0 && rank < 4:
		name := pick(c, slices.Sorted(maps.Keys(reductions))...)
		text := fmt.Sprintf("%s(%%s, axis=%d)", name, pick(c, axis, axis-rank-1))
		return derive(text, shape, c.term(with(shape, axis, size), depth-1), func(a array.Array, index []int) float64 {
			return reductions[name](tabulate([]int{size}, func(k []int) float64 { return entry(a, with(index, axis, k[0])...) }).Data)
		})
	case choice == 1 && rank < 4:
		return combine("%s["+strings.Repeat(":, ", axis)+"%s]", shape, c.term(with(shape, axis, size), depth-1), c.index(size), func(a, i array.Array, index []int) float64 {
			return entry(a, with(index, axis, (int(i.Data[0])+size)%size)...)
		})
	case choice == 2:
		reversed := func(list []int) []int {
			list = slices.Clone(list)
			slices.Reverse(list)
			return list
		}
		return derive("%s.T", shape, c.term(reversed(shape), depth-1), func(a array.Array, index []int) float64 { return entry(a, reversed(index)...) })
	case choice == 3 && slices.Contains(shape, 1):
		axis = slices.Index(shape, 1)
		without := func(list []int) []int { return slices.Concat(list[:axis], list[axis+1:]) }
		return derive("%s["+strings.Repeat(":, ", axis)+"None]", shape, c.term(without(shape), depth-1), func(a array.Array, index []int) float64 { return entry(a, without(index)...) })
	case (choice == 4 || choice == 5) && rank < 4:
		return c.product(shape, size, depth-1)
	case choice == 6 && rank < 3:
		return c.ofMatrices(shape, depth-1)
	}
	f, operands := pick(c, byElement...), []term{c.term(shape, depth-1), c.term(c.narrowed(shape), c.IntN(depth))}
	first := c.IntN(2)
	return combine(f.text, shape, operands[first], operands[1-first], func(a, b array.Array, index []int) float64 {
		return f.value(entry(a, index...), entry(b, index...))
	})
}

// index is a fixed number or a sample's, which may count from the end.
func (c *composer) index(size int) term {
	draw := func([]int) float64 { return float64(c.IntN(2*size) - size) }
	if fixed := tabulate(nil, draw); c.IntN(2) == 0 {
		return term{fmt.Sprint(fixed.Data[0]), func(int) array.Array { return fixed }}
	}
	name, indices := fmt.Sprint("i", len(c.spec.Samples)), tabulate([]int{c.samples}, draw)
	c.spec.Samples[name] = indices
	return term{name, func(s int) array.Array { return array.Of(indices.Item(s)) }}
}

// product has a vector on the right, a vector on the left, or two stacks of matrices.
func (c *composer) product(shape []int, size, depth int) term {
	rank := len(shape)
	left, right := func(index []int, k int) []int { return with(index, rank, k) }, func(_ []int, k int) []int { return []int{k} }
	switch form := c.IntN(3); {
	case rank >= 2 && form > 0:
		left = func(index []int, k int) []int { return with(index[:rank-1], rank-1, k) }
		right = func(index []int, k int) []int { return slices.Concat(index[:rank-2], []int{k}, index[rank-1:]) }
	case rank >= 1 && form == 1:
		left, right = right, func(index []int, k int) []int { return with(index, rank-1, k) }
	}
	shapes := [][]int{left(shape, size), right(shape, size)}
	if k := c.IntN(2); len(shapes[0]) == 3 && len(shapes[1]) == 3 {
		shapes[k] = slices.Concat(c.narrowed(shapes[k][:1]), shapes[k][1:])
	}
	return combine("(%s @ %s / 2)", shape, c.term(shapes[0], depth), c.term(shapes[1], c.IntN(depth+1)), func(a, b array.Array, index []int) (sum float64) {
		for k := range size {
			sum += entry(a, left(index, k)...) * entry(b, right(index, k)...)
		}
		return sum / 2
	})
}

// ofMatrices applies a function to well-conditioned matrices that are not symmetric.
func (c *composer) ofMatrices(shape []int, depth int) term {
	d, lead, name := pick(c, 1, 2, 4), shape, pick(c, "logdet", "trace")
	if rank := len(shape); rank > 0 && shape[rank-1] <= 9 && c.IntN(2) == 0 {
		d, lead, name = shape[rank-1], shape[:rank-1], "solve"
	}
	text := fmt.Sprintf("%s(tanh(%%s) - %d * eye(%d)", name, d+1, d)
	matrix := func(a array.Array, index []int) *mat.Dense {
		m := fixture.Matrix(tabulate([]int{d, d}, func(ij []int) float64 { return math.Tanh(entry(a, slices.Concat(index[:len(lead)], ij)...)) }))
		for i := range d {
			m.Set(i, i, m.At(i, i)-float64(d+1))
		}
		return m
	}
	a := c.term(slices.Concat(lead, []int{d, d}), depth)
	if name == "solve" {
		return combine(text+", %s)", shape, a, c.term([]int{d}, 0), func(a, b array.Array, index []int) float64 {
			var x mat.VecDense
			if x.SolveVec(matrix(a, index), mat.NewVecDense(d, b.Data)) != nil {
				return math.NaN()
			}
			return x.AtVec(index[len(lead)])
		})
	}
	return derive(text+")", shape, a, func(a array.Array, index []int) float64 {
		if name == "trace" {
			return mat.Trace(matrix(a, index))
		}
		return math.Log(math.Abs(mat.Det(matrix(a, index))))
	})
}

// compose returns a random formula with a point, and its cost at whatever the point then holds.
func compose(seed uint64) (c *composer, cost func() float64) {
	c = &composer{Rand: fixture.RNG(seed), spec: formula.Spec{Samples: arrays{}, Constants: arrays{}}, point: arrays{}}
	c.samples = pick(c, 1, 2, 5, 13)
	var shape []int
	for range c.IntN(4) {
		shape = append(shape, c.size(shape))
	}
	body, weights := c.term(shape, 1+c.IntN(4)), c.leaf(shape, pick(c, "v", "v", "s", "c"))
	shift := c.leaf(nil, "v")
	c.spec.Cost = fmt.Sprintf("y = %s\nmean(y * %s) + %s", body.text, weights.text, shift.text)
	for _, name := range slices.Sorted(maps.Keys(c.point)) {
		c.spec.Variables = append(c.spec.Variables, flat(name, c.point[name].Shape...))
	}
	return c, func() (sum float64) {
		for s := range c.samples {
			w := weights.value(s).Data
			sum += floats.Dot(body.value(s).Data, w)/float64(len(w)) + shift.value(s).Data[0]
		}
		return sum / float64(c.samples)
	}
}

func TestRandomFormulasMatchPlainLoopsAndTheirDifferences(t *testing.T) {
	count := uint64(1000)
	if testing.Short() {
		count = 100
	}
	for seed := range count {
		c, cost := compose(seed)
		var point []float64
		for _, v := range c.spec.Variables {
			point = append(point, c.point[v.Name].Data...)
		}
		p, err := formula.New(t.Context(), c.spec)
		if err != nil {
			t.Fatalf("seed %d, %s: %v", seed, c.spec.Cost, err)
		}
		got, want, direction := evaluate(t, p, point), cost(), fixture.Normal(c.Rand, len(point)).Data
		moved := func(step float64) float64 {
			rest := floats.AddScaledTo(make([]float64, len(point)), point, step, direction)
			for _, v := range c.spec.Variables {
				rest = rest[copy(c.point[v.Name].Data, rest):]
			}
			return cost()
		}
		const h = 1e-7
		slope, scale := (moved(h)-moved(-h))/(2*h), 1+math.Abs(want)+floats.Norm(got.Gradient, 2)
		what := fmt.Sprintf("seed %d, %s: the error in the ", seed, c.spec.Cost)
		fixture.AtMost(t, what+"cost", math.Abs(got.Cost-want), 1e-12*scale)
		fixture.AtMost(t, what+"slope", math.Abs(floats.Dot(got.Gradient, direction)-slope), 1e-6*scale)
	}
}
