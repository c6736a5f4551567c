// The top of a file that has been read. A table's comes from the reader, and an array's from its numbers.

/** @import { ReadArray, ReadEntries, ReadOptions } from "riemopt" */
/** @import { FileColumn, Head } from "./preview.js" */

/** As many as the reader gives of a table. */
const ROWS = 8;

/** @param {number} value */
const cellOf = (value) => String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));

/**
 * @param {ReadArray | ReadEntries} found
 * @param {ReadOptions} options
 * @param {string[]} shown The columns on show, which keep their places.
 * @returns {Head | undefined}
 */
export function headOf(found, { transpose, roles = {} }, shown) {
  const { fileColumns, preview, shape, key, leftOut } = found;
  if (fileColumns && preview) return { fileColumns, preview };
  // Once transposed, the numbers are not in the file's columns, which are what roles refer to.
  if ("values" in found || shape.length !== 2 || transpose) return;
  const [n, d] = shape;
  const names = found.columns ?? Array.from({ length: d }, (_, j) => `column ${j + 1}`);
  /** @type {(FileColumn & { at?: number })[]} */
  const columns = names.map((name, at) => ({ name, role: "measurement", why: "numbers", at }));
  // A recording's other signals have no numbers here, but must stay within reach. With a key, these are other arrays.
  for (const { name, reason } of key === undefined ? leftOut : []) {
    const usual = reason === "markers" ? "marker" : "auxiliary";
    columns.push({ name, role: roles[name] === "measurement" ? usual : (roles[name] ?? usual), why: reason });
  }
  const places = new Map(shown.map((name, place) => [name, place]));
  columns.sort((a, b) => (places.get(a.name) ?? 0) - (places.get(b.name) ?? 0));
  return {
    fileColumns: columns,
    preview: Array.from({ length: Math.min(n, ROWS) }, (_, i) =>
      columns.map(({ at }) => (at === undefined ? "" : cellOf(found.data[i * d + at]))),
    ),
  };
}
