// Package formula makes a problem of a cost written in a subset of NumPy. It works
// out the gradient itself, and evaluates both on blocks of samples with the vector kernels.
//
// Parsing builds a graph of a few primitive operations, and reverse-mode differentiation
// adds more of the same. Each is then run as seldom as what it depends on allows.
package formula

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/manifold"
	"github.com/riemopt/riemopt/internal/limits"
)

// Variable is one of a formula's unknowns.
type Variable struct {
	// Name may be left empty if there is only one. It is then the first name that nothing else has.
	Name string
	// Manifold and Shape are as for [manifold.Named].
	Manifold string
	Shape    []int
}

// Spec states a problem: the mean, over the samples, of a formula.
type Spec struct {
	Variables []Variable
	// Samples, if any, are equally long on their first axis. The formula sees one item of
	// each. They must not change while the problem is in use.
	Samples map[string]array.Array
	// Constants have any shape. A number has none: array.Of([]float64{0.5}).
	Constants map[string]array.Array
	// Cost has lines of the form name = expression, and last the cost of one sample.
	Cost string
}

// New checks and compiles a formula. With one variable the problem's points have its
// shape. With several they are those of a [manifold.Product], in the order given.
//
// A fault in the text is a [*fault.Error] with its Line and Column.
func New(ctx context.Context, spec Spec) (*Problem, error) {
	space, err := ManifoldOf(spec.Variables)
	if err != nil {
		return nil, err
	}
	held, err := countSamples(spec)
	if err != nil {
		return nil, err
	}
	compiled, err := compile(spec)
	if err != nil {
		return nil, err
	}
	p := newProblem(ctx, compiled, space, held)
	if err := p.checkBases(ctx); err != nil {
		return nil, err
	}
	return p, nil
}

// ManifoldOf returns the manifold of the one variable, or the product of those of several.
func ManifoldOf(variables []Variable) (manifold.Manifold, error) {
	if len(variables) == 0 {
		return nil, fault.New(fault.BadOption, "a formula needs at least one variable")
	}
	var parts []manifold.Part
	numbers := 0
	for _, v := range variables {
		space, err := manifold.Named(v.Manifold, v.Shape...)
		if refusal, ok := errors.AsType[*fault.Error](err); ok && v.Name != "" {
			refusal.Message = "variables." + v.Name + ": " + refusal.Message
		}
		if err != nil || len(variables) == 1 {
			return space, err
		}
		if v.Name == "" || slices.ContainsFunc(parts, func(p manifold.Part) bool { return p.Name == v.Name }) {
			return nil, fault.New(fault.BadOption, "each variable needs a name of its own, which %q is not", v.Name)
		}
		parts, numbers = append(parts, manifold.Part{Name: v.Name, On: space}), numbers+sizeOf(v.Shape)
		if numbers > limits.MaxBasis {
			return nil, fault.New(fault.TooLarge, "variables.%s takes the variables past their limit of %d numbers in all", v.Name, limits.MaxBasis)
		}
	}
	return manifold.NewProduct(parts...), nil
}

// countSamples checks the arrays, and returns the length of the samples, or 1 if there are none.
func countSamples(spec Spec) (int, error) {
	for _, name := range sortedNames(spec.Constants) {
		a := spec.Constants[name]
		if err := a.Check("constants."+name, len(a.Shape), "a number, or an array that is not empty"); err != nil {
			return 0, err
		}
	}
	n, first := 0, ""
	for _, name := range sortedNames(spec.Samples) {
		a := spec.Samples[name]
		if err := a.Check("samples."+name, max(len(a.Shape), 1), "an array whose first axis runs over the samples"); err != nil {
			return 0, err
		}
		n, first = cmp.Or(n, a.Shape[0]), cmp.Or(first, name)
		if a.Shape[0] != n {
			return 0, fault.New(fault.BadShape, "samples.%s has %d samples, but samples.%s has %d", name, a.Shape[0], first, n)
		}
	}
	return max(n, 1), nil
}

func sortedNames[T any](named map[string]T) []string { return slices.Sorted(maps.Keys(named)) }
