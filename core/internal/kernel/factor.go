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
	if m != nil {
		b.total.clear()
		b.work[2].clear()
	}
	for k := 0; k < count; k += lanes {
		items, results := group(matrices, d*d, k, count), group(factors, PackedLen(d), k, count)
		report := b.lines[2]
		report.set(0, b.symmetrise(&items))
		trace, logDet := b.cholesky(&results)
		b.solver.turns.set(0, splat(1).Div(trace))
		for lane := range min(lanes, count-k) {
			health[k+lane] = Health{report.float(lane), b.solver.turns.float(lane)}
		}
		if m != nil {
			weight := groupWeights(weights[:count], k)
			m.LogDet += sumLanes(logDet.Mul(weight))
			b.addShapes(logDet, weight)
		}
	}
	if m != nil {
		addLowerTotal(m.Shape, b.work[2])
		addLowerTotal(m.InverseShape, b.total)
	}
	leaveVectorCode()
}

// symmetrise puts (A+Aᵀ)/2 in the lower triangle of b.factor and the roots of its
// diagonal in b.lines[0], and returns the asymmetry.
func (b *Batch) symmetrise(items *sources) (asymmetry vec) {
	d, a, roots, inverses := b.d, b.factor.ptr, b.lines[0], b.lines[1]
	for i := range d {
		diagonal := items.gather(i*d + i)
		root := diagonal.Sqrt()
		inverse := splat(1).Div(root)
		a.set(i*d+i, diagonal)
		roots.set(i, root)
		inverses.set(i, inverse)
		for j := range i {
			lower := items.gather(i*d + j)
			skew := items.gather(j*d + i).Sub(lower)
			a.set(i*d+j, mulAdd(skew, splat(0.5), lower))
			asymmetry = larger(asymmetry, skew.Abs().Mul(inverse).Mul(inverses.at(j)))
		}
	}
	return asymmetry
}

// cholesky factors b.factor as C·Cᵀ, writes C to results and C⁻¹ to b.current.vectors,
// and returns trace(R⁻¹) and log det A.
//
// Step j fills row j of one panel: up to the diagonal with row j of C⁻¹, and past
// it with column j of C. One combination of the rows above gives both.
func (b *Batch) cholesky(results *sources) (trace, logDet vec) {
	d, a, w, roots, weights := b.d, b.factor.ptr, b.current.vectors, b.lines[0], b.solver.products
	var zero vec
	for j := range d {
		row := w.row(j)
		for k := range j {
			c := w.at(k*d + j)
			results.scatter(PackedLen(j)+k, c)
			weights.set(k, zero.Sub(c))
			row.set(k, zero)
		}
		for i := j; i < d; i++ {
			row.set(i, a.at(i*d+j))
		}
		if j > 0 {
			w.slice(0, j).combine(row, weights)
		}
		pivot := row.at(j).Sqrt()
		results.scatter(PackedLen(j)+j, pivot)
		logDet = logDet.Add(logarithm(pivot))
		row.set(j, splat(1))
		weights.set(0, splat(1).Div(pivot))
		w.slice(j, j+1).scale(row, weights)
		for k := range j {
			w.set(k*d+j, zero)
			x := row.at(k).Mul(roots.at(k))
			trace = mulAdd(x, x, trace)
		}
		x := row.at(j).Mul(roots.at(j))
		trace = mulAdd(x, x, trace)
	}
	return trace, logDet.Add(logDet)
}

// addShapes adds weight·A/g to b.work[2] and weight·g·A⁻¹ to b.total.
func (b *Batch) addShapes(logDet, weight vec) {
	d, a, shapes, inverse, factors := b.d, b.factor.ptr, b.work[2].ptr, b.current.vectors, b.lines[1]
	// Using √g twice survives a g that is subnormal or nearly overflows.
	factors.set(0, logDet.Mul(splat(0.5/float64(d))))
	leaveVectorCode()
	for lane := range lanes {
		factors.setFloat(lane, math.Exp(factors.float(lane)))
	}
	root := factors.at(0)
	shrink := splat(1).Div(root)
	weighted := shrink.Mul(weight)
	for _, place := range b.unpacked {
		shapes.set(int(place), mulAdd(a.at(int(place)).Mul(shrink), weighted, shapes.at(int(place))))
	}
	for j := range d {
		factors.set(j, root.Mul(weight).Mul(root))
	}
	inverse.scale(b.work[0].ptr, factors)
	multiply(b.total.ptr, b.work[0].ptr, inverse.ptr, d, accumulate|transposed|lowerResult|upperA|lowerB)
}
