package kernel

import "math"

// Eigen is scratch space for one symmetric eigenproblem. The zero value is ready.
type Eigen struct {
	// The lanes of the solver all hold the same matrix, while those of the panels
	// hold neighbouring columns.
	solver        tridiagonal
	matrix, basis ptr
	image         ptr
	order         []int
}

// Symmetric reads the lower triangle of the n×n matrix a, and writes its eigenvalues,
// descending, to values and its eigenvectors to the rows of a. It returns false if
// a is not finite.
func (e *Eigen) Symmetric(values, a []float64, n int) bool {
	if n == 0 {
		return true
	}
	values, a = values[:n], a[:n*n]
	largest := 0x1p-1000
	for i := range n {
		for _, x := range a[i*n : i*n+i+1] {
			largest = max(largest, math.Abs(x))
		}
		values[i] = math.Abs(a[i*n+i])
	}
	if !(largest <= math.MaxFloat64) {
		return false
	}
	_, exponent := math.Frexp(largest)
	unit := math.Ldexp(1, -min(exponent, 1000))
	matrix, basis := e.start(values, a, unit)

	t := &e.solver
	for k := 0; k < n && !t.watch.cancelled(3*n*basis.cols); k++ {
		matrix.dots(t.products, t.zeros, basis.row(k))
		leaveVectorCode()
		for i := range n {
			e.image.setFloat(i, t.products.sumLanes(i))
		}
		basis.slice(k, n).dots(t.products, t.zeros, e.image)
		leaveVectorCode()
		for i := range n - k {
			e.image.setFloat(i, t.products.sumLanes(i))
		}
		for i := range n - k {
			t.products.set(i, splat(e.image.float(i)))
		}
		t.eliminate(basis, k)
	}
	converged := t.diagonalise(basis) && !t.watch.ended
	leaveVectorCode()

	for i := range n {
		values[i] = t.band.plus(2*i+1).float(0) / unit
	}
	for i, row := range e.sort(values) {
		copy(a[i*n:], basis.row(row).floats(n))
	}
	return converged
}

// start returns unit·a in full, and the coordinate axes by descending weight. That
// order keeps the small eigenvalues of a matrix in mixed units accurate.
func (e *Eigen) start(weights, a []float64, unit float64) (matrix, basis panel) {
	n := len(weights)
	cols := vecsFor(n)
	if n > len(e.order) {
		watching := e.solver.watch
		*e = Eigen{newTridiagonal(n), newPanel(n, cols).ptr, newPanel(n, cols).ptr, newVecs(cols), make([]int, n)}
		e.solver.watch = watching
	}
	matrix, basis = panel{e.matrix, cols, n, cols}, panel{e.basis, cols, n, cols}
	matrix.clear()
	basis.clear()
	clear(e.image.floats(cols * lanes))
	for i, axis := range e.sort(weights) {
		basis.row(i).setFloat(axis, 1)
		for j, x := range a[i*n : i*n+i+1] {
			matrix.row(i).setFloat(j, x*unit)
			matrix.row(j).setFloat(i, x*unit)
		}
	}
	return matrix, basis
}

// sort puts values in descending order, and returns where each came from.
func (e *Eigen) sort(values []float64) []int {
	order := e.order[:len(values)]
	for i, x := range values {
		j := i
		for ; j > 0 && values[j-1] < x; j-- {
			values[j], order[j] = values[j-1], order[j-1]
		}
		values[j], order[j] = x, i
	}
	return order
}
