package kernel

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
	for i := 0; i < n; i += 2 * lanes {
		p, q := xs.plusFloats(i*aStep), ys.plusFloats(i*bStep)
		w, x, y, z := p.at(0), q.at(0), p.at(1), q.at(1)
		to.plusFloats(i).set2(or(larger(w, x), larger(x, w)), or(larger(y, z), larger(z, y)))
	}
	leaveVectorCode()
}

// Minimum is NaN if either is.
func Minimum(dst, a, b []float64, aStep, bStep, n int) {
	to, xs, ys := spans(dst, a, b, aStep, bStep, n)
	for i := 0; i < n; i += 2 * lanes {
		p, q := xs.plusFloats(i*aStep), ys.plusFloats(i*bStep)
		w, x, y, z := p.at(0), q.at(0), p.at(1), q.at(1)
		to.plusFloats(i).set2(or(smaller(w, x), smaller(x, w)), or(smaller(y, z), smaller(z, y)))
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
