//go:build js && wasm

package main

import (
	"context"
	"errors"
	"runtime"
	"syscall/js"
	"time"

	"github.com/riemopt/riemopt/core/fault"
	"github.com/riemopt/riemopt/internal/harness"
)

// timeSlice is how long a call runs before messages get a turn.
const timeSlice = 8 * time.Millisecond

// Collecting between calls spares the next one a collection, and fresh pages.
const idleAfter = 30 * time.Millisecond

var collectWhenIdle = time.AfterFunc(idleAfter, runtime.GC)

// call is one request from JavaScript. It is also the context that the core
// polls, and Err is where it yields: wasm has no pre-emption.
type call struct {
	context.Context
	cancel context.CancelFunc
	host   js.Value // see Host in js/runtime.js
	// resume(value, abort) ends a wait.
	resume js.Func
	woken  chan js.Value

	origin     time.Time
	sliceStart time.Duration
	yielded    time.Duration
}

func newCall(host js.Value) *call {
	c := &call{host: host, woken: make(chan js.Value, 1), origin: time.Now()}
	c.Context, c.cancel = context.WithCancel(harness.With(context.Background(), harness.Harness{Clock: c.clock}))
	c.resume = js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[1].Truthy() {
			c.cancel()
		} else {
			c.woken <- args[0]
		}
		return nil
	})
	return c
}

// Err gives JavaScript a turn if the time slice is used up.
func (c *call) Err() error {
	if now := time.Since(c.origin); now-c.sliceStart >= timeSlice {
		_, _ = c.wait("pause") // an abort shows in the context
		c.sliceStart = time.Since(c.origin)
		c.yielded += c.sliceStart - now
	}
	return c.Context.Err()
}

// clock leaves out the time given to other calls.
func (c *call) clock() time.Duration { return time.Since(c.origin) - c.yielded }

// wait calls a method of the host, and blocks until the host answers or aborts.
func (c *call) wait(method string, args ...any) (js.Value, error) {
	if err := c.Context.Err(); err != nil {
		return js.Undefined(), err
	}
	c.host.Call(method, args...)
	select {
	case answer := <-c.woken:
		return answer, nil
	case <-c.Done():
		return js.Undefined(), context.Canceled
	}
}

func (c *call) run(name string, args js.Value) {
	collectWhenIdle.Stop()
	in := &arguments{object: args}
	result, err := c.attempt(calls[name], in)
	c.resume.Release()
	c.cancel()
	c.host.Call("settle", result, describe(err))
	// Wasm memory never shrinks, so a large input must be gone before the next comes.
	if in.numbers > 1<<18 {
		runtime.GC()
	} else {
		collectWhenIdle.Reset(idleAfter)
	}
}

// attempt keeps a panic from ending the instance and the other calls in it.
func (c *call) attempt(handler func(*call, *arguments) (any, error), in *arguments) (result js.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fault.New(fault.Internal, "riemopt failed, which is a bug: %v", cause)
		}
	}()
	value, err := handler(c, in)
	if err != nil {
		return js.Undefined(), err
	}
	return toJS(value), nil
}

func describe(err error) js.Value {
	if err == nil {
		return js.Undefined()
	}
	refusal, ok := errors.AsType[*fault.Error](err)
	if !ok {
		refusal = &fault.Error{Code: fault.Internal, Message: err.Error()}
	}
	fields := object{"code": string(refusal.Code), "message": refusal.Message}
	if errors.Is(err, context.Canceled) {
		fields["code"] = "cancelled"
	}
	if refusal.Indices != nil {
		fields["index"], fields["indices"] = refusal.Indices[0], refusal.Indices
	}
	if refusal.Line > 0 {
		fields["line"], fields["column"] = refusal.Line, refusal.Column
	}
	if refusal.Shrinkage > 0 {
		fields["shrinkage"] = refusal.Shrinkage
	}
	return toJS(fields)
}
