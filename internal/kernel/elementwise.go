package kernel

import "math"

// Overrun is how far past its n numbers an [Elementwise] kernel may read and write.
const Overrun = stride4

// Elementwise sets dst[i] = f(a[i·aStep], b[i·bStep]) for i < n. A step is 1, or 0 for one
// number repeated Overrun times. A function of one number ignores b.
type Elementwise func(dst, a, b []float64, aStep, bStep, n int)

func spans(dst, a, b []float64, aStep, bStep, n int) (to, x, y ptr) {
	return first(dst, n+Overrun), first(a, n*aStep+Overrun), first(b, n*bStep+Overrun)
}

// Add is a + b.
func Add(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += stride4 {
		z, x, y := to.plusFloats(i), xs.plusFloats(i*aStep), ys.plusFloats(i*bStep)
		z.set4(x.at(0).Add(y.at(0)), x.at(1).Add(y.at(1)), x.at(2).Add(y.at(2)), x.at(3).Add(y.at(3)))
	}
	leaveVectorCode()
}

// Subtract is a − b.
func Subtract(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += stride4 {
		z, x, y := to.plusFloats(i), xs.plusFloats(i*aStep), ys.plusFloats(i*bStep)
		z.set4(x.at(0).Sub(y.at(0)), x.at(1).Sub(y.at(1)), x.at(2).Sub(y.at(2)), x.at(3).Sub(y.at(3)))
	}
	leaveVectorCode()
}

// Multiply is a·b.
func Multiply(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += stride4 {
		z, x, y := to.plusFloats(i), xs.plusFloats(i*aStep), ys.plusFloats(i*bStep)
		z.set4(x.at(0).Mul(y.at(0)), x.at(1).Mul(y.at(1)), x.at(2).Mul(y.at(2)), x.at(3).Mul(y.at(3)))
	}
	leaveVectorCode()
}

// Divide is a/b.
func Divide(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += stride4 {
		z, x, y := to.plusFloats(i), xs.plusFloats(i*aStep), ys.plusFloats(i*bStep)
		z.set4(x.at(0).Div(y.at(0)), x.at(1).Div(y.at(1)), x.at(2).Div(y.at(2)), x.at(3).Div(y.at(3)))
	}
	leaveVectorCode()
}

func (p ptr) set4(w, x, y, z vec) {
	p.set(0, w)
	p.set(1, x)
	p.set(2, y)
	p.set(3, z)
}

func (p ptr) set2(x, y vec) {
	p.set(0, x)
	p.set(1, y)
}

// The rest do enough on each vec to outweigh a jump.

// Ratio is a/b, or 0 unless b is positive.
func Ratio(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i, zero := 0, splat(0); i < n; i += lanes {
		y := ys.load(i * bStep)
		to.store(i, ifLess(zero, y, xs.load(i*aStep).Div(y), zero))
	}
	leaveVectorCode()
}

// Maximum is NaN if either is.
func Maximum(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += lanes {
		x, y := xs.load(i*aStep), ys.load(i*bStep)
		to.store(i, or(larger(x, y), larger(y, x)))
	}
	leaveVectorCode()
}

// Above is 1 where a > b, 0 where a < b, and otherwise ½.
func Above(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i, zero, half, one := 0, splat(0), splat(0.5), splat(1); i < n; i += lanes {
		x, y := xs.load(i*aStep), ys.load(i*bStep)
		to.store(i, ifLess(y, x, one, ifLess(x, y, zero, half)))
	}
	leaveVectorCode()
}

// Abs is |a|.
func Abs(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, _ := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += stride4 {
		x := xs.plusFloats(i * aStep)
		to.plusFloats(i).set4(x.at(0).Abs(), x.at(1).Abs(), x.at(2).Abs(), x.at(3).Abs())
	}
	leaveVectorCode()
}

// Sqrt is √a.
func Sqrt(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, _ := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += lanes {
		to.store(i, xs.load(i*aStep).Sqrt())
	}
	leaveVectorCode()
}

// Exp is eᵃ, with 0 in place of subnormal numbers.
func Exp(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, _ := spans(dst, a, b, aStep, bStep, n)
	exponentials(to, xs, aStep, n, 0)
	leaveVectorCode()
}

// Tanh is the hyperbolic tangent.
func Tanh(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, _ := spans(dst, a, b, aStep, bStep, n)
	minusTwo, two, sign := splat(-2), splat(2), signBit()
	for i := 0; i < n; i += 2 * lanes {
		z, x := to.plusFloats(i), xs.plusFloats(i*aStep)
		z.set(0, x.at(0).Abs().Mul(minusTwo))
		z.set(1, x.at(1).Abs().Mul(minusTwo))
	}
	exponentials(to, to, 1, n, 1)
	for i := 0; i < n; i += 2 * lanes {
		z, x := to.plusFloats(i), xs.plusFloats(i*aStep)
		z.set(0, or(z.at(0).Div(z.at(0).Add(two)).Abs(), and(x.at(0), sign)))
		z.set(1, or(z.at(1).Div(z.at(1).Add(two)).Abs(), and(x.at(1), sign)))
	}
	leaveVectorCode()
}

// exponentials gives eˣ − less, without cancellation where less is 1. It takes two vecs a turn, so that
// they share the constants, and two sweeps, so that those fit in registers.
func exponentials(to, xs ptr, step, n int, less float64) {
	const shift, ln2High, ln2Low, run = 3<<51 + 1022, 0x1.62e42feep-1, 0x1.a39ef35793c76p-33, 64
	var room [run]float64
	halves := first(room[:], run)
	for done := 0; done < n; done += run {
		to, xs, n := to.plusFloats(done), xs.plusFloats(done*step), min(n-done, run)
		// x = k·log 2 + r, where |r| ≤ ½·log 2. Half of 2ᵏ is finite for every k, and 0 for the least.
		for i := 0; i < n; i += 2 * lanes {
			from, least, most := xs.plusFloats(i*step), splat(-1022*math.Ln2), splat(710)
			x, y := larger(from.at(0), least), larger(from.at(1), least)
			x, y = ifLess(most, x, most, x), ifLess(most, y, most, y)
			j, k := mulAdd(x, splat(math.Log2E), splat(shift)), mulAdd(y, splat(math.Log2E), splat(shift))
			halves.plusFloats(i).set2(j.ToBits().ShiftAllLeft(52).BitsToFloat64(), k.ToBits().ShiftAllLeft(52).BitsToFloat64())
			j, k = j.Sub(splat(shift)), k.Sub(splat(shift))
			x, y = mulAdd(j, splat(-ln2High), x), mulAdd(k, splat(-ln2High), y)
			to.plusFloats(i).set2(mulAdd(j, splat(-ln2Low), x), mulAdd(k, splat(-ln2Low), y))
		}
		for i := 0; i < n; i += 2 * lanes {
			z, half := to.plusFloats(i), halves.plusFloats(i)
			r, s := z.at(0), z.at(1)
			r2, s2 := r.Mul(r), s.Mul(s)
			p, q := mulAdd(r, splat(1.0/6227020800), splat(1.0/479001600)), mulAdd(s, splat(1.0/6227020800), splat(1.0/479001600))
			p, q = mulAdd(r2, p, mulAdd(r, splat(1.0/39916800), splat(1.0/3628800))), mulAdd(s2, q, mulAdd(s, splat(1.0/39916800), splat(1.0/3628800)))
			p, q = mulAdd(r2, p, mulAdd(r, splat(1.0/362880), splat(1.0/40320))), mulAdd(s2, q, mulAdd(s, splat(1.0/362880), splat(1.0/40320)))
			p, q = mulAdd(r2, p, mulAdd(r, splat(1.0/5040), splat(1.0/720))), mulAdd(s2, q, mulAdd(s, splat(1.0/5040), splat(1.0/720)))
			p, q = mulAdd(r2, p, mulAdd(r, splat(1.0/120), splat(1.0/24))), mulAdd(s2, q, mulAdd(s, splat(1.0/120), splat(1.0/24)))
			p, q = mulAdd(r2, p, mulAdd(r, splat(1.0/6), splat(1.0/2))), mulAdd(s2, q, mulAdd(s, splat(1.0/6), splat(1.0/2)))
			x := mulAdd(half.at(0), mulAdd(r2, p, r), half.at(0).Sub(splat(less/2)))
			y := mulAdd(half.at(1), mulAdd(s2, q, s), half.at(1).Sub(splat(less/2)))
			z.set2(x.Add(x), y.Add(y))
		}
	}
}

// Log is the natural logarithm.
func Log(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, _ := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += lanes {
		x := xs.load(i * aStep)
		to.store(i, ifLess(splat(0x1p-1021), x, logarithm(ifLess(x, splat(0x1p1022), x, splat(0))), splat(math.NaN())))
	}
	leaveVectorCode()
	if math.IsNaN(Dot(dst[:n], dst[:n])) { // some numbers are at the ends of the range, or outside it
		for i := range n {
			dst[i] = math.Log(a[i*aStep])
			if x := a[i*aStep]; x > 0 && x < 0x1p-1021 { // math.Log is not right for these on every processor
				dst[i] = math.Log(x*0x1p100) - 100*math.Ln2
			}
		}
	}
}

// AddProducts adds a[i]·b[i] to each dst[i].
func AddProducts(dst, a, b []float64) {
	n := len(dst)
	to, xs, ys, whole := first(dst, n), first(a, n), first(b, n), n&^(stride4-1)
	for i := whole; i < n; i++ {
		to.setFloat(i, to.float(i)+xs.float(i)*ys.float(i))
	}
	for i := 0; i < whole; i += stride4 {
		z, x, y := to.plusFloats(i), xs.plusFloats(i), ys.plusFloats(i)
		z.set4(mulAdd(x.at(0), y.at(0), z.at(0)), mulAdd(x.at(1), y.at(1), z.at(1)), mulAdd(x.at(2), y.at(2), z.at(2)), mulAdd(x.at(3), y.at(3), z.at(3)))
	}
	leaveVectorCode()
}
