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
	for k, s := 0, b.current; k < count; k += lanes {
		b.setWeight(weights[k:])
		for lane := range lanes {
			b.inputs[lane] = first(factors[index[min(k+lane, count-1)]*size:], size)
		}
		if spectra != nil {
			s = keptSpectrum(spectra, b.d, k)
		}
		squares = mulAdd(b.decompose(s), b.weight.at(0), squares)
		b.composeLog(s, b.weight.at(0), k > 0)
	}
	b.tally.set(0, squares)
	addLowerTotal(sum, b.total)
	return b.tally.sumLanes(0)
}

// Logs writes, for the first len(squares) factors, ‖log M_k‖² to squares and,
// unless it is nil, the d×d log M_k to logs.
func (b *Batch) Logs(logs, squares, factors []float64) {
	d, count, outputs, log := b.d, len(squares), &b.outputs, b.total.ptr
	for k := 0; k < count; k += lanes {
		b.inputs.point(factors, PackedLen(d), k, count)
		outputs.point(squares, 1, k, count)
		outputs.scatter(0, b.decompose(b.current))
		if logs == nil {
			continue
		}
		b.composeLog(b.current, splat(1), false)
		outputs.point(logs, d*d, k, count)
		for i := range d {
			for j := range i + 1 {
				outputs.scatter(i*d+j, log.at(i*d+j))
				outputs.scatter(j*d+i, log.at(i*d+j))
			}
		}
	}
	leaveVectorCode()
}

// composeLog puts weight·log M in the lower triangle of b.total, or adds it if keep is set.
func (b *Batch) composeLog(s spectrum, weight vec, keep bool) {
	factors, scaled, values, logs := b.lines[0], b.work[0].ptr, s.values(), s.logs()
	for j := range b.d {
		factors.set(j, logs.at(j).Div(values.at(j)).Mul(weight))
	}
	s.vectors().scale(scaled, factors)
	b.gram.multiply(b.total.ptr, scaled, s.start, keep)
}
