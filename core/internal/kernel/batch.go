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
	lines   [3]ptr
	current spectrum
	// unpacked[i] is where number i of a packed factor lies in a square matrix.
	unpacked []int32
}

// NewBatch returns scratch space for d×d matrices.
func NewBatch(d int) *Batch {
	square := func() panel { return newPanel(d, d) }
	b := &Batch{
		d: d, solver: newTridiagonal(d),
		frame: square(), factor: square(), total: square(),
		work:     [...]panel{square(), square(), square()},
		lines:    [...]ptr{newVecs(d), newVecs(d), newVecs(d)},
		current:  spectrumAt(newVecs(spectrumVecs(d)), d),
		unpacked: make([]int32, 0, PackedLen(d)),
	}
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

// group returns items k, k+1, … of the count in data, each of the given size.
// Spare lanes repeat the last item.
func group(data []float64, size, k, count int) (items sources) {
	for lane := range items {
		items[lane] = first(data[min(k+lane, count-1)*size:], size)
	}
	return items
}

// groupWeights returns weights k, k+1, …, with zero in spare lanes.
func groupWeights(weights []float64, k int) vec {
	var padded [lanes]float64
	for lane := range min(lanes, len(weights)-k) {
		padded[lane] = weights[k+lane]
	}
	return first(padded[:], lanes).at(0)
}

// addLowerTotal adds the symmetric matrices whose lower triangles are in the lanes
// of total to sum.
func addLowerTotal(sum []float64, total panel) {
	d := total.rows
	to := first(sum, d*d)
	for i := range d {
		for j := range i {
			x := sumLanes(total.at(i*d + j))
			to.setFloat(i*d+j, to.float(i*d+j)+x)
			to.setFloat(j*d+i, to.float(j*d+i)+x)
		}
		to.setFloat(i*d+i, to.float(i*d+i)+sumLanes(total.at(i*d+i)))
	}
}
