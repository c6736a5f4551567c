package geometry

import (
	"math"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/stack"
)

// outcome says whether a step gave an SPD matrix that float64 can hold.
type outcome uint8

const (
	reached outcome = iota
	overflow
	underflow
	singular
	outsideRange
)

var failures = [...]struct {
	code  fault.Code
	words string
}{
	overflow:     {fault.TooLarge, "leads to a matrix too large for float64%s; shorten it"},
	underflow:    {fault.TooLarge, "leads to a matrix too small for float64%s; shorten it"},
	singular:     {fault.Singular, "leads to a matrix that is singular in float64%s; shorten it"},
	outsideRange: {fault.Singular, "has a part in the null space of the base, which leads nowhere%s; take the tangents at this base, or project them onto its range"},
}

// checkReached refuses the steps that failed, in the words of the first.
func checkReached(outcomes []outcome) error {
	var failed []int
	for i, o := range outcomes {
		if o != reached {
			failed = append(failed, i)
		}
	}
	if failed == nil {
		return nil
	}
	first := failures[outcomes[failed[0]]]
	return fault.At(first.code, failed, "step %d "+first.words, failed[0], fault.Others(failed))
}

// judge looks at a matrix whose eigenvalues, relative to the base, span the ratio e^spread.
func (c *chart) judge(matrix []float64, spread float64) outcome {
	const leastNormal = 0x1p-1022
	for j, atBase := range c.variances {
		switch variance := matrix[j*c.d+j]; {
		case !dense.Finite(variance):
			return overflow
		case variance < min(leastNormal, atBase/2):
			return underflow
		}
	}
	// On a unit diagonal, the least eigenvalue is at least the base's over that ratio.
	if c.slack*math.Exp(-spread) > stack.Arithmetic(c.d) {
		return reached
	}
	if c.bases.Range != nil {
		c.bases.Range.Restrict(c.small, matrix, c.tall)
	} else {
		copy(c.small, matrix)
	}
	for j := range c.rank {
		c.tall[j] = 1 / math.Sqrt(c.small[j*c.rank+j])
	}
	for at := range c.small {
		c.small[at] = c.small[at] * c.tall[at/c.rank] * c.tall[at%c.rank]
	}
	if c.spectrum.Decompose(c.small, c.rank); !(c.spectrum.Values[c.rank-1] > stack.Arithmetic(c.d)) {
		return singular
	}
	return reached
}

// measureBase sets c.variances and c.slack.
func (c *chart) measureBase() {
	for j := range c.d {
		row := c.factor[j*c.rank:][:c.rank]
		c.variances[j] = kernel.Dot(row, row)
	}
	trace := 0.0 // of the inverse, on a unit diagonal
	for j := range c.rank {
		row := c.lower[j*c.rank:][:j+1]
		deviation := math.Sqrt(kernel.Dot(row, row))
		for i := j; i < c.rank; i++ {
			v := c.inverse[i*c.rank+j] * deviation
			trace += v * v
		}
	}
	c.slack = 1 / trace
}
