package completion

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
)

const (
	// lossFreedom is that of the Student's t distribution whose log-likelihood is the loss. That is
	// about the square up to five usual errors, and then grows so slowly that no outlier decides.
	lossFreedom = 25
	// leastGain is the share of the loss that is worth more complexity, however sure it is.
	leastGain = 5e-4
	// newPicture is the share of the loss whose gain makes it worth choosing again what was chosen before.
	newPicture = 0.15
	// clearly is the standard errors that put a difference beyond doubt.
	clearly = 2
	// roundingLevel is a squared error that rounding explains.
	roundingLevel = 1e-20
)

// score is how a candidate did on the held-out entries. The zero value loses to any other.
type score struct {
	// errors are in the data's units, and squares in those of each entry's column.
	errors, squares []float64
	// level is the mean of the squares, as told by all but the largest.
	level float64
}

func newScore(errors, units []float64) score {
	s := score{errors: errors, squares: make([]float64, len(errors))}
	for k, err := range errors {
		z := min(math.Abs(err/units[k]), 1e100)
		s.squares[k] = z * z
	}
	if floats.HasNaN(s.squares) {
		return score{}
	}
	var sample []float64
	for k := 0; k < len(errors); k += 1 + len(errors)/1024 {
		sample = append(sample, s.squares[k])
	}
	slices.Sort(sample)
	const kept, shareIfNormal = 0.8, 0.44
	sample = sample[:int(math.Ceil(kept*float64(len(sample))))]
	s.level = floats.Sum(sample) / float64(len(sample)) / shareIfNormal
	return s
}

func (s score) scored() bool { return s.squares != nil }

func loss(square, level float64) float64 { return lossFreedom * math.Log1p(square/level/lossFreedom) }

// gains returns how much less s lost than other on each entry. A usual loss is about 1.
func (s score) gains(other score) (gains sample) {
	level := max((s.level+other.level)/2, roundingLevel)
	for k, square := range s.squares {
		gains.add(lossFreedom * math.Log((lossFreedom*level+other.squares[k])/(lossFreedom*level+square)))
	}
	return gains
}

// beatsBy reports a loss that is lower by enough to matter, and by so many standard errors.
func (s score) beatsBy(other score, standardErrors float64) bool {
	if !s.scored() || !other.scored() {
		return s.scored()
	}
	gains := s.gains(other)
	return gains.mean() > leastGain && gains.positive(standardErrors)
}

// below is enough to choose between candidates that are equally complex.
func (s score) below(other score) bool { return s.beatsBy(other, 0) }

// beats is what a more complex candidate must do.
func (s score) beats(other score) bool { return s.beatsBy(other, 1) }

// sample accumulates paired differences.
type sample struct{ count, sum, squares float64 }

func (s *sample) add(v float64) {
	s.count++
	s.sum += v
	s.squares += v * v
}

func (s sample) mean() float64 { return s.sum / s.count }

// positive reports a mean that is more than so many standard errors above zero.
func (s sample) positive(standardErrors float64) bool {
	variance := (s.squares - s.sum*s.mean()) / max(s.count-1, 1)
	return s.sum > standardErrors*math.Sqrt(max(variance, 0)*s.count)
}
