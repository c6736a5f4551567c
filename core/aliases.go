package core

import (
	"context"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

// The types that this package's calls take and return, so that one import serves them.
type (
	// Array is a dense, row-major array.
	Array = array.Array
	// CentroidOptions adjust [Centroid].
	CentroidOptions = problem.CentroidOptions
	// PCAOptions adjust [PCA].
	PCAOptions = problem.PCAOptions
	// Summary holds principal components, for [Transform].
	Summary = problem.Summary
	// Table holds the known entries, for [Complete].
	Table = completion.Table
	// Settings adjust the solver.
	Settings = solver.Settings
	// Method names a solver, such as [SRGPlus].
	Method = solver.Method
	// Iterate is a point on a solver's path.
	Iterate = solver.Iterate
	// Result is a solver's best point.
	Result = solver.Result
	// Status says why a run ended, such as [Converged].
	Status = solver.Status
	// Error is a refusal of bad input.
	Error = fault.Error
	// Code is the kind of an [Error], such as [BadShape].
	Code = fault.Code
)

// Float32Precision is the Precision of an [Array] whose numbers were float32.
const Float32Precision = array.Float32Precision

// ArrayOf wraps data, without copying it.
func ArrayOf(data []float64, shape ...int) Array { return array.Of(data, shape...) }

// FromMatrix takes any gonum matrix; see [array.FromMatrix].
func FromMatrix(m array.Matrix) Array { return array.FromMatrix(m) }

// FromMatrices copies gonum matrices of one shape into a stack.
func FromMatrices[M array.Matrix](matrices []M) (Array, error) { return array.FromMatrices(matrices) }

// TableOf copies the entries of an n×d array that are not NaN.
func TableOf(ctx context.Context, a Array) (*Table, error) { return completion.FromDense(ctx, a) }
