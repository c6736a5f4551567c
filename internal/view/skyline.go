package view

import (
	"math"
	"math/rand/v2"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
)

// SkylineOptions describe a picture for [Skyline].
type SkylineOptions struct {
	// N and D are its height and width in pixels.
	N, D int
	// Observed is the chance that a pixel is known.
	Observed float64
	// Noise is the deviation of each pixel's error, where black to white is 1.
	Noise float64
	Seed  uint64
}

// Skyline draws towers under a moon, a picture of rank about ten, and deals its
// pixels into two N×D tables. Each has NaN where the other has the value.
func Skyline(o SkylineOptions) (known, hidden array.Array, err error) {
	if min(o.N, o.D) < 1 || max(o.N, o.D) > 4096 || !(min(o.Observed, o.Noise) >= 0 && max(o.Observed, o.Noise) <= 1) {
		return known, hidden, fault.New(fault.BadOption,
			"n and d must be from 1 to 4096, and observed and noise from 0 to 1, not %d, %d, %g and %g", o.N, o.D, o.Observed, o.Noise)
	}
	known, hidden = array.Of(make([]float64, o.N*o.D), o.N, o.D), array.Of(make([]float64, o.N*o.D), o.N, o.D)
	rng := rand.New(rand.NewPCG(o.Seed, 0x73796e7468)) // share links rely on this stream
	height := float64(o.N)
	columns := towers(o.D, rng)
	moonX, moonY := (0.15+0.7*rng.Float64())*float64(o.D)/height, 0.17
	for at := range known.Data {
		i, j := at/o.D, at%o.D
		x, y := float64(j)/height, float64(i)/height
		moon := 1 / (1 + math.Exp((math.Hypot(x-moonX, y-moonY)-0.09)/0.012))
		value := 0.28 + 0.5*y + 0.6*moon
		if c := columns[j]; y >= c.roof {
			value = c.shade
			if c.glazed && i%7 >= 4 && y >= c.roof+0.04 {
				value = 0.9
			}
		}
		known.Data[at], hidden.Data[at] = value+o.Noise*rng.NormFloat64(), math.NaN()
		if rng.Float64() >= o.Observed {
			known.Data[at], hidden.Data[at] = hidden.Data[at], known.Data[at]
		}
	}
	return known, hidden, nil
}

// skylineColumn is one column of pixels. The roof is a share of the height, from the top.
type skylineColumn struct {
	roof, shade float64
	glazed      bool
}

// towers come in only three kinds, each of rank two, which keeps the picture's rank low.
func towers(width int, rng *rand.Rand) []skylineColumn {
	kinds := []skylineColumn{{roof: 0.36, shade: 0.04}, {roof: 0.52, shade: 0.17}, {roof: 0.7, shade: 0.1}}
	var columns []skylineColumn
	for kind := rng.IntN(3); len(columns) < width; kind = (kind + 1 + rng.IntN(2)) % 3 {
		for range 3 * rng.IntN(3) {
			columns = append(columns, skylineColumn{roof: 1})
		}
		for j := range 2 + 5*(2+rng.IntN(3)) + 1 {
			column := kinds[kind]
			column.glazed = j%5 >= 3
			columns = append(columns, column)
		}
	}
	return columns
}
