package kernel

import (
	"math"
	"slices"
	"testing"
)

// The references avoid math.Exp near overflow and math.Log of subnormal numbers, where some processors' versions are wrong.
var elementwiseCases = []struct {
	name   string
	kernel Elementwise
	want   func(a, b float64) float64
	ulps   float64
}{
	{"Add", Add, func(a, b float64) float64 { return a + b }, 0},
	{"Subtract", Subtract, func(a, b float64) float64 { return a - b }, 0},
	{"Multiply", Multiply, func(a, b float64) float64 { return a * b }, 0},
	{"Divide", Divide, func(a, b float64) float64 { return a / b }, 0},
	{"Maximum", Maximum, func(a, b float64) float64 { return max(a, b) }, 0},
	{"Minimum", Minimum, func(a, b float64) float64 { return min(a, b) }, 0},
	{"Abs", Abs, func(a, _ float64) float64 { return math.Abs(a) }, 0},
	{"Sqrt", Sqrt, func(a, _ float64) float64 { return math.Sqrt(a) }, 0},
	{"Tanh", Tanh, func(a, _ float64) float64 { return math.Tanh(a) }, 4},
	{"Sin", Sin, func(a, _ float64) float64 { return math.Sin(a) }, 3},
	{"Cos", Cos, func(a, _ float64) float64 { return math.Cos(a) }, 3},
	{"Exp", Exp, func(a, _ float64) float64 {
		if a > 700 {
			return math.Exp(a-1) * math.E
		}
		return math.Exp(a)
	}, 3},
	{"Log", Log, func(a, _ float64) float64 {
		if fraction, exponent := math.Frexp(a); exponent < -1000 {
			return math.Log(fraction) + float64(exponent)*math.Ln2
		}
		return math.Log(a)
	}, 3},
	{"Ratio", Ratio, func(a, b float64) float64 {
		if b > 0 {
			return a / b
		}
		return 0
	}, 0},
	{"Above", Above, func(a, b float64) float64 {
		switch {
		case a > b:
			return 1
		case a < b:
			return 0
		}
		return 0.5
	}, 0},
}

func withinUlps(got, want, ulps float64) bool {
	spacing := math.Abs(want) - math.Nextafter(math.Abs(want), 0)
	return got == want || (math.IsNaN(got) && math.IsNaN(want)) || (!math.IsInf(want, 0) && math.Abs(got-want) <= ulps*spacing)
}

// checkElementwise runs every kernel. An operand of length 1 is repeated.
func checkElementwise(t *testing.T, a, b []float64) {
	t.Helper()
	const guard = 12345
	n := max(len(a), len(b))
	operand := func(x []float64) (padded []float64, step int) {
		if len(x) == 1 {
			return filled(Overrun, x[0]), 0
		}
		return slices.Concat(x, filled(Overrun, math.NaN())), 1
	}
	xs, aStep := operand(a)
	ys, bStep := operand(b)
	for _, c := range elementwiseCases {
		dst := filled(n+Overrun+1, guard)
		c.kernel(dst[:n+Overrun], xs, ys, aStep, bStep, n)
		for i, got := range dst[:n] {
			x, y := a[i*aStep], b[i*bStep]
			flushed := c.name == "Exp" && x < -707.5 && got == 0
			if want := c.want(x, y); !withinUlps(got, want, c.ulps) && !flushed {
				t.Errorf("%s(%v, %v) = %v at %d of %d, want %v", c.name, x, y, got, i, n, want)
				break
			}
		}
		if dst[n+Overrun] != guard {
			t.Errorf("%s of %d numbers writes past its overrun", c.name, n)
		}
	}
}

func TestElementwiseKernelsAtEveryLength(t *testing.T) {
	rng := seeded(1)
	for n := 1; n <= 3*Overrun+1; n++ {
		a, b := normals(rng, n), normals(rng, n)
		checkElementwise(t, a, b)
		checkElementwise(t, a[:1], b)
		checkElementwise(t, a, b[:1])
	}
}

func TestElementwiseKernelsOverTheWholeRange(t *testing.T) {
	rng := seeded(2)
	for _, draw := range []func() float64{
		func() float64 { return math.Float64frombits(rng.Uint64()) },
		func() float64 { return math.Exp(1400 * (rng.Float64() - 0.5)) },
		func() float64 { return 1500 * (rng.Float64() - 0.5) },
		func() float64 { return 4 * rng.Float64() },
		func() float64 { return math.Ldexp(rng.NormFloat64(), 5-rng.IntN(60)) },
		func() float64 { return 1 + math.Ldexp(rng.Float64()-0.5, -rng.IntN(52)) },
	} {
		a, b := make([]float64, 10_000), make([]float64, 10_000)
		for i := range a {
			a[i], b[i] = draw(), draw()
		}
		checkElementwise(t, a, b)
	}
}

func TestElementwiseKernelsAtSpecialValues(t *testing.T) {
	special := []float64{0, 5e-324, 1e-310, 0x1p-1022, 0x1p-1021, 1, 19, 25, 707.4, 708, 709.78, 709.79, 710, 746, 0x1p1022, math.MaxFloat64, math.Inf(1), math.NaN()}
	for _, x := range special {
		special = append(special, -x)
	}
	for i, x := range special {
		checkElementwise(t, []float64{x}, special)
		checkElementwise(t, special, []float64{x})
		ordinary := filled(2*Overrun+1, 1.5)
		ordinary[i%len(ordinary)] = x
		checkElementwise(t, ordinary, ordinary)
	}
}

func TestAddProductsAtEveryLength(t *testing.T) {
	rng := seeded(3)
	for n := 1; n <= 3*Overrun+1; n++ {
		got, a, b := normals(rng, n+1), normals(rng, n), normals(rng, n)
		want := slices.Clone(got)
		for i := range n {
			want[i] += a[i] * b[i]
		}
		AddProducts(got[:n], a, b)
		assertNear(t, "the sums", got, want, 1e-15)
	}
}
