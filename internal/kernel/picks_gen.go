// Code generated from gen/picks.tmpl. DO NOT EDIT.

package kernel

import "unsafe"

const maxPick = 6

var picks = [maxPick + 1]pickKernels{
	1: {pickedSum1, pickedGram1, pickedResiduals1, pickedOuter1},
	2: {pickedSum2, pickedGram2, pickedResiduals2, pickedOuter2},
	3: {pickedSum3, pickedGram3, pickedResiduals3, pickedOuter3},
	4: {pickedSum4, pickedGram4, pickedResiduals4, pickedOuter4},
	5: {pickedSum5, pickedGram5, pickedResiduals5, pickedOuter5},
	6: {pickedSum6, pickedGram6, pickedResiduals6, pickedOuter6},
}

//go:nocheckptr
//go:norace
func pickedSum1(y, x, a, index ptr, stride, count, column int) {
	var s, z, u0 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = x.float(1)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = x.float(2)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = x.float(3)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
}

//go:nocheckptr
//go:norace
func pickedGram1(y, y1, a, index ptr, stride, count, column, next int) {
	var s, t, z, u0, v0 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			index.inside = unsafe.Add(index.inside, 4*4)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			index.inside = unsafe.Add(index.inside, 1*4)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y1.set(0, v0)
}

//go:nocheckptr
//go:norace
func pickedResiduals1(x, y, a, index ptr, stride, count int) {
	var s, z vec
	u0 := y.at(0)
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			x.subtractLanes(0, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			x.subtractLanes(1, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			x.subtractLanes(2, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			x.subtractLanes(3, s)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			x.subtractLanes(0, s)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedOuter1(x, y, a, index ptr, stride, count int) {
	u0 := y.at(0)
	var row ptr
	if count >= 4 {
		for {
			s0 := splat(x.float(0))
			s1 := splat(x.float(1))
			s2 := splat(x.float(2))
			s3 := splat(x.float(3))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s1.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s2.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s3.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			s0 := splat(x.float(0))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedSum2(y, x, a, index ptr, stride, count, column int) {
	var s, z, u0, u1 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = x.float(1)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = x.float(2)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = x.float(3)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y.set(1, u1)
}

//go:nocheckptr
//go:norace
func pickedGram2(y, y1, a, index ptr, stride, count, column, next int) {
	var s, t, z, u0, v0, u1, v1 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			index.inside = unsafe.Add(index.inside, 4*4)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			index.inside = unsafe.Add(index.inside, 1*4)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y1.set(0, v0)
	y.set(1, u1)
	y1.set(1, v1)
}

//go:nocheckptr
//go:norace
func pickedResiduals2(x, y, a, index ptr, stride, count int) {
	var s, z vec
	u0 := y.at(0)
	u1 := y.at(1)
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			x.subtractLanes(0, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			x.subtractLanes(1, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			x.subtractLanes(2, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			x.subtractLanes(3, s)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			x.subtractLanes(0, s)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedOuter2(x, y, a, index ptr, stride, count int) {
	u0 := y.at(0)
	u1 := y.at(1)
	var row ptr
	if count >= 4 {
		for {
			s0 := splat(x.float(0))
			s1 := splat(x.float(1))
			s2 := splat(x.float(2))
			s3 := splat(x.float(3))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s1.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s1.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s2.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s2.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s3.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s3.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			s0 := splat(x.float(0))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedSum3(y, x, a, index ptr, stride, count, column int) {
	var s, z, u0, u1, u2 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = x.float(1)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = x.float(2)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = x.float(3)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y.set(1, u1)
	y.set(2, u2)
}

//go:nocheckptr
//go:norace
func pickedGram3(y, y1, a, index ptr, stride, count, column, next int) {
	var s, t, z, u0, v0, u1, v1, u2, v2 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			index.inside = unsafe.Add(index.inside, 4*4)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			index.inside = unsafe.Add(index.inside, 1*4)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y1.set(0, v0)
	y.set(1, u1)
	y1.set(1, v1)
	y.set(2, u2)
	y1.set(2, v2)
}

//go:nocheckptr
//go:norace
func pickedResiduals3(x, y, a, index ptr, stride, count int) {
	var s, z vec
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			x.subtractLanes(0, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			x.subtractLanes(1, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			x.subtractLanes(2, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			x.subtractLanes(3, s)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			x.subtractLanes(0, s)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedOuter3(x, y, a, index ptr, stride, count int) {
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	var row ptr
	if count >= 4 {
		for {
			s0 := splat(x.float(0))
			s1 := splat(x.float(1))
			s2 := splat(x.float(2))
			s3 := splat(x.float(3))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s1.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s1.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s1.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s2.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s2.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s2.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s3.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s3.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s3.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			s0 := splat(x.float(0))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedSum4(y, x, a, index ptr, stride, count, column int) {
	var s, z, u0, u1, u2, u3 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = x.float(1)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = x.float(2)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = x.float(3)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y.set(1, u1)
	y.set(2, u2)
	y.set(3, u3)
}

//go:nocheckptr
//go:norace
func pickedGram4(y, y1, a, index ptr, stride, count, column, next int) {
	var s, t, z, u0, v0, u1, v1, u2, v2, u3, v3 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			index.inside = unsafe.Add(index.inside, 4*4)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			index.inside = unsafe.Add(index.inside, 1*4)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y1.set(0, v0)
	y.set(1, u1)
	y1.set(1, v1)
	y.set(2, u2)
	y1.set(2, v2)
	y.set(3, u3)
	y1.set(3, v3)
}

//go:nocheckptr
//go:norace
func pickedResiduals4(x, y, a, index ptr, stride, count int) {
	var s, z vec
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	u3 := y.at(3)
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			x.subtractLanes(0, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			x.subtractLanes(1, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			x.subtractLanes(2, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			x.subtractLanes(3, s)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			x.subtractLanes(0, s)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedOuter4(x, y, a, index ptr, stride, count int) {
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	u3 := y.at(3)
	var row ptr
	if count >= 4 {
		for {
			s0 := splat(x.float(0))
			s1 := splat(x.float(1))
			s2 := splat(x.float(2))
			s3 := splat(x.float(3))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s0.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s1.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s1.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s1.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s1.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s2.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s2.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s2.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s2.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s3.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s3.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s3.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s3.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			s0 := splat(x.float(0))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s0.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedSum5(y, x, a, index ptr, stride, count, column int) {
	var s, z, u0, u1, u2, u3, u4 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = x.float(1)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = x.float(2)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = x.float(3)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y.set(1, u1)
	y.set(2, u2)
	y.set(3, u3)
	y.set(4, u4)
}

//go:nocheckptr
//go:norace
func pickedGram5(y, y1, a, index ptr, stride, count, column, next int) {
	var s, t, z, u0, v0, u1, v1, u2, v2, u3, v3, u4, v4 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			index.inside = unsafe.Add(index.inside, 4*4)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			index.inside = unsafe.Add(index.inside, 1*4)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y1.set(0, v0)
	y.set(1, u1)
	y1.set(1, v1)
	y.set(2, u2)
	y1.set(2, v2)
	y.set(3, u3)
	y1.set(3, v3)
	y.set(4, u4)
	y1.set(4, v4)
}

//go:nocheckptr
//go:norace
func pickedResiduals5(x, y, a, index ptr, stride, count int) {
	var s, z vec
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	u3 := y.at(3)
	u4 := y.at(4)
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			x.subtractLanes(0, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			x.subtractLanes(1, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			x.subtractLanes(2, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			x.subtractLanes(3, s)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			x.subtractLanes(0, s)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedOuter5(x, y, a, index ptr, stride, count int) {
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	u3 := y.at(3)
	u4 := y.at(4)
	var row ptr
	if count >= 4 {
		for {
			s0 := splat(x.float(0))
			s1 := splat(x.float(1))
			s2 := splat(x.float(2))
			s3 := splat(x.float(3))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s0.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s0.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s1.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s1.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s1.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s1.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s1.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s2.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s2.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s2.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s2.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s2.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s3.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s3.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s3.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s3.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s3.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			s0 := splat(x.float(0))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s0.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s0.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedSum6(y, x, a, index ptr, stride, count, column int) {
	var s, z, u0, u1, u2, u3, u4, u5 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = x.float(1)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = x.float(2)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = x.float(3)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = x.float(0)
			s = splat(f)
			f = row.float(column)
			z = splat(f)
			s = s.Sub(z)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y.set(1, u1)
	y.set(2, u2)
	y.set(3, u3)
	y.set(4, u4)
	y.set(5, u5)
}

//go:nocheckptr
//go:norace
func pickedGram6(y, y1, a, index ptr, stride, count, column, next int) {
	var s, t, z, u0, v0, u1, v1, u2, v2, u3, v3, u4, v4, u5, v5 vec
	var f float64
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			v5 = mulAdd(z, t, v5)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			v5 = mulAdd(z, t, v5)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			v5 = mulAdd(z, t, v5)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			v5 = mulAdd(z, t, v5)
			index.inside = unsafe.Add(index.inside, 4*4)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			f = row.float(column)
			s = splat(f)
			f = row.float(next)
			t = splat(f)
			z = row.at(0)
			u0 = mulAdd(z, s, u0)
			v0 = mulAdd(z, t, v0)
			z = row.at(1)
			u1 = mulAdd(z, s, u1)
			v1 = mulAdd(z, t, v1)
			z = row.at(2)
			u2 = mulAdd(z, s, u2)
			v2 = mulAdd(z, t, v2)
			z = row.at(3)
			u3 = mulAdd(z, s, u3)
			v3 = mulAdd(z, t, v3)
			z = row.at(4)
			u4 = mulAdd(z, s, u4)
			v4 = mulAdd(z, t, v4)
			z = row.at(5)
			u5 = mulAdd(z, s, u5)
			v5 = mulAdd(z, t, v5)
			index.inside = unsafe.Add(index.inside, 1*4)
			if count -= 1; count < 1 {
				break
			}
		}
	}
	y.set(0, u0)
	y1.set(0, v0)
	y.set(1, u1)
	y1.set(1, v1)
	y.set(2, u2)
	y1.set(2, v2)
	y.set(3, u3)
	y1.set(3, v3)
	y.set(4, u4)
	y1.set(4, v4)
	y.set(5, u5)
	y1.set(5, v5)
}

//go:nocheckptr
//go:norace
func pickedResiduals6(x, y, a, index ptr, stride, count int) {
	var s, z vec
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	u3 := y.at(3)
	u4 := y.at(4)
	u5 := y.at(5)
	var row ptr
	if count >= 4 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			z = row.at(5)
			s = mulAdd(z, u5, s)
			x.subtractLanes(0, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			z = row.at(5)
			s = mulAdd(z, u5, s)
			x.subtractLanes(1, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			z = row.at(5)
			s = mulAdd(z, u5, s)
			x.subtractLanes(2, s)
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			z = row.at(5)
			s = mulAdd(z, u5, s)
			x.subtractLanes(3, s)
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			z = row.at(0)
			s = z.Mul(u0)
			z = row.at(1)
			s = mulAdd(z, u1, s)
			z = row.at(2)
			s = mulAdd(z, u2, s)
			z = row.at(3)
			s = mulAdd(z, u3, s)
			z = row.at(4)
			s = mulAdd(z, u4, s)
			z = row.at(5)
			s = mulAdd(z, u5, s)
			x.subtractLanes(0, s)
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}

//go:nocheckptr
//go:norace
func pickedOuter6(x, y, a, index ptr, stride, count int) {
	u0 := y.at(0)
	u1 := y.at(1)
	u2 := y.at(2)
	u3 := y.at(3)
	u4 := y.at(4)
	u5 := y.at(5)
	var row ptr
	if count >= 4 {
		for {
			s0 := splat(x.float(0))
			s1 := splat(x.float(1))
			s2 := splat(x.float(2))
			s3 := splat(x.float(3))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s0.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s0.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))) = s0.Mul(u5).Add((*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 1*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s1.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s1.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s1.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s1.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s1.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))) = s1.Mul(u5).Add((*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 2*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s2.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s2.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s2.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s2.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s2.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))) = s2.Mul(u5).Add((*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 3*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s3.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s3.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s3.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s3.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s3.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))) = s3.Mul(u5).Add((*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 4*4)
			x.inside = unsafe.Add(x.inside, 4*floatSize)
			if count -= 4; count < 4 {
				break
			}
		}
	}
	if count >= 1 {
		for {
			s0 := splat(x.float(0))
			row.inside = unsafe.Add(a.inside, int(*(*int32)(unsafe.Add(index.inside, 0*4-1)))*stride)
			(*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))) = s0.Mul(u0).Add((*(*vec)(unsafe.Add(row.inside, 0*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))) = s0.Mul(u1).Add((*(*vec)(unsafe.Add(row.inside, 1*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))) = s0.Mul(u2).Add((*(*vec)(unsafe.Add(row.inside, 2*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))) = s0.Mul(u3).Add((*(*vec)(unsafe.Add(row.inside, 3*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))) = s0.Mul(u4).Add((*(*vec)(unsafe.Add(row.inside, 4*vecSize-1))))
			(*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))) = s0.Mul(u5).Add((*(*vec)(unsafe.Add(row.inside, 5*vecSize-1))))
			index.inside = unsafe.Add(index.inside, 1*4)
			x.inside = unsafe.Add(x.inside, 1*floatSize)
			if count -= 1; count < 1 {
				break
			}
		}
	}
}
