package dense

import (
	"math"
	"slices"
)

// Angles writes the principal angles between the orthonormal bases x (d×p) and
// y (d×q, q ≤ p) to dst, ascending. Sines resolve the small ones, and cosines
// those near a right angle.
func Angles(dst, x, y []float64, d int) {
	p, q := len(x)/d, len(y)/d
	overlap, outside := make([]float64, p*q), slices.Clone(y)
	Mul(overlap, View(x, d, p).T(), View(y, d, q))
	AddMul(outside, -1, View(x, d, p), View(overlap, p, q))
	_, sines, _ := SVD(outside, d, q)
	_, cosines, _ := SVD(overlap, p, q)
	for j := range q {
		dst[j] = math.Atan2(sines[q-1-j], cosines[j])
	}
}
