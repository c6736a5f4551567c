//go:build js && wasm

package main

import (
	"math"
	"syscall/js"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/formula"
	"github.com/riemopt/riemopt/core/problem"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/harness"
	"github.com/riemopt/riemopt/internal/kernel"
)

func minimize(c *call, in *arguments) (any, error) {
	p, err := c.ownProblem(in)
	if err != nil {
		return nil, err
	}
	settings := c.settings(in, pointSize(p.Manifold()), 1)
	if err := in.done(); err != nil {
		return nil, err
	}
	result, err := solver.Minimize(c, p, settings)
	if err != nil {
		return nil, err
	}
	return resultObject(result), nil
}

func checkGradient(c *call, in *arguments) (any, error) {
	p, err := c.ownProblem(in)
	if err != nil {
		return nil, err
	}
	start, seed := in.start(pointSize(p.Manifold()), 1), in.integer("seed", 0, 0)
	if err := in.done(); err != nil {
		return nil, err
	}
	check, err := problem.CheckGradient(c, p, start, uint64(seed))
	return object{
		"ok": check.OK, "part": string(check.Part), "error": check.Error,
		"expected": check.Expected, "actual": check.Actual, "uncertainty": check.Uncertainty,
	}, err
}

func (c *call) ownProblem(in *arguments) (problem.Problem, error) {
	if in.input("formula").IsUndefined() {
		return c.callbackProblem(in)
	}
	return c.formulaProblem(in)
}

// formulaProblem compiles what js/formula-job.js describes.
func (c *call) formulaProblem(in *arguments) (problem.Problem, error) {
	named := func(group string) map[string]array.Array {
		arrays, names := map[string]array.Array{}, in.input("names").Get(group)
		for i := range names.Length() {
			name := names.Index(i).String()
			arrays[name] = in.inputArray(group + "." + name)
		}
		return arrays
	}
	spec := formula.Spec{Variables: in.variables(), Samples: named("samples"), Constants: named("constants"), Cost: in.input("formula").String()}
	rig := harness.From(c)
	rig.Team = c.team(in)
	if in.err != nil {
		return nil, in.err
	}
	return formula.New(harness.With(c, rig), spec)
}

// callbackProblem is one whose cost and gradient JavaScript works out; see js/callback-job.js.
func (c *call) callbackProblem(in *arguments) (problem.Problem, error) {
	space, err := formula.ManifoldOf(in.variables())
	if err != nil {
		return nil, err
	}
	samples := in.input("count").Int()
	if samples > array.MaxLen {
		return nil, fault.New(fault.TooLarge, "samples must be at most %d, not %d", array.MaxLen, samples)
	}
	// ask copies the answer's numbers to dst and returns its cost, or NaN after an abort or where no cost is finite.
	ask := func(callback string, dst, point []float64, question object) float64 {
		question["point"] = point
		answer, err := c.wait("ask", callback, toJS(question))
		if err != nil || answer.IsUndefined() {
			return math.NaN()
		}
		js.CopyBytesToGo(kernel.Bytes(dst), answer.Get("bytes"))
		return answer.Get("cost").Float()
	}
	p := &problem.Func{
		On: space, N: samples, Riemannian: in.input("riemannian").Bool(),
		Cost: func(grad, point []float64, batch []int) float64 {
			return ask("evaluate", grad, point, object{"batch": batch})
		},
		Slope: func(grad, point []float64, batch []int) { ask("gradientOnly", grad, point, object{"batch": batch}) },
	}
	if in.input("hasHessian").Bool() {
		p.Hessian = func(product, point, direction []float64, batch []int) {
			ask("hessianProduct", product, point, object{"direction": direction, "batch": batch})
		}
	}
	return p, nil
}
