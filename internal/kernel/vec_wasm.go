//go:build goexperiment.simd

package kernel

import "simd/archsimd"

// SIMD reports whether the kernels use vector instructions.
const SIMD = true

const lanes = 2

type vec = archsimd.Float64x2

func splat(x float64) vec { return archsimd.BroadcastFloat64x2(x) }

func ifLess(x, y, then, otherwise vec) vec { return then.IfElse(x.Less(y), otherwise) }

func anyLess(x, y vec) bool {
	less := x.Less(y).ToInt64x2()
	return less.GetElem(0)|less.GetElem(1) != 0
}

func (p ptr) sumLanes(i int) float64 { return p.float(2*i) + p.float(2*i+1) }

func (p ptr) subtractLanes(i int, x vec) {
	*(*float64)(p.offset(i*floatSize - 1)) -= x.GetElem(0) + x.GetElem(1)
}

func (s *sources) gather(i int) vec { return splat(s[0].float(i)).SetElem(1, s[1].float(i)) }

func (s *sources) scatter(i int, x vec) {
	s[0].setFloat(i, x.GetElem(0))
	s[1].setFloat(i, x.GetElem(1))
}

func leaveVectorCode() {}
