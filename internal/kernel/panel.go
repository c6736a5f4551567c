package kernel

//go:generate go run ./gen

// panel is a matrix of vecs. Its operations go strip by strip: a few columns stay
// in registers while an unrolled kernel walks down the rows.
type panel struct {
	ptr
	stride, rows, cols int
}

// stripKernels are the panel operations for one width of strip.
type stripKernels struct {
	dots    func(x, from, y, a ptr, stride, rows int)
	norms   func(x, from, a ptr, stride, rows int)
	combine func(y, x, a ptr, stride, rows int)
	reflect func(weight, x, a ptr, stride, rows int)
	scale   func(dst, x, a ptr, stride, rows int)
	rotate  func(turns, y ptr, stride, rows int)
	// sweep makes one QR step on a tridiagonal's band, records its rotations in
	// turns and applies them as rotate does, while it waits for each square root.
	sweep func(shift vec, band, turns, y ptr, stride, rows int)
}

// newPanel allocates zeros, with a spare row so that pointers below it are valid.
func newPanel(rows, cols int) panel { return panel{newVecs((rows + 1) * cols), cols, rows, cols} }

func (a panel) row(i int) ptr { return a.plus(i * a.stride) }

// slice returns rows i to j-1.
func (a panel) slice(i, j int) panel { return panel{a.plus(i * a.stride), a.stride, j - i, a.cols} }

func (a panel) clear() { clear(a.floats(a.rows * a.stride * lanes)) }

// strip returns the kernels for the strip that starts at column j.
func (a panel) strip(j int) *stripKernels { return &strips[min(a.cols-j, maxStrip)] }

// dots sets x = from + a·y.
func (a panel) dots(x, from, y ptr) {
	for j := 0; j < a.cols; j, from = j+maxStrip, x {
		a.strip(j).dots(x, from, y.plus(j), a.plus(j), a.stride, a.rows)
	}
}

// norms sets x[i] = from[i] + ‖row i‖².
func (a panel) norms(x, from ptr) {
	for j := 0; j < a.cols; j, from = j+maxStrip, x {
		a.strip(j).norms(x, from, a.plus(j), a.stride, a.rows)
	}
}

// combine adds aᵀ·x to y.
func (a panel) combine(y, x ptr) {
	for j := 0; j < a.cols; j += maxStrip {
		a.strip(j).combine(y.plus(j), x, a.plus(j), a.stride, a.rows)
	}
}

// reflect adds weight[0]·x·xᵀ·a to a.
func (a panel) reflect(weight, x ptr) {
	for j := 0; j < a.cols; j += maxStrip {
		a.strip(j).reflect(weight, x, a.plus(j), a.stride, a.rows)
	}
}

// scale sets dst = diag(x)·a. The stride of dst is that of a.
func (a panel) scale(dst, x ptr) {
	for j := 0; j < a.cols; j += maxStrip {
		a.strip(j).scale(dst.plus(j), x, a.plus(j), a.stride, a.rows)
	}
}

// rotate replaces each pair of rows y = i, z = i+1 in turn with c·y + s·z and
// c·z - s·y, where c = turns[2i] and s = turns[2i+1].
func (a panel) rotate(turns ptr) {
	for j := 0; j < a.cols; j += maxStrip {
		a.strip(j).rotate(turns, a.plus(j), a.stride, a.rows-1)
	}
}
