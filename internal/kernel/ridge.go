package kernel

// Regression is one least-squares problem on some rows of a [Padded] matrix.
type Regression struct {
	Index  []int32
	Values []float64
	// Weight multiplies the penalty.
	Weight float64
}

// Ridge is scratch space for ridge regressions with k unknowns, one in each lane
// at a time. It serves one goroutine.
type Ridge struct {
	k, stride int
	// normal holds each lane's AᵀA, with its right-hand side as row k.
	normal sources
	// system holds the same as k×(k+1) vecs, and is eliminated in place.
	system                    panel
	pivots, factors, solution ptr
}

// NewRidge returns scratch space for matrices of stride PaddedLen(k+1).
func NewRidge(k int) *Ridge {
	r := &Ridge{
		k: k, stride: PaddedLen(k + 1), system: newPanel(k, k+1),
		pivots: newVecs(k), factors: newVecs(k), solution: newVecs(k + 1),
	}
	for lane := range r.normal {
		r.normal[lane] = newVecs((k + 1) * vecsFor(k+1))
	}
	return r
}

// Solve finds, for each regression, the y that minimises
//
//	‖A·[y; 1] − values‖² + weight·yᵀ·penalty·y
//
// where A is its rows of a, and penalty is k×k and positive definite. It writes y
// to the first k numbers of the matching row of dst.
func (r *Ridge) Solve(dst, a Padded, regressions []Regression, penalty []float64) {
	k, count := r.k, len(regressions)
	if a.Stride != r.stride || dst.Stride != r.stride {
		panic("kernel: a stride does not suit the number of unknowns")
	}
	for at := 0; at < count; at += lanes {
		for lane, normal := range r.normal[:min(lanes, count-at)] {
			regression := &regressions[at+lane]
			a.gram(normal, regression.Index, k)
			a.sum(normal.plusFloats(k*r.stride), regression.Values, regression.Index, k)
		}
		for lane := range lanes {
			r.factors.setFloat(lane, regressions[min(at+lane, count-1)].Weight)
		}
		r.load(first(penalty, k*k))
		r.eliminate()
		r.substitute()
		leaveVectorCode()
		for lane := range min(lanes, count-at) {
			y := first(dst.Row(at+lane), k)
			for i := range k {
				y.setFloat(i, r.solution.float(i*lanes+lane))
			}
		}
	}
}

// load moves the normal equations into the lanes. Their weights are in r.factors.
func (r *Ridge) load(penalty ptr) {
	k, stride, normal, weight := r.k, r.stride, &r.normal, r.factors.at(0)
	for i := range k {
		row := r.system.row(i)
		for j := i; j < k; j++ {
			row.set(j, mulAdd(splat(penalty.float(i*k+j)), weight, normal.gather(i*stride+j)))
		}
		row.set(k, normal.gather(k*stride+i))
	}
}

// eliminate makes the system triangular, and keeps −1/pivot for each row.
func (r *Ridge) eliminate() {
	k, system, pivots, factors := r.k, &r.system, r.pivots, r.factors
	for j := range k {
		rest := system.plus(j*system.stride + j)
		// A pivot that rounding has swamped must not turn negative.
		least := rest.at(0).Mul(splat(0x1p-50))
		for i := range j {
			factors.set(i, system.at(i*system.stride+j).Mul(pivots.at(i)))
		}
		if j > 0 {
			panel{system.plus(j), system.stride, j, k + 1 - j}.combine(rest, factors)
		}
		pivots.set(j, splat(-1).Div(larger(rest.at(0), least)))
	}
}

func (r *Ridge) substitute() {
	k, y := r.k, r.solution
	y.set(k, splat(-1))
	for i := k - 1; i >= 0; i-- {
		y.set(i, splat(0))
		panel{r.system.row(i).plus(i + 1), r.system.stride, 1, k - i}.dots(y.plus(i), y.plus(i), y.plus(i+1))
		y.set(i, y.at(i).Mul(r.pivots.at(i)))
	}
}
