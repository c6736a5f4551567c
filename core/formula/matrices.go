package formula

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// workspace is one step's scratch space for functions of a stack of d×d matrices.
type workspace struct {
	lu       dense.LU
	spectrum dense.Spectrum

	batch            *kernel.Batch
	factors, squares []float64
	health           []kernel.Health
}

func (w *workspace) invert(dst, a, _ []float64, d int) {
	for at := 0; at < len(a); at += d * d {
		w.lu.Factor(a[at:], d)
		w.lu.Invert(dst[at:])
	}
}

func (w *workspace) logDet(dst, a, _ []float64, d int) {
	for i := range dst {
		w.lu.Factor(a[i*d*d:], d)
		dst[i] = w.lu.LogDet()
	}
}

// cholesky factors the symmetric part.
func (*workspace) cholesky(dst, a, _ []float64, d int) {
	for at := 0; at < len(a); at += d * d {
		dense.Symmetrise(dst[at:], a[at:], d)
		dense.Cholesky(dst[at:at+d*d], d)
	}
}

// squaredAngles adds up the squares of the angles whose squared sines are the eigenvalues.
func (w *workspace) squaredAngles(dst, a, _ []float64, d int) {
	for i := range dst {
		w.spectrum.Decompose(a[i*d*d:], d)
		dst[i] = 0
		for _, square := range w.spectrum.Values {
			angle := math.Asin(sine(square))
			dst[i] += angle * angle
		}
	}
}

func (w *workspace) squaredAnglesSlope(dst, a, _ []float64, d int) {
	for at := 0; at < len(a); at += d * d {
		w.spectrum.Decompose(a[at:], d)
		w.spectrum.Apply(dst[at:], func(square float64) float64 {
			s := max(sine(square), 1e-100)
			return math.Asin(s) / s / math.Sqrt(max(1-s*s, 1e-16))
		})
	}
}

func sine(square float64) float64 { return math.Sqrt(min(max(square, 0), 1)) }

// whitenedLog is log(W·B·Wᵀ) for lower-triangular W, of which there is one for each B or for all.
// It is NaN unless B is symmetric and positive definite.
func (w *workspace) whitenedLog(dst, frames, b []float64, d int) {
	const asymmetry = 1e-4 // as for a start that was printed and typed back in
	size, packed := d*d, kernel.PackedLen(d)
	count := len(b) / size
	if w.batch == nil {
		w.batch, w.health = kernel.NewBatch(d), make([]kernel.Health, count)
		w.factors, w.squares = make([]float64, count*packed), make([]float64, count)
	}
	w.batch.Factor(w.factors, w.health, nil, b, nil)
	run := len(b) / len(frames)
	for i := 0; i < count; i += run {
		w.batch.SetFrame(frames[i/run*size:])
		w.batch.Logs(dst[i*size:], w.squares[:run], w.factors[i*packed:])
	}
	for i, health := range w.health {
		if !(health.Slack > 0 && health.Asymmetry <= asymmetry) {
			dense.Fill(dst[i*size:(i+1)*size], math.NaN())
		}
	}
}
