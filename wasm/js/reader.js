import { serve } from "./read/serve.js";

self.onmessage = (event) => serve(event.data, (reply, transfer) => self.postMessage(reply, { transfer }));
