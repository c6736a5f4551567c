// A table's columns, with their names and kinds, and its rows of data.

import { statedRate } from "./clock.js";
import { badFile, badRow, listed, quote } from "./faults.js";
import { findStart, isComment, namesIn } from "./header.js";
import { isBlank, isMissing, isText, looksNumeric } from "./numbers.js";
import { isTotals } from "./totals.js";

/**
 * @import { ReadSettings, Row, Table } from "./types.js"
 * @import { Summary } from "./totals.js"
 * @typedef {object} Column
 * @property {number} index
 * @property {string} name
 * @property {boolean} named the file gives it a name that says something, as "V1" does not
 * @property {boolean} inSeries a neighbour's name differs only in its number, as with "ch1" and "ch2"
 * @property {boolean} numeric or else text
 * @property {boolean} isIndex it is the unnamed first column that pandas and R write
 * @property {string[]} sample its first cells
 */

/**
 * @typedef {object} Outline
 * @property {Column[]} columns
 * @property {number} present how many of them have a name or a value in the first rows
 * @property {number} needed how many cells a row must have
 * @property {number} start where the data start
 * @property {number} empties how many empty rows come before them
 * @property {Row[]} body the first rows of data
 * @property {string[][]} preview
 * @property {string[][]} annotations rows of text that describe a transposed table's samples
 * @property {string[]} notes
 * @property {number} [rate] as stated above the data
 * @property {boolean} [isArray] its columns are all measurements, whatever they look like
 */

const PREVIEW_ROWS = 8;

/**
 * @param {Table} source
 * @param {ReadSettings} settings
 * @returns {Outline}
 */
export function outline(source, settings) {
  const { table, width, usual } = squared(source);
  const full = table.head.filter(({ cells }) => cells.length === width && hasNumbers(cells));
  const typical = full.slice(full.length > 2 ? 1 : 0);
  const numeric = Array.from({ length: width }, (_, j) =>
    isMostlyNumbers(typical.map(({ cells }) => cells[j])),
  );

  /** @type {ReturnType<typeof findStart>} */
  const {
    first,
    header,
    annotations = [],
  } = table.names ? { first: 0 } : findStart(table, numeric, settings.header);
  const body = table.head.slice(first).filter(({ cells }) => !isComment(cells, width));
  if (body.length === 0) throw badFile("the file has a header, but no rows of numbers");
  const given = header ? namesIn(header, width, table) : table.names;
  const stems = given?.map((name) => /^(\D+)\d+$/.exec(name)?.[1]) ?? [];
  const columns = numeric.map((isNumeric, index) => {
    const sample = body.map(({ cells }) => cells[index] ?? "");
    const named = !/^(V?\d+)?$/.test(given?.[index] ?? "");
    return {
      index,
      name: given?.[index] || `column ${index + 1}`,
      named,
      inSeries: named && !!stems[index] && [stems[index - 1], stems[index + 1]].includes(stems[index]),
      // Remarks may stand only in rows without numbers.
      numeric:
        isNumeric && (typical.some(({ cells }) => !isMissing(cells[index])) || isMostlyNumbers(sample)),
      isIndex: given?.[index] === "" && given.slice(0, index).every((name) => name === ""),
      sample,
    };
  });
  const present = 1 + columns.findLastIndex(({ index, sample }) => given?.[index] || !sample.every(isBlank));
  // Rows may leave off named columns that hold remarks or are seldom filled. Other short rows have lost a value.
  const isOptional = (/** @type {Column} */ { numeric, sample, index }) =>
    header &&
    (numeric
      ? index >= usual && sample.filter(isBlank).length >= 0.8 * sample.length
      : index >= usual || sample.filter(isBlank).length > 1);
  const needed = 1 + columns.slice(0, present).findLastIndex((column) => !isOptional(column));
  const above = table.head.slice(0, first);
  const described = settings.transpose ? annotations : [];
  const notes = above
    .filter((row) => row !== header && !described.includes(row) && !isComment(row.cells, width))
    .map(
      ({ cells, at }) =>
        `${table.where(at).text} is above the data: ${quote(cells.filter(Boolean).join(" "))}`,
    );
  if (usual < width)
    notes.push(`most rows end before ${quote(columns[usual].name)}, which is taken as blank`);
  return {
    columns,
    present,
    needed,
    start: body[0].at,
    empties: body[0].empties ?? 0,
    body,
    preview: body.slice(0, PREVIEW_ROWS).map(({ cells }) => columns.map(({ index }) => cells[index] ?? "")),
    annotations: described.map(({ cells }) => cells),
    notes,
    rate: statedRate([
      ...above.filter((row) => row !== header).map(({ cells }) => cells.join(" ")),
      columns[0].name,
    ]),
  };
}

/** @param {string[]} cells */
const hasNumbers = (cells) => !isComment(cells) && cells.some(looksNumeric);

/** @param {string[]} cells */
function isMostlyNumbers(cells) {
  const votes = cells.filter((cell) => !isMissing(cell));
  return votes.filter(looksNumeric).length >= votes.length / 2;
}

/**
 * Finds a table's width, which is the header's where rows leave off their last cells, and pads the head to it.
 * @param {Table} table
 * @returns {{ table: Table, width: number, usual: number }} `usual` is how many cells most rows have
 */
function squared(table) {
  const { head, delimiter } = table;
  const lengths = head.filter(({ cells }) => hasNumbers(cells)).map(({ cells }) => cells.length);
  if (lengths.length === 0) {
    const start = head.length > 0 ? `: it starts ${quote(head[0].cells.join(delimiter))}` : "";
    throw badFile(`the file has no rows of numbers${start}`);
  }
  const count = (/** @type {number} */ length) => lengths.filter((other) => other === length).length;
  const most = Math.max(...lengths.map(count));
  const common = lengths.filter((length) => count(length) === most);
  const firstCommon = head.findIndex(({ cells }) => hasNumbers(cells) && common.includes(cells.length));
  const first = 1 + head.slice(0, firstCommon).findLastIndex(({ cells }) => !hasNumbers(cells));
  const top = head[first - 1];
  const names = top && !isComment(top.cells) && top.cells.some(isText) ? top.cells.length : 0;
  const startsAsNamed = head[first].cells.length === names && common.includes(names + 1);
  const usual = common.includes(names) || startsAsNamed ? names : Math.max(...common);
  const isWider =
    names > usual &&
    delimiter !== " " &&
    !isBlank(top?.cells.at(-1) ?? "") &&
    ((names === usual + 1 && usual > 2) || head.slice(first).some(({ cells }) => cells.length === names));
  if (!isWider) return { table, width: usual, usual };
  const pad = (/** @type {Row} */ row, /** @type {number} */ i) =>
    i >= first && row.cells.length >= usual && row.cells.length < names
      ? { ...row, cells: [...row.cells, ...Array(names - row.cells.length).fill("")] }
      : row;
  return { table: { ...table, head: head.map(pad) }, width: names, usual };
}

/**
 * Visits the rows of data, refusing those of the wrong length and leaving out a last row of totals.
 * @param {Table} table
 * @param {Outline} outline
 * @param {(cells: string[], at: number, empties: number) => void} visit
 * @param {(column: Column) => Summary | undefined} [above] sums up a column of the rows visited so far;
 *   without it, a row of totals is visited like any other
 * @returns {string[]} notes
 */
export function eachRow(table, { columns, start, needed, empties }, visit, above) {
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
      throw badRow(table, at, ` has ${count}, but the table has ${width} columns; complete or remove it`);
    }
    while (cells.length < width) cells.push("");
    held = cells;
    heldAt = at;
    heldEmpties = at === start ? empties : before;
  });
  if (!held) return [];
  if (above && heldAt !== start && isTotals(held, columns, above))
    return [`${table.where(heldAt).text} holds totals, and is left out`];
  visit(held, heldAt, heldEmpties);
  return [];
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
