// Tells a last row of totals from a last sample.

import { isBlank, isText, roughNumber } from "./numbers.js";

/**
 * @import { Column } from "./outline.js"
 * @typedef {{ sum: number, count: number, high: number }} Summary
 */

/** "All" is pandas' word. In capitals it is more likely a name. */
const isTotalWord = (/** @type {string} */ cell) =>
  cell === "All" || /^\s*(grand )?(totals?|sum|mean|average):?\s*$/i.test(cell);

/**
 * @param {{ count: number, at: (row: number) => number }} [numbers]
 * @returns {Summary | undefined}
 */
export function summarise(numbers) {
  if (!numbers) return undefined;
  const summary = { sum: 0, count: 0, high: Number.NEGATIVE_INFINITY };
  for (let row = 0; row < numbers.count; row++) {
    const value = numbers.at(row);
    if (Number.isNaN(value)) continue;
    summary.sum += value;
    summary.count++;
    summary.high = Math.max(summary.high, value);
  }
  return summary;
}

/**
 * Beside a word such as "Total", half of the row's numbers must sum up their columns. Beside any other, all must.
 * @param {string[]} cells
 * @param {Column[]} columns
 * @param {(column: Column) => Summary | undefined} above
 */
export function isTotals(cells, columns, above) {
  const isNew = (/** @type {Column} */ { index, sample }) => !sample.slice(0, -1).includes(cells[index]);
  const captions = columns.filter((column) => isText(cells[column.index]) && isNew(column));
  const worded = captions.filter(({ index }) => isTotalWord(cells[index]));
  if (worded.some(({ numeric }) => numeric)) return true;
  if (captions.length === 0) return false;

  const isSum = worded.some(({ index }) => !/mean|average/i.test(cells[index]));
  let [compared, matched] = [0, 0];
  for (const column of columns) {
    const cell = cells[column.index];
    const summary = isBlank(cell) || isText(cell) ? undefined : above(column);
    if (!summary) continue;
    const { sum, count, high } = summary;
    const rounding = 10 ** -(/[.,](\d+)\s*$/.exec(cell)?.[1].length ?? 0) / 2;
    // The cell's marks may be decimal or group thousands.
    const readings = [cell, cell.replaceAll(",", ""), cell.replaceAll(".", "")].map(roughNumber);
    const isNear = (/** @type {number} */ target, slack = rounding) =>
      readings.some((value) => Math.abs(value - target) <= slack + 1e-9 * Math.abs(target));
    const adds = isNear(sum, rounding * (worded.length > 0 ? Math.sqrt(count) + 1 : 1));
    compared++;
    if (
      worded.length > 0
        ? adds || isNear(sum / count) || (isSum && high > 0 && readings[0] > 2 * high)
        : adds && count > 3 && sum > high
    )
      matched++;
    else if (worded.length === 0) return false;
  }
  return worded.length > 0 ? matched >= compared / 2 : matched > 1;
}
