package core_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/riemopt/riemopt/core"
	"github.com/riemopt/riemopt/core/geometry"
	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/core/synth"
	"github.com/riemopt/riemopt/internal/fixture"
)

// stopwatch keeps the longest time between two looks at it.
type stopwatch struct {
	context.Context
	last    time.Time
	longest time.Duration
}

func (s *stopwatch) Err() error {
	s.longest, s.last = max(s.longest, time.Since(s.last)), time.Now()
	return nil
}

// BenchmarkCancelling reports the longest that a cancellation could go unseen.
func BenchmarkCancelling(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, d := range []int{64, 200, 512} {
		matrices := fixture.Must(synth.SPD(b.Context(), synth.SPDOptions{N: 2000/d + 1, D: d, Condition: 10, Spread: 0.3}))(b).Array
		measure := func(name string, call func(ctx context.Context)) {
			b.Run(fmt.Sprint(name, "/", d), func(b *testing.B) {
				best := time.Hour
				for b.Loop() {
					watch := &stopwatch{Context: b.Context(), last: time.Now()}
					call(watch)
					best = min(best, watch.longest)
				}
				b.ReportMetric(best.Seconds()*1e3, "ms-unseen")
			})
		}
		measure("centroid", func(ctx context.Context) { fixture.Must(core.Centroid(ctx, matrices, plain, solver.Settings{}))(b) })
		measure("distance", func(ctx context.Context) { fixture.Must(geometry.Distance(ctx, matrices, matrices))(b) })
		measure("log", func(ctx context.Context) { fixture.Must(geometry.Log(ctx, matrices, matrices, geometry.Vector))(b) })
	}
}
