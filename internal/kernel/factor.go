package kernel

import "math"

// Health says how near a matrix A is to being unusable.
type Health struct {
	// Asymmetry is the largest |a_jk - a_kj|/√(a_jj·a_kk).
	Asymmetry float64
	// Slack is 1/trace(R⁻¹), where R is A scaled to a unit diagonal, so it lies within
	// a factor d below R's least eigenvalue. Slack > 0 is false if A is not finite or
	// has no Cholesky factor.
	Slack float64
}

// Moments accumulates weighted sums over matrices A, with g = det(A)^(1/d). They
// mean nothing if a matrix failed.
type Moments struct {
	Shape        []float64 // Σ w·A/g, d×d
	InverseShape []float64 // Σ w·g·A⁻¹, d×d
	LogDet       float64   // Σ w·log det A
}

// Factor writes the packed Cholesky factor of (A+Aᵀ)/2, and the health of A, for the
// first len(health) matrices. Unless m is nil, it adds their weighted moments to m.
// A matrix that fails does not affect the others' factors or health.
func (b *Batch) Factor(factors []float64, health []Health, m *Moments, matrices, weights []float64) {
	d, count := b.d, len(health)
	shapes, inverseShapes := b.work[2], b.total
	if m != nil {
		shapes.clear()
		inverseShapes.clear()
	}
	for k := 0; k < count; k += lanes {
		b.inputs.point(matrices, d*d, k, count)
		b.outputs.point(factors, PackedLen(d), k, count)
		b.symmetrise()
		b.cholesky()
		leaveVectorCode()
		for lane := range min(lanes, count-k) {
			health[k+lane] = Health{b.asymmetry.float(lane), b.slack.float(lane)}
		}
		if m == nil {
			continue
		}
		b.setWeight(weights[k:count])
		for lane := range lanes {
			logDet := b.tally.float(lane)
			m.LogDet += b.weight.float(lane) * logDet
			// Using √g twice survives a g that is subnormal or nearly overflows.
			b.tally.setFloat(lane, math.Exp(logDet/float64(2*d)))
		}
		b.addShapes(shapes.ptr, inverseShapes.ptr, b.tally)
	}
	if m != nil {
		addLowerTotal(m.Shape, shapes)
		addLowerTotal(m.InverseShape, inverseShapes)
	}
}

// symmetrise puts (A+Aᵀ)/2 in the lower triangle of b.factor and in the otherwise
// zero upper triangle of b.work[0]. It sets b.lines to the roots of the diagonal and
// their inverses, and b.asymmetry.
func (b *Batch) symmetrise() {
	d, inputs, a, w, roots, inverses := b.d, &b.inputs, b.factor.ptr, b.work[0].ptr, b.lines[0], b.lines[1]
	var asymmetry, zero vec
	half := splat(0.5)
	for i := range d {
		diagonal := inputs.gather(i*d + i)
		root := diagonal.Sqrt()
		inverse := splat(1).Div(root)
		a.set(i*d+i, diagonal)
		roots.set(i, root)
		inverses.set(i, inverse)
		for j := range i {
			lower := inputs.gather(i*d + j)
			skew := inputs.gather(j*d + i).Sub(lower)
			mean := mulAdd(skew, half, lower)
			a.set(i*d+j, mean)
			w.set(j*d+i, mean)
			w.set(i*d+j, zero)
			asymmetry = larger(asymmetry, skew.Abs().Mul(inverse).Mul(inverses.at(j)))
		}
	}
	b.asymmetry.set(0, asymmetry)
}

// cholesky writes the C with C·Cᵀ = A to the outputs, and turns b.work[0] into the
// lower-triangular W with WᵀW = R⁻¹. It sets b.slack, and b.tally to log det A.
//
// Step j finishes row j: up to the diagonal with row j of W, and past it with column j
// of C. One combination of the rows above gives both.
func (b *Batch) cholesky() {
	d, outputs, w, roots, weights := b.d, &b.outputs, b.work[0], b.lines[0], b.solver.products
	// The product of the pivots is kept as mantissa·2^exponent.
	var zero, exponent, trace vec
	mantissa := splat(1)
	for j := 0; j < d && !b.solver.watch.cancelled(j*d); j++ {
		row, packed, pivot := w.row(j), PackedLen(j), b.factor.at(j*d+j)
		for k := range j {
			c := w.at(k*d + j)
			w.set(k*d+j, zero)
			outputs.scatter(packed+k, c)
			weights.set(k, zero.Sub(c))
			pivot = pivot.Sub(c.Mul(c))
		}
		pivot = pivot.Sqrt()
		outputs.scatter(packed+j, pivot)
		weights.set(j, splat(1).Div(pivot))
		mantissa = mantissa.Mul(pivot)
		power := powerOfTwo(mantissa)
		mantissa, exponent = mantissa.Div(power), exponent.Add(exponentOf(power))
		row.set(j, roots.at(j))
		if j > 0 {
			w.slice(0, j).combine(row, weights)
		}
		w.slice(j, j+1).scale(row, weights.plus(j))
	}
	w.norms(weights, b.solver.zeros)
	for j := range d {
		trace = trace.Add(weights.at(j))
	}
	b.slack.set(0, splat(1).Div(trace))
	b.tally.set(0, mulAdd(exponent, splat(math.Ln2), logarithm(mantissa)).Mul(splat(2)))
}

// addShapes adds b.weight·A/g to shapes and b.weight·g·A⁻¹ to inverseShapes, given √g.
func (b *Batch) addShapes(shapes, inverseShapes, rootG ptr) {
	d, a, w, inverseR, units := b.d, b.factor.ptr, b.work[0].ptr, b.work[1].ptr, b.lines[1]
	b.triangularGram.multiply(inverseR, w, w, false)
	root, weight := rootG.at(0), b.weight.at(0)
	shrink := splat(1).Div(root)
	weightedShrink := shrink.Mul(weight)
	for i := range d {
		units.set(i, units.at(i).Mul(root))
		weightedUnit := units.at(i).Mul(weight)
		for j := range i + 1 {
			place := i*d + j
			shape := mulAdd(a.at(place).Mul(shrink), weightedShrink, shapes.at(place))
			inverse := mulAdd(inverseR.at(place).Mul(units.at(j)), weightedUnit, inverseShapes.at(place))
			shapes.set(place, shape)
			inverseShapes.set(place, inverse)
		}
	}
}
