package completion

import (
	"context"
	"math"

	"github.com/riemopt/riemopt/internal/kernel"
)

// envelope is the lower triangle of a symmetric matrix of square blocks, each row from
// its first block that is not zero. Its Cholesky factor fits in the same places.
// gonum has only bands, whose width one long row would set for all.
type envelope struct {
	width  int
	first  []int // the first column of each row
	starts []int // where column 0 of each row would be in values
	values []float64
}

// newEnvelope takes the first block of each row of blocks.
func newEnvelope(firstBlocks []int, width int) *envelope {
	m, size := &envelope{width: width}, 0
	for block, first := range firstBlocks {
		for range width {
			m.first, m.starts = append(m.first, first*width), append(m.starts, size-first*width)
			size += (block + 1 - first) * width
		}
	}
	m.values = make([]float64, size)
	return m
}

func (m *envelope) row(i, from, to int) []float64 { return m.values[m.starts[i]+from : m.starts[i]+to] }

func (m *envelope) addBlock(down, across int, factor float64, block []float64) {
	w := m.width
	for c := range w {
		row := m.row(down*w+c, across*w, (across+1)*w)
		for k, v := range block[c*w : (c+1)*w] {
			row[k] += factor * v
		}
	}
}

// cholesky factors the matrix in place, unless it is not positive definite or the context ends.
func (m *envelope) cholesky(ctx context.Context) bool {
	for i, first := range m.first {
		at := m.starts[i]
		for j := first; j < i; j++ {
			from := max(first, m.first[j])
			m.values[at+j] = (m.values[at+j] - kernel.Dot(m.row(i, from, j), m.row(j, from, j))) / m.values[m.starts[j]+j]
		}
		pivot := m.values[at+i] - kernel.Dot(m.row(i, first, i), m.row(i, first, i))
		if !(pivot > 0) || (i%16 == 0 && ctx.Err() != nil) {
			return false
		}
		m.values[at+i] = math.Sqrt(pivot)
	}
	return true
}

// solve divides x by the matrix that has been factored.
func (m *envelope) solve(x []float64) {
	for i, first := range m.first {
		x[i] = (x[i] - kernel.Dot(m.row(i, first, i), x[first:i])) / m.values[m.starts[i]+i]
	}
	for i := len(x) - 1; i >= 0; i-- {
		x[i] /= m.values[m.starts[i]+i]
		kernel.Axpy(-x[i], m.row(i, m.first[i], i), x[m.first[i]:i])
	}
}
