//go:build js && wasm

package main

import (
	"cmp"
	"math"
	"syscall/js"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

func complete(c *call, in *arguments) (any, error) {
	table, columns := in.table(c)
	options := readCompleteSettings(in)
	if offsets := in.text("offsets", "auto"); offsets != "auto" {
		options.Offsets = completion.Offsets(offsets)
	}
	rank := options.Rank
	if start := in.given()["start"]; rank == 0 && start.Type() == js.TypeObject {
		shape := append(intsFromJS(start.Get("shape")), 1, 1)
		rank = shape[1]
	}
	settings := c.settings(in, columns, rank)
	if settings.OnIterate != nil {
		settings.OnIterate = func(it solver.Iterate) error {
			_, err := c.wait("ask", "onIterate", toJS(splitPoint(iterateObject(it))))
			return err
		}
	}
	if err := in.done(); err != nil {
		return nil, err
	}
	result, err := core.Complete(c, table, options, settings)
	if err != nil {
		return nil, err
	}
	fields := resultObject(result.Result)
	trace, _ := fields["trace"].([]object)
	for _, iterate := range trace {
		splitPoint(iterate)
	}
	fields["columnOffsets"], fields["penalty"] = result.ColumnOffsets, result.Penalty
	fields["coefficients"], fields["rowOffsets"] = result.Coefficients, result.RowOffsets
	fields["rank"], fields["ridge"], fields["offsets"] = result.Rank, result.Ridge, string(result.Offsets)
	if result.Scale != nil {
		fields["scale"] = result.Scale
	}
	fields["noise"], fields["meanColumns"] = result.Noise, result.MeanColumns
	fields["outliers"] = object{"rows": result.OutlierRows, "cols": result.OutlierCols}
	if !math.IsNaN(result.HeldOutError) {
		fields["heldOutError"], fields["columnErrors"], fields["meanErrors"] = result.HeldOutError, result.ColumnErrors, result.MeanErrors
	}
	return fields, nil
}

// splitPoint gives an iterate the same fields as a result.
func splitPoint(iterate object) object {
	point, _ := iterate["point"].(array.Array)
	iterate["point"], iterate["columnOffsets"] = completion.Split(point)
	return iterate
}

// table reads a table with gaps, or a list of its entries.
func (in *arguments) table(c *call) (table *completion.Table, columns int) {
	if in.input("shape").IsUndefined() {
		var err error
		table, err = completion.FromDense(c, in.inputArray("table"))
		in.err = cmp.Or(in.err, err)
	} else {
		table = in.entries(c, "rows", "cols", "values")
	}
	if in.err == nil {
		_, columns = table.Shape()
	}
	return table, columns
}

// entries reads a table from the three lists named.
func (in *arguments) entries(c *call, rows, cols, values string) *completion.Table {
	shape := intsFromJS(in.input("shape"))
	table, err := completion.FromEntries(c, in.indices(rows), in.indices(cols), in.list(values), shape[0], shape[1])
	in.err = cmp.Or(in.err, err)
	return table
}

func (in *arguments) list(name string) []float64 {
	a := in.inputArray(name)
	if len(a.Shape) != 1 {
		in.fail(fault.BadShape, "%s must be a flat list, but its shape is %v", name, a.Shape)
	}
	return a.Data
}

func (in *arguments) indices(name string) []int {
	numbers := in.list(name)
	indices := make([]int, len(numbers))
	for e, v := range numbers {
		if indices[e] = int(v); float64(indices[e]) != v && in.err == nil {
			in.err = fault.At(fault.BadShape, []int{e}, "%s must hold whole numbers, but entry %d is %g", name, e, v)
		}
	}
	return indices
}

func predict(c *call, in *arguments) (any, error) {
	model := completion.Model{
		Basis: in.inputArray("point"), ColumnOffsets: in.inputArray("columnOffsets").Data, Penalty: in.inputArray("penalty"),
		Coefficients: in.inputArray("coefficients"), RowOffsets: in.inputArray("rowOffsets").Data, Scale: in.inputArray("scale").Data,
		Noise: in.input("noise").Float(), MeanColumns: intsFromJS(in.input("meanColumns")),
	}
	if table := in.inputArray("table"); table.Shape != nil {
		if err := in.done(); err != nil {
			return nil, err
		}
		return model.Fill(c, table)
	}
	rows, cols := in.indices("rows"), in.indices("cols")
	err := in.done()
	if err == nil && in.input("unseen").Truthy() {
		model, err = model.WithUnseen()
	}
	if err != nil {
		return nil, err
	}
	return model.Entries(c, rows, cols)
}
