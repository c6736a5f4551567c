package kernel

// The loops here take four vecs at a time, since a jump in WebAssembly costs more
// than the work on one.
const stride4 = 4 * lanes

// Axpy adds alpha*x to y.
func Axpy(alpha float64, x, y []float64) {
	n := len(x)
	xs, ys, whole := first(x, n), first(y, n), n&^(stride4-1)
	for i := whole; i < n; i++ {
		ys.setFloat(i, ys.float(i)+alpha*xs.float(i))
	}
	factor := splat(alpha)
	for i := 0; i < whole; i += stride4 {
		p, q := xs.plusFloats(i), ys.plusFloats(i)
		q.set(0, mulAdd(p.at(0), factor, q.at(0)))
		q.set(1, mulAdd(p.at(1), factor, q.at(1)))
		q.set(2, mulAdd(p.at(2), factor, q.at(2)))
		q.set(3, mulAdd(p.at(3), factor, q.at(3)))
	}
	leaveVectorCode()
}

// Dot returns the inner product of x and y.
func Dot(x, y []float64) float64 {
	n := len(x)
	xs, ys := first(x, n), first(y, n)
	total := first(make([]float64, lanes), lanes)
	var s0, s1, s2, s3 vec
	i := 0
	for ; i+stride4 <= n; i += stride4 {
		p, q := xs.plusFloats(i), ys.plusFloats(i)
		s0, s1 = mulAdd(p.at(0), q.at(0), s0), mulAdd(p.at(1), q.at(1), s1)
		s2, s3 = mulAdd(p.at(2), q.at(2), s2), mulAdd(p.at(3), q.at(3), s3)
	}
	total.set(0, s0.Add(s1).Add(s2.Add(s3)))
	leaveVectorCode()
	sum := total.sumLanes(0)
	for ; i < n; i++ {
		sum += xs.float(i) * ys.float(i)
	}
	return sum
}

// Centre sets dst[i*d+j] = (rows[i*d+j]-mean[j])*scale[j], with d = len(mean).
// dst may be rows.
func Centre(dst, rows, mean, scale []float64) {
	d, n := len(mean), len(rows)
	to, from, means, scales := first(dst, n), first(rows, n), first(mean, d), first(scale, d)
	i := 0
	for ; d > 0 && i+4*d <= n; i += 4 * d {
		centreFourRows(to.plusFloats(i), from.plusFloats(i), means, scales, d)
	}
	for ; d > 0 && i+d <= n; i += d {
		for j := range d {
			to.setFloat(i+j, (from.float(i+j)-means.float(j))*scales.float(j))
		}
	}
}

func centreFourRows(dst, rows, mean, scale ptr, d int) {
	j := 0
	for ; j+lanes <= d; j += lanes {
		m, s, p, q := mean.load(j), scale.load(j), rows.plusFloats(j), dst.plusFloats(j)
		q.store(0, p.load(0).Sub(m).Mul(s))
		q.store(d, p.load(d).Sub(m).Mul(s))
		q.store(2*d, p.load(2*d).Sub(m).Mul(s))
		q.store(3*d, p.load(3*d).Sub(m).Mul(s))
	}
	leaveVectorCode()
	for ; j < d; j++ {
		for i := j; i < 4*d; i += d {
			dst.setFloat(i, (rows.float(i)-mean.float(j))*scale.float(j))
		}
	}
}

// AddMoments adds, for each of the len(shift) columns, every x-shift to sum and
// its square to squares.
func AddMoments(sum, squares, rows, shift []float64) {
	d, n := len(shift), len(rows)
	sums, squared, from, shifts := first(sum, d), first(squares, d), first(rows, n), first(shift, d)
	i := 0
	for ; d > 0 && i+4*d <= n; i += 4 * d {
		addFourRows(sums, squared, from.plusFloats(i), shifts, d)
	}
	for ; d > 0 && i+d <= n; i += d {
		for j := range d {
			addMoment(sums, squared, j, from.float(i+j)-shifts.float(j))
		}
	}
}

func addFourRows(sum, squares, rows, shift ptr, d int) {
	j := 0
	for ; j+lanes <= d; j += lanes {
		m, p := shift.load(j), rows.plusFloats(j)
		x0, x1, x2, x3 := p.load(0).Sub(m), p.load(d).Sub(m), p.load(2*d).Sub(m), p.load(3*d).Sub(m)
		sum.store(j, sum.load(j).Add(x0.Add(x1).Add(x2.Add(x3))))
		squares.store(j, squares.load(j).Add(mulAdd(x0, x0, x1.Mul(x1)).Add(mulAdd(x2, x2, x3.Mul(x3)))))
	}
	leaveVectorCode()
	for ; j < d; j++ {
		for i := j; i < 4*d; i += d {
			addMoment(sum, squares, j, rows.float(i)-shift.float(j))
		}
	}
}

func addMoment(sum, squares ptr, j int, x float64) {
	sum.setFloat(j, sum.float(j)+x)
	squares.setFloat(j, squares.float(j)+x*x)
}
