// Large buffers that the workers have emptied and handed back. Filling one again is several times as quick as
// filling a new one, whose pages the system must first map.

/** Smaller buffers come from memory that the allocator already holds. */
export const SPARE_FROM = 2 ** 19;
const KEEP_MS = 10_000;

/** @type {ArrayBuffer[]} */
let spares = [];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let expiry;

/** @param {ArrayBuffer[]} buffers */
export function keepSpares(buffers) {
  spares.push(...buffers);
  clearTimeout(expiry);
  expiry = setTimeout(() => spares.splice(0), KEEP_MS);
  expiry.unref?.();
}

/**
 * An array that the caller must fill completely.
 * @param {number} length
 */
export function unfilled(length) {
  if (8 * length < SPARE_FROM) return new Float64Array(length);
  const at = spares.findIndex(({ byteLength }) => byteLength === 8 * length);
  if (at >= 0) return new Float64Array(spares.splice(at, 1)[0]);
  spares = []; // they suit other data, and must not add to the peak
  return new Float64Array(length);
}
