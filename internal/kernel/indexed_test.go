package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestPositionTakesOnlyWholeNumbersWithinTheAxis(t *testing.T) {
	for index, want := range map[float64]int{0: 0, 4: 4, -1: 4, -5: 0} {
		if at, valid := Position(index, 5); !valid || at != want {
			t.Errorf("%g gave %d, %v", index, at, valid)
		}
	}
	for _, index := range []float64{5, -6, 0.5, -0.5, 1 << 32, 1e300, -1e300, -1 << 63, math.Inf(1), math.NaN()} {
		if _, valid := Position(index, 5); valid {
			t.Errorf("%g was accepted", index)
		}
	}
}

func TestGatherAndScatterMatchPlainLoops(t *testing.T) {
	const items = 3 // few, so that neighbouring samples name the same one
	rng := rand.New(rand.NewPCG(1, 2))
	for trial := range 100 {
		count, size := 1+trial%11, 1+trial%4
		stride := trial % 3 / 2 * items * size
		table, index := make([]float64, count*items*size), make([]float64, count)
		for i := range table {
			table[i] = float64(rng.IntN(1000))
		}
		wantItems, wantTable := make([]float64, count*size), slices.Clone(table)
		for s := range index {
			at := rng.IntN(items)
			index[s] = float64(at - items*rng.IntN(2))
			for e := range size {
				wantItems[e*count+s] = table[s*stride+at*size+e]
				wantTable[s*stride+at*size+e] += wantItems[e*count+s]
			}
		}
		lookup, got := Table{Items: items, Size: size, Stride: stride, Starts: make([]int, count)}, make([]float64, count*size)
		invalid := lookup.Locate(index, 1)
		lookup.Gather(got, table)
		lookup.Scatter(table, got)
		if invalid != -1 || !slices.Equal(got, wantItems) || !slices.Equal(table, wantTable) {
			t.Fatalf("%d samples of size %d and stride %d: invalid %d, items %v, want %v", count, size, stride, invalid, got, wantItems)
		}
	}
}
