package completion

import (
	"math"
	"math/rand/v2"
)

const (
	// One entry in heldOutParts is hidden at a time. A small table takes turns, until
	// enoughHeldOut have been, and a large one stops at mostHeldOut.
	heldOutParts  = 10
	enoughHeldOut = 600
	mostHeldOut   = 50_000
	// passesPerFold is about what a search needs for each turn.
	passesPerFold = 450
)

// heldOut is the entries that candidates are compared on.
type heldOut struct {
	// hidden flags, for each fold, the entries of the table that it does not see.
	hidden [][]bool
	// entries lists them all, fold after fold.
	entries []heldEntry
}

type heldEntry struct{ fold, row, col, number int }

func newHeldOut(t *Table, mostFolds int, rng *rand.Rand) heldOut {
	count := t.Len()
	size := min(max(count/heldOutParts, 1), mostHeldOut)
	h := heldOut{hidden: make([][]bool, max(min((enoughHeldOut+size-1)/size, count/size, heldOutParts, mostFolds), 1))}
	taken := make([]bool, count)
	for f := range h.hidden {
		hidden := make([]bool, count)
		for drawn := 0; drawn < size; {
			if e := rng.IntN(count); !taken[e] {
				taken[e], hidden[e] = true, true
				drawn++
			}
		}
		for i := range t.n {
			for e := t.starts[i]; e < t.starts[i+1]; e++ {
				if hidden[e] {
					h.entries = append(h.entries, heldEntry{f, i, int(t.cols[e]), e})
				}
			}
		}
		h.hidden[f] = hidden
	}
	return h
}

func (h *heldOut) score(t *Table, columnUnits []float64, predict func(heldEntry) float64) score {
	errors, units := make([]float64, len(h.entries)), make([]float64, len(h.entries))
	for k, e := range h.entries {
		errors[k], units[k] = predict(e)-t.values[e.number], columnUnits[e.col]
	}
	return newScore(errors, units)
}

// unhelped flags the columns where a candidate clearly leaves more than a share of the means' loss.
func (h *heldOut) unhelped(s, means score, share float64, d int) []bool {
	const fewest = 6
	excesses, flags := make([]sample, d), make([]bool, d)
	for k, e := range h.entries {
		excesses[e.col].add(loss(s.squares[k], 1) - share*loss(means.squares[k], 1))
	}
	// The bar is what the largest of so many would reach by chance, and higher for few entries.
	bar := math.Sqrt(2 * math.Log(float64(min(d, len(h.entries)/fewest)+2)))
	for j, excess := range excesses {
		flags[j] = excess.count >= fewest && excess.positive(bar*(1+4/excess.count))
	}
	return flags
}

// rootMeanSquares returns that of the errors on the entries that are no outliers, in all and
// by column, and the columns' counts. A column with none gets NaN.
func (h *heldOut) rootMeanSquares(s score, outliers []bool, d int) (all float64, byColumn, counts []float64) {
	byColumn, counts = make([]float64, d), make([]float64, d)
	for k, e := range h.entries {
		if !outliers[e.number] {
			byColumn[e.col] = math.Hypot(byColumn[e.col], s.errors[k])
			counts[e.col]++
		}
	}
	total := 0.0
	for j, count := range counts {
		all, total = math.Hypot(all, byColumn[j]), total+count
		byColumn[j] /= math.Sqrt(count)
	}
	return all / math.Sqrt(total), byColumn, counts
}
