// The entry point for Node.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { usePlatform } from "./pool.js";

export * from "./api.js";

usePlatform({
  spawn(onReply) {
    // The parent's flags, such as --input-type, can stop a worker from starting.
    const worker = new Worker(new URL("./worker-node.js", import.meta.url), { execArgv: [] });
    worker.on("message", onReply);
    worker.on("error", (error) => onReply({ type: "dead", reason: error.message }));
    worker.on("exit", (code) => onReply({ type: "dead", reason: `it exited with code ${code}` }));
    return {
      post: (request, transfer) => worker.postMessage(request, /** @type {ArrayBuffer[]} */ (transfer)),
      terminate: () => void worker.terminate(),
      hold: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  },

  compile: async () => WebAssembly.compile(await readFile(new URL("./riemopt.wasm", import.meta.url))),

  cores: availableParallelism,
});
