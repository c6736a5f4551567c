// Tells what a file holds, for `as: "auto"`.

import { rateOf } from "./clock.js";
import { Evidence } from "./evidence.js";
import { isClockName, isIdName, isValueName } from "./hints.js";
import { holdsMatrices } from "./layout.js";
import { isText } from "./numbers.js";
import { assignRoles, SIGNAL_RATE } from "./roles.js";

/**
 * @import { Outline } from "./outline.js"
 * @import { Found, Kind, ReadSettings, Table } from "./types.js"
 */

/** A list sorted by user may need so many rows to show a second one. */
const ENTRY_ROWS = 5000;
/** Fewer rows than this are too few to tell a signal by its smoothness. */
const SIGNAL_ROWS = 500;

/**
 * The kind, if a table's first rows show it.
 * @param {Table} table
 * @param {Outline} plan
 * @param {ReadSettings} settings
 * @returns {Kind | undefined}
 */
export function kindOfTable(table, plan, settings) {
  if (settings.transpose) return undefined;
  const isShaped =
    settings.roles || settings.ids !== undefined || settings.labels !== undefined || settings.columns;
  if (!isShaped && plan.present >= 3 && plan.present <= 5 && holdsEntries(table, plan)) return "entries";
  const evidence = plan.columns.map((column) => new Evidence(column));
  const verdicts = assignRoles(evidence, plan, settings);
  const clocks = evidence.filter((_, j) => verdicts[j].role === "clock");
  const electrodes = evidence.slice(0, 64).filter((column) => column.isNamed("electrode")).length;
  const isFast = (plan.rate ?? rateOf(clocks) ?? 0) >= SIGNAL_RATE;
  const isLong = plan.body.length >= 100 && !verdicts.some(({ role }) => role === "label");
  return isFast || (electrodes > 1 && (clocks.length > 0 || isLong)) ? "recording" : undefined;
}

/**
 * @param {Found} found
 * @returns {Kind}
 */
export function kindOfArray(found) {
  if (found.rate || found.events) return "recording";
  if (found.shape.length === 3 || holdsMatrices(found)) return "matrices";
  return !found.labels && isSmooth(found) ? "recording" : "samples";
}

/**
 * Whether a long table without gaps has rows that follow on from each other, in most of its columns.
 * @param {Found} found
 */
function isSmooth({ data, shape: [count, width] }) {
  if (!(width > 1) || count < Math.max(SIGNAL_ROWS, 10 * width)) return false;
  const [rows, columns] = [Math.min(count, 4096), Math.min(width, 64)];
  let smooth = 0;
  for (let j = 0; j < columns; j++) {
    let [near, far] = [0, 0];
    for (let i = 1; i < rows; i++) {
      near += (data[i * width + j] - data[(i - 1) * width + j]) ** 2;
      far += (data[i * width + j] - data[((i + (rows >> 1)) % rows) * width + j]) ** 2;
    }
    if (Number.isNaN(near)) return false;
    if (near < far / 2) smooth++;
  }
  return smooth > 0.75 * columns;
}

/**
 * Entries are two keys and a value. Each key repeats, and no pair of them does.
 * @param {Table} table
 * @param {Outline} plan
 */
function holdsEntries(table, plan) {
  const rows = firstRows(table, plan);
  if (rows.length < 2) return false;
  const columns = plan.columns
    .slice(0, plan.present)
    .map(
      (column) =>
        new Evidence(
          column,
          rows.map((cells) => cells[column.index]),
        ),
    )
    .filter(
      (c) =>
        !c.column.isIndex &&
        !isClockName(c.column.name) &&
        !(c.numeric ? c.unixScale : c.dates) &&
        !/^(id|index)$/i.test(c.column.name),
    );
  if (columns.length !== 3) return false;
  const value = columns.find((c) => c.numeric && isValueName(c.column.name)) ?? columns[2];
  const keys = columns.filter((c) => c !== value);
  if (!value.numeric || !keys.every((c) => !c.numeric || c.whole)) return false;

  const count = rows.length;
  const levels = keys.map(({ cells }) => new Set(cells).size);
  const pairs = new Set(keys[0].cells.map((cell, i) => `${cell}\n${keys[1].cells[i]}`)).size;
  const isKey = (/** @type {Evidence} */ c) =>
    isText(c.cells[0]) || isIdName(c.column.name) || c.isNamed("id");
  if (pairs < 0.99 * count || Math.min(...levels) === count) return false;
  if (keys.every(isKey) && isValueName(value.column.name)) return true;
  if (Math.max(...levels) === count) return false;
  // Measurements drawn from so few values would have met in the same pair.
  const collisions = ((count * (count - 1)) / 2) * matchRate(keys[0].cells) * matchRate(keys[1].cells);
  return (
    keys.every(isKey) || (collisions > 5 + 5 * (count - pairs) && !keys.some((c) => c.isNamed("quantity")))
  );
}

/**
 * The chance that two different rows have the same cell.
 * @param {string[]} cells
 */
function matchRate(cells) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  let matches = 0;
  for (const cell of cells) {
    const before = counts.get(cell) ?? 0;
    matches += before;
    counts.set(cell, before + 1);
  }
  return (2 * matches) / (cells.length * (cells.length - 1));
}

/**
 * @param {Table} table
 * @param {Outline} plan
 */
function firstRows(table, { start, present }) {
  /** @type {string[][]} */
  const rows = [];
  const enough = new Error("enough rows");
  try {
    table.each(start, (cells) => {
      if (cells.length >= present && rows.push(cells) === ENTRY_ROWS) throw enough;
    });
  } catch (error) {
    if (error !== enough) throw error;
  }
  return rows;
}
