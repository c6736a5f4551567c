//go:build js && wasm

package main

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"syscall/js"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/kernel"
)

// arguments reads a call's inputs and options. It keeps the first fault, and
// notes each option asked for, so that done can refuse those never asked for.
type arguments struct {
	object  js.Value // { inputs, options, team }
	options map[string]js.Value
	known   []string
	numbers int // copied in so far
	err     error
}

func (in *arguments) fail(code fault.Code, format string, args ...any) {
	in.err = cmp.Or(in.err, error(fault.New(code, format, args...)))
}

// input returns a value that the library, not the user, has put together.
func (in *arguments) input(name string) js.Value { return in.object.Get("inputs").Get(name) }

// inputArray copies in an array, or returns the zero Array if it is absent.
func (in *arguments) inputArray(name string) array.Array { return in.copyArray(in.input(name)) }

func (in *arguments) copyArray(v js.Value) array.Array {
	if v.IsUndefined() {
		return array.Array{}
	}
	a, err := array.Zeros(intsFromJS(v.Get("shape"))...)
	if err != nil {
		in.err = cmp.Or(in.err, err)
		return a
	}
	a.Precision, a.Resolution = v.Get("precision").Float(), v.Get("resolution").Float()
	if noise := v.Get("noise"); !noise.IsUndefined() {
		a.Noise = noiseFromJS(noise)
	}
	bytes, parts := kernel.Bytes(a.Data), v.Get("parts")
	for parts.Length() > 0 {
		bytes = bytes[js.CopyBytesToGo(bytes, parts.Index(0)):]
		parts.Call("shift")
	}
	if len(bytes) > 0 {
		in.fail(fault.Internal, "an array arrived %d bytes short", len(bytes))
	}
	in.numbers += len(a.Data)
	return a
}

func intsFromJS(v js.Value) []int {
	ints := make([]int, v.Length())
	for i := range ints {
		ints[i] = v.Index(i).Int()
	}
	return ints
}

// option returns an option's value, if it is given and has the right type.
func (in *arguments) option(name string, want js.Type, wording string) (v js.Value, given bool) {
	in.known = append(in.known, name)
	if v, given = in.given()[name]; given && v.Type() != want {
		in.fail(fault.BadOption, "%s must be %s, not of type %s", name, wording, v.Type())
		return v, false
	}
	return v, given
}

func (in *arguments) given() map[string]js.Value {
	if in.options == nil {
		in.options = map[string]js.Value{}
		entries := in.object.Get("options") // name, value, name, value…
		for i, n := 0, entries.Length(); i < n; i += 2 {
			in.options[entries.Index(i).String()] = entries.Index(i + 1)
		}
	}
	return in.options
}

func (in *arguments) text(name, fallback string) string {
	if v, given := in.option(name, js.TypeString, "a string"); given {
		return v.String()
	}
	return fallback
}

func (in *arguments) flag(name string, fallback bool) bool {
	if v, given := in.option(name, js.TypeBoolean, "true or false"); given {
		return v.Bool()
	}
	return fallback
}

// choice returns whether the option is the second of its two words.
func (in *arguments) choice(name, usual, other string) bool {
	word := in.text(name, usual)
	if word != usual && word != other {
		in.fail(fault.BadOption, "%s must be %q or %q, not %q", name, usual, other, word)
	}
	return word == other
}

func (in *arguments) number(name string, fallback float64) float64 {
	if v, given := in.option(name, js.TypeNumber, "a number"); given {
		return v.Float()
	}
	return fallback
}

func (in *arguments) positive(name string, fallback float64) float64 {
	v, given := in.option(name, js.TypeNumber, "a number")
	if !given {
		return fallback
	}
	if !(v.Float() > 0) {
		in.fail(fault.BadOption, "%s must be positive, not %g", name, v.Float())
	}
	return v.Float()
}

// positiveOrZero returns 0, which the core reads as the default, if the option is
// absent. So it passes on a given 0 as the next best thing.
func (in *arguments) positiveOrZero(name string) float64 {
	if v, given := in.option(name, js.TypeNumber, "a number"); given {
		return cmp.Or(v.Float(), math.SmallestNonzeroFloat64)
	}
	return 0
}

func (in *arguments) integer(name string, least, fallback int) int {
	v, given := in.option(name, js.TypeNumber, "a number")
	if !given {
		return fallback
	}
	n := v.Float()
	if n != math.Trunc(n) || n < float64(least) || n > 1<<53 {
		in.fail(fault.BadOption, "%s must be a whole number from %d up, not %g", name, least, n)
		return least
	}
	return int(n)
}

// required is integer for an option with no default.
func (in *arguments) required(name, meaning string) int {
	n := in.integer(name, 1, 0)
	if n == 0 {
		in.fail(fault.BadOption, "the option %s is required: %s", name, meaning)
	}
	return n
}

// array copies in an option that the library has packed as an array.
func (in *arguments) array(name string) array.Array {
	if v, given := in.option(name, js.TypeObject, "an array"); given {
		return in.copyArray(v)
	}
	return array.Array{}
}

// allow accepts options that the library handles itself.
func (in *arguments) allow(names ...string) { in.known = append(in.known, names...) }

// done returns the first fault. A misspelt option comes first, as it may be the cause of the rest.
func (in *arguments) done() error {
	in.allow("signal", "borrow")
	var unknown []string
	for name := range in.given() {
		if !slices.Contains(in.known, name) {
			unknown = append(unknown, name)
		}
	}
	if unknown == nil {
		return in.err
	}
	slices.Sort(in.known)
	return fault.New(fault.BadOption, "there is no option %q; the options are %s",
		slices.Min(unknown), strings.Join(slices.Compact(in.known), ", "))
}
