package kernel

// Strided is a matrix whose entry (i, j) is Data[i·Down + j·Across].
type Strided struct {
	Data         []float64
	Down, Across int
}

func (s Strided) operand(rows, cols int) operand {
	return operand{first(s.Data, (rows-1)*s.Down+(cols-1)*s.Across+1), s.Down, s.Across}
}

// AddProduct adds to the rows×cols matrix c, whose Across must be 1, the product of a and b over depth terms.
func AddProduct(c, a, b Strided, rows, cols, depth int) {
	p, _ := products.Get().(*product)
	p.rows, p.cols, p.depth, p.keep, p.lower = rows, cols, depth, true, false
	p.a, p.b, p.c = a.operand(rows, depth), b.operand(depth, cols), c.operand(rows, cols)
	p.alpha.setFloat(0, 1)
	p.run()
}

// Copy sets dst[i·down + j] to entry (i, j) of the rows×cols matrix a.
func Copy(dst []float64, down int, a Strided, rows, cols int) {
	to, from := first(dst, (rows-1)*down+cols), a.operand(rows, cols)
	if a.Across == 1 && cols >= stride4 {
		for i := range rows {
			copy(dst[i*down:][:cols], a.Data[i*a.Down:])
		}
		return
	}
	j := 0
	for ; j+lanes <= cols; j += lanes {
		var columns sources
		for lane := range columns {
			columns[lane] = from.entry(0, j+lane)
		}
		columns.copyRows(to.plusFloats(j), down, from.down, rows)
	}
	leaveVectorCode()
	for ; j < cols; j++ {
		for i := range rows {
			to.setFloat(i*down+j, from.float(i*from.down+j*from.across))
		}
	}
}

// copyRows stores number i·step of each source at number i·dstStep of dst, for i < n.
func (s *sources) copyRows(dst ptr, dstStep, step, n int) {
	i := 0
	for ; i+4 <= n; i += 4 {
		dst.store(i*dstStep, s.gather(i*step))
		dst.store((i+1)*dstStep, s.gather((i+1)*step))
		dst.store((i+2)*dstStep, s.gather((i+2)*step))
		dst.store((i+3)*dstStep, s.gather((i+3)*step))
	}
	for ; i < n; i++ {
		dst.store(i*dstStep, s.gather(i*step))
	}
}
