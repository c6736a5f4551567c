package core_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/fixture"
)

// format is a printf verb and its precision, or float32 if the verb is zero.
type format struct {
	verb   byte
	digits int
}

var formats = []format{{}, {'g', 3}, {'g', 4}, {'g', 6}, {'g', 9}, {'f', 2}, {'f', 4}, {'f', 6}}

func (f format) save(a array.Array) array.Array {
	if f.verb == 0 {
		return rounded(a, array.Float32Precision)
	}
	saved := array.Of(make([]float64, len(a.Data)), a.Shape...)
	for i, v := range a.Data {
		saved.Data[i], _ = strconv.ParseFloat(strconv.FormatFloat(v, f.verb, f.digits, 64), 64)
	}
	if f.verb == 'g' {
		saved.Precision = math.Pow10(1 - f.digits)
	} else {
		saved.Resolution = math.Pow10(-f.digits)
	}
	return saved
}

// typicalError is the root mean square of what saving does to a's numbers.
func (f format) typicalError(a array.Array) float64 {
	return floats.Distance(f.save(a).Data, a.Data, 2) / math.Sqrt(float64(len(a.Data)))
}

// forSeeds runs a property on seeds that go through every format.
func forSeeds(t *testing.T, property func(t *testing.T, f format, rng *rand.Rand)) {
	seeds := 96
	if testing.Short() {
		seeds = 24
	}
	for seed := range seeds {
		f := formats[seed%len(formats)]
		t.Run(fmt.Sprintf("%d/%q%d", seed, f.verb, f.digits), func(t *testing.T) { property(t, f, fixture.RNG(uint64(seed))) })
	}
}

func rotation(rng *rand.Rand, d int) *mat.Dense {
	var qr mat.QR
	var q mat.Dense
	qr.Factorize(fixture.Matrix(fixture.Normal(rng, d, d)))
	qr.QTo(&q)
	return &q
}

// withSmallEigenvalues returns n matrices whose last few eigenvalues are small, and the rest about size.
func withSmallEigenvalues(rng *rand.Rand, axes *mat.Dense, n, few int, small, size float64) array.Array {
	d, _ := axes.Dims()
	matrices := array.Of(make([]float64, n*d*d), n, d, d)
	for i := range n {
		values := slices.Repeat([]float64{small}, d)
		for j := range d - few {
			values[j] = size * (1 + 2*rng.Float64())
		}
		var m mat.Dense
		m.Product(axes, mat.NewDiagDense(d, values), axes.T())
		for at := range d * d {
			matrices.Item(i)[at] = m.At(max(at/d, at%d), min(at/d, at%d))
		}
	}
	return matrices
}

func expectRank(t *testing.T, matrices array.Array, rank int) array.Array {
	t.Helper()
	mean := centroid(t, matrices, plain)
	if mean.Rank != rank {
		t.Fatalf("shape %v: rank %d, expected %d", matrices.Shape, mean.Rank, rank)
	}
	return mean.Point
}

func TestAResolvedDirectionIsNeverDropped(t *testing.T) {
	fixture.MostlyArithmetic(t)
	forSeeds(t, func(t *testing.T, f format, rng *rand.Rand) {
		d, n, size := 2+rng.IntN(47), 1+rng.IntN(2)*rng.IntN(20), 10*math.Pow(10, rng.Float64())
		axes, few := rotation(rng, d), 1+rng.IntN(min(d-1, 4))
		small := 30 * math.Sqrt(float64(few)) * f.typicalError(withSmallEigenvalues(rng, axes, 20, few, 0, size))
		if f.verb == 0 {
			small *= 2 // float32 is allowed several roundings
		}
		a, b := withSmallEigenvalues(rng, axes, n, few, small, size), withSmallEigenvalues(rng, axes, n, few, 4*small, size)
		expectRank(t, f.save(a), d)
		got := fixture.Must(geometry.Distance(t.Context(), f.save(a), f.save(b)))(t)
		fixture.Near(t, "distance", got.Data[0], fixture.SPDDistance(a.Item(0), b.Item(0)), 0.15)
	})
}

func TestARealNullSpaceIsAlwaysFound(t *testing.T) {
	fixture.MostlyArithmetic(t)
	forSeeds(t, func(t *testing.T, f format, rng *rand.Rand) {
		d, n, size := 2+rng.IntN(47), 1+rng.IntN(2)*rng.IntN(40), 10*math.Pow(10, rng.Float64())
		axes, nullity := rotation(rng, d), 1+rng.IntN(d-1)
		a, b := withSmallEigenvalues(rng, axes, n, nullity, 0, size), withSmallEigenvalues(rng, axes, 1, nullity, 0, size)
		mean := expectRank(t, f.save(a), d-nullity)

		onRange := func(dst, m *mat.Dense) { q := axes.Slice(0, d, 0, d-nullity); dst.Product(q.T(), m, q) }
		want := fixture.SPDDistance(each(a, onRange).Item(0), each(b, onRange).Data)
		got := fixture.Must(geometry.Distance(t.Context(), f.save(a), f.save(b)))(t)
		fixture.AtMost(t, "the distance's error", math.Abs(got.Data[0]-want), 10*float64(d)*f.typicalError(a)/size)
		for _, base := range []array.Array{mean, f.save(b)} {
			for _, form := range []geometry.Form{geometry.Vector, geometry.Matrix} {
				tangents := fixture.Must(geometry.Log(t.Context(), f.save(a), base, form))(t)
				fixture.Must(geometry.Exp(t.Context(), tangents, base, form))(t)
			}
		}
	})
}

func TestOneMatrixThatResolvesADirectionKeepsItFromBeingDropped(t *testing.T) {
	forSeeds(t, func(t *testing.T, f format, rng *rand.Rand) {
		axes := rotation(rng, 3+rng.IntN(10))
		matrices := withSmallEigenvalues(rng, axes, 100, 1, 0, 20)
		copy(matrices.Item(40), withSmallEigenvalues(rng, axes, 1, 1, 100*f.typicalError(matrices), 20).Data)
		_, err := core.Centroid(t.Context(), f.save(matrices), plain, solver.Settings{})
		centroid(t, f.save(matrices), problem.CentroidOptions{Shrinkage: refusal(t, err, fault.Singular).Shrinkage})
	})
}

func TestEqualEntriesAreRoundedAlike(t *testing.T) {
	for d := 3; d < 70; d += 7 {
		centring := array.Of(slices.Repeat([]float64{-1 / float64(d)}, d*d), 1, d, d)
		for j := range d {
			centring.Data[j*d+j]++
		}
		for _, f := range []format{{}, {'g', 4}, {'g', 6}, {'f', 4}, {'f', 6}} {
			expectRank(t, f.save(centring), d-1)
		}
	}
}

func TestNullSpacesSurviveFloat32Arithmetic(t *testing.T) {
	const n, window = 30, 500
	for seed := range uint64(12) {
		rng := fixture.RNG(seed)
		d := 3 + rng.IntN(14)
		rank := max(d-1-rng.IntN(4), 1)
		signal, matrices := mixed(rng, n*window, d, rank, 0), array.Of(make([]float64, n*d*d), n, d, d)
		for at := range matrices.Data {
			var sum float32
			for row := range slices.Chunk(signal.Data[at/(d*d)*window*d:][:window*d], d) {
				sum += float32(row[at/d%d]) * float32(row[at%d])
			}
			matrices.Data[at] = float64(sum)
		}
		expectRank(t, rounded(matrices, array.Float32Precision), rank)
	}
}

func TestALoneMatrixSummedInFloat32KeepsItsNullSpace(t *testing.T) {
	const d, window = 64, 320
	for seed := range uint64(8) {
		signal, matrix := mixed(fixture.RNG(seed), window, d, d-1, 0), array.Of(make([]float64, d*d), 1, d, d)
		for at := range matrix.Data {
			var sum float32
			for row := range slices.Chunk(signal.Data, d) {
				sum += float32(row[at/d]) * float32(row[at%d])
			}
			matrix.Data[at] = float64(sum)
		}
		expectRank(t, rounded(matrix, array.Float32Precision), d-1)
	}
}

// mixed returns a recording of rank sources, as ICA leaves it, or with an average
// reference if only one is missing. The other directions have the deviation faint.
func mixed(rng *rand.Rand, length, d, rank int, faint float64) array.Array {
	signal, axes := fixture.Normal(rng, length, d), rotation(rng, d)
	for row := range slices.Chunk(signal.Data, d) {
		if rank == d-1 {
			mean := floats.Sum(row) / float64(d)
			floats.Scale(20, row)
			floats.AddConst(mean*(faint-20), row)
			continue
		}
		floats.Scale(20, row[:rank])
		floats.Scale(faint, row[rank:])
		var v mat.VecDense
		v.MulVec(axes, mat.NewVecDense(d, row))
		copy(row, v.RawVector().Data)
	}
	return signal
}

func TestRecordingsKeepTheirRank(t *testing.T) {
	forSeeds(t, func(t *testing.T, f format, rng *rand.Rand) {
		d := 3 + rng.IntN(30)
		rank, window, n := d-1-rng.IntN(2)*rng.IntN(d-1), 2*d+10+rng.IntN(200), 1+rng.IntN(8)
		offset := float64(rng.IntN(2)) * math.Pow(10, min(float64(f.digits-3), 4)+rng.Float64())
		if f.verb == 0 {
			offset *= 1e6
		}
		record := func(faint float64) array.Array {
			signal := mixed(rng, n*window, d, rank, faint)
			for row := range slices.Chunk(signal.Data, d) {
				floats.AddConst(offset, row[:2])
			}
			return signal
		}
		covariances := func(signal array.Array) array.Array {
			return fixture.Must(core.Covariances(t.Context(), f.save(signal), core.CovarianceOptions{Window: window}))(t)
		}
		singular := record(0)
		matrices := covariances(singular)
		fixture.Must(geometry.Distance(t.Context(), matrices, expectRank(t, matrices, rank)))(t)
		if f.digits != 3 { // where Precision alone is too blunt
			matrices.Noise = nil
			expectRank(t, matrices, rank)
		}

		// The offsets put the error in two channels. A variance has half of float64's digits to show a deviation in.
		faint := max(12*f.typicalError(singular)*math.Sqrt(float64(d)/2), 2e-5)
		expectRank(t, covariances(record(faint)), d)
	})
}

func TestCoarseChannelsDoNotHideAFaintDirectionAmongFineOnes(t *testing.T) {
	signal := fixture.Normal(fixture.RNG(1), 1000, 6)
	for row := range slices.Chunk(signal.Data, 6) {
		row[0], row[1], row[3] = 1e4+row[0], 1e4-row[0], row[2]+1e-4*row[3]
	}
	expectRank(t, fixture.Must(core.Covariances(t.Context(), format{'g', 6}.save(signal), core.CovarianceOptions{Window: 100}))(t), 5)
}

func TestRefusalsNameChannelsAndOfferWhatTheCallAccepts(t *testing.T) {
	for _, f := range formats {
		signal := mixed(fixture.RNG(1), 500, 6, 6, 0)
		for i := range 500 {
			row := signal.Item(i)
			if row[0] = 7; i/100 == 1 || i/100 == 4 {
				row[2] = 3.3
			} else if i/100 == 3 {
				row[5] = -2 * row[1]
			}
		}
		exact := fixture.Must(core.Covariances(t.Context(), signal, core.CovarianceOptions{Window: 100}))(t)
		for _, matrices := range []array.Array{
			exact, f.save(exact), fixture.Must(core.Covariances(t.Context(), f.save(signal), core.CovarianceOptions{Window: 100}))(t),
		} {
			const blame = "; channel 2 is flat in matrix 1 and 1 more, channel 5 duplicates channel 1 in matrix 3;"
			_, err := core.Centroid(t.Context(), matrices, plain, solver.Settings{})
			e := refusal(t, err, fault.Singular)
			if !strings.Contains(e.Message, blame) || !slices.Equal(e.Indices, []int{1, 3, 4}) {
				t.Errorf("%v: %s", f, e.Message)
			}
			centroid(t, matrices, problem.CentroidOptions{Shrinkage: e.Shrinkage})

			_, err = geometry.Distance(t.Context(), matrices, matrices)
			if e = refusal(t, err, fault.Singular); !strings.Contains(e.Message, blame) || strings.Contains(e.Message, "shrink") || e.Shrinkage != 0 {
				t.Errorf("%v: %+v", f, e)
			}
		}
		_, err := geometry.Distance(t.Context(), array.Of(exact.Item(0), 6, 6), array.Of(exact.Item(1), 6, 6))
		if e := refusal(t, err, fault.Singular); !strings.Contains(e.Message, "channel 2 is flat in b;") || strings.Contains(e.Message, "shrink") {
			t.Error(e.Message)
		}
	}
}

func TestShortNumbersThatAreDefiniteKeepTheirRank(t *testing.T) {
	decaying := array.Of(make([]float64, 144), 1, 12, 12)
	for at := range decaying.Data {
		decaying.Data[at] = math.Pow(0.97, math.Abs(float64(at/12-at%12)))
	}
	expectRank(t, format{'f', 2}.save(decaying), 12)
	expectRank(t, format{'f', 1}.save(array.Of([]float64{2.3, 0.4, 0.4, 1.7, 1.2, 1.1, 1.1, 1.1}, 2, 2, 2)), 2)
}

func TestAChannelThatMovesInItsLastDigitKeepsItsRank(t *testing.T) {
	for seed := range uint64(20) {
		signal := fixture.Normal(fixture.RNG(seed), 40, 3)
		for i := range 40 {
			signal.Item(i)[2] = 10.1 + 0.1*float64(i%2)
		}
		for _, f := range []format{{'f', 1}, {'g', 3}} {
			for _, window := range []int{8, 20, 40} {
				expectRank(t, fixture.Must(core.Covariances(t.Context(), f.save(signal), core.CovarianceOptions{Window: window}))(t), 3)
			}
		}
	}
}

func TestALargeSharedNullSpaceDoesNotHideAFaintDirection(t *testing.T) {
	const d, nullity = 64, 40
	rng, f := fixture.RNG(1), format{'f', 4}
	axes := rotation(rng, d)
	matrices, weakest := withSmallEigenvalues(rng, axes, 30, nullity, 0, 20), axes.ColView(d-nullity-1)
	first := mat.NewDense(d, d, matrices.Item(0))
	// Rounding's deviation along any direction is √2 of an entry's.
	faint := 10 * math.Sqrt2 * f.typicalError(matrices)
	first.RankOne(first, faint-mat.Inner(weakest, first, weakest), weakest, weakest)
	expectRank(t, f.save(matrices), d-nullity)

	first.RankOne(first, -faint, weakest, weakest)
	_, err := core.Centroid(t.Context(), f.save(matrices), plain, solver.Settings{})
	if e := refusal(t, err, fault.Singular); !slices.Equal(e.Indices, []int{0}) {
		t.Errorf("refused %v, expected only the first", e.Indices)
	}
}
