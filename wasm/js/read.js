import { flatten } from "./arrays.js";
import { checkOptions } from "./call.js";
import { RiemoptError } from "./error.js";
import { spawnReader } from "./pool.js";
import { checkFileSize } from "./read/limits.js";
import { checkSettings } from "./read/settings.js";
import { nextTurn } from "./turn.js";

/**
 * @import { ArrayInput, CallOptions } from "./types.js"
 * @import { Filled, Reader, ReadRequest, ReadSettings } from "./read/types.js"
 * @typedef {import("./read/types.js").ReadArray} ReadArray
 * @typedef {import("./read/types.js").ReadEntries} ReadEntries
 * @typedef {ReadSettings & CallOptions & { onProgress?: (fraction: number) => void }} ReadOptions
 */

/** A reader that has held more bytes than this is ended, to give the memory back. */
const REUSE_BELOW = 2 ** 23;
/** With `borrow`, the bytes copied between two turns of the event loop. */
const SLICE = 2 ** 22;

/** @type {Reader | undefined} */
let spare;

/**
 * Reads a .npy, .npz, .mat, EDF, BDF, .xlsx, CSV, TSV or JSON file, off the calling thread. The result can be
 * passed straight to the other functions, and says what was understood.
 * @template {ReadOptions} Options
 * @param {Uint8Array | ArrayBuffer | Blob | string} file its contents, not its path
 * @param {Options} options
 * @returns {Promise<Options["as"] extends "entries" ? ReadEntries : Options["as"] extends "auto" ? ReadArray | ReadEntries : ReadArray>}
 */
export function read(file, options) {
  return askReader(file, options);
}

/**
 * A table's file with its gaps filled in, as CSV. Delimited text keeps every other character, except that a cell
 * which a spreadsheet would run gets an apostrophe in front.
 * @param {Uint8Array | ArrayBuffer | Blob | string} file
 * @param {ArrayInput & { positions?: ArrayLike<number> }} filled as `predict` gives it for the file's samples; if
 *   it has only some of them, `positions` gives their places in the file
 * @param {Partial<ReadOptions>} [options] those that the file was read with
 * @returns {Promise<Uint8Array<ArrayBuffer>>} UTF-8
 */
export async function writeFilled(file, filled, options = {}) {
  const { data, shape } = flatten(filled, "the filled table");
  const positions = filled.positions && Int32Array.from(filled.positions);
  checkOptions(options);
  const table = { data: new Float64Array(data), shape, positions };
  return (await askReader(file, { ...options, as: "samples" }, table)).bytes;
}

/**
 * @param {unknown} file
 * @param {ReadOptions} options
 * @param {Filled} [filled] which is handed over
 * @returns {Promise<any>}
 */
async function askReader(file, options, filled) {
  const { signal, borrow, onProgress, ...settings } = /** @type {ReadOptions} */ (
    checkOptions(options ?? {})
  );
  checkSettings(settings);
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw new RiemoptError("bad-option", "onProgress must be a function");
  }
  signal?.throwIfAborted();
  if (file instanceof Blob && "name" in file) settings.name ??= String(file.name);
  const { source, size } = await prepare(file, borrow);
  signal?.throwIfAborted();

  const reader = spare ?? startReader();
  spare = undefined;
  let reusable = false;
  let abort = () => {};
  try {
    return await new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      reader.listen = (reply) => {
        try {
          if (reply.type === "dead") throw crashed(reply.reason);
          if (reply.type === "progress") return onProgress?.(reply.fraction);
          // A small file may unpack to a large array.
          const held = reply.result && "data" in reply.result ? reply.result.data.length : 0;
          reusable = Math.max(size, held) < REUSE_BELOW;
          if (reply.error) throw new RiemoptError(reply.error.code, reply.error.message, reply.error);
          onProgress?.(1);
          resolve(reply.result);
        } catch (error) {
          reject(error);
        }
      };
      reader.endpoint.hold?.(true);
      const buffers = [source, filled?.data].flatMap((part) =>
        ArrayBuffer.isView(part) ? [part.buffer] : [],
      );
      reader.endpoint.post({ source, settings, filled }, buffers);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    release(reader, reusable);
  }
}

function startReader() {
  /** @type {Reader} */
  const reader = { endpoint: spawnReader((reply) => reader.listen(reply)), listen() {} };
  return reader;
}

/**
 * @param {Reader} reader
 * @param {boolean} reusable
 */
function release(reader, reusable) {
  reader.listen = () => {
    if (spare === reader) spare = undefined; // all that an idle reader can say is that it died
  };
  reader.endpoint.hold?.(false);
  if (reusable && !spare) spare = reader;
  else reader.endpoint.terminate();
}

/** @param {string} reason */
const crashed = (reason) =>
  new RiemoptError("worker-crashed", `the reader stopped (${reason}); the next call starts a new one`);

/**
 * The file in a form that can be handed to the reader, leaving the caller's own untouched.
 * @param {unknown} file
 * @returns {Promise<{ source: ReadRequest["source"], size: number }>}
 */
async function prepare(file, gradually = false) {
  if (typeof file === "string") return { source: file, size: checkFileSize(file.length) };
  if (file instanceof Blob) return { source: file, size: checkFileSize(file.size) };
  const view = file instanceof ArrayBuffer ? new Uint8Array(file) : file;
  if (!ArrayBuffer.isView(view)) {
    throw new RiemoptError(
      "bad-file",
      "read takes a file's contents: a Uint8Array, ArrayBuffer, Blob or string",
    );
  }
  const size = checkFileSize(view.byteLength);
  const [bytes, source] = [new Uint8Array(view.buffer, view.byteOffset, size), new Uint8Array(size)];
  for (let at = 0; at < size; at += SLICE) {
    if (gradually && at > 0) await nextTurn();
    source.set(bytes.subarray(at, at + SLICE), at);
  }
  return { source, size };
}
