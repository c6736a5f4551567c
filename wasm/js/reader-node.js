import { parentPort } from "node:worker_threads";
import { serve } from "./read/serve.js";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
port.on("message", (request) =>
  serve(request, (reply, transfer) => port.postMessage(reply, /** @type {ArrayBuffer[]} */ (transfer))),
);
