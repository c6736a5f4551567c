// Reads the forms that an array may be given in.

import { RiemoptError } from "./error.js";

/**
 * @import { Packed } from "./protocol.js"
 * @import { ArrayInput } from "./types.js"
 * @typedef {{ data: ArrayLike<number> & { subarray(lo: number, hi: number): ArrayLike<number> },
 *   shape: number[], precision: number, resolution: number, noise?: Packed["noise"] }} Flat
 */

/** The same limit as array.MaxLen, applied here so that nothing is copied first. */
export const MAX_NUMBERS = 2 ** 27;
const FLOAT32_PRECISION = 2 ** -23;

/**
 * Checks an array, and flattens it if it is nested. The result may share the caller's memory.
 * @param {ArrayInput} value
 * @param {string} name what messages call it
 * @returns {Flat}
 */
export function flatten(value, name) {
  if (isStringified(value)) return flatten({ ...value, data: Object.values(value.data) }, name);
  if (!isShaped(value)) return flattenNested(value, name);
  const { data, shape, precision = 0, resolution = 0 } = value;
  if (!shape.every((size) => Number.isInteger(size) && size >= 0)) {
    throw new RiemoptError("bad-shape", `${name}: the shape [${shape}] must hold whole numbers`);
  }
  const count = checkedCount(shape, name);
  if (data.length !== count) {
    throw new RiemoptError(
      "bad-shape",
      `${name}: the shape [${shape}] needs ${count} numbers, but there are ${data.length}`,
    );
  }
  if (![precision, resolution].every((spacing) => Number.isFinite(spacing) && spacing >= 0)) {
    throw new RiemoptError(
      "bad-option",
      `${name}: precision and resolution must be finite numbers, at least 0`,
    );
  }
  const isFloats = data instanceof Float64Array || data instanceof Float32Array;
  const flat = isFloats ? { data, precision: precisionOf(data) } : flattenNested(data, name);
  // Numbers that have been cut to float32 since have more rounding than their noise says.
  const noise = value.noise && flat.precision === 0 ? packNoise(value.noise, name) : undefined;
  return {
    data: flat.data,
    shape: [...shape],
    precision: Math.max(precision, flat.precision),
    resolution,
    noise,
  };
}

/**
 * @param {import("./types.js").Noise} noise
 * @param {string} name
 * @returns {Packed["noise"]}
 */
function packNoise(noise, name) {
  if (!Number.isSafeInteger(noise.window)) return undefined; // the caller's own field, not that of covariances
  const variances = Float64Array.from(flatten(noise, `the noise of ${name}`).data);
  return { bytes: new Uint8Array(variances.buffer), window: noise.window };
}

/**
 * @param {any} value
 * @param {string} name
 * @returns {Flat}
 */
function flattenNested(value, name) {
  if (!isList(value)) {
    throw new RiemoptError("bad-shape", `${name} must be nested arrays of numbers, or { data, shape }`);
  }
  /** @type {number[]} */
  const shape = [];
  let first = value;
  for (; isList(first) && shape.length < 8; first = first[0]) shape.push(first.length);
  if (isShaped(first)) shape.push(...first.shape);
  const flat = { data: new Float64Array(checkedCount(shape, name)), shape, precision: 0, resolution: 0 };
  let filled = 0;
  /** @type {number[]} */
  const path = [];

  /**
   * @param {"bad-shape" | "complex"} code
   * @param {string} problem
   */
  const refuse = (code, problem) =>
    new RiemoptError(code, `${name}: the entry at [${path.join("][")}] ${problem}`, { index: path[0] });

  /** @param {any} item */
  function toNumber(item) {
    if (item === null || item === undefined) return Number.NaN;
    if (typeof item === "bigint") return Number(item);
    if (typeof item === "object" && ("im" in item || "imag" in item)) {
      throw refuse("complex", "is complex; only real numbers are supported");
    }
    throw refuse(
      "bad-shape",
      `is ${isList(item) ? "a list" : `of type ${typeof item}`}; it must be a number`,
    );
  }

  /** @param {any} item */
  function copy(item) {
    const depth = path.length;
    if (isShaped(item) && String(item.shape) === String(shape.slice(depth))) {
      const inner = flatten(item, name);
      flat.data.set(inner.data, filled);
      filled += inner.data.length;
      flat.precision = Math.max(flat.precision, inner.precision);
      flat.resolution = Math.max(flat.resolution, inner.resolution);
      return;
    }
    if (!isList(item) || item.length !== shape[depth]) {
      throw refuse("bad-shape", `must have the shape [${shape.slice(depth)}], like the first`);
    }
    flat.precision = Math.max(flat.precision, precisionOf(item));
    const isRow = depth === shape.length - 1;
    for (let i = 0; i < item.length; i++) {
      if (isRow && typeof item[i] === "number") {
        flat.data[filled++] = item[i];
        continue;
      }
      path.push(i);
      if (isRow) flat.data[filled++] = toNumber(item[i]);
      else copy(item[i]);
      path.pop();
    }
  }

  copy(value);
  return flat;
}

/**
 * @param {readonly number[]} shape
 * @param {string} name
 */
export function checkedCount(shape, name) {
  const count = shape.reduce((product, size) => product * size, 1);
  if (count > MAX_NUMBERS) {
    throw new RiemoptError(
      "too-large",
      `${name}: the shape [${shape}] passes the limit of ${MAX_NUMBERS} numbers (1 GiB); use fewer samples or columns`,
    );
  }
  return count;
}

/**
 * JSON.stringify writes a typed array as an object.
 * @param {any} value
 * @returns {value is { data: Record<string, number>, shape: number[], stringified: never }}
 */
const isStringified = (value) => Array.isArray(value?.shape) && value.data?.constructor === Object;

/** @param {unknown} list */
const precisionOf = (list) => (list instanceof Float32Array ? FLOAT32_PRECISION : 0);

/**
 * @param {any} value
 * @returns {value is ArrayLike<any>}
 */
const isList = (value) => Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);

/**
 * @param {any} value
 * @returns {value is import("./types.js").ShapedInput}
 */
const isShaped = (value) => isList(value?.data) && Array.isArray(value.shape);
