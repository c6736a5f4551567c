package geometry

import (
	"math"

	"gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

const (
	// orthogonal is the largest cosine between two columns that is put down to rounding.
	orthogonal = 1e-13
	// mostSweeps is far more than Jacobi's method needs.
	mostSweeps = 60
)

// polar returns the orthonormal polar factor of the d×rank matrix f, or anything once cancelled.
//
// It turns f's columns until they are orthogonal: first by the eigenvectors of their
// Gram matrix, and then by Jacobi rotations where rounding hid a small column from
// those. Turning from the right keeps every row's digits, whatever its units.
func polar(spectrum *dense.Spectrum, f []float64, d, rank int, cancelled func() bool) []float64 {
	tall, gram, columns := dense.View(f, d, rank), make([]float64, rank*rank), make([]float64, rank*d)
	dense.Mul(gram, tall.T(), tall)
	spectrum.Decompose(gram, rank)
	turns := spectrum.Vectors
	dense.Mul(columns, dense.View(turns, rank, rank), tall.T())
	column := func(j int) []float64 { return columns[j*d:][:d] }

	lengths := make([]float64, rank)
	for j := range lengths {
		lengths[j] = dense.Norm(column(j))
	}
	for sweep, turned := 0, true; turned && sweep < mostSweeps; sweep++ {
		turned = false
		for j := 0; j < rank && !cancelled(); j++ {
			for k := range j {
				product := kernel.Dot(column(j), column(k))
				if !(math.Abs(product) > orthogonal*lengths[j]*lengths[k]) {
					continue
				}
				sin, cos := math.Sincos(math.Atan(2*product/((lengths[j]-lengths[k])*(lengths[j]+lengths[k]))) / 2)
				rotate(column(j), column(k), cos, sin)
				rotate(turns[j*rank:][:rank], turns[k*rank:][:rank], cos, sin)
				lengths[j], lengths[k], turned = dense.Norm(column(j)), dense.Norm(column(k)), true
			}
		}
	}
	for j, length := range lengths {
		floats.Scale(1/length, column(j))
	}
	factor := make([]float64, d*rank)
	dense.Mul(factor, dense.View(columns, rank, d).T(), dense.View(turns, rank, rank))
	return factor
}

func rotate(x, y []float64, cos, sin float64) {
	gonum.Implementation{}.Drot(len(x), x, 1, y, 1, cos, sin)
}
