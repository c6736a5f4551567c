// A table's columns, with their names and kinds, and its rows of data.

import { badFile, badRow, listed, quote } from "./faults.js";
import { findStart, isComment, namesIn } from "./header.js";
import { isBlank, isMissing, looksNumeric } from "./numbers.js";

/**
 * @import { ReadSettings, Table } from "./types.js"
 * @typedef {object} Column
 * @property {number} index
 * @property {string} name
 * @property {boolean} numeric or else text
 * @property {boolean} isIndex it is the unnamed first column that pandas and R write
 * @property {string[]} sample its first cells
 * @typedef {{ columns: Column[], start: number, needed: number, notes: string[], empties: number }} Outline
 *   `needed` is how many cells a row must have, and `empties` how many empty rows come before the first.
 */

/** "All" is pandas' word. In capitals it is more likely a name. */
const isTotal = (/** @type {string} */ cell) =>
  cell === "All" || /^\s*(grand )?(totals?|sum|mean|average):?\s*$/i.test(cell);

/**
 * @param {Table} table
 * @param {ReadSettings} settings
 * @returns {Outline}
 */
export function outline(table, settings) {
  const withNumbers = table.head.filter(({ cells }) => !isComment(cells) && cells.some(looksNumeric));
  if (withNumbers.length === 0) {
    const start =
      table.head.length > 0 ? `: it starts ${quote(table.head[0].cells.join(table.delimiter))}` : "";
    throw badFile(`the file has no rows of numbers${start}`);
  }
  const width = commonest(withNumbers.map(({ cells }) => cells.length));
  const typical = withNumbers
    .filter(({ cells }) => cells.length === width)
    .slice(withNumbers.length > 2 ? 1 : 0);
  const numeric = Array.from({ length: width }, (_, j) => {
    const votes = typical.map(({ cells }) => cells[j]).filter((cell) => !isMissing(cell));
    return votes.filter(looksNumeric).length >= votes.length / 2;
  });

  const { first, header } = table.names ? { first: 0 } : findStart(table, numeric, settings.header);
  const body = table.head.slice(first).filter(({ cells }) => !isComment(cells, width));
  if (body.length === 0) throw badFile("the file has a header, but no rows of numbers");
  const given = header ? namesIn(header, width, table) : table.names;
  const columns = numeric.map((isNumeric, index) => ({
    index,
    name: given?.[index] || `column ${index + 1}`,
    numeric: isNumeric,
    isIndex: given?.[index] === "" && given.slice(0, index).every((name) => name === ""),
    sample: body.map(({ cells }) => cells[index] ?? ""),
  }));
  if (!given) columns[0].isIndex = isBareIndex(columns);
  const needed = 1 + columns.findLastIndex(({ index, sample }) => given?.[index] || !sample.every(isBlank));
  const notes = table.head
    .slice(0, first)
    .filter((row) => row !== header && !isComment(row.cells))
    .map(
      ({ cells, at }) =>
        `${table.where(at).text} is above the data: ${quote(cells.filter(Boolean).join(" "))}`,
    );
  return { columns, start: body[0].at, needed, notes, empties: body[0].empties ?? 0 };
}

/**
 * Whether a table without a header starts with pandas' index: 0, 1, 2… in front of numbers that all have decimals.
 * @param {Column[]} columns
 */
function isBareIndex([{ sample }, ...others]) {
  const isPrinted = (/** @type {Column} */ column) =>
    column.sample.every((cell) => isBlank(cell) || /\d[.,]\d|\de/.test(cell));
  const numeric = others.filter((column) => column.numeric);
  return (
    sample.length >= 8 &&
    sample.every((cell, i) => cell === String(i)) &&
    numeric.length > 1 &&
    numeric.every(isPrinted)
  );
}

/**
 * Visits the rows of data, refusing those of the wrong length and leaving out a last row of totals.
 * @param {Table} table
 * @param {Outline} outline
 * @param {(cells: string[], at: number, empties: number) => void} visit
 */
export function eachRow(table, { columns, start, needed, notes, empties }, visit) {
  const width = columns.length;
  /** @type {string[] | undefined} */
  let held;
  let heldAt = 0;
  let heldEmpties = 0;
  table.each(start, (cells, at, before = 0) => {
    if (table.delimiter && isComment(cells, width)) return;
    if (held) visit(held, heldAt, heldEmpties);
    if (cells.length < needed || (cells.length > width && !cells.slice(width).every(isBlank))) {
      const count = `${cells.length} cell${cells.length === 1 ? "" : "s"}`;
      throw badRow(table, at, ` has ${count}, but the other rows have ${width}; complete or remove it`);
    }
    while (cells.length < width) cells.push("");
    held = cells;
    heldAt = at;
    heldEmpties = at === start ? empties : before;
  });
  if (!held) return;
  const isUsual = (/** @type {string} */ cell, /** @type {number} */ j) =>
    columns[j].sample.slice(0, -1).includes(cell);
  if (heldAt !== start && held.some((cell, j) => isTotal(cell) && !isUsual(cell, j))) {
    notes.push(`${table.where(heldAt).text} holds totals, and is left out`);
  } else visit(held, heldAt, heldEmpties);
}

/**
 * @param {Column[]} columns
 * @param {string | number} wanted a name or a position
 */
export function findColumn(columns, wanted) {
  const matches = columns.filter(({ name, index }) => wanted === name || wanted === index);
  if (matches.length === 1) return matches[0];
  if (matches.length > 1)
    throw badFile(`several columns are called ${quote(String(wanted))}; give a position`);
  throw badFile(
    `there is no column ${JSON.stringify(wanted)} among ${listed(columns.map(({ name }) => name))}`,
  );
}

/**
 * The later one, if there is a tie.
 * @param {number[]} values
 */
function commonest(values) {
  const count = (/** @type {number} */ value) => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (count(value) >= count(best) ? value : best));
}
