package problem

import "github.com/riemopt/riemopt/core/array"

// PCAOptions adjust core.PCA.
type PCAOptions struct {
	// Rank is the dimension of the subspace, from 1 to the number of columns.
	Rank int `js:",required" doc:"the number of components"`
	// Uncentred keeps the columns' means in the data.
	Uncentred bool `js:"center,not"`
	// Scale divides each column by its standard deviation (divisor n − 1).
	Scale bool
}

// Summary describes principal components in the data's own units.
type Summary struct {
	// Components holds one unit vector a row, by descending variance. The
	// largest entry of each is positive, as in scikit-learn.
	Components array.Array
	// ExplainedVariance has divisor n − 1.
	ExplainedVariance, ExplainedVarianceRatio []float64
	// Mean is what was subtracted from each row: zeros if uncentred.
	Mean []float64
	// Scale is what each column was then divided by, or nil.
	Scale []float64
	// Constant lists the columns that scaling found constant, exactly or but for
	// rounding. Their Scale is 1, and they count for nothing in the fit or in scores.
	Constant []int
}
