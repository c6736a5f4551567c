import { RiemoptError } from "../error.js";

const MIB = 2 ** 20;

/** Room for the largest array, and its header. */
export const MAX_FILE = 1025 * MIB;
/** JavaScript engines hold no string much longer. */
export const MAX_TEXT = 500 * MIB;
/** JSON is parsed whole, into several times its size. */
export const MAX_JSON = 256 * MIB;
export const MAX_LINE = 32 * MIB;
/** The rectangle of a sheet, each cell of which is kept as a value. */
export const MAX_CELLS = 2 ** 25;
/** The most different ids or labels: a Map holds no more. */
export const MAX_NAMES = 2 ** 24 - 1;

/**
 * @param {number} size in bytes
 * @returns {number} the size
 */
export function checkFileSize(size, limit = MAX_FILE, what = "the file") {
  if (size <= limit) return size;
  const remedy = limit === MAX_FILE ? "use fewer samples or columns" : "save the numbers as .npy";
  throw new RiemoptError(
    "too-large",
    `${what} takes ${Math.ceil(size / MIB)} MiB, past the limit of ${limit / MIB} MiB; ${remedy}`,
  );
}

/**
 * @param {number} count of a file's arrays, cells or events, each of which is kept as an object
 * @returns {number} the count
 */
export function checkPartCount(count, limit = 2 ** 21) {
  if (count <= limit) return count;
  throw new RiemoptError(
    "too-large",
    `the file has more than ${limit} arrays, cells or events; save only the part that is needed`,
  );
}
