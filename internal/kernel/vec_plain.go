//go:build !goexperiment.simd || !(amd64 || wasm)

package kernel

import "math"

// SIMD reports whether the kernels use vector instructions.
const SIMD = false

const lanes = 1

// vec holds one float64 in each lane. The other vec files define the same
// operations on vector registers.
type vec float64

func (x vec) Add(y vec) vec { return x + y }
func (x vec) Sub(y vec) vec { return x - y }
func (x vec) Mul(y vec) vec { return x * y }
func (x vec) Div(y vec) vec { return x / y }
func (x vec) Abs() vec      { return vec(math.Abs(float64(x))) }
func (x vec) Sqrt() vec     { return vec(math.Sqrt(float64(x))) }

// splat puts x in every lane.
func splat(x float64) vec { return vec(x) }

// MulAdd is x*y + z, rounded once or twice.
func (x vec) MulAdd(y, z vec) vec { return x*y + z }

type bits uint64

func (x vec) ToBits() bits                 { return bits(math.Float64bits(float64(x))) }
func (x bits) BitsToFloat64() vec          { return vec(math.Float64frombits(uint64(x))) }
func (x bits) And(y bits) bits             { return x & y }
func (x bits) Or(y bits) bits              { return x | y }
func (x bits) ShiftAllRight(n uint64) bits { return x >> n }
func (x bits) ShiftAllLeft(n uint64) bits  { return x << n }

func ifLess(x, y, then, otherwise vec) vec {
	if x < y {
		return then
	}
	return otherwise
}

// anyLess reports whether x < y in some lane. A NaN lane never counts.
func anyLess(x, y vec) bool { return x < y }

// sumLanes adds up vec i, in scalar code.
func (p ptr) sumLanes(i int) float64 { return p.float(i) }

// subtractLanes subtracts the sum of x's lanes from number i, in vector code.
func (p ptr) subtractLanes(i int, x vec) { *(*vec)(p.offset(i*floatSize - 1)) -= x }

// gather loads number i of each lane's array.
func (s *sources) gather(i int) vec { return vec(s[0].float(i)) }

// scatter stores number i of each lane's array.
func (s *sources) scatter(i int, x vec) { s[0].setFloat(i, float64(x)) }

// leaveVectorCode precedes scalar code, and any return to another package.
func leaveVectorCode() {}
