// The entry point for Node.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { usePlatform } from "./pool.js";

export * from "./api.js";

/**
 * @param {URL} script
 * @param {(reply: any) => void} onReply
 * @returns {import("./protocol.js").Endpoint<unknown>}
 */
function start(script, onReply) {
  // The parent's flags, such as --input-type, can stop a worker from starting.
  const worker = new Worker(script, { execArgv: [] });
  worker.on("message", onReply);
  worker.on("error", (error) => onReply({ type: "dead", reason: error.message }));
  worker.on("exit", (code) => onReply({ type: "dead", reason: `it exited with code ${code}` }));
  return {
    post: (request, transfer) => worker.postMessage(request, /** @type {ArrayBuffer[]} */ (transfer)),
    terminate: () => void worker.terminate(),
    hold: (busy) => (busy ? worker.ref() : worker.unref()),
  };
}

usePlatform({
  spawn: (onReply) => start(new URL("./worker-node.js", import.meta.url), onReply),

  spawnReader(onReply) {
    const endpoint = start(new URL("./reader-node.js", import.meta.url), onReply);
    return {
      ...endpoint,
      // Node cannot send a Blob that is backed by a file.
      post({ source, ...rest }, transfer) {
        if (!(source instanceof Blob)) return endpoint.post({ source, ...rest }, transfer);
        source.arrayBuffer().then(
          (buffer) =>
            endpoint.post({ source: new Uint8Array(buffer), ...rest }, [buffer, ...(transfer ?? [])]),
          (error) =>
            onReply({
              type: "settle",
              error: { code: "bad-file", message: `the file could not be read (${error})` },
            }),
        );
      },
    };
  },

  compile: async () => WebAssembly.compile(await readFile(new URL("./riemopt.wasm", import.meta.url))),

  cores: availableParallelism,
});
