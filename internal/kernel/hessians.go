package kernel

// SumHessians adds Σ weights[k]·V(K∘VᵀSV)Vᵀ to the d×d sum, for a symmetric s and the
// first len(weights) spectra that one call of SumLogs kept. With ℓ the logarithms of
// the eigenvalues, K_jk = x·coth x at x = (ℓ_j-ℓ_k)/2.
func (b *Batch) SumHessians(sum, s, spectra, weights []float64) {
	d := b.d
	if len(weights) == 0 {
		return
	}
	from, direction, product, middle := first(s, d*d), b.work[0].ptr, b.work[1], b.work[2]
	for i := range d * d {
		direction.set(i, splat(from.float(i)))
	}
	for k := 0; k < len(weights); k += lanes {
		b.setWeight(weights[k:])
		kept := keptSpectrum(spectra, d, k)
		w := kept.vectors()
		b.full.multiply(product.ptr, w.ptr, direction, false)
		for j := 0; j < d && !b.solver.watch.cancelled(j*d); j++ {
			w.slice(0, j+1).dots(middle.row(j), b.solver.zeros, product.row(j))
		}
		b.applyCurvature(middle, kept)
		b.halved.multiply(product.ptr, middle.ptr, w.ptr, false)
		b.fullTransposed.multiply(b.total.ptr, w.ptr, product.ptr, k > 0)
	}
	// Only half of the middle was used, so the transpose supplies the rest.
	for i := range d {
		for j := range i + 1 {
			b.total.set(i*d+j, b.total.at(i*d+j).Add(b.total.at(j*d+i)))
		}
	}
	addLowerTotal(sum, b.total)
}

// applyCurvature multiplies the lower triangle of middle by b.weight·K, halving its
// diagonal, and divides out the squared norms of the eigenvectors.
func (b *Batch) applyCurvature(middle panel, s spectrum) {
	var zero vec
	inverses, weight := b.lines[0], b.weight.at(0)
	for j := range b.d {
		row, inverse := middle.row(j), splat(1).Div(s.values().at(j))
		inverses.set(j, inverse)
		weighted := inverse.Mul(weight)
		if j > 0 {
			curveRow(row, s.values(), s.logs(), inverses, j, weighted)
		}
		row.set(j, row.at(j).Mul(inverse).Mul(weighted).Mul(splat(0.5)))
		if j+1 < b.d {
			// A tile of two rows reads one place past the diagonal.
			row.set(j+1, zero)
		}
	}
}

func curveRow(row, values, logs, inverses ptr, j int, weight vec) {
	value, log := values.at(j), logs.at(j)
	for k := range j {
		x := log.Sub(logs.at(k)).Mul(splat(0.5))
		x2 := x.Mul(x)
		// coth x is (λj+λk)/(λj-λk), which cancels where the series is exact.
		closed := x.Mul(value.Add(values.at(k))).Div(value.Sub(values.at(k)))
		series := mulAdd(x2, mulAdd(x2, mulAdd(x2, splat(2.0/945), splat(-1.0/45)), splat(1.0/3)), splat(1))
		row.set(k, row.at(k).Mul(inverses.at(k)).Mul(weight).Mul(ifLess(x2, splat(1e-3), series, closed)))
	}
}
