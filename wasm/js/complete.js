import { call } from "./call.js";
import { RiemoptError } from "./error.js";

/**
 * @import { ArrayInput, CallOptions, Iterate, NDArray, Result, SolverOptions } from "./types.js"
 * @typedef {{ rows: ArrayInput, cols: ArrayInput }} Places Rows and columns count from 0.
 * @typedef {Places & { values: ArrayInput, shape: readonly number[] }} EntryList
 * @typedef {"none" | "columns" | "both"} Offsets
 * @typedef {Iterate & { columnOffsets: NDArray }} CompleteIterate
 */

/**
 * @typedef {object} CompleteSettings
 * @property {number} rank The rank of the fitted table, besides its offsets.
 * @property {number} [ridge] How hard the table is pulled towards its offsets. It has no units.
 *   Default: chosen on held-out entries.
 * @property {Offsets | "auto"} [offsets] Constants to fit for each column, or for each row too.
 *   Default `"auto"`: chosen on held-out entries.
 * @property {(iterate: CompleteIterate) => unknown} [onIterate] If it returns a promise, the solver waits.
 * @typedef {Omit<SolverOptions, "onIterate"> & CompleteSettings} CompleteOptions
 */

/**
 * Entry (i, j) is `rowOffsets[i] + columnOffsets[j] + coefficients[i]·point[j]`.
 * @typedef {object} CompleteModel
 * @property {NDArray} point d×r, orthonormal.
 * @property {NDArray} coefficients n×r
 * @property {NDArray} rowOffsets
 * @property {NDArray} columnOffsets
 * @property {NDArray} penalty The matrix of the ridge on a row's coefficients.
 */

/**
 * @typedef {object} CompleteChoice
 * @property {number} rank The columns of `point` that are used: fewer than asked for, if that predicts better.
 * @property {number} ridge
 * @property {Offsets} offsets
 * @property {number} [heldOutError] The root mean square error of the choice on entries hidden from it.
 *   Absent if nothing was chosen.
 * @property {CompleteIterate[]} [trace]
 * @typedef {Omit<Result, "trace"> & CompleteModel & CompleteChoice} CompleteResult
 */

/**
 * Fits a table of low rank to the observed entries. Zero is a value like any other.
 * @param {ArrayInput | EntryList} table n×d with NaN for each missing value, or a list of its entries
 * @param {CompleteOptions} options
 * @returns {Promise<CompleteResult>}
 */
export async function complete(table, options) {
  if (!isPlaces(table)) return call("complete", { arrays: { table: table ?? [] } }, options);
  const { rows, cols, values, shape } = /** @type {EntryList} */ (table);
  if (!(Array.isArray(shape) && shape.length === 2 && shape.every(Number.isSafeInteger))) {
    throw new RiemoptError(
      "bad-shape",
      "a list of entries needs shape: [n, d], the table's rows and columns",
    );
  }
  return call("complete", { arrays: lists({ rows, cols, values }), values: { shape: [...shape] } }, options);
}

/**
 * Predicts from a fitted table.
 * @param {CompleteModel} fit a result of {@link complete}
 * @param {ArrayInput | Places} wanted m×d rows, seen before or not, or places in the fitted table
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} the rows with each NaN filled in, or one value for each place
 */
export async function predict(fit, wanted, options) {
  const { point, columnOffsets, penalty, coefficients, rowOffsets } = fit ?? {};
  if (!point || !columnOffsets || !penalty) {
    throw new RiemoptError(
      "bad-shape",
      "predict takes a result of complete first, then rows or { rows, cols }",
    );
  }
  const arrays = isPlaces(wanted)
    ? { coefficients, rowOffsets, ...lists({ rows: wanted.rows, cols: wanted.cols }) }
    : { penalty, table: wanted ?? [] };
  return call("predict", { arrays: { point, columnOffsets, ...arrays } }, options);
}

/**
 * @param {any} value
 * @returns {value is Places}
 */
const isPlaces = (value) => value?.data === undefined && (value?.rows ?? value?.cols) !== undefined;

/** @param {Record<string, ArrayInput>} named */
function lists(named) {
  for (const [name, list] of Object.entries(named)) {
    if (list === undefined) throw new RiemoptError("bad-shape", `the list of entries has no ${name}`);
  }
  return named;
}
