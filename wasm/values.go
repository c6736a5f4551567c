//go:build js && wasm

package main

import (
	"maps"
	"slices"
	"syscall/js"

	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/internal/kernel"
)

// object becomes a plain JavaScript object.
type object map[string]any

var (
	objectType     = js.Global().Get("Object")
	arrayType      = js.Global().Get("Array")
	uint8ArrayType = js.Global().Get("Uint8Array")
	wrapArray      = js.Global().Get("wrapArray")
)

// toJS extends js.ValueOf to objects, lists and arrays. A []float64 becomes an
// array with one axis, and a []int a plain list.
func toJS(value any) js.Value {
	switch v := value.(type) {
	case object:
		result := objectType.New()
		for _, key := range slices.Sorted(maps.Keys(v)) { // so that equal results serialise alike
			result.Set(key, toJS(v[key]))
		}
		return result
	case []object:
		return listToJS(v)
	case []any:
		return listToJS(v)
	case []int:
		numbers := make([]float64, len(v))
		for i, n := range v {
			numbers[i] = float64(n)
		}
		return arrayType.Call("from", toJS(numbers).Get("data"))
	case []float64:
		return toJS(array.Of(v, len(v)))
	case array.Array:
		args := []any{bytesToJS(v.Data)}
		for _, size := range v.Shape {
			args = append(args, size)
		}
		return wrapArray.Invoke(args...)
	default:
		return js.ValueOf(value)
	}
}

func listToJS[T any](items []T) js.Value {
	list := arrayType.New()
	for i, item := range items {
		list.SetIndex(i, toJS(item))
	}
	return list
}

func bytesToJS(data []float64) js.Value {
	bytes := uint8ArrayType.New(8 * len(data))
	js.CopyBytesToJS(bytes, kernel.Bytes(data))
	return bytes
}
