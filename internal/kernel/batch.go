package kernel

// Batch is scratch space for work on many d×d matrices, one in each lane at a
// time. It serves one goroutine.
type Batch struct {
	d      int
	solver tridiagonal
	// frame is Tᵀ in every lane. It and factor keep their zero triangles.
	frame, factor panel
	// total gathers each lane's share of a sum.
	total   panel
	work    [3]panel
	lines   [2]ptr
	current spectrum
	// These hold one vec each, where scalar code can reach its lanes.
	weight, tally, asymmetry, slack ptr
	// inputs and outputs are the caller's items that the lanes now stand for.
	inputs, outputs sources
	// unpacked[i] is where number i of a packed factor lies in a square matrix.
	unpacked []int32

	whiten, gram, triangularGram, full, halved, fullTransposed *plan
}

// NewBatch returns scratch space for d×d matrices.
func NewBatch(d int) *Batch {
	square := func() panel { return newPanel(d, d) }
	b := &Batch{
		d: d, solver: newTridiagonal(d),
		frame: square(), factor: square(), total: square(),
		work:    [...]panel{square(), square(), square()},
		lines:   [...]ptr{newVecs(d), newVecs(d)},
		current: spectrum{newVecs(spectrumVecs(d)), d},
		weight:  newVecs(1), tally: newVecs(1), asymmetry: newVecs(1), slack: newVecs(1),
		unpacked: make([]int32, 0, PackedLen(d)),
	}
	w := &b.solver.watch
	b.whiten = newPlan(d, transposed|upperA|upperB, w)
	b.gram = newPlan(d, transposed|lowerResult, w)
	b.triangularGram = newPlan(d, transposed|lowerResult|upperA|lowerB, w)
	b.full, b.halved, b.fullTransposed = newPlan(d, 0, w), newPlan(d, lowerA, w), newPlan(d, transposed, w)
	for i := range d {
		for j := range i + 1 {
			b.unpacked = append(b.unpacked, int32(i*d+j))
		}
	}
	return b
}

// PackedLen is the length of one lower-triangular factor, packed row by row.
func PackedLen(d int) int { return d * (d + 1) / 2 }

// SetFrame sets T = L⁻¹, lower triangular but stored in full, for SumLogs and Logs.
func (b *Batch) SetFrame(t []float64) {
	d := b.d
	from, frame := first(t, d*d), b.frame
	for i := range d {
		for j := range i + 1 {
			frame.set(j*d+i, splat(from.float(i*d+j)))
		}
	}
	leaveVectorCode()
}

// point makes s items k, k+1, … of the count in data, each of the given size.
// Spare lanes repeat the last item.
func (s *sources) point(data []float64, size, k, count int) {
	for lane := range s {
		s[lane] = first(data[min(k+lane, count-1)*size:], size)
	}
}

// setWeight makes b.weight the first few weights, with zero in spare lanes.
func (b *Batch) setWeight(weights []float64) {
	leaveVectorCode()
	for lane := range lanes {
		weight := 0.0
		if lane < len(weights) {
			weight = weights[lane]
		}
		b.weight.setFloat(lane, weight)
	}
}

// addLowerTotal adds the symmetric matrices whose lower triangles are in the lanes
// of total to sum.
func addLowerTotal(sum []float64, total panel) {
	leaveVectorCode()
	d := total.rows
	to := first(sum, d*d)
	for i := range d {
		for j := range i {
			x := total.sumLanes(i*d + j)
			to.setFloat(i*d+j, to.float(i*d+j)+x)
			to.setFloat(j*d+i, to.float(j*d+i)+x)
		}
		to.setFloat(i*d+i, to.float(i*d+i)+total.sumLanes(i*d+i))
	}
}
