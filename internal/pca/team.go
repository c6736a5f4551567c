package pca

// TeamSize returns how many of the available processes should share PCA of an n×d table.
func TeamSize(n, d, rank, available int) int {
	return Grain(d, rank).TeamSize(n, float64(d)*float64(min(d, 48*rank)+50), available)
}
