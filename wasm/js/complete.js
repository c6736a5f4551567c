import { flatten } from "./arrays.js";
import { call } from "./call.js";
import { RiemoptError } from "./error.js";
import { checkColumnOrder, namesOf, renumber } from "./match-names.js";

/**
 * @import { ArrayInput, CallOptions, Iterate, NDArray, Result, SolverOptions } from "./types.js"
 * @import { CompleteSettings } from "./options_gen.js"
 * @import { Names } from "./match-names.js"
 * @typedef {{ rows: ArrayInput, cols: ArrayInput } & Names} Places Rows and columns count from 0.
 * @typedef {Places & { values: ArrayInput, shape: readonly number[] }} EntryList
 * @typedef {"none" | "columns" | "both"} Offsets
 * @typedef {Iterate & { columnOffsets: NDArray }} CompleteIterate
 */

/**
 * @typedef {object} CompleteWatching
 * @property {(iterate: CompleteIterate) => unknown} [onIterate] If it returns a promise, the solver waits.
 * @typedef {Omit<SolverOptions, "onIterate"> & CompleteSettings & CompleteWatching} CompleteOptions
 */

/**
 * Entry (i, j) is `rowOffsets[i] + columnOffsets[j] + coefficients[i]·point[j]`, times any `scale[j]`.
 * @typedef {object} CompleteModel
 * @property {NDArray} point d×r, orthonormal.
 * @property {NDArray} coefficients n×r
 * @property {NDArray} rowOffsets
 * @property {NDArray} columnOffsets
 * @property {NDArray} [scale]
 * @property {NDArray} penalty The matrix of the ridge on a row's coefficients.
 * @property {number[]} [meanColumns] The columns that the others do not predict. They get their own offset alone.
 * @property {number} [noise] The usual size of an entry's error, before `scale`. A row is fitted without the
 *   entries that its others contradict by far more.
 */

/**
 * @typedef {object} CompleteChoice
 * @property {number} rank The columns of `point` that are used: fewer than asked for, if that predicts as well.
 * @property {number} ridge
 * @property {Offsets} offsets
 * @property {{ rows: number[], cols: number[] }} outliers The entries that `point` was fitted without.
 * @property {number} [heldOutError] The root mean square error of the choice on entries hidden from it, in the
 *   table's own units. Absent if nothing was chosen.
 * @property {NDArray} [columnErrors] The same for each column; NaN if none of its entries was hidden.
 * @property {NDArray} [meanErrors] What each column's mean had on those entries.
 * @property {CompleteIterate[]} [trace]
 * @typedef {Omit<Result, "trace"> & CompleteModel & CompleteChoice & Names} CompleteResult
 */

/**
 * Fits a table of low rank to the observed entries. Zero is a value like any other.
 * @param {ArrayInput | EntryList} table n×d with NaN for each missing value, or a list of its entries
 * @param {CompleteOptions} [options]
 * @returns {Promise<CompleteResult>}
 */
export async function complete(table, options) {
  const names = isPlaces(table) ? namesOf(table, "rowIds", "colIds") : namesOf(table, "columns");
  if (!isPlaces(table))
    return { ...(await call("complete", { arrays: { table: table ?? [] } }, options)), ...names };
  const { rows, cols, values, shape } = /** @type {EntryList} */ (table);
  if (!(Array.isArray(shape) && shape.length === 2 && shape.every(Number.isSafeInteger))) {
    throw new RiemoptError(
      "bad-shape",
      "a list of entries needs shape: [n, d], the table's rows and columns",
    );
  }
  const job = { arrays: lists({ rows, cols, values }), values: { shape: [...shape] } };
  try {
    return { ...(await call("complete", job, options)), ...names };
  } catch (error) {
    if (error instanceof RiemoptError && error.code === "bad-shape") nameEntry(error, table);
    throw error;
  }
}

/**
 * Adds the ids of the entry that an error blames, since a file's reader has never seen its numbers.
 * @param {RiemoptError} error
 * @param {any} entries
 */
function nameEntry(error, { rows, cols, rowIds, colIds }) {
  const ids = [rowIds?.[rows[error.index ?? -1]], colIds?.[cols[error.index ?? -1]]];
  if (!ids.includes(undefined))
    error.message += ` (its ids are ${ids.map((id) => JSON.stringify(id)).join(" and ")})`;
}

/**
 * Predicts from a fitted table.
 * @param {CompleteModel & Names} fit a result of {@link complete}
 * @param {ArrayInput | Places} wanted m×d rows, seen before or not, or places in the fitted table
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} the rows with each NaN filled in, or one value for each place
 */
export async function predict(fit, wanted, options) {
  const { point, columnOffsets, penalty, coefficients, rowOffsets, scale } = fit ?? {};
  const { noise = 0, meanColumns = [] } = fit ?? {};
  const listed = Array.isArray(meanColumns) && meanColumns.every(Number.isSafeInteger);
  if (!point || !columnOffsets || !penalty || !Number.isFinite(noise) || !listed) {
    throw new RiemoptError(
      "bad-shape",
      "predict takes a result of complete first, then rows or { rows, cols }",
    );
  }
  const columns = { point, columnOffsets, scale };
  if (!isPlaces(wanted)) {
    checkColumnOrder({ columns: fit.columns ?? fit.colIds }, wanted);
    const arrays = { ...columns, penalty, table: wanted ?? [] };
    return call("predict", { arrays, values: { noise, meanColumns } }, options);
  }
  const { unseen, ...places } = placesIn(fit, wanted);
  return call(
    "predict",
    { arrays: { ...columns, coefficients, rowOffsets, ...places }, values: { noise, meanColumns, unseen } },
    options,
  );
}

/**
 * Places by the fit's own numbering. With ids, they may be of rows and columns that it has not seen.
 * @param {CompleteModel & Names} fit
 * @param {Places} places
 */
function placesIn(fit, { rows, cols, rowIds, colIds }) {
  lists({ rows, cols });
  if (!rowIds || !colIds) return { rows, cols, unseen: false };
  if (fit.rowIds && fit.colIds) {
    return {
      rows: renumber(flatten(rows, "rows").data, rowIds, fit.rowIds),
      cols: renumber(flatten(cols, "cols").data, colIds, fit.colIds),
      unseen: true,
    };
  }
  if (rowIds.length === fit.coefficients?.shape[0] && colIds.length === fit.point.shape[0])
    return { rows, cols, unseen: false };
  throw new RiemoptError(
    "bad-shape",
    "these entries have ids, but the fit has none; give complete its rowIds and colIds too",
  );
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
