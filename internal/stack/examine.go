package stack

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/dense"
)

// examine is the slow path, for a stack that has suspects. It clears them,
// moves to the range that all matrices share, or refuses.
func examine(ctx context.Context, s *Stack, matrices source, options Options) (*Stack, error) {
	e, stacks := newExaminer(ctx, matrices), []*Stack{s}
	verdicts, err := e.settle(ctx, stacks)
	if err != nil {
		return nil, err
	}
	if len(verdicts) == 0 {
		return stacks[0], nil
	}
	rank := stacks[0].Dim

	// If all but the indefinite matrices share a range, the singular rest are not to blame.
	indefinite := make([]bool, e.n)
	for _, v := range verdicts {
		indefinite[v.index] = v.indefinite
	}
	if slices.Contains(indefinite, true) {
		shared, err := e.sharedRange(ctx, indefinite)
		if err != nil {
			return nil, err
		}
		if shared != nil {
			rank = shared.Rank()
			verdicts = slices.DeleteFunc(verdicts, func(v verdict) bool { return v.fit(rank) })
		}
	}
	return nil, e.refuse(ctx, verdicts, rank, options)
}

// settle moves each source's stack to the range that all share, if there is
// one, and returns the verdicts on the matrices that are still unfit.
func (e *examiner) settle(ctx context.Context, stacks []*Stack) ([]verdict, error) {
	for _, s := range e.sources {
		if err := s.CheckFinite("matrix"); err != nil {
			return nil, err
		}
		if err := checkSymmetry(s); err != nil {
			return nil, err
		}
	}
	if e.allTyped(stacks) {
		return nil, nil
	}
	shared, err := e.sharedRange(ctx, nil)
	if err != nil {
		return nil, err
	}
	var suspects []suspect
	offset := 0
	for k, matrices := range e.sources {
		if shared != nil {
			if stacks[k], err = shared.factor(ctx, matrices, stacks[k].Weights); err != nil {
				return nil, err
			}
		}
		for _, s := range stacks[k].suspects {
			if !s.definite || !matrices.at(s.index).takenAtItsWord() {
				s.index += offset
				suspects = append(suspects, s)
			}
		}
		offset += matrices.Shape[0]
	}
	verdicts, err := e.judge(ctx, suspects, shared)
	return slices.DeleteFunc(verdicts, func(v verdict) bool { return v.factored && v.fit(stacks[0].Dim) }), err
}

// takenAtItsWord reports whether a matrix that is definite as it stands is too short
// to be refused for its rounding. Three digits can still show a duplicated channel.
func (m rounded) takenAtItsWord() bool {
	return m.hasAtMostDigits(2) || m.hasAtMostDigits(3) && m.defects() == nil
}

// allTyped reports whether every suspect has so few digits that it may have been
// typed, and is definite as it stands. Nothing then shows that it was rounded.
func (e *examiner) allTyped(stacks []*Stack) bool {
	for k, matrices := range e.sources {
		for _, s := range stacks[k].suspects {
			if m := matrices.at(s.index); !s.definite || m.noise != nil || !m.hasAtMostDigits(2) {
				return false
			}
		}
	}
	return true
}

func checkSymmetry(matrices source) error {
	var offenders []int
	var example string
	for i := range matrices.Shape[0] {
		m := matrices.at(i)
		if j, k, found := m.asymmetry(); found {
			if offenders == nil {
				example = fmt.Sprintf("[%d][%d] is %g but [%d][%d] is %g", j, k, m.entries[j*m.d+k], k, j, m.entries[k*m.d+j])
			}
			offenders = append(offenders, i)
		}
	}
	if offenders == nil {
		return nil
	}
	return fault.At(fault.NotSymmetric, offenders,
		"matrix %d is not symmetric: %s%s; check that the array is n×d×d and that both triangles are filled",
		offenders[0], example, fault.Others(offenders))
}

// asymmetry finds the first entry that differs from its mirror image by more than rounding.
func (m rounded) asymmetry() (row, col int, found bool) {
	tolerance := m.limits().asymmetry
	for j := range m.d {
		for k := j + 1; k < m.d; k++ {
			upper, lower := m.entries[j*m.d+k], m.entries[k*m.d+j]
			if upper == lower {
				continue
			}
			scale := max(math.Sqrt(math.Abs(m.variance(j)))*math.Sqrt(math.Abs(m.variance(k))), math.Abs(upper))
			if math.Abs(upper-lower) > tolerance*scale+m.Spacing(upper) {
				return j, k, true
			}
		}
	}
	return 0, 0, false
}

// examiner looks at the matrices of one or more sources, one at a time.
//
// It measures each channel in units of its own rounding. That makes the rounding
// about the same in every direction, so that eigenvectors part the directions
// which it explains from those which it does not.
type examiner struct {
	sources []source
	n, d    int
	typical []float64 // the channels' variances

	variances, units []float64 // of the matrix last measured
	probe            probe
	spectrum         dense.Spectrum
}

func newExaminer(ctx context.Context, sources ...source) *examiner {
	d := sources[0].Shape[1]
	e := &examiner{sources: sources, d: d, typical: make([]float64, d), variances: make([]float64, d), units: make([]float64, d)}
	for _, s := range sources {
		e.n += s.Shape[0]
		addChannelVariances(e.typical, s.Array)
	}
	e.spectrum.Watch(ctx)
	return e
}

func (e *examiner) at(i int) rounded {
	s := e.sources
	for ; i >= s[0].Shape[0]; s = s[1:] {
		i -= s[0].Shape[0]
	}
	return s[0].at(i)
}

// reference is the channel's typical variance, or any if it is flat throughout.
func (e *examiner) reference(j int) float64 {
	if e.typical[j] > 0 {
		return e.typical[j]
	}
	return 1
}

// measure sets e.variances and e.units for matrix i, and returns it.
func (e *examiner) measure(i int) rounded {
	m := e.at(i)
	size := sizeIn(m.entries, e.typical)
	if size == 0 {
		size = 1
	}
	for j := range e.d {
		variance, absolute := m.variance(j), m.resolution
		if !(variance > 0) {
			variance = size * e.reference(j)
		}
		if m.noise != nil {
			absolute = m.noise[j]
		}
		e.variances[j] = variance
		e.units[j] = math.Sqrt(variance) * math.Sqrt(m.precision+Arithmetic(e.d)+absolute/variance)
	}
	return m
}

// doubtful decomposes a matrix in units of its rounding, and returns the index
// of the first eigenvalue that rounding could possibly explain.
func (e *examiner) doubtful(scaled []float64) int {
	e.spectrum.Decompose(scaled, e.d)
	d := float64(e.d)
	first := 0
	for first < e.d && e.spectrum.Values[first] > d+8*math.Sqrt(d)+64 {
		first++
	}
	return first
}

type verdict struct {
	suspect
	rank       int
	indefinite bool
}

func (v verdict) fit(rank int) bool { return !v.indefinite && v.rank >= rank }

// judge finds each suspect's own rank. shared is the range of all, or nil.
func (e *examiner) judge(ctx context.Context, suspects []suspect, shared *Range) ([]verdict, error) {
	verdicts := make([]verdict, len(suspects))
	for k, s := range suspects {
		e.probe.load(e.measure(s.index), e.variances, e.units)
		v := verdict{suspect: s}
		v.rank, v.indefinite = e.resolved(e.probe.scaled)
		// A large null space raises the threshold, but one that is known need not be searched.
		// A window's own eigenvectors are left alone: they have used up its degrees of freedom.
		if shared != nil && v.rank < shared.rank && e.probe.matrix.noise == nil {
			if rank, _ := e.resolved(shared.lift(e.probe.scaled, e.units)); rank == e.d {
				v.rank = shared.rank
			}
		}
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		verdicts[k] = v
	}
	return verdicts, nil
}

// resolved counts the eigenvectors of scaled that the probe's matrix resolves, and
// tells if it is negative along any. Those of large eigenvalues count unread.
func (e *examiner) resolved(scaled []float64) (rank int, indefinite bool) {
	rank = e.doubtful(scaled)
	if rank == e.d {
		return rank, false
	}
	e.probe.aim(e.spectrum.Vectors[rank*e.d:])
	readings := e.probe.read(true)
	scores := make([]float64, len(readings))
	for k, r := range readings {
		scores[k] = r.score
	}
	limit := threshold(scores, 1)
	for _, r := range readings {
		if r.score > limit {
			rank++
		} else if !(r.score >= -limit || r.share >= -e.probe.matrix.singlePrecisionReach()) {
			indefinite = true
		}
	}
	return rank, indefinite
}
