package kernel

// spectrum is the eigendecomposition of one whitened matrix in each lane.
type spectrum struct {
	start ptr
	d     int
}

// vectors has orthogonal eigenvectors as its rows.
func (s spectrum) vectors() panel { return panel{s.start, s.d, s.d, s.d} }

// values are the vectors' squared norms: the eigenvalues, up to a common factor.
func (s spectrum) values() ptr { return s.start.plus(s.d * s.d) }

// logs are the logarithms of the true eigenvalues.
func (s spectrum) logs() ptr { return s.start.plus(s.d*s.d + s.d) }

func spectrumVecs(d int) int { return d*d + 2*d }

// SpectraLen is the room that SumLogs needs to keep count eigendecompositions.
func SpectraLen(d, count int) int { return vecsFor(count) * lanes * spectrumVecs(d) }

// decompose finds the spectrum of M = T·C·Cᵀ·Tᵀ for the packed factor C of each input.
// It never forms M: rotating the rows of W = (T·C)ᵀ keeps M = WᵀW, and once they are
// orthogonal they are its eigenvectors. It returns ‖log M‖².
func (b *Batch) decompose(s spectrum) vec {
	t, w, values, logs := &b.solver, s.vectors(), s.values(), s.logs()
	size := b.unpack()
	b.whiten.multiply(w.ptr, b.factor.ptr, b.frame.ptr, false)
	for k := 0; k < b.d && !t.watch.cancelled(3*(b.d-k)*b.d); k++ {
		w.slice(k, b.d).dots(t.products, t.zeros, w.row(k))
		t.eliminate(w, k)
	}
	t.polish(w, values, t.diagonalise(w))
	var squares vec
	for j := range b.d {
		log := logarithm(values.at(j).Sqrt().Mul(size))
		log = log.Add(log)
		logs.set(j, log)
		squares = mulAdd(log, log, squares)
	}
	return squares
}

// unpack sets b.factor to C/size, and returns the size, which gives T·C/size a
// diagonal of about one so that no scale overflows.
func (b *Batch) unpack() (size vec) {
	factors, frame, factor := &b.inputs, b.frame.ptr, b.factor.ptr
	for j, diagonal := 0, 0; j < b.d; j, diagonal = j+1, diagonal+j+2 {
		size = larger(size, factors.gather(diagonal).Mul(frame.at(j*(b.d+1))).Abs())
	}
	size = powerOfTwo(size)
	inverse := splat(1).Div(size)
	for i, place := range b.unpacked {
		factor.set(int(place), factors.gather(i).Mul(inverse))
	}
	return size
}

// keptSpectrum is the place in spectra of matrices k, k+1, …, for k a multiple of lanes.
func keptSpectrum(spectra []float64, d, k int) spectrum {
	return spectrum{first(spectra[k*spectrumVecs(d):], lanes*spectrumVecs(d)), d}
}
