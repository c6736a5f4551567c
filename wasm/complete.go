//go:build js && wasm

package main

import (
	"cmp"
	"math"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/array"
	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/core/problem/completion"
	"github.com/riemopt/riemopt/core/solver"
)

func complete(c *call, in *arguments) (any, error) {
	table, columns := in.table(c)
	options := completeOptions(in)
	settings := c.settings(in, columns, options.Rank)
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
	if !math.IsNaN(result.HeldOutError) {
		fields["heldOutError"] = result.HeldOutError
	}
	return fields, nil
}

func completeOptions(in *arguments) core.CompleteOptions {
	options := core.CompleteOptions{Rank: in.required("rank", "the rank of the fitted table")}
	if scale := in.flag("scale", false); !in.given()["scale"].IsUndefined() {
		options.Scale = &scale
	}
	if ridge := in.number("ridge", 0); !in.given()["ridge"].IsUndefined() {
		options.Ridge = &ridge
	}
	if offsets := in.text("offsets", "auto"); offsets != "auto" {
		options.Offsets = completion.Offsets(offsets)
	}
	return options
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
	}
	if table := in.inputArray("table"); table.Shape != nil {
		if err := in.done(); err != nil {
			return nil, err
		}
		return model.Fill(c, table)
	}
	rows, cols := in.indices("rows"), in.indices("cols")
	err := in.done()
	if err == nil && in.input("strangers").Truthy() {
		model, err = model.WithStrangers()
	}
	if err != nil {
		return nil, err
	}
	return model.Entries(c, rows, cols)
}
