// Package fault defines the errors that riemopt returns for input it refuses.
package fault

import (
	"fmt"
	"strings"
)

// Code says what kind of fault an [Error] is. Its values are stable.
type Code string

// The kinds of fault.
const (
	BadShape            Code = "bad-shape"
	BadOption           Code = "bad-option"
	BadFormula          Code = "bad-formula"
	BadWeights          Code = "bad-weights"
	NaN                 Code = "nan"
	Infinite            Code = "infinite"
	NotSymmetric        Code = "not-symmetric"
	NotPositiveDefinite Code = "not-positive-definite"
	Singular            Code = "singular"
	TooLarge            Code = "too-large"
	Internal            Code = "internal"
)

// Error is a refusal whose message names the cause and the remedy.
type Error struct {
	Code    Code
	Message string
	// Indices lists, in order, every sample at fault. It is nil when the fault
	// is not that of particular samples. The message is about the first.
	Indices []int
	// Shrinkage, if positive, is a value of that option which would have every
	// matrix accepted.
	Shrinkage float64
	// Line and Column, from 1, place the fault in a formula. They are 0 for any other.
	Line, Column int
}

func (e *Error) Error() string { return e.Message }

// New returns an error with a formatted message.
func New(code Code, format string, args ...any) *Error {
	return At(code, nil, format, args...)
}

// At returns an error that blames the given samples.
func At(code Code, indices []int, format string, args ...any) *Error {
	return &Error{Code: code, Message: fmt.Sprintf(format, args...), Indices: indices}
}

// Others words, for a message about the first of indices, how many more there are.
func Others(indices []int) string {
	if len(indices) < 2 {
		return ""
	}
	const shown = 5
	list := strings.ReplaceAll(strings.Trim(fmt.Sprint(indices[:min(len(indices), shown)]), "[]"), " ", ", ")
	if len(indices) > shown {
		list += ", …"
	}
	return fmt.Sprintf(" (%d at fault in all: %s)", len(indices), list)
}
