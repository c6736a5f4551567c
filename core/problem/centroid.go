package problem

// CentroidOptions adjust core.Centroid. The zero value asks for the plain mean.
type CentroidOptions struct {
	// Weights has one entry for each matrix. They need not sum to one.
	Weights []float64 `type:"ArrayInput"`
	// Shrinkage, from 0 to 1, first moves each matrix that far towards a
	// diagonal one of its own size, in the stack's typical channel variances.
	Shrinkage float64
}
