// Package core is riemopt's front door for Go: the Riemannian mean of SPD
// matrices, principal components and matrix completion.
//
// It repeats the types and constants that these calls need, so one import serves
// them. [FromMatrix] and [FromMatrices] take gonum's matrices.
//
// Distances, geodesics and tangent spaces are in package geometry. For a cost of
// your own, fill in a [problem.Func] and call [solver.Minimize].
//
// Every function leaves its inputs as they are, uses all cores with a result
// that does not depend on their number, and refuses bad input with a
// [*fault.Error]. Build with GOEXPERIMENT=simd for the vector kernels.
package core
