// Code generated from gen/tiles.tmpl. DO NOT EDIT.

package kernel

const maxTile = 5

var tiles = [maxTile + 1]tileKernels{
	1: {laneTile1, floatTile1, pack1},
	2: {laneTile2, floatTile2, pack2},
	3: {laneTile3, floatTile3, pack3},
	4: {laneTile4, floatTile4, pack4},
	5: {laneTile5, floatTile5, pack5},
}

//go:nocheckptr
//go:norace
func laneTile1(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool) {
	var x0, x1, y, u0, v0 vec
	if depth >= 4 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
}

//go:nocheckptr
//go:norace
func floatTile1(c, c1, a, b ptr, aDown, aStep, bStep, depth int, last int, alpha ptr, keep bool) {
	var x0, x1, y, u0, v0 vec
	var f float64
	if depth >= 4 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.load(last)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.load(last)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.load(last)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.load(last)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.load(last)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	f = alpha.float(0)
	y = splat(f)
	u0, v0 = u0.Mul(y), v0.Mul(y)
	if keep {
		y = c.load(last)
		u0 = u0.Add(y)
		y = c1.load(last)
		v0 = v0.Add(y)
	}
	c.store(last, u0)
	c1.store(last, v0)
}

//go:nocheckptr
//go:norace
func pack1(dst, b ptr, stride, depth, last int) {
	for i := range depth {
		row, packed := b.plusFloats(i*stride), dst.plus(i*1)
		packed.store(last, row.load(last))
	}
}

//go:nocheckptr
//go:norace
func laneTile2(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool) {
	var x0, x1, y, u0, v0, u1, v1 vec
	if depth >= 4 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
}

//go:nocheckptr
//go:norace
func floatTile2(c, c1, a, b ptr, aDown, aStep, bStep, depth int, last int, alpha ptr, keep bool) {
	var x0, x1, y, u0, v0, u1, v1 vec
	var f float64
	if depth >= 4 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.load(last)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.load(last)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.load(last)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.load(last)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.load(last)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	f = alpha.float(0)
	y = splat(f)
	u0, v0 = u0.Mul(y), v0.Mul(y)
	u1, v1 = u1.Mul(y), v1.Mul(y)
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.load(last)
		u1 = u1.Add(y)
		y = c1.load(last)
		v1 = v1.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.store(last, u1)
	c1.store(last, v1)
}

//go:nocheckptr
//go:norace
func pack2(dst, b ptr, stride, depth, last int) {
	for i := range depth {
		row, packed := b.plusFloats(i*stride), dst.plus(i*2)
		packed.set(0, row.at(0))
		packed.store(last, row.load(last))
	}
}

//go:nocheckptr
//go:norace
func laneTile3(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool) {
	var x0, x1, y, u0, v0, u1, v1, u2, v2 vec
	if depth >= 4 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
		y = c.at(2)
		u2 = u2.Add(y)
		y = c1.at(2)
		v2 = v2.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
	c.set(2, u2)
	c1.set(2, v2)
}

//go:nocheckptr
//go:norace
func floatTile3(c, c1, a, b ptr, aDown, aStep, bStep, depth int, last int, alpha ptr, keep bool) {
	var x0, x1, y, u0, v0, u1, v1, u2, v2 vec
	var f float64
	if depth >= 4 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.load(last)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.load(last)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.load(last)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.load(last)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.load(last)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	f = alpha.float(0)
	y = splat(f)
	u0, v0 = u0.Mul(y), v0.Mul(y)
	u1, v1 = u1.Mul(y), v1.Mul(y)
	u2, v2 = u2.Mul(y), v2.Mul(y)
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
		y = c.load(last)
		u2 = u2.Add(y)
		y = c1.load(last)
		v2 = v2.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
	c.store(last, u2)
	c1.store(last, v2)
}

//go:nocheckptr
//go:norace
func pack3(dst, b ptr, stride, depth, last int) {
	for i := range depth {
		row, packed := b.plusFloats(i*stride), dst.plus(i*3)
		packed.set(0, row.at(0))
		packed.set(1, row.at(1))
		packed.store(last, row.load(last))
	}
}

//go:nocheckptr
//go:norace
func laneTile4(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool) {
	var x0, x1, y, u0, v0, u1, v1, u2, v2, u3, v3 vec
	if depth >= 4 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
		y = c.at(2)
		u2 = u2.Add(y)
		y = c1.at(2)
		v2 = v2.Add(y)
		y = c.at(3)
		u3 = u3.Add(y)
		y = c1.at(3)
		v3 = v3.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
	c.set(2, u2)
	c1.set(2, v2)
	c.set(3, u3)
	c1.set(3, v3)
}

//go:nocheckptr
//go:norace
func floatTile4(c, c1, a, b ptr, aDown, aStep, bStep, depth int, last int, alpha ptr, keep bool) {
	var x0, x1, y, u0, v0, u1, v1, u2, v2, u3, v3 vec
	var f float64
	if depth >= 4 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.load(last)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.load(last)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.load(last)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.load(last)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.load(last)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	f = alpha.float(0)
	y = splat(f)
	u0, v0 = u0.Mul(y), v0.Mul(y)
	u1, v1 = u1.Mul(y), v1.Mul(y)
	u2, v2 = u2.Mul(y), v2.Mul(y)
	u3, v3 = u3.Mul(y), v3.Mul(y)
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
		y = c.at(2)
		u2 = u2.Add(y)
		y = c1.at(2)
		v2 = v2.Add(y)
		y = c.load(last)
		u3 = u3.Add(y)
		y = c1.load(last)
		v3 = v3.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
	c.set(2, u2)
	c1.set(2, v2)
	c.store(last, u3)
	c1.store(last, v3)
}

//go:nocheckptr
//go:norace
func pack4(dst, b ptr, stride, depth, last int) {
	for i := range depth {
		row, packed := b.plusFloats(i*stride), dst.plus(i*4)
		packed.set(0, row.at(0))
		packed.set(1, row.at(1))
		packed.set(2, row.at(2))
		packed.store(last, row.load(last))
	}
}

//go:nocheckptr
//go:norace
func laneTile5(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool) {
	var x0, x1, y, u0, v0, u1, v1, u2, v2, u3, v3, u4, v4 vec
	if depth >= 4 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.at(4)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.at(4)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.at(4)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.at(4)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			x0 = a.at(0)
			x1 = a.load(aDown)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.at(4)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
		y = c.at(2)
		u2 = u2.Add(y)
		y = c1.at(2)
		v2 = v2.Add(y)
		y = c.at(3)
		u3 = u3.Add(y)
		y = c1.at(3)
		v3 = v3.Add(y)
		y = c.at(4)
		u4 = u4.Add(y)
		y = c1.at(4)
		v4 = v4.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
	c.set(2, u2)
	c1.set(2, v2)
	c.set(3, u3)
	c1.set(3, v3)
	c.set(4, u4)
	c1.set(4, v4)
}

//go:nocheckptr
//go:norace
func floatTile5(c, c1, a, b ptr, aDown, aStep, bStep, depth int, last int, alpha ptr, keep bool) {
	var x0, x1, y, u0, v0, u1, v1, u2, v2, u3, v3, u4, v4 vec
	var f float64
	if depth >= 4 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.load(last)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.load(last)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.load(last)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.load(last)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth -= 4; depth < 4 {
				break
			}
		}
	}
	if depth > 0 {
		for {
			f = a.float(0)
			x0 = splat(f)
			f = a.float(aDown)
			x1 = splat(f)
			y = b.at(0)
			u0 = y.MulAdd(x0, u0)
			v0 = y.MulAdd(x1, v0)
			y = b.at(1)
			u1 = y.MulAdd(x0, u1)
			v1 = y.MulAdd(x1, v1)
			y = b.at(2)
			u2 = y.MulAdd(x0, u2)
			v2 = y.MulAdd(x1, v2)
			y = b.at(3)
			u3 = y.MulAdd(x0, u3)
			v3 = y.MulAdd(x1, v3)
			y = b.load(last)
			u4 = y.MulAdd(x0, u4)
			v4 = y.MulAdd(x1, v4)
			a = a.plusFloats(aStep)
			b = b.plusFloats(bStep)
			if depth--; depth <= 0 {
				break
			}
		}
	}
	f = alpha.float(0)
	y = splat(f)
	u0, v0 = u0.Mul(y), v0.Mul(y)
	u1, v1 = u1.Mul(y), v1.Mul(y)
	u2, v2 = u2.Mul(y), v2.Mul(y)
	u3, v3 = u3.Mul(y), v3.Mul(y)
	u4, v4 = u4.Mul(y), v4.Mul(y)
	if keep {
		y = c.at(0)
		u0 = u0.Add(y)
		y = c1.at(0)
		v0 = v0.Add(y)
		y = c.at(1)
		u1 = u1.Add(y)
		y = c1.at(1)
		v1 = v1.Add(y)
		y = c.at(2)
		u2 = u2.Add(y)
		y = c1.at(2)
		v2 = v2.Add(y)
		y = c.at(3)
		u3 = u3.Add(y)
		y = c1.at(3)
		v3 = v3.Add(y)
		y = c.load(last)
		u4 = u4.Add(y)
		y = c1.load(last)
		v4 = v4.Add(y)
	}
	c.set(0, u0)
	c1.set(0, v0)
	c.set(1, u1)
	c1.set(1, v1)
	c.set(2, u2)
	c1.set(2, v2)
	c.set(3, u3)
	c1.set(3, v3)
	c.store(last, u4)
	c1.store(last, v4)
}

//go:nocheckptr
//go:norace
func pack5(dst, b ptr, stride, depth, last int) {
	for i := range depth {
		row, packed := b.plusFloats(i*stride), dst.plus(i*5)
		packed.set(0, row.at(0))
		packed.set(1, row.at(1))
		packed.set(2, row.at(2))
		packed.set(3, row.at(3))
		packed.store(last, row.load(last))
	}
}
