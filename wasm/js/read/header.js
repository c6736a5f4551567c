// Tells a table's header from its titles, units and first row of data.

import { badFile, badRow } from "./faults.js";
import { isIdName, isLabelName } from "./hints.js";
import { isBlank, isText, looksNumeric } from "./numbers.js";

/** @import { Row, Table } from "./types.js" */

const ASK_HEADER = { option: "header", choices: [true, false] };
/** A spreadsheet's error, or a number among other things, as "m2" and "1/s" are not. */
const SPOILT = /^#[A-Z]|(^|[\s<>~])\p{Nd}(?!\/)/u;

/**
 * A row may start with #, % or ! and still be data, as "#12", "#N/A" or "% fat" does. "!Sample_title" is GEO's.
 * @param {string[]} cells
 * @param {number} [width]
 */
export const isComment = (cells, width = cells.length) =>
  /^\s*(#(\s|#|$)|```|![a-z]+_)/i.test(cells[0]) || (cells.length !== width && /^[#%!]/.test(cells[0]));

/**
 * @param {Table} table
 * @param {boolean[]} numeric
 * @param {boolean} [hasHeader]
 * @returns {{ first: number, header?: Row, annotations?: Row[] }} `first` indexes the head
 */
export function findStart(table, numeric, hasHeader) {
  const { head } = table;
  const width = numeric.length;
  const tally = (/** @type {Row} */ { cells }, /** @type {(cell: string) => boolean} */ test) =>
    cells.filter((cell, j) => numeric[j] !== false && test(cell)).length;
  const hasNumbers = (/** @type {Row} */ row) =>
    !isComment(row.cells, width) &&
    tally(row, looksNumeric) > 0 &&
    (row.cells.length === width || !tally(row, isText));
  // With one column of numbers, a first row whose number is spoilt would pass for a row of units.
  const isSpoilt = (/** @type {Row} */ row) => {
    const above = head[head.indexOf(row) - 1];
    return (
      numeric.indexOf(true) === numeric.lastIndexOf(true) &&
      above?.cells.length === width &&
      !above.cells.some(isBlank) &&
      row.cells.length === width &&
      tally(row, (cell) => SPOILT.test(cell)) > 0
    );
  };
  const hasData = (/** @type {Row} */ row) => hasNumbers(row) || isSpoilt(row);
  const isFull = (/** @type {Row} */ row) =>
    hasData(row) &&
    row.cells.length === width &&
    tally(row, looksNumeric) > numeric.filter(Boolean).length / 2;
  const isNames = (/** @type {Row} */ row) =>
    !hasData(row) && tally(row, isText) > 0 && fits(row, width, table);

  // Details such as "Rate,160" may come above a header, but not between it and the data.
  const full = head.findIndex(isFull);
  const above = head.slice(0, full < 0 ? head.findIndex(hasData) : full);
  const candidates = above.filter(isNames);
  const lastNames = above.findLastIndex(isNames);
  const isGaps = (/** @type {Row} */ row) =>
    row.cells.length === width &&
    !tally(row, isText) &&
    !isUnitless(row, head) &&
    (lastNames >= 0 || !row.cells.slice(1).every(isBlank));
  const first = head.findIndex(
    (row, i) => i > lastNames && (hasData(row) || (isGaps(row) && !isComment(row.cells))),
  );
  if (first < 0) throw badFile("the file has no rows of numbers");
  if (hasHeader === false) return { first };

  const named = candidates.some(({ cells }) => !isComment(cells));
  const top = head[first];
  if (!named && (hasHeader || isNumberedHeader(table, top, head.slice(first + 1), numeric))) {
    return { first: first + 1, header: top };
  }
  const stray = head[first - 1];
  if (!named && stray && table.delimiter !== " " && !isComment(stray.cells)) {
    const count = stray.cells.filter((cell) => !isBlank(cell)).length;
    if (count > 1 && !isNames(stray) && table.where(stray.at).line === Number(table.where(top.at).line) - 1) {
      const remedy = "correct it or, if it is a title, set header to false";
      const details = { option: "header", choices: [false] };
      throw badRow(
        table,
        stray.at,
        ` names ${count} columns, but the rows have ${width}; ${remedy}`,
        details,
      );
    }
  }
  // Of names, units and groups of columns, the names are the ones that all differ.
  const variety = (/** @type {Row} */ { cells }) =>
    new Set(cells.filter(Boolean)).size - Number(isComment(cells));
  const ranked = [
    ...candidates.slice(-2),
    ...candidates.slice(0, -2).filter(({ cells }) => !isComment(cells)),
  ];
  const [header] = ranked.sort((a, b) => variety(b) - variety(a));
  return { first, header, annotations: candidates.filter((row) => row !== header && !isComment(row.cells)) };
}

/**
 * Whether a row of dashes says "no unit". It is missing data instead if dashes mark gaps in other rows too.
 * @param {Row} row
 * @param {Row[]} head
 */
function isUnitless(row, head) {
  const dashed = head.filter(({ cells }) => cells.some((cell) => cell.trim() === "-"));
  return dashed.length === 1 && dashed[0] === row && row.cells.every((cell) => /^\s*-?\s*$/.test(cell));
}

/**
 * Whether a row has a name for most columns, and none to spare.
 * @param {Row} row
 * @param {number} width
 * @param {Table} table
 */
function fits(row, width, table) {
  const names = namesIn(row, width, table);
  const used =
    1 + Math.max(...table.head.slice(-2).map(({ cells }) => cells.findLastIndex((cell) => !isBlank(cell))));
  const count = names.filter(Boolean).length;
  return names.length >= Math.min(used, width) && !names.slice(width).some(Boolean) && count >= used / 2;
}

/**
 * @param {Row} header
 * @param {number} width
 * @param {Table} table
 */
export function namesIn({ cells }, width, { head, delimiter }) {
  const names = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  if (names[0] === "#" && delimiter === " ") return names.slice(1);
  if (/^#./.test(names[0])) return names.with(0, names[0].slice(1).trim());
  // R's write.table gives the column of row names no cell in the header.
  const body = head.slice(head.length >> 1);
  const leading = body.map((row) => row.cells[0]);
  const counts = leading.every((cell, i) => /^\d+$/.test(cell) && (i === 0 || +cell > +leading[i - 1]));
  const trails = body.every((row) => isBlank(row.cells[width - 1] ?? ""));
  return names.length === width - 1 && width > 2 && !trails && (counts || leading.every(isText))
    ? ["", ...names]
    : names;
}

/**
 * Whether a first row of numbers names the columns, as pandas' 0, 1, 2… or a run of years does.
 * @param {Table} table
 * @param {Row} top
 * @param {Row[]} rest
 * @param {boolean[]} numeric
 */
function isNumberedHeader(table, top, rest, numeric) {
  const { cells } = top;
  if (rest.length === 0) return false;
  if (cells.some((cell) => isIdName(cell.trim()) || isLabelName(cell.trim()))) {
    const isRepeated = rest.some((row) => row.cells.some((cell, j) => isText(cell) && cell === cells[j]));
    if (!isRepeated && cells.some((cell) => /^\s*(id|index|label|class|target)\s*$/i.test(cell))) return true;
  }
  const numbers = cells.filter(looksNumeric);
  const step = stepOf(numbers);
  const ask = (/** @type {string} */ why) =>
    badRow(table, top.at, ` ${why}, so it could be data or the columns' names; set header`, ASK_HEADER);
  const fromZero = step > 0 && numbers[0].trim() === "0";
  if (!fromZero && risesApart(top, rest)) throw ask("rises, and is far from the other rows");
  if (!step) return false;
  const counts = fromZero && step === 1;
  if (counts && (isBlank(cells[0]) || cells.some((cell, j) => numeric[j] && isText(cell)))) return true;
  if (numbers.length > 2 && stepOf(rest[0].cells.filter(looksNumeric))) return false;
  const allPrinted = rest.every((row) => row.cells.filter(looksNumeric).every((cell) => /[.,]/.test(cell)));
  if (counts && (numbers.length >= 8 || (allPrinted && numbers.every((cell) => !/[.,]/.test(cell)))))
    return true;
  const hasCorner = isBlank(cells[0]) || isText(cells[0]);
  if (numbers.length < 3 || !(counts || numbers.length >= 8 || (hasCorner && +numbers[0] > 100)))
    return false;
  throw ask("counts up evenly");
}

/**
 * Whether a row looks like wavelengths or years: each number above the last, and far outside its column's range.
 * @param {Row} top
 * @param {Row[]} rest
 */
function risesApart(top, rest) {
  const toNumber = (cell = "") => (isBlank(cell) ? Number.NaN : +cell.replace(",", "."));
  const columns = top.cells
    .map((cell, j) => ({
      head: toNumber(cell),
      below: rest.map(({ cells }) => toNumber(cells[j])).filter(Number.isFinite),
    }))
    .filter(({ head }) => Number.isFinite(head));
  const isApart = (/** @type {(typeof columns)[number]} */ { head, below }) => {
    const [low, high] = [Math.min(...below), Math.max(...below)];
    return below.length > 1 && Math.max(head - high, low - head) > 10 * (high - low);
  };
  return (
    columns.length > 2 &&
    columns.every(({ head }, k) => k === 0 || head > columns[k - 1].head) &&
    columns.filter(isApart).length > 0.75 * columns.length
  );
}

/**
 * The step of an evenly rising run of numbers, or else 0.
 * @param {string[]} cells
 */
function stepOf(cells) {
  const step = +cells[1] - +cells[0];
  return step > 0 && cells.every((cell, j) => Math.abs(+cell - +cells[0] - j * step) < 1e-6 * step)
    ? step
    : 0;
}
