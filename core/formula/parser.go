package formula

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/kernel"
)

// scope is the names that a text may use.
type scope struct {
	*graph
	names map[string]*node
	// unnamed is a variable that is waiting for the first unknown name.
	unnamed *node
	// adopted is the name that it took.
	adopted string
	// internal is set for the formulas that define functions. axes are those of their reductions.
	internal bool
	axes     []int
}

// parser adds to the graph as it reads, by recursive descent with Python's precedence.
type parser struct {
	*scope
	tokens []token
	depth  int
}

// evaluate reads lines, and returns the last one's value.
func (s *scope) evaluate(text string) *node {
	p := &parser{scope: s, tokens: scan(text)}
	var value *node
	var above string // the name given on the line before
	for {
		for p.tokens[0].class == endOfLine {
			p.tokens = p.tokens[1:]
		}
		start := p.tokens[0]
		if start.class == endOfText {
			break
		}
		if above != "" && (start.text == "+" || start.text == "-") && !slices.ContainsFunc(p.tokens, func(t token) bool { return t.text == above }) {
			p.from(start)
			s.fail(fault.BadFormula, "nothing uses %s; if this line goes on from that one, put brackets round the whole expression", above)
		}
		named := start.class == word && p.tokens[1].text == "="
		if named {
			above, p.tokens = start.text, p.tokens[2:]
		}
		value = p.expression()
		if p.tokens[0].class > endOfLine {
			p.unexpected("an operator, or the end of the line")
		}
		p.from(start)
		if named {
			s.names[start.text] = value
		} else if slices.ContainsFunc(p.tokens, func(t token) bool { return t.class > endOfLine }) {
			s.fail(fault.BadFormula, "nothing uses this line; give it a name with =, or put brackets round an expression that goes on to the next")
		}
	}
	if value == nil {
		p.from(p.tokens[0])
		s.fail(fault.BadFormula, "the formula is empty; its last line is to be the cost")
	}
	return value
}

// from makes a token the origin of what follows. A definition's nodes keep that of its call.
func (p *parser) from(t token) {
	if !p.internal {
		p.at = origin{name: t.text, line: t.line, column: t.column}
	}
}

// accept takes the next token if it is one of the symbols.
func (p *parser) accept(symbols ...string) (t token, found bool) {
	t = p.tokens[0]
	if t.class != symbol || !slices.Contains(symbols, t.text) {
		return t, false
	}
	p.tokens = p.tokens[1:]
	return t, true
}

func (p *parser) skip(symbol string) bool {
	_, found := p.accept(symbol)
	return found
}

// closing takes the bracket that matches open.
func (p *parser) closing(open token, bracket string) {
	if p.tokens[0].class == endOfText {
		p.from(open)
		p.fail(fault.BadFormula, "this %s is never closed", open.text)
	}
	if !p.skip(bracket) {
		p.unexpected(bracket)
	}
}

func (p *parser) unexpected(wanted string) {
	t := p.tokens[0]
	p.from(t)
	found := strconv.Quote(t.text)
	if t.class <= endOfLine {
		found = "the end of the line"
	}
	for _, hint := range hints {
		if t.class == symbol && strings.ContainsAny(hint[0], t.text) {
			found += "; " + hint[1]
		}
	}
	p.fail(fault.BadFormula, "expected %s, but found %s", wanted, found)
}

// hints are for what people bring from other notations.
var hints = [][2]string{
	{"^²³", "a power is written **"},
	{"'’′", "a transpose is written .T, and nothing goes in quotes"},
	{"\"“”‘`", "nothing goes in quotes"},
	{"−–—", "use the keyboard's -"},
	{"×·⋅∗", "a product is written *, or @ for matrices"},
	{"|‖", "write abs(x) or norm(x)"},
}

func (p *parser) operate(operator token, a, b *node) *node {
	p.from(operator)
	return p.call(functions[operator.text], []*node{a, b}, nil)
}

// chain reads operands joined, from the left, by any of the operators.
func (p *parser) chain(operand func() *node, operators ...string) *node {
	value := operand()
	for {
		operator, found := p.accept(operators...)
		if !found {
			return value
		}
		value = p.operate(operator, value, operand())
	}
}

func (p *parser) expression() *node { return p.chain(p.term, "+", "-") }

func (p *parser) term() *node { return p.chain(p.signed, "*", "/", "@") }

func (p *parser) signed() *node {
	p.depth++
	defer func() { p.depth-- }()
	if p.depth > maxNesting {
		p.from(p.tokens[0])
		p.fail(fault.TooLarge, "expressions may be nested up to %d deep; name a part on a line of its own", maxNesting)
	}
	if sign, found := p.accept("+", "-"); found {
		value := p.signed()
		p.from(sign)
		if sign.text == "+" {
			return value
		}
		return p.apply(functions["*"], p.number(-1), value)
	}
	base := p.suffixed()
	if operator, found := p.accept("**"); found {
		return p.operate(operator, base, p.signed())
	}
	return base
}

func (p *parser) suffixed() *node {
	value := p.atom()
	for {
		switch t, found := p.accept(".", "["); {
		case !found:
			return value
		case t.text == "[":
			value = p.subscript(t, value)
		case p.tokens[0].text == "T":
			p.tokens = p.tokens[1:]
			axes := upTo(len(value.shape))
			slices.Reverse(axes)
			value = p.arrange(value, axes...)
		default:
			p.unexpected("T after the dot (functions are written as in sum(x))")
		}
	}
}

func (p *parser) atom() *node {
	t := p.tokens[0]
	if p.skip("(") {
		value := p.expression()
		p.closing(t, ")")
		return value
	}
	if t.class != word && t.class != numeral {
		p.unexpected("a number, a name or (")
	}
	p.tokens = p.tokens[1:]
	p.from(t)
	if open, found := p.accept("("); found && t.class == word {
		return p.invocation(t, open)
	} else if found {
		p.fail(fault.BadFormula, "write * between %s and the bracket", t.text)
	}
	if t.class == word {
		return p.lookUp(t.text, p.tokens[0].text == "." && p.tokens[1].text != "T")
	}
	value, err := strconv.ParseFloat(t.text, 64)
	if math.IsInf(value, 0) {
		p.fail(fault.BadFormula, "%s is too large a number", t.text)
	} else if err != nil {
		p.fail(fault.BadFormula, "%s is not a number; a product needs its *", t.text)
	}
	return p.number(value)
}

// invocation reads the arguments of a call.
func (p *parser) invocation(name, open token) *node {
	f := p.functionNamed(name.text)
	var args []*node
	var axes []int
	for len(args) == 0 || (p.skip(",") && p.tokens[0].text != ")") {
		keyword := p.tokens[0]
		named := keyword.class == word && p.tokens[1].text == "="
		if named && (keyword.text != "axis" || !f.reduces || len(args) == 0) {
			p.from(keyword)
			p.fail(fault.BadFormula, "%s has no option %s; reductions take axis= after their argument, and [:, None] puts an axis back", f.name, keyword.text)
		}
		if named {
			p.tokens = p.tokens[2:]
		} else if f.name == "norm" && len(args) == 1 { // NumPy would read an order there
			p.from(keyword)
			p.fail(fault.BadFormula, "norm is always the 2-norm, and takes only axis= after its argument; the 1-norm is sum(abs(x))")
		}
		if f.reduces && len(args) == 1 && axes == nil {
			axes = p.axisList(args[0])
		} else {
			args = append(args, p.expression())
		}
	}
	p.closing(open, ")")
	p.from(name)
	switch {
	case len(args) != f.arguments:
		p.fail(fault.BadFormula, "%s takes %s, not %d", f.name, []string{"one argument", "two arguments"}[f.arguments-1], len(args))
	case p.internal:
		return p.call(f, args, p.axes)
	case f.reduces && axes == nil:
		axes = upTo(len(args[0].shape))
	}
	return p.squeeze(p.call(f, args, axes), axes...)
}

// axisList reads None, an axis, or several in brackets.
func (p *parser) axisList(of *node) (axes []int) {
	if p.tokens[0].text == "None" {
		p.tokens = p.tokens[1:]
		return upTo(len(of.shape))
	}
	open, several := p.accept("(")
	for len(axes) == 0 || (several && p.skip(",") && p.tokens[0].text != ")") {
		start := p.tokens[0]
		value, known := p.expression().literal()
		p.from(start)
		axis, valid := kernel.Position(value, len(of.shape))
		if !known || !valid || slices.Contains(axes, axis) {
			p.fail(fault.BadFormula, "axis must name, once each, axes of the shape %s, counting from 0 or back from -1", describe(of.shape))
		}
		axes = append(axes, axis)
	}
	if several {
		p.closing(open, ")")
	}
	return axes
}

// subscript reads a list of :, None and indices.
func (p *parser) subscript(open token, a *node) *node {
	on, own := a.on, geometries[a.on].axes
	for axis, first := 0, true; first || (p.skip(",") && p.tokens[0].text != "]"); first = false {
		start := p.tokens[0]
		p.from(start)
		left := len(a.shape) - axis
		switch {
		case start.text == "None":
			p.tokens = p.tokens[1:]
			a, axis, left = p.insert(a, left), axis+1, left+1
			p.checkAxes(a)
		case left == 0 && start.class != endOfText:
			p.fail(fault.BadFormula, "there are too many indices for the shape %s", describe(a.shape))
		case p.skip(":"):
			axis, left = axis+1, own+1
		default:
			a = p.item(a, axis, start)
		}
		if next := p.tokens[0]; next.text == ":" || (start.text == ":" && (next.class == word || next.class == numeral || next.text == "-")) {
			p.fail(fault.BadFormula, "there are no ranges of indices; : stands alone, for a whole axis")
		}
		if left <= own {
			on = ""
		}
	}
	p.closing(open, "]")
	if on != "" {
		a.on = on
	}
	return a
}

// item reads an index, and takes that item along an axis.
func (p *parser) item(a *node, axis int, start token) *node {
	index := p.expression()
	p.from(start)
	p.at.name = "the index"
	if index.varies || len(index.shape) > 0 {
		p.fail(fault.BadFormula, "an index must be one whole number, fixed or from a sample")
	}
	if value, known := index.literal(); known {
		if _, valid := kernel.Position(value, a.shape[axis]); !valid {
			p.fail(fault.BadFormula, "%g is no index into axis %d of the shape %s; they count from 0", value, axis, describe(a.shape))
		}
	}
	return p.gather(p.arrange(a, append([]int{axis}, slices.Delete(upTo(len(a.shape)), axis, axis+1)...)...), index)
}
