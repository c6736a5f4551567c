//go:build js && wasm

package main

import (
	"context"
	"syscall/js"

	"github.com/riemopt/riemopt/internal/centroid"
	"github.com/riemopt/riemopt/internal/kernel"
	"github.com/riemopt/riemopt/internal/parallel"
	"github.com/riemopt/riemopt/internal/pca"
	"github.com/riemopt/riemopt/internal/preflight"
)

// teamSize says how many workers should share a call. It leaves any fault in
// the arguments for that call to report.
func teamSize(_ *call, in *arguments) (any, error) {
	shape, settings := intsFromJS(in.input("shape")), readSolverSettings(in)
	available := min(in.integer("workers", 1, in.input("cores").Int()), in.input("most").Int())
	// A stochastic step needs any sample at once, and diagnostics make passes
	// that the other members would not join.
	if preflight.Stochastic(settings) || settings.Diagnostics {
		return 1, nil
	}
	switch name := in.input("name").String(); {
	case name == "centroid" && len(shape) == 3:
		return centroid.TeamSize(shape[0], shape[1], available), nil
	case name == "pca" && len(shape) == 2:
		return pca.TeamSize(shape[0], shape[1], in.integer("rank", 1, 1), available), nil
	case name == "minimize":
		// A formula's work is known only once it is compiled, with its data. This is about the least
		// in the gallery, and no formula has fewer shards than this grain gives.
		return parallel.Grain{Shard: 512}.TeamSize(shape[0], 30*float64(in.input("width").Int())+900, available), nil
	default:
		return 1, nil
	}
}

// team returns this worker's place in the call's team, or nil if it works alone.
func (c *call) team(in *arguments) *parallel.Team {
	in.integer("workers", 1, 1)
	place := in.object.Get("team")
	if place.IsUndefined() {
		return nil
	}
	receive := func(all []float64) error {
		parts, err := c.wait("receive")
		for i := 0; err == nil && i < parts.Length(); i++ {
			part := parts.Index(i)
			js.CopyBytesToGo(kernel.Bytes(all[part.Get("at").Int():]), part.Get("bytes"))
		}
		return err
	}
	return &parallel.Team{
		Member: place.Get("member").Int(), Members: place.Get("members").Int(), Samples: place.Get("samples").Int(),
		Exchange: func(all []float64, lo, hi int) error {
			c.host.Call("send", bytesToJS(all[lo:hi]), lo, false)
			return receive(all)
		},
		SendToLeader: func(part []float64, lo int) error {
			c.host.Call("send", bytesToJS(part), lo, true)
			return context.Canceled
		},
		ReceiveParts: receive,
	}
}
