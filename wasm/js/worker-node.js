import { parentPort } from "node:worker_threads";
import { createRuntime } from "./runtime.js";

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
port.on(
  "message",
  createRuntime((reply, transfer) => port.postMessage(reply, /** @type {ArrayBuffer[]} */ (transfer))),
);
