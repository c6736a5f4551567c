package stack

import (
	"math"

	"github.com/riemopt/riemopt/core/array"
)

// Format is the way in which an array's numbers were rounded.
type Format struct {
	precision, resolution float64
	decimal               bool // the numbers were cut to some significant digits
}

// FormatOf reads an array's Precision and Resolution.
func FormatOf(a array.Array) Format {
	return Format{a.Precision, a.Resolution, a.Precision > 0 && math.Abs(a.Precision/Decade(1.5*a.Precision)-1) < 1e-9}
}

// Spacing returns the gap between value and its neighbours in the format.
func (f Format) Spacing(value float64) float64 {
	value = math.Abs(value)
	spacing := f.precision * value
	if lastPlace, printed := f.LastPlace(value); printed {
		spacing = lastPlace
		if single := array.Float32Precision * value; f.precision > array.Float32Precision && spacing < single {
			spacing = single // seven digits may be those of a float32
		}
	}
	return spacing + f.resolution
}

// LastPlace returns the unit of value's last significant digit, in which 9.999
// is ten times as precise as 1.001. printed is false if the format has no such
// digits, or if value has been rescaled since.
func (f Format) LastPlace(value float64) (unit float64, printed bool) {
	if !f.decimal || value == 0 {
		return 0, f.decimal
	}
	unit = f.precision * Decade(math.Abs(value))
	steps := value / unit
	return unit, math.Abs(steps-math.Floor(steps+0.5)) < 1e-3
}

// Decade returns the largest power of ten that is at most the positive value.
func Decade(value float64) float64 {
	const log10Of2 = math.Ln2 / math.Ln10
	exponent := int(math.Float64bits(value)>>52) - 1022
	power := int(math.Floor(float64(exponent) * log10Of2))
	if above := math.Pow10(power); above <= value {
		return above
	}
	return math.Pow10(power - 1)
}

// Arithmetic is how far the float64 operations that made a d×d matrix may have
// moved an eigenvalue, once it is scaled to a unit diagonal.
func Arithmetic(d int) float64 { return 16 * float64(d) * array.Float64Precision }

// rounded is one matrix, with what is known of its rounding.
type rounded struct {
	Format
	entries []float64
	d       int
	// noise and window are those of [array.Noise], if it is a covariance of rounded samples.
	noise  []float64
	window int
}

// source is some of a stack of total matrices, from the one at offset on.
type source struct {
	array.Array
	format Format
	offset int
}

func newSource(matrices array.Array, offset, total int) source {
	if noise := matrices.Noise; noise != nil && noise.Window > 1 && len(noise.Variances) == total*matrices.Shape[1] {
		return source{Array: matrices, offset: offset}
	}
	matrices.Noise = nil
	return source{Array: matrices, format: FormatOf(matrices)}
}

func wholeSource(matrices array.Array) source { return newSource(matrices, 0, matrices.Shape[0]) }

func (s source) at(i int) rounded {
	d := s.Shape[1]
	m := rounded{Format: s.format, entries: s.Data[i*d*d:][:d*d], d: d}
	if s.Noise != nil {
		m.noise, m.window = s.Noise.Variances[(s.offset+i)*d:][:d], s.Noise.Window
	}
	return m
}

func (m rounded) variance(j int) float64 { return m.entries[j*m.d+j] }

// hasAtMostDigits reports whether some channel is given to no more than so many digits.
// A recording's channel counts as three digits if its deviation is ten spacings.
func (m rounded) hasAtMostDigits(digits int) bool {
	step := math.Pow10(-digits) * (1 - 1e-9)
	for j := range m.d {
		variance := m.variance(j)
		if variance > 0 && (m.resolution >= step*variance || m.noise != nil && 12*m.noise[j] >= 10*step*variance) {
			return true
		}
	}
	return m.decimal && m.precision >= 10*step
}

// limits are the most that rounding can explain, in any direction, of a matrix
// scaled to a unit diagonal. They clear most matrices without a closer look.
type limits struct {
	zero      float64 // an eigenvalue this small may be zero
	asymmetry float64
	spacing   float64 // the coarsest of any entry
}

func (m rounded) limits() limits {
	d := float64(m.d)
	var resolution, noise float64
	for j := 0; (m.resolution > 0 || m.noise != nil) && j < m.d; j++ {
		if variance := m.variance(j); variance > 0 && m.noise != nil {
			noise = max(noise, m.noise[j]/variance)
		} else if variance > 0 {
			resolution = max(resolution, m.resolution/variance)
		}
	}
	if noise > 0 {
		noise *= NoiseExcess(m.d, m.window)
	}
	// Independent errors of one spacing move an eigenvalue by about √d of them.
	// Inverses and long products are asymmetric by far more than one spacing.
	spacing := m.precision + resolution
	return limits{
		zero:      2*math.Sqrt(d)*spacing + d/2*resolution + noise + Arithmetic(m.d),
		asymmetry: max(min(100*spacing, 1e-2), 1e-8),
		spacing:   spacing,
	}
}

// NoiseExcess bounds the variance that noise shows within a window, in any
// direction among d channels, as a multiple of its true variance.
func NoiseExcess(d, window int) float64 {
	deviation := 1 + (math.Sqrt(float64(d))+significant)/math.Sqrt(float64(window-1))
	return deviation * deviation
}
