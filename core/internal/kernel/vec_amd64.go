//go:build goexperiment.simd

package kernel

import "simd/archsimd"

// SIMD reports whether the kernels use vector instructions.
const SIMD = true

const lanes = 4

type vec = archsimd.Float64x4

// Every package that could call a kernel is initialised after this check.
func init() {
	if !archsimd.X86.AVX2() || !archsimd.X86.FMA() {
		panic("riemopt: this processor lacks AVX2 or FMA; build without GOEXPERIMENT=simd")
	}
}

func splat(x float64) vec { return archsimd.BroadcastFloat64x4(x) }

func mulAdd(x, y, z vec) vec { return x.MulAdd(y, z) }

func ifLess(x, y, then, otherwise vec) vec { return then.IfElse(x.Less(y), otherwise) }

func anyLess(x, y vec) bool { return x.Less(y).ToBits() != 0 }

func sumLanes(x vec) float64 {
	half := x.GetLo().Add(x.GetHi())
	return half.ConcatAddPairs(half).GetElem(0)
}

func (s *sources) gather(i int) (x vec) {
	var half archsimd.Float64x2
	return x.SetLo(half.SetElem(0, s[0].float(i)).SetElem(1, s[1].float(i))).
		SetHi(half.SetElem(0, s[2].float(i)).SetElem(1, s[3].float(i)))
}

func (s *sources) scatter(i int, x vec) {
	low, high := x.GetLo(), x.GetHi()
	s[0].setFloat(i, low.GetElem(0))
	s[1].setFloat(i, low.GetElem(1))
	s[2].setFloat(i, high.GetElem(0))
	s[3].setFloat(i, high.GetElem(1))
}

// Go's scalar code is SSE, which Intel processors run slowly while the upper
// halves of the vector registers are in use.
func leaveVectorCode() { archsimd.ClearAVXUpperBits() }
