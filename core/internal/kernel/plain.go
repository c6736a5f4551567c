package kernel

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	blasgonum "gonum.org/v1/gonum/blas/gonum"
	"gonum.org/v1/gonum/lapack"
	lapackgonum "gonum.org/v1/gonum/lapack/gonum"
)

// SIMD reports whether the kernels use vector instructions.
const SIMD = false

var (
	bl blasgonum.Implementation
	la lapackgonum.Implementation
)

// Gemm sets c = alpha*op(a)*op(b) + beta*c.
func Gemm(tA, tB blas.Transpose, alpha float64, a, b blas64.General, beta float64, c blas64.General) {
	k, ai, bj := a.Cols, a.Stride, 1
	if tA != blas.NoTrans {
		k, ai = a.Rows, 1
	}
	if tB != blas.NoTrans {
		bj = b.Stride
	}
	const tile = 64
	for i := 0; i < c.Rows; i += tile {
		for j := 0; j < c.Cols; j += tile {
			m, n := min(tile, c.Rows-i), min(tile, c.Cols-j)
			if k == 0 {
				bl.Dgemm(blas.NoTrans, blas.NoTrans, m, n, 0, 0, c.Data, 1, c.Data, n, beta, c.Data[i*c.Stride+j:], c.Stride)
				continue
			}
			bl.Dgemm(tA, tB, m, n, k, alpha, a.Data[i*ai:], a.Stride, b.Data[j*bj:], b.Stride, beta, c.Data[i*c.Stride+j:], c.Stride)
		}
	}
}

// AddGram adds aᵀa to the lower triangle of c.
func AddGram(c, a blas64.General) {
	if a.Rows > 0 && a.Cols > 0 {
		bl.Dsyrk(blas.Lower, blas.Trans, a.Cols, a.Rows, 1, a.Data, a.Stride, 1, c.Data, c.Stride)
	}
}

// Centre sets dst[i*d+j] = (rows[i*d+j]-mean[j])*scale[j], with d = len(mean).
func Centre(dst, rows, mean, scale []float64) {
	for i, x := range rows {
		j := i % len(mean)
		dst[i] = (x - mean[j]) * scale[j]
	}
}

// AddMoments adds each column's x-shift to sum and its square to squares.
func AddMoments(sum, squares, rows, shift []float64) {
	for i, x := range rows {
		j := i % len(shift)
		x -= shift[j]
		sum[j] += x
		squares[j] += x * x
	}
}

// Axpy adds alpha*x to y.
func Axpy(alpha float64, x, y []float64) { bl.Daxpy(len(x), alpha, x, 1, y, 1) }

// Dot returns the inner product of x and y.
func Dot(x, y []float64) float64 { return bl.Ddot(len(x), x, 1, y, 1) }

// Eigen is scratch space for one symmetric eigenproblem. The zero value is ready.
type Eigen struct{ work []float64 }

// Symmetric reads the lower triangle of a, and writes the eigenvalues, descending,
// to values and the eigenvectors to the rows of a. It is false if a is not finite.
func (e *Eigen) Symmetric(values, a []float64, n int) bool {
	if n == 0 {
		return true
	}
	for i := range n {
		for j := range i + 1 {
			if x := a[i*n+j]; !(math.Abs(x) <= math.MaxFloat64) {
				return false
			}
		}
	}
	if len(e.work) < 40*n {
		e.work = make([]float64, 40*n)
	}
	ok := la.Dsyev(lapack.EVCompute, blas.Lower, n, a, n, values, e.work, 3*n)
	slices.Reverse(values[:n])
	for i := range n {
		slices.Reverse(a[i*n : i*n+n])
	}
	for i := range n {
		for j := range i {
			a[i*n+j], a[j*n+i] = a[j*n+i], a[i*n+j]
		}
	}
	return ok
}

// Batch is scratch space for work on d×d matrices, for one goroutine.
type Batch struct {
	d                     int
	frame, p, q, spectrum []float64
	eigen                 Eigen
}

// NewBatch returns scratch space for d×d matrices.
func NewBatch(d int) *Batch {
	square := func() []float64 { return make([]float64, d*d) }
	return &Batch{d: d, frame: square(), p: square(), q: square(), spectrum: make([]float64, d*d+d)}
}

// PackedLen is the length of one lower-triangular factor, packed row by row.
func PackedLen(d int) int { return d * (d + 1) / 2 }

// SpectraLen is the room that SumLogs needs to keep count eigendecompositions.
func SpectraLen(d, count int) int { return count * (d*d + d) }

// Health says how near a matrix is to being unusable.
type Health struct{ Asymmetry, Slack float64 }

// Moments accumulates Σ w·A/g, Σ w·g·A⁻¹ and Σ w·log det A, with g = det(A)^(1/d).
type Moments struct {
	Shape, InverseShape []float64
	LogDet              float64
}

func (b *Batch) square(x []float64) blas64.General {
	return blas64.General{Rows: b.d, Cols: b.d, Stride: b.d, Data: x}
}

// Factor writes the Cholesky factors of len(health) symmetrised matrices.
func (b *Batch) Factor(factors []float64, health []Health, m *Moments, matrices, weights []float64) {
	d := b.d
	for k := range health {
		a, h := matrices[k*d*d:], &health[k]
		*h = Health{}
		clear(b.p)
		for i := range d {
			for j := range i + 1 {
				b.p[i*d+j] = a[i*d+j]/2 + a[j*d+i]/2
				h.Asymmetry = max(h.Asymmetry, math.Abs(a[i*d+j]-a[j*d+i])/(math.Sqrt(a[i*d+i])*math.Sqrt(a[j*d+j])))
			}
		}
		if math.IsNaN(h.Asymmetry) || !la.Dpotf2(blas.Lower, d, b.p, d) {
			continue
		}
		logDet := 0.0
		for i := range d {
			copy(factors[k*PackedLen(d)+PackedLen(i):], b.p[i*d:i*d+i+1])
			logDet += 2 * math.Log(b.p[i*d+i])
		}
		g := math.Exp(logDet / float64(d))
		bl.Dscal(d*d, 1/math.Sqrt(g), b.p, 1)
		copy(b.q, b.p)
		la.Dtrti2(blas.Lower, blas.NonUnit, d, b.q, d)
		trace := 0.0
		for i, x := range b.q {
			trace += x * x * (a[i%d*(d+1)] / g)
		}
		h.Slack = 1 / trace
		if m != nil {
			Gemm(blas.NoTrans, blas.Trans, weights[k], b.square(b.p), b.square(b.p), 1, b.square(m.Shape))
			Gemm(blas.Trans, blas.NoTrans, weights[k], b.square(b.q), b.square(b.q), 1, b.square(m.InverseShape))
			m.LogDet += weights[k] * logDet
		}
	}
}

// SetFrame sets the lower-triangular T that whitens the matrices.
func (b *Batch) SetFrame(t []float64) { copy(b.frame, t) }

func (b *Batch) decompose(spectrum, factor []float64) float64 {
	d := b.d
	clear(b.p)
	for i := range d {
		copy(b.p[i*d:i*d+i+1], factor[PackedLen(i):])
	}
	bl.Dtrmm(blas.Left, blas.Lower, blas.NoTrans, blas.NonUnit, d, d, 1, b.frame, d, b.p, d)
	logs, vectors := spectrum[:d], spectrum[d:]
	Gemm(blas.NoTrans, blas.Trans, 1, b.square(b.p), b.square(b.p), 0, b.square(vectors))
	ok := b.eigen.Symmetric(logs, vectors, d)
	for i, x := range logs {
		logs[i] = math.Log(x)
		if !ok {
			logs[i] = math.NaN()
		}
	}
	return Dot(logs, logs)
}

func (b *Batch) addSandwich(sum []float64, weight float64, middle, vectors []float64) {
	d := b.d
	Gemm(blas.NoTrans, blas.NoTrans, weight, b.square(middle), b.square(vectors), 0, b.square(b.q))
	Gemm(blas.Trans, blas.NoTrans, 1, b.square(vectors), b.square(b.q), 1, b.square(sum))
	for i := range d {
		for j := range i {
			sum[j*d+i] = sum[i*d+j]
		}
	}
}

func (b *Batch) addLog(sum []float64, weight float64, spectrum []float64) {
	clear(b.p)
	for i := range b.d {
		b.p[i*b.d+i] = spectrum[i]
	}
	b.addSandwich(sum, weight, b.p, spectrum[b.d:])
}

// SumLogs adds Σ weights[k]·log M_k to sum and returns Σ weights[k]·‖log M_k‖².
func (b *Batch) SumLogs(sum, factors []float64, index []int, weights, spectra []float64) float64 {
	total := 0.0
	for k, i := range index {
		spectrum := b.spectrum
		if spectra != nil {
			spectrum = spectra[SpectraLen(b.d, k):]
		}
		total += weights[k] * b.decompose(spectrum, factors[i*PackedLen(b.d):])
		b.addLog(sum, weights[k], spectrum)
	}
	return total
}

// SumHessians adds Σ weights[k]·V(K∘VᵀSV)Vᵀ to sum.
func (b *Batch) SumHessians(sum, s, spectra, weights []float64) {
	d := b.d
	for k, w := range weights {
		logs := spectra[SpectraLen(d, k):]
		vectors := logs[d:]
		Gemm(blas.NoTrans, blas.NoTrans, 1, b.square(vectors), b.square(s), 0, b.square(b.q))
		Gemm(blas.NoTrans, blas.Trans, 1, b.square(b.q), b.square(vectors), 0, b.square(b.p))
		for i := range b.p {
			if x := (logs[i/d] - logs[i%d]) / 2; x != 0 {
				b.p[i] *= x / math.Tanh(x)
			}
		}
		b.addSandwich(sum, w, b.p, vectors)
	}
}

// Logs writes each log M_k to logs, unless that is nil, and ‖log M_k‖² to squares.
func (b *Batch) Logs(logs, squares, factors []float64) {
	size := b.d * b.d
	for k := range squares {
		squares[k] = b.decompose(b.spectrum, factors[k*PackedLen(b.d):])
		if logs != nil {
			clear(logs[k*size:][:size])
			b.addLog(logs[k*size:], 1, b.spectrum)
		}
	}
}
