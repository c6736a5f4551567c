import { createRuntime } from "./runtime.js";

const receive = createRuntime((reply, transfer) => self.postMessage(reply, { transfer }));
self.onmessage = (event) => receive(event.data);
