package solver

import "gonum.org/v1/gonum/floats"

// steepestDescent is R-SD.
type steepestDescent struct {
	descent
	direction []float64
}

func newSteepestDescent(r *run) (stepper, error) {
	d, err := newDescent(r, r.pass)
	return &steepestDescent{d, r.vector()}, err
}

func (s *steepestDescent) Step() error {
	floats.ScaleTo(s.direction, -1, s.here.Gradient)
	return s.descend(s.direction, s.guess(s.direction), 0.9)
}
