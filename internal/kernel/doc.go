// Package kernel holds the inner loops: matrix products, symmetric eigenproblems
// and batches of small matrix logarithms. It is the only package that knows
// SIMD or unsafe.
//
// All matrices are row-major. Nothing allocates after its first use or starts a
// goroutine, and results depend only on the arguments.
package kernel
