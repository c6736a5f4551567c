// Finds a table's header, its first row of data and the kinds of its columns.

import { badFile, badRow, listed, quote } from "./faults.js";
import { isIdName, isLabelName } from "./names.js";
import { isBlank, isMissing, isText, looksNumeric } from "./numbers.js";

/**
 * @import { ReadSettings, Row, Table } from "./types.js"
 * @typedef {object} Column
 * @property {number} index
 * @property {string} name
 * @property {boolean} numeric or else text
 * @property {boolean} isIndex it is the unnamed first column that pandas and R write
 * @property {string[]} sample its first cells
 * @typedef {{ columns: Column[], start: number, needed: number, notes: string[], empties: number }} Outline
 *   `needed` is how many cells a row must have, and `empties` how many empty rows come before the first.
 */

const ASK_HEADER = { option: "header", choices: [true, false] };
/** A spreadsheet's error, or a number among other things, as "m2" and "1/s" are not. */
const SPOILT = /^#[A-Z]|(^|[\s<>~])\p{Nd}(?!\/)/u;
/** "All" is pandas' word. In capitals it is more likely a name. */
const isTotal = (/** @type {string} */ cell) =>
  cell === "All" || /^\s*(grand )?(totals?|sum|mean|average):?\s*$/i.test(cell);

/**
 * A row may start with # and still be data, as "#12" or "#N/A" does.
 * @param {string[]} cells
 * @param {number} [width]
 */
const isComment = (cells, width = cells.length) =>
  /^\s*(#(\s|#|$)|```)/.test(cells[0]) || (cells[0][0] === "#" && cells.length !== width);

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
 * @param {Table} table
 * @param {boolean[]} numeric
 * @param {boolean} [hasHeader]
 * @returns {{ first: number, header?: Row }} `first` indexes the head
 */
function findStart(table, numeric, hasHeader) {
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
  const ranked = candidates.filter((row) => row === candidates.at(-1) || row === candidates.at(-2));
  return { first, header: ranked.sort((a, b) => variety(b) - variety(a))[0] };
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
function namesIn({ cells }, width, { head, delimiter }) {
  const names = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  if (names[0] === "#" && delimiter === " ") return names.slice(1);
  if (/^#./.test(names[0])) return names.with(0, names[0].slice(1).trim());
  // R's write.table gives the column of row names no cell in the header.
  const leading = head.slice(head.length >> 1).map((row) => row.cells[0]);
  const counts = leading.every((cell, i) => /^\d+$/.test(cell) && (i === 0 || +cell > +leading[i - 1]));
  const trails = head.slice(head.length >> 1).every((row) => isBlank(row.cells[width - 1] ?? ""));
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
  if (!(step && numbers[0].trim() === "0") && risesApart(top, rest))
    throw ask("rises, and is far from the other rows");
  if (!step) return false;
  const counts = step === 1 && numbers[0].trim() === "0";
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

/**
 * The later one, if there is a tie.
 * @param {number[]} values
 */
function commonest(values) {
  const count = (/** @type {number} */ value) => values.filter((other) => other === value).length;
  return values.reduce((best, value) => (count(value) >= count(best) ? value : best));
}
