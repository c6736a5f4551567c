package kernel

const (
	epsilon = 0x1p-53
	// tiny keeps divisors from zero in a matrix of about unit norm. Its powers
	// jump over the subnormal numbers, which are slow.
	tiny = 0x1p-200
	// An eigenvalue takes about two sweeps; the cap only guarantees an end.
	maxSweeps = 60
)

// tridiagonal diagonalises a symmetric matrix G, one in each lane, that it knows
// only by the inner products of a panel's rows. It transforms those rows until
// their products with each other vanish.
type tridiagonal struct {
	diagonal ptr
	coupling ptr // coupling[i+1] joins rows i and i+1
	products ptr
	turns    ptr
	line     ptr
	zeros    ptr
}

func newTridiagonal(n int) tridiagonal {
	return tridiagonal{newVecs(n), newVecs(n + 1), newVecs(n), newVecs(2 * n), newVecs(n), newVecs(n)}
}

// eliminate takes G[k, k:] from t.products and reflects the rows of w below k so
// that row k is coupled to row k+1 alone.
func (t *tridiagonal) eliminate(w panel, k int) {
	t.diagonal.set(k, t.products.at(0))
	v, n := t.products.plus(1), w.rows-k-1
	if n < 2 {
		t.coupling.set(k+1, v.at(0))
		return
	}
	head := awayFromZero(v.at(0), splat(tiny))
	squares := head.Mul(head)
	for i := 1; i < n; i++ {
		squares = mulAdd(v.at(i), v.at(i), squares)
	}
	pivot := awayFromZero(head, squares.Sqrt())
	coupling := head.Sub(pivot)
	t.coupling.set(k+1, coupling)
	v.set(0, pivot)
	weight := t.products
	weight.set(0, splat(1).Div(pivot.Mul(coupling)))
	below := w.slice(k+1, w.rows)
	below.combine(t.line, t.zeros, v)
	below.addOuter(weight, v, t.line)
}

// diagonalise runs the QR iteration, rotating the rows of w, and reports whether
// it converged. Lanes go in step, and deflate only at the bottom.
func (t *tridiagonal) diagonalise(w panel) bool {
	for last, sweeps := w.rows-1, 0; last > 0; {
		above, corner, coupling := t.diagonal.at(last-1), t.diagonal.at(last), t.coupling.at(last)
		if !anyLess(mulAdd(abs(corner), splat(4*epsilon), splat(tiny*0x1p20)), abs(coupling)) {
			last, sweeps = last-1, 0
			continue
		}
		if sweeps++; sweeps > maxSweeps {
			return false
		}
		// Wilkinson's shift.
		gap, square := above.Sub(corner).Mul(splat(0.5)), mulAdd(coupling, coupling, splat(tiny*tiny))
		t.sweep(last, corner.Sub(square.Div(awayFromZero(gap, mulAdd(gap, gap, square).Sqrt()))))
		w.slice(0, last+1).rotate(t.turns)
	}
	return true
}

// sweep makes one QR step on rows 0 to last, and records its rotations. The shift
// is explicit: an implicit one is lost at a zero coupling, which some lane may have.
func (t *tridiagonal) sweep(last int, shift vec) {
	diagonal, coupling, turns := t.diagonal, t.coupling, t.turns
	p, c, s := diagonal.at(0).Sub(shift), splat(1), splat(0)
	for i := 0; ; {
		e, next := awayFromZero(coupling.at(i+1), splat(tiny)), diagonal.at(i+1).Sub(shift)
		g, h := c.Mul(e), c.Mul(p)
		// The root and the division do not wait for each other.
		square := mulAdd(p, p, e.Mul(e))
		r, inverse := square.Sqrt(), splat(1).Div(square)
		coupling.set(i, s.Mul(r))
		c, s = p.Mul(inverse).Mul(r), e.Mul(inverse).Mul(r)
		p = p.Mul(next).Sub(e.Mul(g)).Mul(inverse).Mul(r)
		diagonal.set(i, mulAdd(s, mulAdd(c, g, s.Mul(next)), h).Add(shift))
		turns.set(2*i, c)
		turns.set(2*i+1, s)
		if i++; i >= last {
			break
		}
	}
	coupling.set(last, s.Mul(p))
	diagonal.set(last, mulAdd(c, p, shift))
}
