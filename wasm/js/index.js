// The entry point for browsers.

import { usePlatform } from "./pool.js";

export * from "./api.js";

usePlatform({
  spawn(onReply) {
    // Bundlers find the worker only in this exact form.
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => onReply(event.data);
    worker.onmessageerror = () => onReply({ type: "dead", reason: "a message from it could not be read" });
    worker.onerror = (event) => {
      event.preventDefault();
      onReply({ type: "dead", reason: event.message ?? "its script did not load" });
    };
    return {
      post: (request, transfer) => worker.postMessage(request, { transfer }),
      terminate: () => worker.terminate(),
    };
  },

  async compile() {
    const response = await fetch(new URL("./riemopt.wasm", import.meta.url));
    if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
    // Streaming insists on the right media type, which not every static host sends.
    return response.headers.get("Content-Type") === "application/wasm"
      ? WebAssembly.compileStreaming(response)
      : WebAssembly.compile(await response.arrayBuffer());
  },

  cores: () => navigator.hardwareConcurrency,
});
