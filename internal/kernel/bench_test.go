package kernel

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"gonum.org/v1/gonum/blas"
	"gonum.org/v1/gonum/blas/blas64"
	"gonum.org/v1/gonum/lapack"
	"gonum.org/v1/gonum/lapack/lapack64"
)

// workload is a stack of Wishart matrices, ready for each batch kernel.
type workload struct {
	d, count                 int
	frame, factors, matrices []float64
}

func newWorkload(d, count int) workload {
	rng := seeded(d)
	factors := wisharts(rng, d, count)
	return workload{d, count, entries(wishart(rng, d)), packAll(factors...), squared(factors)}
}

func (w workload) kernels() map[string]func() {
	b, size := NewBatch(w.d), w.d*w.d
	index, weights, health := inOrder(w.count), filled(w.count, 1), make([]Health, w.count)
	sum, out, kept := make([]float64, size), make([]float64, w.count*size), make([]float64, SpectraLen(w.d, w.count))
	moments, squares := Moments{Shape: sum, InverseShape: sum}, make([]float64, w.count)
	b.SetFrame(w.frame)
	b.SumLogs(sum, w.factors, index, weights, kept)
	return map[string]func(){
		"SumLogs":     func() { b.SumLogs(sum, w.factors, index, weights, nil) },
		"SumHessians": func() { b.SumHessians(sum, w.matrices, kept, weights) },
		"Logs":        func() { b.Logs(out, squares, w.factors) },
		"Factor":      func() { b.Factor(out, health, &moments, w.matrices, weights) },
	}
}

func stackSize(d int) int { return max(4, min(1000, 25000/(d*d))&^3) }

func perMatrix(b *testing.B, count int, run func()) {
	for b.Loop() {
		run()
	}
	b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*count), "µs/matrix")
}

func perFlop(b *testing.B, flops int, run func()) {
	for b.Loop() {
		run()
	}
	b.ReportMetric(float64(b.N)*float64(flops)/1e9/b.Elapsed().Seconds(), "GFlop/s")
}

type gemm func(tA, tB blas.Transpose, alpha float64, a, b blas64.General, beta float64, c blas64.General)

// benchProduct times an m×k by k×n product, with ops such as "TN".
func benchProduct(b *testing.B, multiply gemm, ops string, m, k, n int) {
	operand := func(op byte, rows, cols int) blas64.General {
		if op == 'T' {
			rows, cols = cols, rows
		}
		return general(rows, cols, normals(seeded(rows), rows*cols))
	}
	x, y, c := operand(ops[0], m, k), operand(ops[1], k, n), operand('N', m, n)
	perFlop(b, 2*m*n*k, func() { multiply(blas.Transpose(ops[0]), blas.Transpose(ops[1]), 1, x, y, 0, c) })
}

func BenchmarkGradient(b *testing.B) {
	const d, count = 10, 1000
	b.Run("d=10/kernel", func(b *testing.B) { perMatrix(b, count, newWorkload(d, count).kernels()["SumLogs"]) })
	b.Run("d=10/gonum", func(b *testing.B) {
		w, sum := newWorkload(d, count), make([]float64, d*d)
		gradient := gonumGradient(d, w.frame)
		perMatrix(b, count, func() { gradient(sum, w.factors) })
	})
}

func BenchmarkProduct(b *testing.B) {
	b.Run("20000x200x10/kernel", func(b *testing.B) { benchProduct(b, Gemm, "NN", 20000, 200, 10) })
	b.Run("20000x200x10/gonum", func(b *testing.B) { benchProduct(b, blas64.Gemm, "NN", 20000, 200, 10) })
}

func BenchmarkEigen(b *testing.B) {
	for _, n := range []int{20, 100, 200} {
		source, a, values, work := newWorkload(n, 1).matrices, make([]float64, n*n), make([]float64, n), make([]float64, 40*n)
		var e Eigen
		b.Run(fmt.Sprintf("n=%d/kernel", n), func(b *testing.B) {
			perMatrix(b, 1, func() { copy(a, source); e.Symmetric(values, a, n) })
		})
		b.Run(fmt.Sprintf("n=%d/gonum", n), func(b *testing.B) {
			symmetric := blas64.Symmetric{Uplo: blas.Upper, N: n, Stride: n, Data: a}
			perMatrix(b, 1, func() { copy(a, source); lapack64.Syev(lapack.EVCompute, symmetric, values, work, len(work)) })
		})
	}
}

func BenchmarkBatch(b *testing.B) {
	for _, d := range []int{3, 8, 10, 32, 33, 64, 65} {
		b.Run(fmt.Sprint("d=", d), func(b *testing.B) {
			kernels := newWorkload(d, stackSize(d)).kernels()
			for _, name := range slices.Sorted(maps.Keys(kernels)) {
				b.Run(name, func(b *testing.B) { perMatrix(b, stackSize(d), kernels[name]) })
			}
		})
	}
}

// BenchmarkInnerStep is a stochastic solver's use: a new frame and a few random matrices.
func BenchmarkInnerStep(b *testing.B) {
	const count, few = 1000, 10
	for _, d := range []int{3, 10} {
		b.Run(fmt.Sprintf("d=%d/SumLogs", d), func(b *testing.B) {
			w, batch, order := newWorkload(d, count), NewBatch(d), seeded(1).Perm(count)
			sum, weights := make([]float64, d*d), filled(few, 1)
			perMatrix(b, count, func() {
				for index := range slices.Chunk(order, few) {
					batch.SetFrame(w.frame)
					batch.SumLogs(sum, w.factors, index, weights, nil)
				}
			})
		})
	}
}

func BenchmarkShapes(b *testing.B) {
	for _, s := range [][3]int{{10, 10, 10}, {10, 200, 10}, {128, 200, 10}, {200, 128, 10}, {128, 2000, 20}, {2000, 128, 20}, {20, 128, 2000}, {127, 129, 131}, {256, 256, 256}} {
		for _, ops := range []string{"NN", "NT", "TN", "TT"} {
			b.Run(fmt.Sprintf("%dx%dx%d/%s", s[0], s[1], s[2], ops), func(b *testing.B) { benchProduct(b, Gemm, ops, s[0], s[1], s[2]) })
		}
	}
}

func BenchmarkColumns(b *testing.B) {
	const rows = 128
	for _, d := range []int{10, 64, 100, 128, 200, 201, 512} {
		a, c, line := general(rows, d, normals(seeded(d), rows*d)), make([]float64, max(d, rows)*d), filled(d, 1)
		b.Run(fmt.Sprintf("d=%d/AddGram", d), func(b *testing.B) { perFlop(b, rows*d*(d+1), func() { AddGram(general(d, d, c), a) }) })
		b.Run(fmt.Sprintf("d=%d/Centre", d), func(b *testing.B) { perFlop(b, 2*rows*d, func() { Centre(c, a.Data, line, line) }) })
		b.Run(fmt.Sprintf("d=%d/AddMoments", d), func(b *testing.B) { perFlop(b, 4*rows*d, func() { AddMoments(c, c[d:], a.Data, line) }) })
	}
}

func BenchmarkSweepD(b *testing.B) {
	for d := 2; d <= 128; d++ {
		b.Run(fmt.Sprintf("d=%d/SumLogs", d), func(b *testing.B) { perMatrix(b, stackSize(d), newWorkload(d, stackSize(d)).kernels()["SumLogs"]) })
		b.Run(fmt.Sprintf("d=%d/128×d·d×10", d), func(b *testing.B) { benchProduct(b, Gemm, "NN", 128, d, 10) })
	}
}

func BenchmarkSweepR(b *testing.B) {
	for r := 1; r <= 50; r++ {
		b.Run(fmt.Sprintf("r=%d/X·U", r), func(b *testing.B) { benchProduct(b, Gemm, "NN", 128, 200, r) })
		b.Run(fmt.Sprintf("r=%d/Xᵀ·Y", r), func(b *testing.B) { benchProduct(b, Gemm, "TN", 200, 128, r) })
	}
}
