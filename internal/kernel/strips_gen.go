// Code generated from gen/strips.tmpl. DO NOT EDIT.

package kernel

import "unsafe"

const maxStrip = 10

var strips = [maxStrip + 1]stripKernels{
	1:  {dots: dots1, norms: norms1, combine: combine1, reflect: reflect1, scale: scale1, rotate: rotate1, sweep: sweep1},
	2:  {dots: dots2, norms: norms2, combine: combine2, reflect: reflect2, scale: scale2, rotate: rotate2, sweep: sweep2},
	3:  {dots: dots3, norms: norms3, combine: combine3, reflect: reflect3, scale: scale3, rotate: rotate3, sweep: sweep3},
	4:  {dots: dots4, norms: norms4, combine: combine4, reflect: reflect4, scale: scale4, rotate: rotate4, sweep: sweep4},
	5:  {dots: dots5, norms: norms5, combine: combine5, reflect: reflect5, scale: scale5, rotate: rotate5, sweep: sweep5},
	6:  {dots: dots6, norms: norms6, combine: combine6, reflect: reflect6, scale: scale6, rotate: rotate6, sweep: sweep6},
	7:  {dots: dots7, norms: norms7, combine: combine7, reflect: reflect7, scale: scale7, rotate: rotate7, sweep: sweep7},
	8:  {dots: dots8, norms: norms8, combine: combine8, reflect: reflect8, scale: scale8, rotate: rotate8, sweep: sweep8},
	9:  {dots: dots9, norms: norms9, combine: combine9, reflect: reflect9, scale: scale9, rotate: rotate9, sweep: sweep9},
	10: {dots: dots10, norms: norms10, combine: combine10, reflect: reflect10, scale: scale10, rotate: rotate10, sweep: sweep10},
}

//go:nocheckptr
//go:norace
func dots1(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		x.set(i, sum0)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine1(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
}

//go:nocheckptr
//go:norace
func reflect1(weight, x, a ptr, stride, rows int) {
	var z, y0 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale1(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms1(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate1(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
}

//go:nocheckptr
//go:norace
func sweep1(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
}

//go:nocheckptr
//go:norace
func dots2(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine2(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
}

//go:nocheckptr
//go:norace
func reflect2(weight, x, a ptr, stride, rows int) {
	var z, y0, y1 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale2(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms2(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate2(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
}

//go:nocheckptr
//go:norace
func sweep2(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
}

//go:nocheckptr
//go:norace
func dots3(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine3(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
}

//go:nocheckptr
//go:norace
func reflect3(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale3(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms3(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate3(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
}

//go:nocheckptr
//go:norace
func sweep3(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
}

//go:nocheckptr
//go:norace
func dots4(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine4(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
}

//go:nocheckptr
//go:norace
func reflect4(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale4(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms4(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate4(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
}

//go:nocheckptr
//go:norace
func sweep4(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
}

//go:nocheckptr
//go:norace
func dots5(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		z = a.at(4)
		sum0 = z.MulAdd(y4, sum0)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine5(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
}

//go:nocheckptr
//go:norace
func reflect5(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3, y4 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))) = y4.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale5(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 4*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms5(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		z = a.at(4)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate5(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
}

//go:nocheckptr
//go:norace
func sweep5(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
}

//go:nocheckptr
//go:norace
func dots6(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		z = a.at(4)
		sum0 = z.MulAdd(y4, sum0)
		z = a.at(5)
		sum1 = z.MulAdd(y5, sum1)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine6(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
}

//go:nocheckptr
//go:norace
func reflect6(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3, y4, y5 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))) = y4.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))) = y5.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale6(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 4*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 5*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms6(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		z = a.at(4)
		sum = z.MulAdd(z, sum)
		z = a.at(5)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate6(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
}

//go:nocheckptr
//go:norace
func sweep6(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
}

//go:nocheckptr
//go:norace
func dots7(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		z = a.at(4)
		sum0 = z.MulAdd(y4, sum0)
		z = a.at(5)
		sum1 = z.MulAdd(y5, sum1)
		z = a.at(6)
		sum0 = z.MulAdd(y6, sum0)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine7(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
}

//go:nocheckptr
//go:norace
func reflect7(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3, y4, y5, y6 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))) = y4.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))) = y5.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))) = y6.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale7(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 4*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 5*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 6*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms7(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		z = a.at(4)
		sum = z.MulAdd(z, sum)
		z = a.at(5)
		sum = z.MulAdd(z, sum)
		z = a.at(6)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate7(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
}

//go:nocheckptr
//go:norace
func sweep7(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
}

//go:nocheckptr
//go:norace
func dots8(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		z = a.at(4)
		sum0 = z.MulAdd(y4, sum0)
		z = a.at(5)
		sum1 = z.MulAdd(y5, sum1)
		z = a.at(6)
		sum0 = z.MulAdd(y6, sum0)
		z = a.at(7)
		sum1 = z.MulAdd(y7, sum1)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine8(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		z = a.at(7)
		y7 = z.MulAdd(factor, y7)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
}

//go:nocheckptr
//go:norace
func reflect8(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3, y4, y5, y6, y7 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		z = a.at(7)
		y7 = z.MulAdd(factor, y7)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))) = y4.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))) = y5.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))) = y6.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))) = y7.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale8(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 4*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 5*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 6*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 7*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms8(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		z = a.at(4)
		sum = z.MulAdd(z, sum)
		z = a.at(5)
		sum = z.MulAdd(z, sum)
		z = a.at(6)
		sum = z.MulAdd(z, sum)
		z = a.at(7)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate8(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		z = (*(*vec)(unsafe.Add(below.inside, 7*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 7*vecSize-1))) = c.Mul(y7).Add(s.Mul(z))
		y7 = c.Mul(z).Sub(s.Mul(y7))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
}

//go:nocheckptr
//go:norace
func sweep8(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		z = (*(*vec)(unsafe.Add(below.inside, 7*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 7*vecSize-1))) = c.Mul(y7).Add(s.Mul(z))
		y7 = c.Mul(z).Sub(s.Mul(y7))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
}

//go:nocheckptr
//go:norace
func dots9(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		z = a.at(4)
		sum0 = z.MulAdd(y4, sum0)
		z = a.at(5)
		sum1 = z.MulAdd(y5, sum1)
		z = a.at(6)
		sum0 = z.MulAdd(y6, sum0)
		z = a.at(7)
		sum1 = z.MulAdd(y7, sum1)
		z = a.at(8)
		sum0 = z.MulAdd(y8, sum0)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine9(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		z = a.at(7)
		y7 = z.MulAdd(factor, y7)
		z = a.at(8)
		y8 = z.MulAdd(factor, y8)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
	end.set(8, y8)
}

//go:nocheckptr
//go:norace
func reflect9(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3, y4, y5, y6, y7, y8 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		z = a.at(7)
		y7 = z.MulAdd(factor, y7)
		z = a.at(8)
		y8 = z.MulAdd(factor, y8)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))) = y4.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))) = y5.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))) = y6.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))) = y7.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 8*vecSize-1))) = y8.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 8*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale9(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 4*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 5*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 6*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 7*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 8*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 8*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms9(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		z = a.at(4)
		sum = z.MulAdd(z, sum)
		z = a.at(5)
		sum = z.MulAdd(z, sum)
		z = a.at(6)
		sum = z.MulAdd(z, sum)
		z = a.at(7)
		sum = z.MulAdd(z, sum)
		z = a.at(8)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate9(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		z = (*(*vec)(unsafe.Add(below.inside, 7*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 7*vecSize-1))) = c.Mul(y7).Add(s.Mul(z))
		y7 = c.Mul(z).Sub(s.Mul(y7))
		z = (*(*vec)(unsafe.Add(below.inside, 8*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 8*vecSize-1))) = c.Mul(y8).Add(s.Mul(z))
		y8 = c.Mul(z).Sub(s.Mul(y8))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
	end.set(8, y8)
}

//go:nocheckptr
//go:norace
func sweep9(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		z = (*(*vec)(unsafe.Add(below.inside, 7*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 7*vecSize-1))) = c.Mul(y7).Add(s.Mul(z))
		y7 = c.Mul(z).Sub(s.Mul(y7))
		z = (*(*vec)(unsafe.Add(below.inside, 8*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 8*vecSize-1))) = c.Mul(y8).Add(s.Mul(z))
		y8 = c.Mul(z).Sub(s.Mul(y8))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
	end.set(8, y8)
}

//go:nocheckptr
//go:norace
func dots10(x, from, y, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	y9 := y.at(9)
	for i := 0; ; {
		sum0 := from.at(i)
		z = a.at(0)
		sum0 = z.MulAdd(y0, sum0)
		z = a.at(1)
		sum1 := z.Mul(y1)
		z = a.at(2)
		sum0 = z.MulAdd(y2, sum0)
		z = a.at(3)
		sum1 = z.MulAdd(y3, sum1)
		z = a.at(4)
		sum0 = z.MulAdd(y4, sum0)
		z = a.at(5)
		sum1 = z.MulAdd(y5, sum1)
		z = a.at(6)
		sum0 = z.MulAdd(y6, sum0)
		z = a.at(7)
		sum1 = z.MulAdd(y7, sum1)
		z = a.at(8)
		sum0 = z.MulAdd(y8, sum0)
		z = a.at(9)
		sum1 = z.MulAdd(y9, sum1)
		x.set(i, sum0.Add(sum1))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func combine10(y, x, a ptr, stride, rows int) {
	var z vec
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	y9 := y.at(9)
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		z = a.at(7)
		y7 = z.MulAdd(factor, y7)
		z = a.at(8)
		y8 = z.MulAdd(factor, y8)
		z = a.at(9)
		y9 = z.MulAdd(factor, y9)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	end := y
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
	end.set(8, y8)
	end.set(9, y9)
}

//go:nocheckptr
//go:norace
func reflect10(weight, x, a ptr, stride, rows int) {
	var z, y0, y1, y2, y3, y4, y5, y6, y7, y8, y9 vec
	for i, a := 0, a; ; {
		factor := x.at(i)
		z = a.at(0)
		y0 = z.MulAdd(factor, y0)
		z = a.at(1)
		y1 = z.MulAdd(factor, y1)
		z = a.at(2)
		y2 = z.MulAdd(factor, y2)
		z = a.at(3)
		y3 = z.MulAdd(factor, y3)
		z = a.at(4)
		y4 = z.MulAdd(factor, y4)
		z = a.at(5)
		y5 = z.MulAdd(factor, y5)
		z = a.at(6)
		y6 = z.MulAdd(factor, y6)
		z = a.at(7)
		y7 = z.MulAdd(factor, y7)
		z = a.at(8)
		y8 = z.MulAdd(factor, y8)
		z = a.at(9)
		y9 = z.MulAdd(factor, y9)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1))).Mul((*(*vec)(unsafe.Add(weight.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))) = y0.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))) = y1.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))) = y2.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))) = y3.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))) = y4.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))) = y5.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))) = y6.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))) = y7.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 8*vecSize-1))) = y8.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 8*vecSize-1))))
		(*(*vec)(unsafe.Add(a.inside, 9*vecSize-1))) = y9.Mul(factor).Add((*(*vec)(unsafe.Add(a.inside, 9*vecSize-1))))
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func scale10(dst, x, a ptr, stride, rows int) {
	for i := 0; ; {
		factor := (*(*vec)(unsafe.Add(x.inside, i*vecSize-1)))
		(*(*vec)(unsafe.Add(dst.inside, 0*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 0*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 1*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 1*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 2*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 2*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 3*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 3*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 4*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 4*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 5*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 5*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 6*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 6*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 7*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 7*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 8*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 8*vecSize-1))))
		(*(*vec)(unsafe.Add(dst.inside, 9*vecSize-1))) = factor.Mul((*(*vec)(unsafe.Add(a.inside, 9*vecSize-1))))
		dst.inside = unsafe.Add(dst.inside, stride*vecSize)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func norms10(x, from, a ptr, stride, rows int) {
	var z vec
	for i := 0; ; {
		sum := from.at(i)
		z = a.at(0)
		sum = z.MulAdd(z, sum)
		z = a.at(1)
		sum = z.MulAdd(z, sum)
		z = a.at(2)
		sum = z.MulAdd(z, sum)
		z = a.at(3)
		sum = z.MulAdd(z, sum)
		z = a.at(4)
		sum = z.MulAdd(z, sum)
		z = a.at(5)
		sum = z.MulAdd(z, sum)
		z = a.at(6)
		sum = z.MulAdd(z, sum)
		z = a.at(7)
		sum = z.MulAdd(z, sum)
		z = a.at(8)
		sum = z.MulAdd(z, sum)
		z = a.at(9)
		sum = z.MulAdd(z, sum)
		x.set(i, sum)
		a.inside = unsafe.Add(a.inside, stride*vecSize)
		if i++; i >= rows {
			break
		}
	}
}

//go:nocheckptr
//go:norace
func rotate10(turns, y ptr, stride, rows int) {
	var z vec
	end := y.plus(rows * stride)
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	y9 := y.at(9)
	for {
		c, s := (*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1)))
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		z = (*(*vec)(unsafe.Add(below.inside, 7*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 7*vecSize-1))) = c.Mul(y7).Add(s.Mul(z))
		y7 = c.Mul(z).Sub(s.Mul(y7))
		z = (*(*vec)(unsafe.Add(below.inside, 8*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 8*vecSize-1))) = c.Mul(y8).Add(s.Mul(z))
		y8 = c.Mul(z).Sub(s.Mul(y8))
		z = (*(*vec)(unsafe.Add(below.inside, 9*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 9*vecSize-1))) = c.Mul(y9).Add(s.Mul(z))
		y9 = c.Mul(z).Sub(s.Mul(y9))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
	end.set(8, y8)
	end.set(9, y9)
}

//go:nocheckptr
//go:norace
func sweep10(shift vec, band, turns, y ptr, stride, rows int) {
	var z, s vec
	one, floor, sign := splat(1), splat(tiny).ToBits(), signBit().ToBits()
	end, corner := y.plus(rows*stride), band.plus(2*rows)
	p, c := band.at(1).Sub(shift), one
	y0 := y.at(0)
	y1 := y.at(1)
	y2 := y.at(2)
	y3 := y.at(3)
	y4 := y.at(4)
	y5 := y.at(5)
	y6 := y.at(6)
	y7 := y.at(7)
	y8 := y.at(8)
	y9 := y.at(9)
	for {
		e, next := (*(*vec)(unsafe.Add(band.inside, 2*vecSize-1))), (*(*vec)(unsafe.Add(band.inside, 3*vecSize-1))).Sub(shift)
		e = e.Add(e.ToBits().And(sign).Or(floor).BitsToFloat64())
		square := p.Mul(p).Add(e.Mul(e))
		r, inverse := square.Sqrt(), one.Div(square)
		(*(*vec)(unsafe.Add(band.inside, 0*vecSize-1))) = s.Mul(r)
		g, h := c.Mul(e), c.Mul(p)
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		(*(*vec)(unsafe.Add(band.inside, 1*vecSize-1))) = c.Mul(g).Add(s.Mul(next)).Mul(s).Add(h).Add(shift)
		(*(*vec)(unsafe.Add(turns.inside, 0*vecSize-1))), (*(*vec)(unsafe.Add(turns.inside, 1*vecSize-1))) = c, s
		band.inside = unsafe.Add(band.inside, 2*vecSize)
		below := ptr{unsafe.Add(y.inside, stride*vecSize)}
		z = (*(*vec)(unsafe.Add(below.inside, 0*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 0*vecSize-1))) = c.Mul(y0).Add(s.Mul(z))
		y0 = c.Mul(z).Sub(s.Mul(y0))
		z = (*(*vec)(unsafe.Add(below.inside, 1*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 1*vecSize-1))) = c.Mul(y1).Add(s.Mul(z))
		y1 = c.Mul(z).Sub(s.Mul(y1))
		z = (*(*vec)(unsafe.Add(below.inside, 2*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 2*vecSize-1))) = c.Mul(y2).Add(s.Mul(z))
		y2 = c.Mul(z).Sub(s.Mul(y2))
		z = (*(*vec)(unsafe.Add(below.inside, 3*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 3*vecSize-1))) = c.Mul(y3).Add(s.Mul(z))
		y3 = c.Mul(z).Sub(s.Mul(y3))
		z = (*(*vec)(unsafe.Add(below.inside, 4*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 4*vecSize-1))) = c.Mul(y4).Add(s.Mul(z))
		y4 = c.Mul(z).Sub(s.Mul(y4))
		z = (*(*vec)(unsafe.Add(below.inside, 5*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 5*vecSize-1))) = c.Mul(y5).Add(s.Mul(z))
		y5 = c.Mul(z).Sub(s.Mul(y5))
		z = (*(*vec)(unsafe.Add(below.inside, 6*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 6*vecSize-1))) = c.Mul(y6).Add(s.Mul(z))
		y6 = c.Mul(z).Sub(s.Mul(y6))
		z = (*(*vec)(unsafe.Add(below.inside, 7*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 7*vecSize-1))) = c.Mul(y7).Add(s.Mul(z))
		y7 = c.Mul(z).Sub(s.Mul(y7))
		z = (*(*vec)(unsafe.Add(below.inside, 8*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 8*vecSize-1))) = c.Mul(y8).Add(s.Mul(z))
		y8 = c.Mul(z).Sub(s.Mul(y8))
		z = (*(*vec)(unsafe.Add(below.inside, 9*vecSize-1)))
		(*(*vec)(unsafe.Add(y.inside, 9*vecSize-1))) = c.Mul(y9).Add(s.Mul(z))
		y9 = c.Mul(z).Sub(s.Mul(y9))
		y, turns.inside = below, unsafe.Add(turns.inside, 2*vecSize)
		if rows--; rows <= 0 {
			break
		}
	}
	corner.set(0, s.Mul(p))
	corner.set(1, c.Mul(p).Add(shift))
	end.set(0, y0)
	end.set(1, y1)
	end.set(2, y2)
	end.set(3, y3)
	end.set(4, y4)
	end.set(5, y5)
	end.set(6, y6)
	end.set(7, y7)
	end.set(8, y8)
	end.set(9, y9)
}
