// Package manifold provides the curved spaces that riemopt optimises over.
//
// Points and tangent vectors are slices of length Len, in coordinates that the
// manifold chooses so that its metric is the ordinary dot product. Import and
// Export convert a point from and to the matrix that users know.
//
// A manifold owns scratch space, so it serves one goroutine at a time.
package manifold

import "math/rand/v2"

// Manifold is what a solver needs of a space. Destinations come first, and
// inputs are left as they are. [Check] tests the identities stated here.
type Manifold interface {
	// Shape is that of a point as an exported matrix.
	Shape() (rows, cols int)
	// Len is the length of a point and of a tangent vector.
	Len() int
	// Import sets x to the point that matrix stands for, or says why there is none.
	Import(x, matrix []float64) error
	// Export is the inverse of Import.
	Export(matrix, x []float64)
	// Project sets dst, which may be v, to the tangent vector at x nearest to v.
	Project(dst, x, v []float64)
	// Tangent converts a velocity of the exported matrix to a tangent vector at x.
	Tangent(dst, x, velocity []float64)
	// Gradient converts the Euclidean gradient of a function of the exported
	// matrix to its Riemannian gradient at x.
	Gradient(dst, x, euclidean []float64)
	// Retract moves from x along the tangent v: Retract(x, 0) = x, and the
	// curve Retract(x, tv) leaves x with velocity v. dst must be neither x nor
	// v. A step too wild to represent gives NaN.
	Retract(dst, x, v []float64)
	// Transport carries the tangent v at from to a tangent at to. It is linear,
	// never lengthens v, and is the identity when from equals to. dst may be v.
	Transport(dst, from, to, v []float64)
}

// Geodesic is a manifold whose shortest paths are known: for short v,
// Log(x, Exp(x, v)) = v and Distance(x, Exp(x, v)) = ‖v‖.
type Geodesic interface {
	Manifold
	// Exp follows the geodesic from x with velocity v for unit time. dst must be neither.
	Exp(dst, x, v []float64)
	// Log is the tangent at x that Exp takes to y.
	Log(dst, x, y []float64)
	Distance(x, y []float64) float64
}

// RandomTangent sets v to a standard normal tangent vector at x.
func RandomTangent(m Manifold, v, x []float64, rng *rand.Rand) {
	for i := range v {
		v[i] = rng.NormFloat64()
	}
	m.Project(v, x, v)
}
