// Package harness is how riemopt's own code adjusts a solver's run in ways that
// users cannot. It travels in the context, so it passes through the public entry points.
package harness

import (
	"context"
	"time"

	"github.com/riemopt/riemopt/internal/parallel"
)

// Harness holds the adjustments. The zero value makes none.
type Harness struct {
	// Clock reads the time for Seconds and MaxSeconds, in place of the wall clock.
	Clock func() time.Duration
	// Draw fills each batch in place of the seeded generator. loop counts from 0 and step from 1.
	Draw func(batch []int, loop, step int)
	// Passes and Seconds were spent before the run. They count towards its limits
	// and all that it reports. Leave a pass of any limit, for evaluating the start.
	Passes, Seconds float64
	// Team, if set, holds the rest of a formula's samples.
	Team *parallel.Team
	// DryRun makes Minimize check the settings, report on them here, and return nothing.
	DryRun func(stochastic bool)
}

type key struct{}

// With returns a context whose runs use h. To change one field, start from [From].
func With(ctx context.Context, h Harness) context.Context { return context.WithValue(ctx, key{}, h) }

// From returns the context's harness, which always has a Clock.
func From(ctx context.Context) Harness {
	h, _ := ctx.Value(key{}).(Harness)
	if h.Clock == nil {
		h.Clock = wallClock
	}
	return h
}

var origin = time.Now()

func wallClock() time.Duration { return time.Since(origin) }
