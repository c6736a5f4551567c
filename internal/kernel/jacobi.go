package kernel

import "math"

const (
	// The QR iteration leaves rows j and k at a cosine of about ε·λmax/√(λj·λk).
	// Up to this ratio that is accurate enough.
	trustedRatio = 3e4
	// Rows at a smaller cosine count as orthogonal.
	settledCosine   = 1e-12
	maxJacobiSweeps = 40
)

// polish finishes, by one-sided Jacobi rotations, the pairs of rows of w that the
// QR iteration could not resolve, and leaves their squared norms in values. This
// is what keeps the condition number from being squared.
func (t *tridiagonal) polish(w panel, values ptr, converged bool) {
	for range maxJacobiSweeps {
		w.norms(values, t.zeros)
		least, greatest := values.at(0), values.at(0)
		for j := 1; j < w.rows; j++ {
			least, greatest = ifLess(values.at(j), least, values.at(j), least), larger(greatest, values.at(j))
		}
		limit := greatest.Mul(splat(1 / trustedRatio))
		if !converged {
			limit = splat(math.MaxFloat64)
		}
		if !anyLess(least, limit) || !t.jacobiSweep(w, values, limit.Mul(limit)) {
			return
		}
	}
	w.norms(values, t.zeros)
}

// jacobiSweep visits the pairs whose values have a product below limit, and
// reports whether it rotated any.
func (t *tridiagonal) jacobiSweep(w panel, values ptr, limit vec) (rotated bool) {
	for j := range w.rows {
		if t.watch.cancelled((w.rows - j) * w.cols) {
			return false
		}
		for k := j + 1; k < w.rows; k++ {
			a, b := values.at(j), values.at(k)
			if !anyLess(a.Mul(b), limit) {
				continue
			}
			w.slice(k, k+1).dots(t.products, t.zeros, w.row(j))
			g := t.products.at(0)
			if !anyLess(a.Sqrt().Mul(b.Sqrt()).Mul(splat(settledCosine)), g.Abs()) {
				continue
			}
			// Dividing by a+b keeps the squares from underflowing.
			unit := splat(1).Div(a.Abs().Add(b.Abs()))
			gap, skew := a.Sub(b).Mul(unit).Mul(splat(0.5)), g.Mul(unit)
			tangent := skew.Div(awayFromZero(gap, mulAdd(gap, gap, mulAdd(skew, skew, splat(tiny*tiny))).Sqrt()))
			c := splat(1).Div(mulAdd(tangent, tangent, splat(1)).Sqrt())
			t.turns.set(0, c)
			t.turns.set(1, c.Mul(tangent))
			panel{w.row(j), (k - j) * w.stride, 2, w.cols}.rotate(t.turns)
			values.set(j, mulAdd(tangent, g, a).Abs())
			values.set(k, b.Sub(tangent.Mul(g)).Abs())
			rotated = true
		}
	}
	return rotated
}
