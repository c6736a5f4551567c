package kernel

import "context"

const (
	// Below this size a whole decomposition takes about a millisecond.
	watchedFrom = 64
	// pollWork is about a millisecond, in operations on vecs.
	pollWork = 1 << 19
)

// watch lets a cancellation end the work on one large matrix early.
type watch struct {
	ctx   context.Context // nil if the work is not watched
	spent int
	ended bool
}

// cancelled counts some work, and looks at the context when enough has built up.
func (w *watch) cancelled(work int) bool { return w.ctx != nil && w.poll(work) }

func (w *watch) poll(work int) bool {
	if w.spent += work; w.spent >= pollWork && !w.ended {
		leaveVectorCode()
		w.spent, w.ended = 0, w.ctx.Err() != nil
	}
	return w.ended
}

// Watch makes the methods return early, with meaningless results, once ctx is
// cancelled, until [Batch.Unwatch].
func (b *Batch) Watch(ctx context.Context) {
	if b.d >= watchedFrom {
		b.solver.watch = watch{ctx: ctx}
	}
}

// Unwatch makes the methods run to their end again.
func (b *Batch) Unwatch() { b.solver.watch = watch{} }

// Watch makes Symmetric return false early once ctx is cancelled.
func (e *Eigen) Watch(ctx context.Context) { e.solver.watch = watch{ctx: ctx} }
