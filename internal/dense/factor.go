package dense

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/kernel"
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
//
// These are Dgesvd's own steps, without the blocked routines that would add a
// twentieth to the wasm.
func SVD(a []float64, rows, cols int) (u, values, vt []float64) {
	u, values, vt = slices.Clone(a[:rows*cols]), make([]float64, cols), make([]float64, cols*cols)
	couplings, left, right, work := make([]float64, cols), make([]float64, cols), make([]float64, cols), make([]float64, rows+4*cols)
	ok := Finite(floats.Norm(u, 2))
	if ok {
		lapack.Dgebd2(rows, cols, u, cols, values, couplings, left, right, work)
		if vt[0] = 1; cols > 1 {
			lapack.Dlacpy(blas.All, cols-1, cols-1, u[1:], cols, vt[cols+1:], cols)
			lapack.Dorgl2(cols-1, cols-1, cols-1, vt[cols+1:], cols, right[:cols-1], work)
		}
		lapack.Dorg2r(rows, cols, cols, u, cols, left, work)
		ok = lapack.Dbdsqr(blas.Upper, cols, cols, rows, 0, values, couplings, vt, cols, u, cols, nil, 1, work)
	}
	if !ok {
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

// Watch makes Decompose give NaN early once ctx is cancelled.
func (s *Spectrum) Watch(ctx context.Context) { s.eigen.Watch(ctx) }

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

// LU is the factorisation of a square matrix with partial pivoting, reusable without allocating.
type LU struct {
	d              int
	factors, upper []float64
	pivots         []int
}

// Factor reads the d×d matrix a.
func (f *LU) Factor(a []float64, d int) {
	f.d, f.factors, f.pivots = d, append(f.factors[:0], a[:d*d]...), slices.Grow(f.pivots[:0], d)[:d]
	lapack.Dgetf2(d, d, f.factors, d, f.pivots)
}

// LogDet returns the logarithm of the determinant's absolute value.
func (f *LU) LogDet() (sum float64) {
	for i := range f.d {
		sum += math.Log(math.Abs(f.factors[i*f.d+i]))
	}
	return sum
}

// Invert writes the inverse to dst, and uses up the factorisation. That of a singular matrix is not finite.
func (f *LU) Invert(dst []float64) {
	d, lower := f.d, f.factors
	lapack.Dtrti2(blas.Upper, blas.NonUnit, d, lower, d)
	lapack.Dtrti2(blas.Lower, blas.Unit, d, lower, d)
	f.upper = append(f.upper[:0], lower...)
	for i := range d {
		clear(f.upper[i*d : i*d+i])
		clear(lower[i*d+i : (i+1)*d])
		lower[i*d+i] = 1
	}
	Mul(dst, View(f.upper, d, d), View(lower, d, d))
	for j, other := range slices.Backward(f.pivots) {
		for i := 0; other != j && i < d; i++ {
			dst[i*d+j], dst[i*d+other] = dst[i*d+other], dst[i*d+j]
		}
	}
}
