// Tables that do not come from delimited text.

import { badFile } from "./faults.js";

/** @import { Found, Table } from "./types.js" */

/** How many rows are looked at to tell a table's header and the kinds of its columns. */
export const HEAD_ROWS = 200;

/**
 * @param {number} count
 * @param {(index: number) => string[]} cellsOf
 * @param {string[]} [names]
 * @returns {Table}
 */
export function listTable(count, cellsOf, names) {
  return {
    head: Array.from({ length: Math.min(count, HEAD_ROWS) }, (_, at) => ({ cells: cellsOf(at), at })),
    names,
    mostRows: (at) => count - at,
    each(from, visit) {
      for (let at = from; at < count; at++) visit(cellsOf(at), at);
    },
    where: (at) => ({ text: `row ${at}` }),
  };
}

/** @param {Found} array */
export function arrayTable({ data, shape }) {
  if (shape.length !== 2) throw badFile(`the array's shape is [${shape}], but a table has two axes`);
  const [count, width] = shape;
  return listTable(width && count, (i) => Array.from(data.subarray(i * width, (i + 1) * width), String), []);
}
