package kernel

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
)

func wisharts(rng *rand.Rand, d, count int) []*mat.Dense {
	factors := make([]*mat.Dense, count)
	for k := range factors {
		factors[k] = wishart(rng, d)
	}
	return factors
}

func framed(frame *mat.Dense) *Batch {
	b := NewBatch(frame.RawMatrix().Rows)
	b.SetFrame(entries(frame))
	return b
}

func TestLogarithm(t *testing.T) {
	rng := seeded(1)
	for i := range 5000 {
		x := math.Exp(rng.NormFloat64() * []float64{1e-9, 0.5, 100}[i%3])
		want := math.Log(x)
		got := newVecs(1)
		got.set(0, logarithm(splat(x)))
		assertNear(t, "log", got.floats(lanes), filled(lanes, want), 5e-16*math.Abs(want))
	}
}

func TestSumLogsMatchesGonum(t *testing.T) {
	rng := seeded(2)
	for _, d := range testSizes() {
		frame, factors := wishart(rng, d), wisharts(rng, d, 5)
		b := framed(frame)
		for count := range 7 {
			index, weights := make([]int, count), normals(rng, count)
			sum, want, wantSquares := filled(d*d, 1), filled(d*d, 1), 0.0
			for k := range index {
				index[k] = rng.IntN(len(factors))
				v, logs := whitened(frame, factors[index[k]])
				floats.AddScaled(want, weights[k], entries(compose(v, logs, same)))
				wantSquares += weights[k] * floats.Dot(logs, logs)
			}
			squares := b.SumLogs(sum, packAll(factors...), index, weights, nil)
			assertNear(t, fmt.Sprint("d ", d, " sum"), sum, want, 1e-13)
			assertNear(t, "squares", []float64{squares}, []float64{wantSquares}, 1e-13*float64(d))
			assertNear(t, "transpose", entries(mat.NewDense(d, d, sum).T()), sum, 0)
		}
	}
}

func TestLogsOfHardSpectra(t *testing.T) {
	for kind := range spectra {
		rng := seeded(len(kind))
		for _, d := range testSizes() {
			values := shuffledSpectrum(rng, kind, d)
			var factors []*mat.Dense
			var want []float64
			for _, v := range bases(rng, d) {
				factors = append(factors, factorWith(v, values))
				want = append(want, entries(compose(v, values, math.Log))...)
			}
			logs, squares := make([]float64, len(want)), make([]float64, len(factors))
			framed(identity(d)).Logs(logs, squares, packAll(factors...))
			condition := floats.Max(values) / floats.Min(values)
			tolerance := min(max(1e-13, 1e-16*condition), 2e-10)
			assertNear(t, fmt.Sprint(kind, " d ", d), logs, want, tolerance)
			square := floats.Dot(want, want) / float64(len(factors))
			assertNear(t, "squares", squares, filled(len(factors), square), tolerance*max(1, square))
		}
	}
}

func TestLogsIgnoreUnits(t *testing.T) {
	const d, count = 9, 3
	rng := seeded(3)
	frame, factors := wishart(rng, d), wisharts(rng, d, count)
	want, logs, squares := make([]float64, count*d*d), make([]float64, count*d*d), make([]float64, count)
	framed(frame).Logs(want, squares, packAll(factors...))

	units, inverses := mat.NewDiagDense(d, nil), mat.NewDiagDense(d, nil)
	for i := range d {
		units.SetDiag(i, math.Pow(10, -5-7.5*rng.Float64()))
		inverses.SetDiag(i, 1/units.At(i, i))
	}
	packed := packAll(times(units, factors[0]), times(units, factors[1]), times(units, factors[2]))
	b := framed(times(frame, inverses))
	b.Logs(logs, squares, packed)
	assertNear(t, "mixed units", logs, want, 1e-13)

	for k, scale := range []float64{1e140, 1e-140, 1} {
		floats.Scale(scale, packed[k*PackedLen(d):][:PackedLen(d)])
		for i := range d {
			want[k*d*d+i*d+i] += 2 * math.Log(scale)
		}
	}
	b.Logs(logs, squares, packed)
	assertNear(t, "extreme scales", logs, want, 5e-12)
}

// The product of the eigenvalues is known exactly, and each counts in it alike.
func TestLogsResolveUnwhitenedUnits(t *testing.T) {
	rng := seeded(4)
	for _, d := range testSizes() {
		c, logDet := wishart(rng, d), 0.0
		for i := range d {
			floats.Scale(math.Pow(10, -5-12*rng.Float64()), c.RawRowView(i))
			logDet += 2 * math.Log(c.At(i, i))
		}
		logs := make([]float64, d*d)
		framed(identity(d)).Logs(logs, make([]float64, 1), packAll(c))
		assertNear(t, fmt.Sprint("d ", d, " trace"), []float64{mat.Trace(mat.NewDense(d, d, logs))}, []float64{logDet}, 1e-10)
	}
}

func TestWildFramesGiveNaNAndLeaveNoTrace(t *testing.T) {
	const d, count = 6, 5
	rng := seeded(5)
	frame, packed := wishart(rng, d), packAll(wisharts(rng, d, count)...)
	sumLogs := func(b *Batch) []float64 {
		sum := make([]float64, d*d+1)
		sum[d*d] = b.SumLogs(sum, packed, inOrder(count), filled(count, 1), nil)
		return sum
	}
	want, b := sumLogs(framed(frame)), NewBatch(d)
	for _, wild := range []float64{math.NaN(), math.Inf(1), 1e300} {
		for _, place := range []int{0, 3 * d, d*d - 1} {
			bad := entries(frame)
			bad[place] = wild
			b.SetFrame(bad)
			if squares := sumLogs(b)[d*d]; squares < 1e5 {
				t.Errorf("%g at %d gives %g", wild, place, squares)
			}
			b.SetFrame(entries(frame))
			assertNear(t, "the next sum", sumLogs(b), want, 0)
		}
	}
}

func TestSumHessiansMatchesGonum(t *testing.T) {
	for kind := range spectra {
		rng := seeded(len(kind))
		for _, d := range testSizes() {
			values := shuffledSpectrum(rng, kind, d)
			factors := append(wisharts(rng, d, rng.IntN(5)), factorWith(orthogonal(rng, d), values))
			count, s := len(factors), compose(orthogonal(rng, d), normals(rng, d), same)
			weights, sum, want := normals(rng, count), filled(d*d, 1), filled(d*d, 1)
			for k, c := range factors {
				v, logs := whitened(identity(d), c)
				middle := times(v.T(), s, v)
				middle.Apply(func(i, j int, y float64) float64 {
					if x := (logs[i] - logs[j]) / 2; x != 0 {
						return y * x / math.Tanh(x)
					}
					return y
				}, middle)
				floats.AddScaled(want, weights[k], entries(times(v, middle, v.T())))
			}
			kept := filled(SpectraLen(d, count), math.NaN())
			framed(identity(d)).SumLogs(make([]float64, d*d), packAll(factors...), inOrder(count), weights, kept)
			NewBatch(d).SumHessians(sum, entries(s), kept, weights)
			tolerance := min(max(1e-12, 1e-14*floats.Max(values)/floats.Min(values)), 1e-8)
			assertNear(t, fmt.Sprint(kind, " d ", d), sum, want, tolerance)
		}
	}
}

func TestBatchDoesNotAllocate(t *testing.T) {
	w := newWorkload(7, 5)
	for name, run := range w.kernels() {
		assertNoAllocation(t, name, run)
	}
}
