import { RiemoptError } from "../error.js";
import { readFile } from "./file.js";
import { fillFile } from "./write.js";

/**
 * @import { Post } from "../protocol.js"
 * @import { ReadReply, ReadRequest } from "./types.js"
 */

/**
 * Answers one request in the reader's worker.
 * @param {ReadRequest} request
 * @param {Post<ReadReply>} post
 */
export async function serve(request, post) {
  try {
    const onProgress = (/** @type {number} */ fraction) => post({ type: "progress", fraction });
    const { filled } = request;
    const result = await (filled ? fillFile(request, filled) : readFile(request, onProgress));
    const arrays = Object.values(result).filter((value) => ArrayBuffer.isView(value));
    post(
      { type: "settle", result },
      arrays.map((array) => array.buffer),
    );
  } catch (cause) {
    const error =
      cause instanceof RiemoptError ? cause : new RiemoptError("internal", `the reader failed: ${cause}`);
    const { name } = request.settings;
    post({
      type: "settle",
      error: { ...error, message: name ? `${name}: ${error.message}` : error.message },
    });
  }
}
