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
			dst := n.item(tangents, i)
			if form == Matrix {
				dense.Congruence(dst, dense.View(c.factor, d, c.rank), s, c.tall)
				return
			}
			dense.Congruence(whole, c.axes(), s, c.tall)
			forUpper(d, func(k, at int, weight float64) { dst[k] = weight * whole[at] })
		})
	})
	return tangents, cmp.Or(err, checkMeasured(tangents, n))
}

// Exp is the inverse of [Log]. A [Matrix] that is not symmetric is refused. Any part
// of a tangent in the null space of a singular base leads nowhere and is dropped.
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
	if err == nil {
		err = visit(ctx, from, n, func(c *chart, lo, hi int) {
			s := make([]float64, d*d)
			for i := lo; i < hi; i++ {
				c.read(s, given.item(tangents, i), form)
				c.follow(n.item(points, i), s, 1)
			}
		})
	}
	if err != nil {
		return array.Array{}, err
	}
	return points, checkReached(points, n)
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
		allowed := 1e-4 * floats.Norm(a, math.Inf(1))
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
		c.bases.Range.Restrict(s, tangent)
		tangent = s
	}
	dense.Congruence(s, dense.View(c.inverse, c.rank, c.rank), tangent, c.tall)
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
