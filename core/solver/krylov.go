package solver

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// krylov is a growing orthonormal basis with the images of its vectors under a
// symmetric matrix C. Vectors are rows.
type krylov struct {
	d, width int
	rng      *rand.Rand
	// vectors holds the locked ones, which the basis stays orthogonal to, and then the basis.
	vectors []float64
	locked  int
	images  []float64
	// projected is basis·C·basisᵀ.
	projected []float64
	spectrum  dense.Spectrum
}

func newKrylov(d, width int, rng *rand.Rand) *krylov { return &krylov{d: d, width: width, rng: rng} }

func (k *krylov) basis() []float64 { return k.vectors[k.locked*k.d:] }
func (k *krylov) size() int        { return len(k.images) / k.d }
func (k *krylov) full() bool       { return k.locked+k.size() == k.d }

func (k *krylov) rows(a []float64) dense.Matrix { return dense.View(a, len(a)/k.d, k.d) }

// lock empties the basis, and keeps what follows orthogonal to axes.
func (k *krylov) lock(axes []float64) {
	k.vectors, k.locked = append(k.vectors[:0], axes...), len(axes)/k.d
	k.images, k.projected = k.images[:0], nil
}

// complete makes the basis the whole space, given C.
func (k *krylov) complete(c []float64) {
	k.vectors, k.images, k.projected = make([]float64, len(c)), c, c
	dense.Identity(k.vectors, k.d)
}

// expand adds directions to the basis. A first block is filled up at random.
func (k *krylov) expand(directions []float64, multiply func(dst, vectors []float64) error) error {
	count := len(directions) / k.d
	if k.size() == 0 {
		count = k.width
	}
	// A basis is bounded in length, and in memory to about 128 MB with its images.
	if k.size()+count > min(max(8*k.width, 48), max(4*k.width, 8<<20/k.d)) {
		k.restart(3 * k.width)
	}
	old := k.size()
	count = min(count, k.d-k.locked-old)
	for j := range count {
		k.append(directions[min(j*k.d, len(directions)):min((j+1)*k.d, len(directions))])
	}
	size := old + count
	k.images = slices.Grow(k.images, count*k.d)[:size*k.d]
	images := k.images[old*k.d:]
	if err := multiply(images, k.basis()[old*k.d:]); err != nil {
		return err
	}

	projected := make([]float64, size*size) // only the lower triangle is read
	for i := range old {
		copy(projected[i*size:], k.projected[i*old:(i+1)*old])
	}
	dense.Mul(projected[old*size:], k.rows(images), k.rows(k.basis()).T())
	k.projected = projected
	return nil
}

// append adds the part of direction that is new, or a random vector if none is.
func (k *krylov) append(direction []float64) {
	v := make([]float64, k.d)
	copy(v, direction)
	for attempt := 1; ; attempt++ {
		norm := floats.Norm(v, 2)
		if !(norm > 1e-290) || attempt%4 == 0 {
			for i := range v {
				v[i] = k.rng.NormFloat64()
			}
			continue
		}
		floats.Scale(1/norm, v)
		k.orthogonalise(v, k.vectors)
		if left := dense.Norm(v); left > 0.7 { // little cancelled, so rounding left nothing behind
			floats.Scale(1/left, v)
			k.vectors = append(k.vectors, v...)
			return
		}
	}
}

func (k *krylov) orthogonalise(v, against []float64) {
	for u := range slices.Chunk(against, k.d) {
		kernel.Axpy(-kernel.Dot(u, v), u, v)
	}
}

// ritz returns the best block of eigenpairs within the basis, by descending
// value, and each one's C·axis − value·axis.
func (k *krylov) ritz() (values, axes, misses []float64) {
	k.spectrum.Decompose(k.projected, k.size())
	count := min(k.width, k.size())
	axes, misses = k.rotate(count)
	for j, value := range k.spectrum.Values[:count] {
		miss := misses[j*k.d : (j+1)*k.d]
		kernel.Axpy(-value, axes[j*k.d:(j+1)*k.d], miss)
		k.orthogonalise(miss, k.vectors[:k.locked*k.d])
	}
	return k.spectrum.Values[:count], axes, misses
}

// rotate returns the leading Ritz vectors of the last decomposition, and their images.
func (k *krylov) rotate(count int) (vectors, images []float64) {
	rotation := dense.View(k.spectrum.Vectors, count, k.size())
	vectors, images = make([]float64, count*k.d), make([]float64, count*k.d)
	dense.Mul(vectors, rotation, k.rows(k.basis()))
	dense.Mul(images, rotation, k.rows(k.images))
	return vectors, images
}

// restart shrinks the basis to its leading Ritz vectors.
func (k *krylov) restart(count int) {
	vectors, images := k.rotate(count)
	k.vectors = append(k.vectors[:k.locked*k.d], vectors...)
	k.images = append(k.images[:0], images...)
	k.projected = make([]float64, count*count)
	dense.Mul(k.projected, k.rows(images), k.rows(vectors).T())
}
