//go:build js && wasm

// Command wasm is the bridge between the npm library and the Go core.
//
// Each call runs in its own goroutine. Whenever all of them wait, control goes
// back to JavaScript, so the core needs no state machines to be interruptible.
package main

import "syscall/js"

func main() {
	js.Global().Call("register", js.FuncOf(func(_ js.Value, args []js.Value) any {
		c := newCall(args[2])
		go c.run(args[0].String(), args[1])
		return c.resume
	}))
	select {}
}
