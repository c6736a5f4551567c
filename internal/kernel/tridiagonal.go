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
	band     ptr // band[2i] is G[i-1, i], and band[2i+1] is G[i, i]
	products ptr
	turns    ptr
	zeros    ptr
	watch    watch
}

func newTridiagonal(n int) tridiagonal {
	return tridiagonal{newVecs(2*n + 1), newVecs(n), newVecs(2 * n), newVecs(n), watch{}}
}

// eliminate takes G[k, k:] from t.products and reflects the rows of w below k so
// that row k is coupled to row k+1 alone.
func (t *tridiagonal) eliminate(w panel, k int) {
	t.band.set(2*k+1, t.products.at(0))
	v, n := t.products.plus(1), w.rows-k-1
	if n < 2 {
		t.band.set(2*k+2, v.at(0))
		return
	}
	head := awayFromZero(v.at(0), splat(tiny))
	squares := head.Mul(head)
	for i := 1; i < n; i++ {
		squares = mulAdd(v.at(i), v.at(i), squares)
	}
	pivot := awayFromZero(head, squares.Sqrt())
	coupling := head.Sub(pivot)
	t.band.set(2*k+2, coupling)
	v.set(0, pivot)
	weight := t.products
	weight.set(0, splat(1).Div(pivot.Mul(coupling)))
	w.slice(k+1, w.rows).reflect(weight, v)
}

// diagonalise runs the QR iteration, rotating the rows of w, and reports whether
// it converged. Lanes go in step, and deflate only at the bottom. The shift is
// explicit: an implicit one is lost at a zero coupling, which some lane may have.
func (t *tridiagonal) diagonalise(w panel) bool {
	rest := w.plus(min(w.cols, maxStrip)) // the columns after the first strip
	for last, sweeps := w.rows-1, 0; last > 0; {
		above, coupling, corner := t.band.at(2*last-1), t.band.at(2*last), t.band.at(2*last+1)
		if !anyLess(mulAdd(above.Abs().Add(corner.Abs()), splat(4*epsilon), splat(tiny*0x1p20)), coupling.Abs()) {
			last, sweeps = last-1, 0
			continue
		}
		if sweeps++; sweeps > maxSweeps || t.watch.cancelled(2*last*w.cols) {
			return false
		}
		// Wilkinson's shift.
		gap, square := above.Sub(corner).Mul(splat(0.5)), mulAdd(coupling, coupling, splat(tiny*tiny))
		shift := corner.Sub(square.Div(awayFromZero(gap, mulAdd(gap, gap, square).Sqrt())))
		w.strip(0).sweep(shift, t.band, t.turns, w.ptr, w.stride, last)
		if w.cols > maxStrip {
			panel{rest, w.stride, last + 1, w.cols - maxStrip}.rotate(t.turns)
		}
	}
	return true
}
