package array

import (
	"math"

	"github.com/riemopt/riemopt/core/fault"
)

// CheckFinite reports NaN or infinity, listing every index of the first axis
// that holds either. The message calls such an item a noun, such as "row".
func (a Array) CheckFinite(noun string) error {
	var offenders []int
	var first float64
	var position int
	for i := range a.Shape[0] {
		for j, v := range a.Item(i) {
			if math.IsNaN(v) || math.IsInf(v, 0) {
				if offenders == nil {
					first, position = v, j
				}
				offenders = append(offenders, i)
				break
			}
		}
	}
	if offenders == nil {
		return nil
	}
	code, what := fault.Infinite, "an infinite value"
	if math.IsNaN(first) {
		code, what = fault.NaN, "NaN (a missing value)"
	}
	return fault.At(code, offenders, "%s %d holds %s at position %d%s; fill the value in, or leave the %s out",
		noun, offenders[0], what, position, fault.Others(offenders), noun)
}
