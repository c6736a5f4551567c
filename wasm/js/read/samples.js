// A table's numeric columns as an array, with its labels and ids.

import { checkedCount } from "../arrays.js";
import { badFile } from "./faults.js";
import { isClockName, isIdName, isLabelName, Names, tidy } from "./names.js";
import { isBlank, isMissing, looksNumeric, NumberReader } from "./numbers.js";
import { eachRow, findColumn, outline } from "./outline.js";

/**
 * @import { Column } from "./outline.js"
 * @import { Found, ReadSettings, Table } from "./types.js"
 */

/**
 * @param {Table} table
 * @param {ReadSettings} settings
 * @returns {Found}
 */
export function readSamples(table, settings) {
  const plan = outline(table, settings);
  const { used, labelColumn, idColumn, reasons } = assignRoles(plan.columns, settings);
  const indices = used.map(({ index }) => index);
  const most = table.mostRows(plan.start, plan.needed);
  const data = new Float64Array(checkedCount([most, used.length], "the table"));
  const labels = new Int32Array(labelColumn ? most : 0);
  const [numbers, labelNames] = [new NumberReader(table, settings), new Names()];
  /** @type {string[]} */
  const ids = [];
  // A column that starts blank may turn out to hold numbers, remarks or nothing.
  const undecided = new Set(settings.columns ? [] : used.filter(({ sample }) => sample.every(isBlank)));

  const positions = new Int32Array(most);
  let [count, filled, skipped] = [0, 0, 0];
  eachRow(table, plan, (cells, at, empties) => {
    if (empties > 0 && skipped === 0)
      plan.notes.push(`rows of empty cells are skipped, the first above ${table.where(at).text}`);
    skipped += empties;
    positions[count] = count + skipped;
    for (const column of undecided) {
      const cell = cells[column.index];
      if (isBlank(cell)) continue;
      undecided.delete(column);
      if (!looksNumeric(cell) && !isMissing(cell)) reasons.set(column, "text");
    }
    for (let k = 0; k < indices.length; k++) {
      const value = numbers.read(cells[indices[k]], at);
      if (value !== undefined) data[filled + k] = value;
      else if (!reasons.has(used[k])) throw numbers.refuse(cells[indices[k]], at, used[k].name);
    }
    if (labelColumn) labels[count] = labelNames.indexOf(cells[labelColumn.index]);
    if (idColumn) ids.push(tidy(cells[idColumn.index]));
    filled += indices.length;
    count++;
  });
  numbers.finish();

  for (const column of undecided) reasons.set(column, "empty");
  const kept = used.flatMap((column, k) => (reasons.has(column) ? [] : [k]));
  if (kept.length === 0)
    throw badFile("no column holds numbers, apart from labels and ids; set columns to use those");
  const isPadding = (/** @type {Column} */ column) => column.index >= plan.needed && undecided.has(column);
  return {
    data: keepColumns(data, count, used.length, kept),
    shape: [count, kept.length],
    columns: kept.map((k) => used[k].name),
    leftOut: plan.columns
      .filter((column) => reasons.has(column) && !isPadding(column))
      .map((column) => ({ name: column.name, reason: String(reasons.get(column)) })),
    notes: [...plan.notes, ...labelNames.doubts()],
    ...(table.delimiter && { delimiter: table.delimiter, decimal: numbers.mark ?? "." }),
    ...(labelColumn && { labels: labels.slice(0, count), labelNames: labelNames.list }),
    ...(idColumn && { ids }),
    ...(skipped > 0 && { positions: positions.slice(0, count) }),
  };
}

/**
 * @param {Column[]} columns
 * @param {ReadSettings} settings
 */
function assignRoles(columns, settings) {
  const chosen = settings.columns?.map((wanted) => findColumn(columns, wanted));
  const taken = new Set(chosen);
  const free = columns.filter((column) => !taken.has(column));
  const repeats = (/** @type {Column} */ { sample }) => new Set(sample).size < sample.length;
  const rises = (/** @type {Column} */ { sample }) =>
    sample.map((cell) => +cell.replace(",", ".")).every((time, i, times) => i === 0 || time >= times[i - 1]);
  const isId = (/** @type {Column} */ column) =>
    column.isIndex || isIdName(column.name) || (isClockName(column.name) && rises(column));

  let labelColumn =
    free.find(({ name }) => isLabelName(name)) ??
    free.find((column) => !column.numeric && !isId(column) && repeats(column));
  if (settings.labels !== undefined) {
    labelColumn = settings.labels === false ? undefined : findColumn(columns, settings.labels);
  }
  const others = free.filter((column) => column !== labelColumn);
  const idColumn = others.find((column) => !column.numeric && !repeats(column)) ?? others.find(isId);

  /** @type {Map<Column, string>} why each is left out */
  const reasons = new Map();
  for (const column of free) {
    if (column === labelColumn || isLabelName(column.name)) reasons.set(column, "labels");
    else if (column === idColumn || isId(column)) reasons.set(column, "ids");
    else if (!column.numeric) reasons.set(column, "text");
    else if (chosen) reasons.set(column, "not chosen");
  }
  return { used: chosen ?? columns.filter((column) => !reasons.has(column)), labelColumn, idColumn, reasons };
}

/**
 * @param {Float64Array} data which it overwrites
 * @param {number} count of rows
 * @param {number} width
 * @param {number[]} kept ascending
 */
function keepColumns(data, count, width, kept) {
  if (kept.length < width) {
    for (let i = 0, to = 0; i < count; i++) for (const k of kept) data[to++] = data[i * width + k];
  }
  return data.length === count * kept.length ? data : data.slice(0, count * kept.length);
}
