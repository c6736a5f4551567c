package formula_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/fixture"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
)

const (
	pcaDim, pcaRank = 30, 3
	pcaEps          = 0.01
	handBlock       = 128
)

// BenchmarkRobustPCA times one pass, and reports the memory that each way keeps beyond the data.
func BenchmarkRobustPCA(b *testing.B) {
	for _, n := range []int{100_000, 1_000_000} {
		b.Run(fmt.Sprintf("n=%d", n), func(b *testing.B) {
			rng := fixture.RNG(1)
			samples := fixture.Normal(rng, n, pcaDim)
			spec := formula.Spec{
				Variables: []formula.Variable{{Name: "U", Manifold: "grassmann", Shape: []int{pcaDim, pcaRank}}},
				Samples:   arrays{"x": samples},
				Constants: arrays{"eps": array.Of([]float64{pcaEps})},
				Cost:      "scores = x @ U\n sqrt(sum(x**2) - sum(scores**2) + eps)",
			}
			space := fixture.Must(formula.ManifoldOf(spec.Variables))(b)
			x := make([]float64, space.Len())
			if err := manifold.RandomPoint(space, x, rng); err != nil {
				b.Fatal(err)
			}
			want := problem.Evaluation{Gradient: make([]float64, len(x))}
			if err := newHandWritten(space, samples).Evaluate(b.Context(), &want, x); err != nil {
				b.Fatal(err)
			}
			b.Run("formula", func(b *testing.B) {
				timePasses(b, x, want, func() passEvaluator { return fixture.Must(formula.New(b.Context(), spec))(b) })
			})
			b.Run("hand", func(b *testing.B) {
				timePasses(b, x, want, func() passEvaluator { return newHandWritten(space, samples) })
			})
		})
	}
}

type passEvaluator interface {
	Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error
}

func timePasses(b *testing.B, x []float64, want problem.Evaluation, build func() passEvaluator) {
	b.Helper()
	before := liveBytes()
	p, got := build(), problem.Evaluation{Gradient: make([]float64, len(x))}
	pass := func() {
		if err := p.Evaluate(b.Context(), &got, x); err != nil {
			b.Fatal(err)
		}
	}
	pass()
	kept := liveBytes() - before
	fixture.Near(b, "cost", got.Cost, want.Cost, 1e-11)
	fixture.AtMost(b, "gradient's error", floats.Distance(got.Gradient, want.Gradient, 2), 1e-9*dense.Norm(want.Gradient))
	b.ReportAllocs()
	for b.Loop() {
		pass()
	}
	b.ReportMetric(kept/1e6, "MB-kept")
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// handWritten has the gradient −Σ x (xᵀU) / distance, in two matrix products a block.
type handWritten struct {
	space           manifold.Manifold
	samples         []float64
	squares         []float64 // ‖x‖² + eps
	shards          *parallel.Shards
	scratch         []handScratch // for each worker
	basis, gradient []float64
}

type handScratch struct {
	columns   [pcaDim * handBlock]float64
	scores    [pcaRank*handBlock + kernel.Overrun]float64
	distances [handBlock + kernel.Overrun]float64
	weighted  [pcaRank*handBlock + kernel.Overrun]float64
}

func newHandWritten(space manifold.Manifold, samples array.Array) *handWritten {
	n := samples.Shape[0]
	h := &handWritten{
		space: space, samples: samples.Data, squares: make([]float64, n+kernel.Overrun),
		shards: parallel.New(n, parallel.Grain{Shard: 32 * handBlock, Chunk: handBlock}, nil),
		basis:  make([]float64, pcaDim*pcaRank), gradient: make([]float64, pcaDim*pcaRank),
	}
	h.scratch = make([]handScratch, h.shards.Workers())
	for i := range n {
		row := samples.Data[i*pcaDim:][:pcaDim]
		h.squares[i] = kernel.Dot(row, row) + pcaEps
	}
	return h
}

func (h *handWritten) Evaluate(ctx context.Context, e *problem.Evaluation, x []float64) error {
	h.space.Export(h.basis, x)
	sums, err := h.shards.Sum(ctx, 1+pcaRank*pcaDim, h.addBlock)
	n := float64(h.shards.Samples())
	e.Cost = sums[0] / n
	dense.Transpose(h.gradient, sums[1:], pcaRank, pcaDim)
	floats.Scale(-1/n, h.gradient)
	h.space.Gradient(e.Gradient, x, h.gradient)
	return err
}

// addBlock adds to out the distances, and then minus the transposed gradients.
func (h *handWritten) addBlock(c parallel.Chunk, out []float64) {
	s, count := &h.scratch[c.Worker], c.Hi-c.Lo
	rows, distances := h.samples[c.Lo*pcaDim:], s.distances[:]
	matrix := func(data []float64, down, across int) kernel.Strided {
		return kernel.Strided{Data: data, Down: down, Across: across}
	}
	clear(s.scores[:])
	kernel.Copy(s.columns[:], handBlock, matrix(rows, 1, pcaDim), pcaDim, count)
	kernel.AddProduct(matrix(s.scores[:], handBlock, 1), matrix(h.basis, 1, pcaRank), matrix(s.columns[:], handBlock, 1), pcaRank, count, pcaDim)
	clear(distances)
	for k := range pcaRank {
		kernel.AddProducts(distances[:count], s.scores[k*handBlock:], s.scores[k*handBlock:])
	}
	kernel.Subtract(distances, h.squares[c.Lo:], distances, 1, 1, count)
	kernel.Sqrt(distances, distances, distances, 1, 1, count)
	out[0] += floats.Sum(distances[:count])
	for k := range pcaRank {
		kernel.Divide(s.weighted[k*handBlock:], s.scores[k*handBlock:], distances, 1, 1, count)
	}
	kernel.AddProduct(matrix(out[1:], pcaDim, 1), matrix(s.weighted[:], handBlock, 1), matrix(rows, pcaDim, 1), pcaRank, pcaDim, count)
}
