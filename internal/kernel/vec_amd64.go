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

func ifLess(x, y, then, otherwise vec) vec { return then.IfElse(x.Less(y), otherwise) }

func anyLess(x, y vec) bool { return x.Less(y).ToBits() != 0 }

func (p ptr) sumLanes(i int) float64 {
	x := (*[lanes]float64)(p.offset(i*vecSize - 1))
	return (x[0] + x[1]) + (x[2] + x[3])
}

func (p ptr) subtractLanes(i int, x vec) {
	half := x.GetLo().Add(x.GetHi())
	*p.word(i) = archsimd.BroadcastFloat64x2(p.float(i)).Sub(half.ConcatAddPairs(half)).ToBits().GetElem(0)
}

// word lets gather and scatter move numbers as integers, which needs no SSE.
func (p ptr) word(i int) *uint64 { return (*uint64)(p.offset(i*floatSize - 1)) }

func (s *sources) gather(i int) vec {
	var half archsimd.Uint64x2
	var x archsimd.Uint64x4
	return x.SetLo(half.SetElem(0, *s[0].word(i)).SetElem(1, *s[1].word(i))).
		SetHi(half.SetElem(0, *s[2].word(i)).SetElem(1, *s[3].word(i))).BitsToFloat64()
}

func (s *sources) scatter(i int, x vec) {
	low, high := x.ToBits().GetLo(), x.ToBits().GetHi()
	*s[0].word(i), *s[1].word(i) = low.GetElem(0), low.GetElem(1)
	*s[2].word(i), *s[3].word(i) = high.GetElem(0), high.GetElem(1)
}

// Go uses SSE for float64 arithmetic and to copy or zero structs. While the upper
// halves of the vector registers are in use, one such instruction can cost hundreds
// of cycles.
func leaveVectorCode() { archsimd.ClearAVXUpperBits() }
