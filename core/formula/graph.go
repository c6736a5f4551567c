package formula

import (
	"fmt"
	"slices"
	"strings"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/kernel"
)

// The limits on a formula.
const (
	maxText    = 1 << 16
	maxNesting = 200
	maxNodes   = 100_000
	maxAxes    = 8
	// maxNumbers bounds the intermediate results together, counting one sample's.
	maxNumbers = 1 << 26
	// maxTerms bounds the multiplications in one product, which cannot be cancelled midway.
	maxTerms = 1 << 32
)

// kind is one of the primitive operations.
type kind int

const (
	leaf kind = iota
	// A view rearranges or repeats its input's axes, without copying.
	view
	// An alias is a view that changes nothing. It has its function's own derivative.
	alias
	// A relayout copies between row-major order and the order that suits the kernels.
	relayout
	elementwise
	// A contraction sums the product of two inputs over the axes where its own shape has 1.
	contraction
	// A reduction does the same with the largest of one input.
	reduction
	// A stack applies a function to each matrix.
	stack
	// A gather takes the item of its first input that its second names, and a scatter adds to it.
	gather
	scatter
)

// stage says when a node is evaluated.
type stage int

const (
	once stage = iota
	eachPoint
	eachBlock
	// afterSamples is for what needs a sum over the samples.
	afterSamples
)

// node is one array in the graph, and how it is made.
type node struct {
	id       int
	kind     kind
	function *function
	inputs   []*node
	// shape is that of one sample's. A batched node has one for each sample of a block.
	shape   []int
	batched bool
	// rowMajor keeps each sample's numbers together and in order.
	rowMajor bool
	// axes gives the input's axis for each of a view's, or −1 for one that it repeats along.
	axes []int

	stage stage
	// varies says that it depends on a variable.
	varies bool
	// totals says that it adds up batched inputs over the samples.
	totals bool
	origin origin

	// data holds a leaf's numbers, if they are known beforehand.
	data []float64
	// scope holds the names that an alias's derivative may use.
	scope *scope
	// on is the manifold of which it holds points.
	on string
}

// origin is the place in the text that a node comes from.
type origin struct {
	name         string
	line, column int
	derivative   bool
}

// graph lists nodes in the order of their making, so each comes after its inputs.
type graph struct {
	nodes []*node
	known map[string]*node
	// at is the origin of whatever is made next.
	at origin
	// ones is 1 for each sample.
	ones *node
	// generated counts the numbers in constants such as eye's.
	generated int
}

// fail ends compilation, which recovers the error.
func (g *graph) fail(code fault.Code, format string, args ...any) {
	panic(g.at.refuse(code, format, args...))
}

func (o origin) refuse(code fault.Code, format string, args ...any) *fault.Error {
	err := fault.New(code, format, args...)
	if o.line > 0 {
		err.Message = fmt.Sprintf("line %d, column %d: %s", o.line, o.column, err.Message)
		err.Line, err.Column = o.line, o.column
	}
	return err
}

// add returns the node that is already there, if one is the same.
func (g *graph) add(n *node) *node {
	key := fmt.Sprint(n.kind, n.shape, n.axes, n.batched, n.rowMajor)
	if n.function != nil {
		key += n.function.name
	}
	for _, input := range n.inputs {
		key += fmt.Sprint(" ", input.id)
		n.stage, n.varies = max(n.stage, input.valueStage()), n.varies || input.varies
		n.totals = n.totals || (input.batched && !n.batched)
	}
	if same := g.known[key]; same != nil {
		return same
	}
	switch {
	case len(g.nodes) == maxNodes:
		g.fail(fault.TooLarge, "the formula takes over %d operations, with its derivative", maxNodes)
	case len(n.shape) > maxAxes+1: // a matrix product has one more for a while
		g.checkAxes(n)
	case countOf(n.shape) > maxTerms:
		g.fail(fault.TooLarge, "%s takes %.3g operations at once, past the limit of %.3g", g.at.name, countOf(n.shape), float64(maxTerms))
	}
	n.id, n.origin, g.nodes = len(g.nodes), g.at, append(g.nodes, n)
	if n.kind != leaf {
		g.known[key] = n
	}
	return n
}

// checkAxes applies the limit to an array that the user names or shapes.
func (g *graph) checkAxes(n *node) {
	if len(n.shape) > maxAxes {
		g.fail(fault.TooLarge, "an array may have up to %d axes", maxAxes)
	}
}

// valueStage is the first in which the node's value is whole.
func (n *node) valueStage() stage {
	if n.totals {
		return afterSamples
	}
	return n.stage
}

func (n *node) size() int { return sizeOf(n.shape) }

// stored reports a node with numbers of its own.
func (n *node) stored() bool { return n.kind != view && n.kind != alias }

func sizeOf(shape []int) int { return int(countOf(shape)) }

// countOf is a float, so that it cannot wrap around.
func countOf(shape []int) float64 {
	count := 1.0
	for _, size := range shape {
		count *= float64(size)
	}
	return count
}

// describe writes a shape as NumPy does.
func describe(shape []int) string {
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(shape), "[]"), " ", ", ")
	if len(shape) == 1 {
		text += ","
	}
	return "(" + text + ")"
}

// padded returns n zeros, with room after them for the kernels to overrun.
func padded(n int) []float64 { return make([]float64, n+kernel.Overrun) }

func (g *graph) constant(data []float64, shape ...int) *node {
	n := &node{shape: shape, rowMajor: true, data: padded(len(data))}
	copy(n.data, data)
	return g.add(n)
}

func (g *graph) number(value float64) *node {
	key := fmt.Sprint("number ", value)
	if g.known[key] == nil {
		g.known[key] = g.constant([]float64{value})
	}
	return g.known[key]
}

// literal returns the value of a number that is known beforehand.
func (n *node) literal() (value float64, known bool) {
	if n.data == nil || n.batched || len(n.shape) > 0 {
		return 0, false
	}
	return n.data[0], true
}

// mask returns the d×d constant with one value on the diagonal, another below it and zeros above.
func (g *graph) mask(d int, diagonal, below float64) *node {
	key := fmt.Sprint("mask ", d, diagonal, below)
	if g.known[key] != nil {
		return g.known[key]
	}
	if countOf([]int{d, d})+float64(g.generated) > maxNumbers/2 {
		g.fail(fault.TooLarge, "%s needs a %d×%d matrix, which passes the limit on intermediate results", g.at.name, d, d)
	}
	g.generated += d * d
	n := &node{shape: []int{d, d}, rowMajor: true, data: padded(d * d)}
	for i := range d {
		for j := 0; below != 0 && j < i; j++ {
			n.data[i*d+j] = below
		}
		n.data[i*d+i] = diagonal
	}
	g.known[key] = g.add(n)
	return n
}

// broadcast returns the shape that two have in common, by NumPy's rule.
func broadcast(a, b []int) (shape []int, fits bool) {
	if len(a) < len(b) {
		a, b = b, a
	}
	shape = slices.Clone(a)
	for k, size := range b {
		at := len(a) - len(b) + k
		if size != shape[at] && size != 1 && shape[at] != 1 {
			return nil, false
		}
		shape[at] = max(shape[at], size)
	}
	return shape, true
}
