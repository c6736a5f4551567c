package completion

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// chained reports known entries that tie the table's far parts together only through
// those between, as a band or a staircase does. The sign is a second singular value near 1
// in the normalised pattern: it is about 0.3 for entries scattered at random.
func (t *Table) chained(rng *rand.Rand) bool {
	const sweeps, weaklyTied = 8, 0.7
	roots, v, next := t.columnCounts(), make([]float64, t.d), make([]float64, t.d)
	for j, count := range roots {
		roots[j] = math.Sqrt(count)
	}
	fillUniform(next, rng)
	for range sweeps {
		kernel.Axpy(-kernel.Dot(roots, next)/float64(t.Len()), roots, next) // the first singular vector
		floats.Scale(1/dense.Norm(next), next)
		for j, root := range roots {
			v[j], next[j] = next[j]/max(root, 1), 0
		}
		for i := range t.n {
			cols, _ := t.row(i)
			sum := 0.0
			for _, j := range cols {
				sum += v[j]
			}
			for _, j := range cols {
				next[j] += sum / float64(len(cols))
			}
		}
		for j, root := range roots {
			next[j] /= max(root, 1)
		}
	}
	return dense.Norm(next) > weaklyTied*weaklyTied
}

// pairs returns the number of ordered pairs of entries that share a row.
func (t *Table) pairs() (pairs float64) {
	for i := range t.n {
		m := float64(t.starts[i+1] - t.starts[i])
		pairs += m * m
	}
	return pairs
}

// rowsByColumn lists the rows in which each column is known.
func (t *Table) rowsByColumn() [][]int32 {
	rowsOf, room := make([][]int32, t.d), make([]int32, t.Len())
	for j, count := range t.columnCounts() {
		rowsOf[j], room = room[:0:int(count)], room[int(count):]
	}
	for i := range t.n {
		cols, _ := t.row(i)
		for _, j := range cols {
			rowsOf[j] = append(rowsOf[j], int32(i))
		}
	}
	return rowsOf
}
