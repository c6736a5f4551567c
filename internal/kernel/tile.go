package kernel

// tileKernels multiply into two rows, c and c1, of a few vecs each:
//
//	c = Σ a[k·aStep]·b[k·bStep:] over k < depth, plus the old c if keep is set
//
// and likewise c1 from a[aDown:]. Offsets count numbers. The two rows may be the same one.
type tileKernels struct {
	// lane takes vecs from a: one product in each lane.
	lane func(c, c1, a, b ptr, aDown, aStep, bStep, depth int, keep bool)
	// float takes numbers from a and scales the sum by alpha[0]. A row's last vec
	// starts at number last, so it may overlap the one before.
	float func(c, c1, a, b ptr, aDown, aStep, bStep, depth, last int, alpha ptr, keep bool)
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

// shape tells a plan what to compute and which zeros it can skip.
type shape uint8

const (
	transposed  shape = 1 << iota // use aᵀ
	lowerResult                   // only the lower triangle of c matters
	lowerA                        // op(a) is lower triangular
	upperA                        // op(a) is upper triangular
	lowerB                        // b is lower triangular
	upperB                        // b is upper triangular
)

// plan lists the tiles of one product of d×d matrices in lanes. At small d, working
// them out would take as long as running them.
type plan struct {
	tiles        []plannedTile
	aStep, bStep int
	watch        *watch
}

type plannedTile struct{ width, c, c1, a, aDown, b, depth int32 }

func newPlan(d int, form shape, w *watch) *plan {
	aDown, aStep := d, 1
	if form&transposed != 0 {
		aDown, aStep = 1, d
	}
	// when returns x if the product has shape s.
	when := func(s shape, x, otherwise int) int {
		if form&s != 0 {
			return x
		}
		return otherwise
	}
	p := &plan{aStep: aStep * lanes, bStep: d * lanes, watch: w}
	for j := 0; j < d; j += tileWidth(d - j) {
		width := tileWidth(d - j)
		for i := when(lowerResult, j, 0); i < d; i += 2 {
			i1 := min(i+1, d-1)
			from := max(when(upperA, i, 0), when(lowerB, j, 0))
			to := min(when(lowerA, i1+1, d), when(upperB, j+width, d))
			p.tiles = append(p.tiles, plannedTile{
				width: int32(width), c: int32(i*d + j), c1: int32(i1*d + j),
				a: int32(i*aDown + from*aStep), aDown: int32((i1 - i) * aDown * lanes),
				b: int32(from*d + j), depth: int32(to - from),
			})
		}
	}
	return p
}

// multiply sets c = op(a)·b in each lane, plus the old c if keep is set.
func (p *plan) multiply(c, a, b ptr, keep bool) {
	for i := range p.tiles {
		t := &p.tiles[i]
		if p.watch.cancelled(2 * int(t.width) * int(t.depth)) {
			return
		}
		tiles[t.width].lane(c.plus(int(t.c)), c.plus(int(t.c1)), a.plus(int(t.a)), b.plus(int(t.b)),
			int(t.aDown), p.aStep, p.bStep, int(t.depth), keep)
	}
}
