package stack

import (
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/dense"
	"github.com/riemopt/riemopt/internal/kernel"
)

// significant is how many standard deviations of its rounding a variance must
// stand from zero to count as resolved.
const significant = 4

// float32Roundings allows that what is stored in float32 was mostly computed in
// it too. A negative variance needs no such benefit of the doubt: see nullDirections.
const float32Roundings = 5

// reading is a matrix's variance vᵀAv in one direction v.
type reading struct {
	// score is the variance in standard deviations of the rounding that reaches
	// v, with its sign. It is infinite if no rounding could explain it.
	score float64
	// share is the variance over what it would be without correlations.
	share float64
	// coupled is set if Av is too long for so small a variance: A is indefinite.
	coupled bool
}

// probe reads one matrix at a time along some directions.
type probe struct {
	matrix rounded
	// These are in the units that load was given.
	scaled, spacings, squaredSpacings []float64 // d×d
	variances, noise                  []float64
	inverseUnits                      []float64

	directions, sizes, squares []float64 // v, |v| and v², one a row
	products                   [3][]float64
	readings                   []reading
	distinct                   []float64
}

// load takes a matrix, with each channel divided by its unit. variances is its
// diagonal, with a stand-in wherever that is not positive.
func (p *probe) load(m rounded, variances, units []float64) {
	d := m.d
	p.matrix = m
	p.inverseUnits, p.variances, p.noise = dense.Resize(p.inverseUnits, d), dense.Resize(p.variances, d), dense.Resize(p.noise, d)
	for j, unit := range units {
		p.inverseUnits[j], p.variances[j], p.noise[j] = 1/unit, variances[j]/unit/unit, 0
		if m.noise != nil {
			p.noise[j] = m.noise[j] / unit / unit
		}
	}
	p.scaled = dense.Resize(p.scaled, d*d)
	scaleChannels(p.scaled, m.entries, p.inverseUnits)
}

// scaleChannels writes the symmetric part of a, each channel times its factor, to dst.
func scaleChannels(dst, a, factors []float64) {
	d := len(factors)
	for j, factor := range factors {
		for k := range j + 1 {
			v := (a[j*d+k]/2 + a[k*d+j]/2) * factor * factors[k]
			dst[j*d+k], dst[k*d+j] = v, v
		}
	}
}

// aim sets the directions, one a row, in the units of the matrices to be loaded.
func (p *probe) aim(directions []float64) {
	p.directions = directions
	p.sizes, p.squares = dense.Resize(p.sizes, len(directions)), dense.Resize(p.squares, len(directions))
	for k, v := range directions {
		p.sizes[k], p.squares[k] = math.Abs(v), v*v
	}
}

// read returns a reading for each direction, valid until the next call. If the
// directions are the matrix's own last eigenvectors, own must be set: a window's
// samples then have fewer degrees of freedom left for them.
func (p *probe) read(own bool) []reading {
	m, d := p.matrix, p.matrix.d
	count := len(p.directions) / d
	product := func(slot int, rows, matrix []float64) []float64 {
		p.products[slot] = dense.Resize(p.products[slot], count*d)
		dense.Mul(p.products[slot], dense.View(rows, count, d), dense.View(matrix, d, d))
		return p.products[slot]
	}
	images := product(0, p.directions, p.scaled)
	var worst, squared []float64
	if m.precision > 0 || m.resolution > 0 {
		p.measureSpacings()
		worst, squared = product(1, p.sizes, p.spacings), product(2, p.squares, p.squaredSpacings)
	}

	p.readings = p.readings[:0]
	for k := range count {
		row := func(rows []float64) []float64 { return rows[k*d:][:d] }
		variance, uncorrelated := kernel.Dot(row(images), row(p.directions)), kernel.Dot(row(p.squares), p.variances)
		slack := Arithmetic(d) * uncorrelated
		excess, score := math.Abs(variance)-slack, math.Inf(1)
		if m.precision == array.Float32Precision && variance > 0 {
			excess /= float32Roundings
		}
		bound := 0.0 // on vᵀEv, for errors E of half a spacing
		if worst != nil {
			bound = kernel.Dot(row(worst), row(p.sizes)) / 2
		}
		switch {
		case excess <= 0:
			score = 0
		case m.noise != nil && variance > 0:
			// The noise's sum of squares is χ², and √(2χ²) is about normal.
			freedom := m.window - 1
			if own {
				freedom = max(freedom-(d-count+k), 0)
			}
			chiSquare := excess / kernel.Dot(row(p.squares), p.noise) * float64(m.window-1)
			score = max(math.Sqrt(2*chiSquare)-math.Sqrt(float64(2*freedom)), 0)
		case excess < bound-2*slack:
			score = excess / p.deviation(row(squared), row(p.squares))
			if score > significant && p.repeats() {
				score = 0
			}
		}
		p.readings = append(p.readings, reading{
			score:   math.Copysign(score, variance),
			share:   variance / uncorrelated,
			coupled: p.exceeds(row(images), math.Abs(variance)+slack+bound),
		})
	}
	return p.readings
}

func (p *probe) measureSpacings() {
	m, d := p.matrix, p.matrix.d
	p.spacings, p.squaredSpacings = dense.Resize(p.spacings, d*d), dense.Resize(p.squaredSpacings, d*d)
	isCorrelation := true
	for j, factor := range p.inverseUnits {
		isCorrelation = isCorrelation && m.variance(j) == 1
		for k := range j + 1 {
			h := m.Spacing(m.entries[j*d+k]) * factor * p.inverseUnits[k]
			p.spacings[j*d+k], p.spacings[k*d+j] = h, h
			p.squaredSpacings[j*d+k], p.squaredSpacings[k*d+j] = h*h, h*h
		}
	}
	for j := 0; isCorrelation && j < d; j++ { // its ones are exact
		p.spacings[j*d+j], p.squaredSpacings[j*d+j] = 0, 0
	}
}

// deviation is that of vᵀEv, for symmetric errors E that are independent and
// uniform within their spacings h. It takes (h∘h)·v² and v².
func (p *probe) deviation(product, squares []float64) float64 {
	sum := 2 * kernel.Dot(product, squares)
	for j, square := range squares {
		sum -= square * square * p.squaredSpacings[j*len(squares)+j]
	}
	return math.Sqrt(sum / 12)
}

// repeats reports whether the matrix is made of a few values, as I − 11ᵀ/d is.
// Equal entries are rounded alike, so their errors add up instead of cancelling.
func (p *probe) repeats() bool {
	p.distinct = p.distinct[:0]
	for _, entry := range p.matrix.entries {
		if at, found := slices.BinarySearch(p.distinct, math.Abs(entry)); !found {
			if len(p.distinct) == p.matrix.d {
				return false
			}
			p.distinct = slices.Insert(p.distinct, at, math.Abs(entry))
		}
	}
	return true
}

// exceeds reports whether Av is well past the Cauchy–Schwarz bound, given the most that vᵀAv may be.
func (p *probe) exceeds(image []float64, variance float64) bool {
	for j, covariance := range image {
		channel := p.variances[j] + p.matrix.resolution*p.inverseUnits[j]*p.inverseUnits[j]
		if !(covariance*covariance <= 4*channel*variance) {
			return true
		}
	}
	return false
}

// threshold returns the score up to which a direction may be null, given each
// direction's worst over n matrices. Eigenvectors seek out the extremes of the
// rounding within a null space, so it grows with that space's dimension.
func threshold(scores []float64, n int) float64 {
	for nullity := len(scores); ; {
		count := float64(max(nullity, 1))
		limit := math.Sqrt(significant*significant+2*math.Log(float64(n))) + math.Sqrt(2*(count-1)/float64(n))
		within := 0
		for _, score := range scores {
			if math.Abs(score) <= limit {
				within++
			}
		}
		if within >= nullity {
			return limit
		}
		nullity = within
	}
}
