// Package solver minimises a finite sum over a manifold.
//
// A method is a state with a Step. It knows no particular manifold or problem,
// and leaves counting, stopping and streaming to the run that it embeds.
package solver

import (
	"cmp"
	"context"
	"errors"

	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/internal/spectral"
)

// A method takes one iteration at each Step. It ends the run by returning a stop.
type method interface {
	Step() error
}

// stop is the error by which a run ends with a result.
type stop Status

func (s stop) Error() string { return string(s) }

var methods = map[Method]func(*run) (method, error){
	SRG:     newSRG,
	SRGPlus: newSRG,
	SVRG:    newSVRG,
	SGD:     newSGD,
	SD:      newSteepestDescent,
	CG:      newConjugateGradient,
	LBFGS:   newLBFGS,
	Newton:  newNewton,
	Block:   newBlock,
}

// Minimize runs a method on p. Reaching a limit is no error: see the result's
// Status. It calls ctx.Err about once a millisecond, and returns what that gives.
func Minimize(ctx context.Context, p problem.Problem, settings Settings) (*Result, error) {
	if err := settings.Validate(); err != nil {
		return nil, err
	}
	settings.Method = resolve(p, &settings)
	settings.fillDefaults()
	r, err := newRun(ctx, p, settings)
	if err != nil {
		return nil, err
	}

	m, err := methods[settings.Method](r)
	for err == nil {
		if err = ctx.Err(); err == nil {
			err = m.Step()
		}
	}
	if status, ok := errors.AsType[stop](err); ok && ctx.Err() == nil {
		return r.finish(Status(status))
	}
	return nil, cmp.Or(ctx.Err(), err)
}

func resolve(p problem.Problem, settings *Settings) Method {
	if settings.Method != "" && settings.Method != Auto {
		return settings.Method
	}
	if settings.Stochastic() {
		return SRGPlus
	}
	switch p.(type) {
	case problem.SecondOrder:
		return Newton
	case spectral.Problem:
		return Block
	default:
		return LBFGS
	}
}
