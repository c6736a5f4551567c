package problem

import (
	"math"

	"github.com/riemopt/riemopt/internal/dense"
)

const (
	epsilon = 0x1p-52
	// stepRatio is no round number, so that rounded values cannot fall in line by chance.
	stepRatio = math.Pi
	// extrapolations is the most powers of h² to remove from a central difference.
	extrapolations = 4
	// witnesses is the number of shortest steps that serve only to measure the noise.
	witnesses = 3
)

// slopeClaim is that a function has the given slope at 0, give or take tolerance.
type slopeClaim struct {
	valueAt           func(t float64) float64
	slope, tolerance  float64
	longest, shortest float64 // steps
}

// difference is a slope by central differences, and its distance from the cruder ones that it came from.
type difference struct{ step, slope, disagreement, curvature float64 }

// measure returns the function's slope at 0, and how far off that may be.
//
// Long steps feel curvature and short ones rounding, so it extrapolates central
// differences over ever shorter steps (Ridders's method), and takes the surest.
// The claim serves only to end the search early, once it is met.
func (c slopeClaim) measure() (slope, uncertainty float64) {
	centre, leastChange, isFlat := c.valueAt(0), math.Inf(1), false
	var differences []difference
	var row []float64 // the last step's difference, and its extrapolations
	for h := c.longest; h >= c.shortest; h /= stepRatio {
		ahead, behind := c.valueAt(h)-centre, c.valueAt(-h)-centre
		if !dense.Finite(ahead - behind) {
			row = nil
			continue
		}
		if change := max(math.Abs(ahead), math.Abs(behind)); change > 0 {
			leastChange = min(leastChange, change)
		} else {
			isFlat = true
		}
		d := difference{step: h, curvature: math.Abs(ahead+behind) / h / h}
		row, d.slope, d.disagreement = extrapolate(row, (ahead-behind)/(2*h))
		if math.Abs(d.slope-c.slope) < c.tolerance {
			return d.slope, c.tolerance
		}
		differences = append(differences, d)
	}
	noise := epsilon * math.Abs(centre)
	if isFlat && c.slope != 0 && dense.Finite(leastChange) {
		// The values come in steps, as when a large constant is added and taken away again.
		noise = max(noise, leastChange)
	}
	return c.surest(differences, noise)
}

// extrapolate extends Richardson's table by the row of a shorter step, and picks its steadiest entry.
func extrapolate(above []float64, central float64) (row []float64, slope, disagreement float64) {
	row, slope, disagreement = []float64{central}, central, math.Inf(1)
	weight := 1.0
	for i, cruder := range above[:min(len(above), extrapolations)] {
		weight *= stepRatio * stepRatio
		refined := row[i] + (row[i]-cruder)/(weight-1)
		if gap := math.Abs(refined - cruder); gap < disagreement {
			slope, disagreement = refined, gap
		}
		row = append(row, refined)
	}
	return row, slope, disagreement
}

// surest counts what any shorter step disagrees by as noise in the values, since one step may agree by luck.
func (c slopeClaim) surest(differences []difference, noise float64) (slope, uncertainty float64) {
	slope, uncertainty = math.NaN(), math.Inf(1)
	for i := len(differences) - 1; i >= 0; i-- {
		d := differences[i]
		if math.IsInf(d.disagreement, 0) {
			continue
		}
		noise = max(noise, d.disagreement*d.step)
		// The point is itself rounded, which moves the slope in proportion to the curvature.
		doubt := 10 * (noise/d.step + 4*epsilon*c.longest*d.curvature)
		if doubt <= uncertainty && i < len(differences)-witnesses {
			slope, uncertainty = d.slope, doubt
		}
	}
	return slope, uncertainty + c.tolerance
}
