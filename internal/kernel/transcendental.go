package kernel

import "math"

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

// Sin is the sine.
func Sin(dst, a, b []float64, aStep, bStep, n int) { sinusoid(dst, a, b, aStep, bStep, n, 0, math.Sin) }

// Cos is the cosine.
func Cos(dst, a, b []float64, aStep, bStep, n int) { sinusoid(dst, a, b, aStep, bStep, n, 1, math.Cos) }

// sinusoid is the sine of a plus so many quarter turns. It leaves huge angles to exact.
func sinusoid(dst, a, b []float64, aStep, bStep, n int, quarters float64, exact func(float64) float64) {
	const shift, huge = 3 << 51, 1 << 20
	// π/2 in parts, of which the first two have exact products.
	const high, middle, low = 0x1.921fb544p0, 0x1.0b4611a6p-34, 0x1.3198a2e037073p-69
	to, xs, _ := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += lanes {
		x := xs.load(i * aStep)
		shifted := mulAdd(x, splat(2/math.Pi), splat(shift))
		k, quadrant := shifted.Sub(splat(shift)), shifted.Add(splat(quarters)).ToBits()
		r := mulAdd(k, splat(-low), mulAdd(k, splat(-middle), mulAdd(k, splat(-high), x)))
		r2 := r.Mul(r)
		s, c := mulAdd(r2, splat(-1.0/1307674368000), splat(1.0/6227020800)), mulAdd(r2, splat(1.0/20922789888000), splat(-1.0/87178291200))
		s, c = mulAdd(r2, s, splat(-1.0/39916800)), mulAdd(r2, c, splat(1.0/479001600))
		s, c = mulAdd(r2, s, splat(1.0/362880)), mulAdd(r2, c, splat(-1.0/3628800))
		s, c = mulAdd(r2, s, splat(-1.0/5040)), mulAdd(r2, c, splat(1.0/40320))
		s, c = mulAdd(r2, s, splat(1.0/120)), mulAdd(r2, c, splat(-1.0/720))
		s, c = mulAdd(r2, s, splat(-1.0/6)), mulAdd(r2, c, splat(1.0/24))
		s, c = mulAdd(r2.Mul(r), s, r), mulAdd(r2, mulAdd(r2, c, splat(-0.5)), splat(1))
		// The quadrant's last bit chooses between the two, and the one before it is the sign.
		y := ifLess(or(quadrant.ShiftAllLeft(63).BitsToFloat64(), splat(1)), splat(0), c, s)
		sign := or(and(quadrant.ShiftAllLeft(62).BitsToFloat64(), signBit()), splat(1))
		to.store(i, y.Mul(sign))
	}
	leaveVectorCode()
	if angles := a[:(n-1)*aStep+1]; !(Dot(angles, angles) < huge*huge) {
		for i := range n {
			if x := a[i*aStep]; !(math.Abs(x) < huge) {
				dst[i] = exact(x)
			}
		}
	}
}
