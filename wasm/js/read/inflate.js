// Unpacks deflated bytes, never to more than they were said to hold.

import { Inflate } from "fflate";
import { damaged } from "./faults.js";

/** Deflate packs no tighter than this. */
const BEST_RATIO = 1032;

/**
 * Unpacks the parts of one stream, verifies its checksum, and stops once it has passed `size` bytes.
 * @callback Unpacker
 * @param {Uint8Array<ArrayBuffer>[]} parts
 * @param {"deflate" | "gzip"} format
 * @param {number} size
 * @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} nothing if there is more than `size`
 */

/** @type {Unpacker} */
let unpacker = unpackAsStream;

/** @param {Unpacker} quicker */
export function useUnpacker(quicker) {
  unpacker = quicker;
}

/**
 * Uses the platform's zlib, which verifies checksums as fflate does not.
 * @param {Uint8Array<ArrayBuffer>[]} parts of one stream
 * @param {"deflate" | "gzip"} format
 * @param {number} size unpacked, already checked against the limits
 */
export async function inflate(parts, format, size) {
  const packedSize = parts.reduce((sum, part) => sum + part.length, 0);
  if (size > BEST_RATIO * packedSize) throw damaged(`${packedSize} packed bytes cannot hold ${size}`);
  const bytes = await unpacker(parts, format, size).catch((error) => {
    throw damaged(error.message || "it does not unpack");
  });
  if (bytes?.length === size) return bytes;
  throw damaged(`it unpacks to ${bytes && bytes.length < size ? "less" : "more"} than it says`);
}

/** @type {Unpacker} */
async function unpackAsStream(parts, format, size) {
  const bytes = new Uint8Array(size);
  const { readable, writable } = new DecompressionStream(format);
  const reader = readable.getReader();
  feed(writable.getWriter(), parts).catch(() => {}); // the reader meets the same fault
  let filled = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    if (filled + piece.value.length > size) {
      await reader.cancel();
      return undefined;
    }
    bytes.set(piece.value, filled);
    filled += piece.value.length;
  }
  return bytes.subarray(0, filled);
}

/**
 * @param {WritableStreamDefaultWriter<BufferSource>} writer
 * @param {Uint8Array<ArrayBuffer>[]} parts
 */
async function feed(writer, parts) {
  const PIECE = 2 ** 17; // browsers unpack each piece whole, before its size can be checked
  for (const part of parts) {
    for (let at = 0; at < part.length; at += PIECE) await writer.write(part.subarray(at, at + PIECE));
  }
  await writer.close();
}

/**
 * The first bytes of a raw deflate stream, unverified.
 * @param {Uint8Array} packed
 * @param {number} length the most that are wanted
 */
export function inflateHead(packed, length) {
  const head = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((bytes) => {
    head.set(bytes.subarray(0, length - filled), filled);
    filled = Math.min(filled + bytes.length, length);
  });
  const PIECE = 2 ** 10;
  const end = Math.min(packed.length, 2 * length + PIECE); // a sound stream has given enough by then
  try {
    for (let at = 0; at < end && filled < length; at += PIECE) {
      stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    }
  } catch (error) {
    throw damaged(/** @type {Error} */ (error).message);
  }
  return head.subarray(0, filled);
}
