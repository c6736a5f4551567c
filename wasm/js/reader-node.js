import { parentPort } from "node:worker_threads";
import { gunzipSync, inflateSync } from "node:zlib";
import { useUnpacker } from "./read/inflate.js";
import { serve } from "./read/serve.js";

// Node's DecompressionStream changes threads every 16 KiB, and takes twice as long as one call.
useUnpacker(async (parts, format, size) => {
  const unpack = format === "gzip" ? gunzipSync : inflateSync;
  const packed = parts.length === 1 ? parts[0] : Buffer.concat(parts);
  try {
    const { buffer, byteOffset, length } = unpack(packed, {
      chunkSize: size + 64,
      maxOutputLength: size + 1,
    });
    return new Uint8Array(buffer, byteOffset, length);
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw error;
  }
});

const port = /** @type {import("node:worker_threads").MessagePort} */ (parentPort);
port.on("message", (request) =>
  serve(request, (reply, transfer) => port.postMessage(reply, /** @type {ArrayBuffer[]} */ (transfer))),
);
