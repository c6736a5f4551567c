// Arrays from `read` carry their columns' names or their ids. A fit keeps those, so that a second file is never
// matched to it by position alone.

import { RiemoptError } from "./error.js";

/**
 * @typedef {object} Names
 * @property {string[]} [columns] The names of the fitted table's columns, if it had them.
 * @property {string[]} [rowIds] The ids of a list of entries, if it had them.
 * @property {string[]} [colIds]
 */

/**
 * @param {any} input
 * @param {(keyof Names)[]} keys
 * @returns {Names}
 */
export const namesOf = (input, ...keys) =>
  Object.fromEntries(keys.filter((key) => Array.isArray(input?.[key])).map((key) => [key, [...input[key]]]));

/**
 * Refuses rows that have one of the fit's columns in another place.
 * @param {Names} fit
 * @param {unknown} rows
 */
export function checkColumnOrder({ columns = [] }, rows) {
  const places = new Map(columns.map((name, j) => [name, j]));
  const isMoved = (/** @type {string} */ name, /** @type {number} */ j) =>
    columns[j] !== name && places.has(name) && !/^column \d+$/.test(name); // the last is no name at all
  const moved = namesOf(rows, "columns").columns?.find(isMoved);
  if (moved === undefined) return;
  throw new RiemoptError(
    "bad-shape",
    `the column ${JSON.stringify(moved)} is not where the fit has it; read the file with { columns: fit.columns }`,
  );
}

/**
 * Renumbers places from their own ids to the fit's. An id that the fit lacks gets the number after its last.
 * @param {ArrayLike<number>} indices
 * @param {string[]} ids
 * @param {string[]} fitIds
 */
export function renumber(indices, ids, fitIds) {
  const places = new Map(fitIds.map((id, k) => [id.normalize("NFKC"), k]));
  const numbers = ids.map((id) => places.get(id.normalize("NFKC")) ?? fitIds.length);
  return Float64Array.from(indices, (index) => numbers[index] ?? -1);
}
