// Moving a table with gaps between its dense form and a list of entries.

/** @import { Tensor } from "../arrays.js" */

/** @typedef {{ rows: Int32Array, cols: Int32Array, values: Float64Array, shape: number[] }} Entries */

/**
 * @param {Tensor} table With NaN in its gaps.
 * @returns {Entries}
 */
export function toEntries({ data, shape }) {
  const places = indicesWhere(data.length, (at) => !Number.isNaN(data[at]));
  const d = shape[1];
  return {
    rows: places.map((at) => at / d),
    cols: places.map((at) => at % d),
    values: pick(data, places),
    shape,
  };
}

/**
 * The part of a table in some of its rows and columns, by default all, with NaN in its gaps.
 * @param {Entries} entries
 * @returns {Tensor}
 */
export function toDense(
  { rows, cols, values, shape },
  shownRows = upTo(shape[0]),
  shownCols = upTo(shape[1]),
) {
  const [rowAt, colAt] = [shownRows, shownCols].map((shown, axis) => {
    const places = new Int32Array(shape[axis]).fill(-1);
    for (const [k, index] of shown.entries()) places[index] = k;
    return places;
  });
  const data = new Float64Array(shownRows.length * shownCols.length).fill(Number.NaN);
  for (let e = 0; e < values.length; e++) {
    if (rowAt[rows[e]] >= 0 && colAt[cols[e]] >= 0)
      data[rowAt[rows[e]] * shownCols.length + colAt[cols[e]]] = values[e];
  }
  return { data, shape: [shownRows.length, shownCols.length] };
}

/**
 * Sets a tenth of the entries aside. The golden ratio spreads them over the rows and columns, whatever their order.
 * @param {Entries} entries
 */
export function holdOut({ rows, cols, values, shape }) {
  const [known, heldOut] = [false, true].map((held) => {
    const chosen = indicesWhere(values.length, (e) => (e * 0.6180339887498949) % 1 < 0.1 === held);
    return {
      rows: chosen.map((e) => rows[e]),
      cols: chosen.map((e) => cols[e]),
      values: pick(values, chosen),
      shape,
    };
  });
  return { known, heldOut };
}

/**
 * The rows or columns with the most entries, in their own order.
 * @param {Int32Array} indices Each entry's row or column.
 * @param {number} length
 * @param {number} most
 */
export function fullest(indices, length, most) {
  const counts = new Int32Array(length);
  for (let e = 0; e < indices.length; e++) counts[indices[e]]++;
  const fewest = counts.toSorted().at(-Math.min(most, length)) ?? 0;
  const above = indicesWhere(length, (i) => counts[i] > fewest);
  const tied = indicesWhere(length, (i) => counts[i] === fewest).subarray(0, most - above.length);
  return Int32Array.of(...above, ...tied).sort();
}

/** @param {number} length */
const upTo = (length) => indicesWhere(length, () => true);

/**
 * @param {number} length
 * @param {(index: number) => boolean} test
 */
function indicesWhere(length, test) {
  const indices = new Int32Array(length);
  let found = 0;
  for (let i = 0; i < length; i++) if (test(i)) indices[found++] = i;
  return indices.slice(0, found);
}

/**
 * @param {Float64Array} values
 * @param {Int32Array} indices
 */
const pick = (values, indices) => new Float64Array(indices.length).map((_, k) => values[indices[k]]);
