package dense

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	lapackapi "gonum.org/v1/gonum/lapack"

	"github.com/riemopt/riemopt/core/internal/kernel"
)

// Cholesky overwrites a, of which it reads the lower triangle, with its lower
// factor. If there is none, it fills a with NaN and returns false.
func Cholesky(a []float64, d int) bool {
	ok := lapack.Dpotf2(blas.Lower, d, a, d) // unblocked: the blocked routine allocates
	for i := range d {
		clear(a[i*d+i+1 : (i+1)*d])
		ok = ok && Finite(a[i*d+i])
	}
	if !ok {
		Fill(a[:d*d], math.NaN())
	}
	return ok
}

// InvertLower writes the inverse of the lower-triangular l to dst, which may be l.
func InvertLower(dst, l []float64, d int) {
	copy(dst, l[:d*d])
	lapack.Dtrti2(blas.Lower, blas.NonUnit, d, dst, d)
}

// Orthonormalise overwrites the rows×cols matrix a with the Q of its QR
// factorisation whose R has a positive diagonal. It returns the least sine of
// the angle between a column and the span of those before it.
func Orthonormalise(a []float64, rows, cols int) (independence float64) {
	tau, work, diagonal := make([]float64, cols), make([]float64, cols), make([]float64, cols)
	lapack.Dgeqr2(rows, cols, a, cols, tau, work)
	independence = 1
	for j := range cols {
		diagonal[j] = a[j*cols+j]
		length := 0.0
		for i := range j + 1 {
			length = math.Hypot(length, a[i*cols+j])
		}
		independence = min(independence, math.Abs(diagonal[j])/length)
	}
	lapack.Dorg2r(rows, cols, cols, a, cols, tau, work)
	for i := range rows * cols {
		if diagonal[i%cols] < 0 {
			a[i] = -a[i]
		}
	}
	return independence
}

// SVD returns the thin factors of a = u·diag(values)·vt for rows ≥ cols, with
// values descending. It leaves a as it is. All are NaN if a is not finite.
func SVD(a []float64, rows, cols int) (u, values, vt []float64) {
	u, values, vt = make([]float64, rows*cols), make([]float64, cols), make([]float64, cols*cols)
	a = slices.Clone(a[:rows*cols])
	work := make([]float64, max(3*cols+rows, 5*cols)+cols*cols)
	const thin = lapackapi.SVDStore
	if !Finite(Norm(a)) || !lapack.Dgesvd(thin, thin, rows, cols, a, cols, values, u, cols, vt, cols, work, len(work)) {
		for _, factor := range [][]float64{u, values, vt} {
			Fill(factor, math.NaN())
		}
	}
	return u, values, vt
}

// Spectrum is the eigendecomposition of a symmetric matrix, reusable without allocating.
type Spectrum struct {
	Values  []float64 // descending; NaN if the matrix was not finite
	Vectors []float64 // one a row
	scaled  []float64
	eigen   kernel.Eigen
}

// Decompose reads the lower triangle of the n×n matrix a.
func (s *Spectrum) Decompose(a []float64, n int) {
	s.Vectors = append(s.Vectors[:0], a[:n*n]...)
	s.Values = Resize(s.Values, n)
	if !s.eigen.Symmetric(s.Values, s.Vectors, n) {
		Fill(s.Values, math.NaN())
	}
}

// Apply writes the matrix function f of the decomposed matrix to dst.
func (s *Spectrum) Apply(dst []float64, f func(float64) float64) {
	n := len(s.Values)
	s.scaled = Resize(s.scaled, n*n)
	clear(s.scaled)
	for i, value := range s.Values {
		kernel.Axpy(f(value), s.Vectors[i*n:(i+1)*n], s.scaled[i*n:(i+1)*n])
	}
	Mul(dst, View(s.Vectors, n, n).T(), View(s.scaled, n, n))
}

// Resize returns x with length n, reallocated if too small. Its contents are unspecified.
func Resize(x []float64, n int) []float64 {
	if cap(x) < n {
		return make([]float64, n)
	}
	return x[:n]
}
