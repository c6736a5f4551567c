package kernel

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/lapack64"
	"gonum.org/v1/gonum/mat"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

func normals(rng *rand.Rand, n int) []float64 {
	x := make([]float64, n)
	for i := range x {
		x[i] = rng.NormFloat64()
	}
	return x
}

func filled(n int, x float64) []float64 {
	all := make([]float64, n)
	for i := range all {
		all[i] = x
	}
	return all
}

func inOrder(n int) []int {
	index := make([]int, n)
	for i := range index {
		index[i] = i
	}
	return index
}

func general(rows, cols int, data []float64) blas64.General {
	return blas64.General{Rows: rows, Cols: cols, Stride: cols, Data: data}
}

func identity(d int) *mat.Dense { return mat.DenseCopyOf(mat.NewDiagDense(d, filled(d, 1))) }

func orthogonal(rng *rand.Rand, d int) *mat.Dense {
	var qr mat.QR
	var q mat.Dense
	qr.Factorize(mat.NewDense(d, d, normals(rng, d*d)))
	qr.QTo(&q)
	return &q
}

func times(factors ...mat.Matrix) *mat.Dense {
	var p mat.Dense
	p.Product(factors...)
	return &p
}

func entries(a mat.Matrix) []float64 { return mat.DenseCopyOf(a).RawMatrix().Data }

// compose returns V·diag(f(values))·Vᵀ.
func compose(v mat.Matrix, values []float64, f func(float64) float64) *mat.Dense {
	mapped := make([]float64, len(values))
	for i, x := range values {
		mapped[i] = f(x)
	}
	return times(v, mat.NewDiagDense(len(mapped), mapped), v.T())
}

// factorWith returns the lower-triangular C with C·Cᵀ = V·diag(values)·Vᵀ, never
// forming that product.
func factorWith(v mat.Matrix, values []float64) *mat.Dense {
	var qr mat.QR
	var r mat.Dense
	qr.Factorize(compose(v, values, math.Sqrt))
	qr.RTo(&r)
	return mat.DenseCopyOf(r.T())
}

// wishart returns the factor of a sample covariance matrix of 2d+2 observations.
func wishart(rng *rand.Rand, d int) *mat.Dense {
	var a mat.SymDense
	var cholesky mat.Cholesky
	var c mat.TriDense
	a.SymOuterK(1/float64(2*d+2), mat.NewDense(d, 2*d+2, normals(rng, d*(2*d+2))))
	cholesky.Factorize(&a)
	cholesky.LTo(&c)
	return mat.DenseCopyOf(&c)
}

func packAll(factors ...*mat.Dense) (packed []float64) {
	for _, c := range factors {
		for i := range c.RawMatrix().Rows {
			packed = append(packed, c.RawRowView(i)[:i+1]...)
		}
	}
	return packed
}

// whitened returns the eigenvectors of T·C·Cᵀ·Tᵀ as columns, and the logarithms of its eigenvalues.
func whitened(frame, factor *mat.Dense) (*mat.Dense, []float64) {
	var svd mat.SVD
	var u mat.Dense
	svd.Factorize(times(frame, factor), mat.SVDThinU)
	svd.UTo(&u)
	logs := svd.Values(nil)
	for i, x := range logs {
		logs[i] = 2 * math.Log(x)
	}
	return &u, logs
}

func same(x float64) float64 { return x }

// gonumGradient returns SumLogs as one would write it on gonum, without allocation.
func gonumGradient(d int, frame []float64) func(sum, factors []float64) {
	square := func() blas64.General { return general(d, d, make([]float64, d*d)) }
	w, m, values, work := square(), square(), make([]float64, d), make([]float64, 40*d)
	t := blas64.Triangular{Uplo: blas.Lower, Diag: blas.NonUnit, N: d, Stride: d, Data: frame}
	symmetric := blas64.Symmetric{Uplo: blas.Upper, N: d, Stride: d, Data: m.Data}
	return func(sum, factors []float64) {
		for ; len(factors) > 0; factors = factors[PackedLen(d):] {
			clear(w.Data)
			for i := range d {
				copy(w.Data[i*d:i*d+i+1], factors[PackedLen(i):])
			}
			blas64.Trmm(blas.Left, blas.NoTrans, 1, t, w)
			blas64.Syrk(blas.NoTrans, 1, w, 0, symmetric)
			lapack64.Syev(lapack.EVCompute, symmetric, values, work, len(work))
			for j, x := range values {
				log := math.Log(x)
				for i := j; i < d*d; i += d {
					w.Data[i] = m.Data[i] * log
				}
			}
			blas64.Gemm(blas.NoTrans, blas.Trans, 1, w, m, 1, general(d, d, sum))
		}
	}
}

func assertNear(t *testing.T, what string, got, want []float64, tolerance float64) {
	t.Helper()
	for i, x := range want {
		if !(math.Abs(got[i]-x) <= tolerance) {
			t.Fatalf("%s[%d] = %g, want %g: off by %.2g, over %.2g", what, i, got[i], x, got[i]-x, tolerance)
		}
	}
}

func assertNoAllocation(t *testing.T, what string, f func()) {
	t.Helper()
	if n := testing.AllocsPerRun(20, f); n != 0 {
		t.Errorf("%s allocates %g times a call", what, n)
	}
}
