package kernel

// tileKernels multiply into two rows, c and c1, of a few vecs each:
//
//	c = Σ a[k·aStep]·b[k·bStep:] over k < depth, plus the old c if keep is set
//
// and likewise c1 from a[aDown:]. Offsets count numbers. The two rows may be the same one.
type tileKernels struct {
	// lane takes vecs from a: one product in each lane.
	lane func(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool)
	// float takes numbers from a and scales the sum by alpha. A row's last vec
	// starts at number last, so it may overlap the one before.
	float func(c, c1, a, b ptr, aDown, aStep, bStep, depth, last int, alpha float64, keep bool)
	// pack copies such rows of b next to each other.
	pack func(dst, b ptr, stride, depth, last int)
}

// tileWidth is the width of the next tile when n vecs remain. It leaves no
// narrow tile for the end.
func tileWidth(n int) int {
	if n > maxTile && n < 2*maxTile {
		return (n + 1) / 2
	}
	return min(n, maxTile)
}

// shape tells multiply what to compute and which zeros it can skip.
type shape uint8

const (
	accumulate  shape = 1 << iota // add to c
	transposed                    // use aᵀ
	lowerResult                   // only the lower triangle of c matters
	lowerA                        // op(a) is lower triangular
	upperA                        // op(a) is upper triangular
	lowerB                        // b is lower triangular
	upperB                        // b is upper triangular
)

// multiply sets c = op(a)·b in each lane, for d×d matrices.
func multiply(c, a, b ptr, d int, form shape) {
	aRow, aStep := d, 1
	if form&transposed != 0 {
		aRow, aStep = 1, d
	}
	// Masks stand in for branches, which are slow in WebAssembly.
	when := func(s shape) int { return -int(min(form&s, 1)) }
	skipRows, fromRow, fromCol := when(lowerResult), when(upperA), when(lowerB)
	pastRow, pastCol := d&^when(lowerA), d&^when(upperB)
	for j := 0; j < d; {
		width := tileWidth(d - j)
		tile := tiles[width].lane
		for i := j & skipRows; i < d; i += 2 {
			i1 := min(i+1, d-1)
			from, to := max(i&fromRow, j&fromCol), min(d, i1+1+pastRow, j+width+pastCol)
			tile(c.plus(i*d+j), c.plus(i1*d+j), a.plus(i*aRow+from*aStep), b.plus(from*d+j),
				(i1-i)*aRow*lanes, aStep*lanes, d*lanes, to-from, form&accumulate != 0)
		}
		j += width
	}
}
