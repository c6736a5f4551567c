package completion

import (
	"cmp"
	"context"
	"math"
	"time"

	"github.com/riemopt/riemopt/core/solver"
	"github.com/riemopt/riemopt/internal/harness"
)

// defaultPasses is the solvers' own limit.
const defaultPasses = 10_000

// budget counts what is spent before the last run.
type budget struct {
	clock                 func() time.Duration
	began                 time.Duration
	passes                float64
	maxPasses, maxSeconds float64
	// reserve is the share of each limit that is kept for what comes later.
	reserve float64
}

func newBudget(ctx context.Context, settings solver.Settings) budget {
	clock := harness.From(ctx).Clock
	return budget{
		clock: clock, began: clock(), reserve: 0.5,
		maxPasses: cmp.Or(settings.MaxPasses, defaultPasses), maxSeconds: cmp.Or(settings.MaxSeconds, math.Inf(1)),
	}
}

func (b *budget) seconds() float64 { return (b.clock() - b.began).Seconds() }

func (b *budget) secondsLeft() float64 { return (1-b.reserve)*b.maxSeconds - b.seconds() }

func (b *budget) outOfTime() bool { return b.secondsLeft() <= 0 }

// passesLeft is zero once the time is up.
func (b *budget) passesLeft() int {
	if b.outOfTime() {
		return 0
	}
	return int(min((1-b.reserve)*b.maxPasses-b.passes, math.MaxInt32))
}

// charged returns a context whose runs count what has been spent as their own.
func (b *budget) charged(ctx context.Context) context.Context {
	h := harness.From(ctx)
	h.Passes, h.Seconds = b.passes, b.seconds()
	return harness.With(ctx, h)
}
