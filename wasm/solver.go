//go:build js && wasm

package main

import (
	"math"
	"slices"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/solver"
)

// settings reads the options that every solver takes, for points of the given shape.
func (c *call) settings(in *arguments, rows, cols int) solver.Settings {
	s := readSolverSettings(in)
	s.Start = in.start(rows, cols)
	if in.flag("onIterate", false) {
		s.OnIterate = func(it solver.Iterate) error {
			_, err := c.wait("ask", "onIterate", toJS(iterateObject(it)))
			return err
		}
	}
	return s
}

// start returns nil if that option is absent.
func (in *arguments) start(rows, cols int) []float64 {
	start := in.array("start")
	isVector := cols == 1 && slices.Equal(start.Shape, []int{rows})
	if start.Shape != nil && !isVector && !slices.Equal(start.Shape, []int{rows, cols}) {
		in.fail(fault.BadShape, "start must be %d×%d, but its shape is %v", rows, cols, start.Shape)
	}
	return start.Data
}

func progressObject(p solver.Progress) object {
	return object{"iteration": p.Iteration, "passes": p.Passes, "seconds": p.Seconds}
}

func iterateObject(it solver.Iterate) object {
	fields := progressObject(it.Progress)
	fields["point"], fields["loop"] = it.Point, it.Loop
	if !math.IsNaN(it.Cost) {
		fields["cost"], fields["gradNorm"], fields["estimateError"] = it.Cost, it.GradNorm, it.EstimateError
	}
	return fields
}

func resultObject(r *solver.Result) object {
	history := make([]object, len(r.History))
	for i, check := range r.History {
		history[i] = progressObject(check.Progress)
		history[i]["cost"], history[i]["gradNorm"], history[i]["earlyExit"] = check.Cost, check.GradNorm, check.EarlyExit
	}
	fields := object{
		"point": r.Point, "cost": r.Cost, "gradNorm": r.GradNorm,
		"converged": r.Converged(), "status": string(r.Status), "solver": string(r.Method),
		"passes": r.Passes, "hessianPasses": r.HessianPasses, "iterations": r.Iterations, "seconds": r.Seconds,
		"history": history,
	}
	if r.Trace != nil {
		trace := make([]object, len(r.Trace))
		for i, it := range r.Trace {
			trace[i] = iterateObject(it)
		}
		fields["trace"] = trace
	}
	return fields
}
