package kernel

import "math"

func mulAdd(x, y, z vec) vec { return x.MulAdd(y, z) }

func and(x, y vec) vec { return x.ToBits().And(y.ToBits()).BitsToFloat64() }
func or(x, y vec) vec  { return x.ToBits().Or(y.ToBits()).BitsToFloat64() }

func signBit() vec { return splat(math.Float64frombits(1 << 63)) }

// larger is max(x, y), or x if either is NaN. WebAssembly's own is slower.
func larger(x, y vec) vec { return ifLess(x, y, y, x) }

func smaller(x, y vec) vec { return ifLess(y, x, y, x) }

// awayFromZero adds the positive amount to the magnitude of x.
func awayFromZero(x, amount vec) vec {
	return x.Add(or(amount, and(x, signBit())))
}

// powerOfTwo rounds |x| down to a power of two.
func powerOfTwo(x vec) vec { return and(x, splat(math.Float64frombits(0x7ff<<52))) }

// exponentOf returns the k of 2^k.
func exponentOf(power vec) vec {
	return or(power.ToBits().ShiftAllRight(52).BitsToFloat64(), splat(1<<52)).Sub(splat(1<<52 + 1023))
}

// logarithm is the natural logarithm of a positive normal x, and NaN if x is
// zero, infinite or NaN.
func logarithm(x vec) vec {
	// x = 2^k·(1+s)/(1-s) with |s| < 0.172, so log x = k·log 2 + 2·atanh s.
	power := powerOfTwo(x.Mul(splat(math.Sqrt2)))
	k := exponentOf(power)
	s := x.Sub(power).Div(x.Add(power))
	s2 := s.Mul(s)
	s4 := s2.Mul(s2)
	even := mulAdd(s4, splat(2.0/19), splat(2.0/15))
	odd := mulAdd(s4, splat(2.0/21), splat(2.0/17))
	even, odd = mulAdd(s4, even, splat(2.0/11)), mulAdd(s4, odd, splat(2.0/13))
	even, odd = mulAdd(s4, even, splat(2.0/7)), mulAdd(s4, odd, splat(2.0/9))
	even, odd = mulAdd(s4, even, splat(2.0/3)), mulAdd(s4, odd, splat(2.0/5))
	return mulAdd(k, splat(math.Ln2), mulAdd(s.Mul(s2), mulAdd(s2, odd, even), s.Add(s)))
}
