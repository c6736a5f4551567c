package geometry

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/stack"
)

// printedError is the relative error of a tangent that was printed and typed back in.
const printedError = 1e-4

// Form is a way to write down a tangent ξ at a base X.
type Form int

const (
	// Vector is the upper triangle of X^(-½)·ξ·X^(-½), row by row, with the
	// entries off the diagonal times √2, as in pyRiemann's tangent space. Its
	// length is the tangent's, so it suits any Euclidean method.
	Vector Form = iota
	// Matrix is ξ itself, d×d, as a Riemannian gradient is given.
	Matrix
)

func (f Form) shape(d int) []int {
	if f == Matrix {
		return []int{d, d}
	}
	return []int{kernel.PackedLen(d)}
}

// Log returns the tangents at base that lead to the matrices.
func Log(ctx context.Context, matrices, base array.Array, form Form) (array.Array, error) {
	to, from, n, err := pair(ctx, stack.Named{Name: "the matrices", Array: matrices}, stack.Named{Name: "the base", Array: base})
	if err != nil {
		return array.Array{}, err
	}
	d := from.Channels()
	tangents, err := n.zeros(form.shape(d)...)
	if err != nil {
		return tangents, err
	}
	err = visit(ctx, from, n, func(c *chart, lo, hi int) {
		whole := make([]float64, d*d)
		c.towards(to, lo, hi, true, func(i int, _ float64, s []float64) {
			c.write(n.item(tangents, i), s, form, whole)
		})
	})
	return tangents, cmp.Or(err, checkMeasured(tangents, n))
}

// Exp is the inverse of [Log]. It refuses a [Matrix] that is not symmetric, a
// tangent with a part in the null space of a singular base, and one that leads
// to a matrix which overflows, underflows or is singular in float64.
func Exp(ctx context.Context, tangents, base array.Array, form Form) (array.Array, error) {
	from, err := stack.Named{Name: "the base", Array: base}.Factor(ctx)
	if err != nil {
		return array.Array{}, err
	}
	d := from.Channels()
	given, err := countTangents(tangents, form.shape(d))
	if err == nil && form != Vector {
		err = checkSymmetric(tangents, d)
	}
	if err != nil {
		return array.Array{}, err
	}
	n, err := broadcast(given, countOf(base, 2))
	if err != nil {
		return array.Array{}, err
	}
	points, err := n.zeros(d, d)
	if err != nil {
		return array.Array{}, err
	}
	outcomes, format := make([]outcome, n.items()), stack.FormatOf(tangents)
	err = visit(ctx, from, n, func(c *chart, lo, hi int) {
		s := make([]float64, d*d)
		for i := lo; i < hi && !c.cancelled(); i++ {
			tangent := given.item(tangents, i)
			c.read(s, tangent, form)
			if from.Range != nil && !c.holds(tangent, s, form, format) {
				outcomes[i] = outsideRange
				continue
			}
			outcomes[i] = c.follow(n.item(points, i), s, 1)
		}
	})
	return points, cmp.Or(err, checkReached(outcomes))
}

func countTangents(tangents array.Array, shape []int) (count, error) {
	n := countOf(tangents, len(shape))
	if n != single {
		shape = append([]int{n.items()}, shape...)
	}
	if !slices.Equal(tangents.Shape, shape) {
		return 0, fault.New(fault.BadShape, "to suit the base, the tangents must have the shape %v, not %v; check the form", shape, tangents.Shape)
	}
	if err := tangents.Check("the tangents", len(shape), "filled"); err != nil {
		return 0, err
	}
	return n, array.Of(tangents.Data, n.items()).CheckFinite("tangent")
}

// checkSymmetric judges asymmetry beside a tangent's largest entry, as its diagonal may be zero.
func checkSymmetric(tangents array.Array, d int) error {
	for i := range len(tangents.Data) / (d * d) {
		a := tangents.Data[i*d*d:][:d*d]
		allowed := printedError * floats.Norm(a, math.Inf(1))
		for k, v := range a {
			if math.Abs(v-a[k%d*d+k/d]) > allowed {
				return fault.At(fault.NotSymmetric, []int{i}, "tangent %d is not symmetric at [%d][%d]; fill in both triangles", i, k/d, k%d)
			}
		}
	}
	return nil
}

// read converts a tangent to the chart's own form, in the start of the d×d s.
func (c *chart) read(s, tangent []float64, form Form) {
	if form == Vector {
		forUpper(c.d, func(k, at int, weight float64) {
			s[at], s[at%c.d*c.d+at/c.d] = tangent[k]/weight, tangent[k]/weight
		})
		dense.Congruence(s, c.axes().T(), s, c.tall)
		return
	}
	if c.bases.Range != nil {
		c.bases.Range.Restrict(s, tangent, c.tall)
		tangent = s
	}
	dense.Congruence(s, dense.View(c.inverse, c.rank, c.rank), tangent, c.tall)
}

// write is the inverse of read. whole is d×d scratch.
func (c *chart) write(tangent, s []float64, form Form, whole []float64) {
	if form == Matrix {
		dense.Congruence(tangent, dense.View(c.factor, c.d, c.rank), s, c.tall)
		return
	}
	dense.Congruence(whole, c.axes(), s, c.tall)
	forUpper(c.d, func(k, at int, weight float64) { tangent[k] = weight * whole[at] })
}

// holds reports whether s, as read from a tangent at a singular base, is all of
// it but for the rounding of the tangent and of the base.
func (c *chart) holds(tangent, s []float64, form Form, format stack.Format) bool {
	if c.slack == 0 {
		c.measureBase()
	}
	c.back = dense.Resize(c.back, 2*c.d*c.d)
	back := c.back[:len(tangent)]
	c.write(back, s, form, c.back[c.d*c.d:])
	length, doubt := max(dense.Norm(s[:c.rank*c.rank]), 1), c.tall[:c.d]
	c.bases.Range.Doubt(doubt, c.variances)
	rounding := 0.0
	for _, v := range tangent {
		rounding = max(rounding, format.Spacing(v))
	}
	for k, v := range tangent {
		allowed := printedError + 4*c.bases.Range.Tilt
		if form == Matrix {
			row, col := math.Sqrt(c.variances[k/c.d]), math.Sqrt(c.variances[k%c.d])
			allowed = printedError*row*col + (row+4*doubt[k/c.d])*(col+4*doubt[k%c.d]) - row*col
		}
		if math.Abs(v-back[k]) > allowed*length+2*rounding {
			return false
		}
	}
	return true
}

// forUpper gives each entry k of a [Vector] its place in a d×d matrix, and its weight.
func forUpper(d int, do func(k, at int, weight float64)) {
	k := 0
	for row := range d {
		for col, weight := row, 1.0; col < d; col, weight = col+1, math.Sqrt2 {
			do(k, row*d+col, weight)
			k++
		}
	}
}
