package kernel

// SumLogs adds Σ weights[k]·log M_k to the d×d sum, and returns Σ weights[k]·‖log M_k‖²,
// where M_k = T·A·Tᵀ for the matrix A whose factor is number index[k] of factors.
// Unless spectra is nil, it keeps the eigendecompositions there for SumHessians.
// A frame that is singular or not finite gives NaN.
func (b *Batch) SumLogs(sum, factors []float64, index []int, weights, spectra []float64) float64 {
	count, size := len(index), PackedLen(b.d)
	if count == 0 {
		return 0
	}
	weights = weights[:count]
	var squares vec
	s, form := b.current, shape(0)
	for k := 0; k < count; k += lanes {
		var items sources
		for lane := range items {
			items[lane] = first(factors[index[min(k+lane, count-1)]*size:], size)
		}
		if spectra != nil {
			s = keptSpectrum(spectra, b.d, k)
		}
		weight := groupWeights(weights, k)
		squares = mulAdd(b.decompose(&s, &items), weight, squares)
		b.composeLog(&s, weight, form)
		form = accumulate
	}
	addLowerTotal(sum, b.total)
	total := sumLanes(squares)
	leaveVectorCode()
	return total
}

// Logs writes, for the first len(squares) factors, ‖log M_k‖² to squares and,
// unless it is nil, the d×d log M_k to logs.
func (b *Batch) Logs(logs, squares, factors []float64) {
	d, count := b.d, len(squares)
	for k := 0; k < count; k += lanes {
		items, results := group(factors, PackedLen(d), k, count), group(squares, 1, k, count)
		results.scatter(0, b.decompose(&b.current, &items))
		if logs == nil {
			continue
		}
		b.composeLog(&b.current, splat(1), 0)
		results = group(logs, d*d, k, count)
		for i := range d {
			for j := range i + 1 {
				results.scatter(i*d+j, b.total.at(i*d+j))
				results.scatter(j*d+i, b.total.at(i*d+j))
			}
		}
	}
	leaveVectorCode()
}

// composeLog puts weight·log M in the lower triangle of b.total.
func (b *Batch) composeLog(s *spectrum, weight vec, form shape) {
	factors, scaled := b.lines[0], b.work[0].ptr
	for j := range b.d {
		factors.set(j, s.logs.at(j).Div(s.values.at(j)).Mul(weight))
	}
	s.vectors.scale(scaled, factors)
	multiply(b.total.ptr, scaled, s.vectors.ptr, b.d, form|transposed|lowerResult)
}
