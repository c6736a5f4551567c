package main

import (
	"bytes"
	"fmt"
	"image/color"
	"math"
	"os"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"

	"github.com/riemopt/riemopt/core/solver"
)

// floorGap is where rounding in the cost takes over.
const floorGap = 1e-13

type axis struct {
	file, label string
	of          func(solver.Progress) float64
}

var axes = []axis{
	{"passes", "passes", func(p solver.Progress) float64 { return p.Passes }},
	{"time", "seconds", func(p solver.Progress) float64 { return p.Seconds }},
}

// palette gives each solver the colour that it has on the page.
var palette = []color.RGBA{
	{0xcc, 0x79, 0xa7, 0xff}, {0x56, 0xb4, 0xe9, 0xff}, {0x00, 0x9e, 0x73, 0xff}, {0x00, 0x72, 0xb2, 0xff},
	{0xe6, 0x9f, 0x00, 0xff}, {0xd5, 0x5e, 0x00, 0xff}, {0x00, 0x00, 0x00, 0xff},
}

// drawAll writes one panel a problem, with the legend in the spare sixth place.
func drawAll(path string, races []race, a axis) error {
	plot.DefaultFont = font.Font{Typeface: "Liberation", Variant: "Sans"}
	canvas := vgsvg.New(780, 460)
	whole := draw.New(canvas)
	whole.SetColor(color.White)
	whole.Fill(whole.Rectangle.Path())
	tiles := draw.Tiles{Rows: 2, Cols: 3, PadX: 18, PadY: 18, PadLeft: 8, PadRight: 12, PadTop: 8, PadBottom: 8}
	legend := plot.NewLegend()
	legend.Top, legend.Left, legend.XOffs, legend.YOffs, legend.Padding = true, true, 50, -30, 5
	for i, r := range races {
		p, lines, err := panel(r, a)
		if err != nil {
			return err
		}
		place := i
		if r.r > 0 { // PCA fills the second row
			place++
		}
		p.Draw(tiles.At(whole, place%3, place/3))
		for k := 0; i == 0 && k < len(lines); k++ {
			legend.Add(r.entries[k].label, lines[k])
		}
	}
	legend.Draw(tiles.At(whole, 2, 0))

	var svg bytes.Buffer
	if _, err := canvas.WriteTo(&svg); err != nil {
		return err
	}
	portable := bytes.ReplaceAll(svg.Bytes(), []byte("Liberation Sans"), []byte("Liberation Sans,Arial,sans-serif"))
	return os.WriteFile(path, portable, 0o644)
}

// roundTicks marks about four round values from zero.
func roundTicks(_, end float64) (ticks []plot.Tick) {
	step := math.Pow(10, math.Floor(math.Log10(end/2)))
	if end/step > 10 {
		step *= 5
	} else if end/step > 5 {
		step *= 2
	}
	for k := 0.0; k*step <= end; k++ {
		ticks = append(ticks, plot.Tick{Value: k * step, Label: fmt.Sprintf("%.3g", k*step)})
	}
	return ticks
}

// panel draws each method's median run.
func panel(r race, a axis) (*plot.Plot, []*plotter.Line, error) {
	p := plot.New()
	p.Title.Text, p.X.Label.Text, p.Y.Label.Text = r.size.String(), a.label, "relative gap"
	p.X.Tick.Marker, p.Y.Scale = plot.TickerFunc(roundTicks), plot.LogScale{}
	p.Y.Tick.Marker = plot.ConstantTicks{{Value: 1, Label: "1"}, {Value: 1e-4, Label: "1e-4"}, {Value: 1e-8, Label: "1e-8"}, {Value: 1e-12, Label: "1e-12"}}
	var lines []*plotter.Line
	quickest := math.Inf(1)
	for k, e := range r.entries {
		reach := func(o outcome) float64 { return a.of(o.atTarget()) }
		o := e.medianRun(reach)
		quickest = min(quickest, reach(o))
		var points plotter.XYs
		for i, gap := range o.gaps {
			if points = append(points, plotter.XY{X: a.of(o.History[i].Progress), Y: max(gap, floorGap)}); gap <= floorGap {
				break
			}
		}
		line, err := plotter.NewLine(points)
		if err != nil {
			return nil, nil, err
		}
		line.Color, line.Width = palette[k], 1.5
		if k == len(r.entries)-1 {
			line.Dashes = []vg.Length{4, 3}
		}
		p.Add(line)
		lines = append(lines, line)
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = 0, 3.5*quickest, floorGap, 2
	return p, lines, nil
}
