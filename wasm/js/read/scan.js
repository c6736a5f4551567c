// One pass over a table's rows, keeping each column as numbers, as text or not at all.

import { checkedCount } from "../arrays.js";
import { Evidence } from "./evidence.js";
import { isBlank, isText, NumberReader, roughNumber } from "./numbers.js";
import { eachRow } from "./outline.js";
import { summarise } from "./totals.js";

/**
 * @import { Column, Outline } from "./outline.js"
 * @import { ReadSettings, Table } from "./types.js"
 * @typedef {{ numbers: Column[], texts: Column[], times: Column[] }} Needs
 *   `times` are numbers that stay out of the data, so they need not keep to its decimal mark.
 * @typedef {ReturnType<typeof scan>} Scan
 */

/**
 * @param {Table} table
 * @param {Outline} plan
 * @param {Needs} needs
 * @param {ReadSettings} settings
 */
export function scan(table, plan, needs, settings) {
  const [indices, textIndices] = [needs.numbers, needs.texts].map((list) => list.map(({ index }) => index));
  const width = indices.length;
  const most = table.mostRows(plan.start, plan.needed);
  const data = new Float64Array(checkedCount([most, width], "the table"));
  const positions = new Int32Array(most);
  const kept = textIndices.map(() => /** @type {string[]} */ ([]));
  const times = needs.times.map(({ index }) => ({ index, values: new Float64Array(most) }));
  const reader = new NumberReader(table, settings, plan.body, indices);
  const slots = new Map(needs.numbers.map((column, k) => [column, k]));
  /** @type {Map<Column, { cell: string, at: number }>} each column's first cell that is no number */
  const faults = new Map();
  /** @type {string[]} */
  const notes = [];
  let [count, skipped] = [0, 0];

  /** @param {Column} column */
  const numbersOf = (column) => {
    const k = slots.get(column);
    const values = times.find(({ index }) => index === column.index)?.values;
    if (values) return { count, at: (/** @type {number} */ row) => values[row] };
    return k === undefined ? undefined : { count, at: (/** @type {number} */ row) => data[row * width + k] };
  };
  /** @type {Parameters<typeof eachRow>[2]} */
  const visit = (cells, at, empties) => {
    if (empties > 0 && skipped === 0)
      notes.push(`rows of empty cells are skipped, the first above ${table.where(at).text}`);
    skipped += empties;
    positions[count] = count + skipped;
    const filled = count * width;
    for (let k = 0; k < width; k++) {
      const value = reader.read(cells[indices[k]], at, k);
      if (value !== undefined) data[filled + k] = value;
      else {
        data[filled + k] = Number.NaN;
        if (!faults.has(needs.numbers[k])) faults.set(needs.numbers[k], { cell: cells[indices[k]], at });
      }
    }
    for (let k = 0; k < kept.length; k++) kept[k].push(cells[textIndices[k]]);
    for (const { index, values } of times) values[count] = roughNumber(cells[index]);
    count++;
  };
  notes.push(
    ...eachRow(table, plan, visit, (column) => summarise(slots.has(column) ? numbersOf(column) : undefined)),
  );

  const texts = new Map(needs.texts.map((column, k) => [column, kept[k]]));
  const evidence = plan.columns.map((column) => {
    const cells = texts.get(column);
    const found = new Evidence(column, cells, numbersOf(column));
    // A column that starts blank may turn out to hold numbers or remarks.
    if (cells && column.sample.every(isBlank))
      found.numeric = !isText(cells.find((cell) => !isBlank(cell)) ?? "");
    return found;
  });
  return {
    data,
    count,
    slots,
    texts,
    evidence,
    faults,
    reader,
    notes,
    positions: skipped > 0 ? positions.slice(0, count) : undefined,
  };
}

/**
 * The numbers of some of the columns and rows. It may overwrite the scan's own.
 * @param {Scan} scanned
 * @param {Column[]} columns
 * @param {Int32Array} [rows] ascending
 */
export function extract({ data, count, slots }, columns, rows) {
  const places = columns.map((column) => Number(slots.get(column)));
  const [height, width] = [rows?.length ?? count, slots.size];
  const inOrder = places.every((place, k) => k === 0 || place > places[k - 1]);
  const size = checkedCount([height, places.length], "the table");
  const result = inOrder ? data : new Float64Array(size);
  if (!inOrder || rows || places.length < width) {
    for (let i = 0, to = 0; i < height; i++) {
      const from = (rows ? rows[i] : i) * width;
      for (let k = 0; k < places.length; k++) result[to++] = data[from + places[k]];
    }
  }
  return result.length === size ? result : result.slice(0, size);
}
