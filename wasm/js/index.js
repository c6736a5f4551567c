// The entry point for browsers.

import { usePlatform } from "./pool.js";

export * from "./api.js";

/**
 * @param {Worker} worker
 * @param {(reply: any) => void} onReply
 * @returns {import("./protocol.js").Endpoint<unknown>}
 */
function connect(worker, onReply) {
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
}

usePlatform({
  // Bundlers find a worker only in this exact form.
  spawn: (onReply) =>
    connect(new Worker(new URL("./worker.js", import.meta.url), { type: "module" }), onReply),
  spawnReader: (onReply) =>
    connect(new Worker(new URL("./reader.js", import.meta.url), { type: "module" }), onReply),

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
