// Package misuse recognises arguments that would otherwise cause a panic.
package misuse

import "reflect"

// IsNil reports a nil interface, or one that holds a nil pointer.
func IsNil[T any](argument T) bool {
	v := reflect.ValueOf(argument)
	return !v.IsValid() || (v.Kind() == reflect.Pointer && v.IsNil())
}
