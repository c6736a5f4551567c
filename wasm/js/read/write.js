// The user's own table, with its gaps filled in and nothing else changed.

import Papa from "papaparse";
import { RiemoptError } from "../error.js";
import { isFormula } from "../formulae.js";
import { badFile } from "./faults.js";
import { interpret } from "./interpret.js";
import { chooseMember } from "./members.js";
import { tidy } from "./names.js";
import { isMissing } from "./numbers.js";
import { open } from "./open.js";
import { eachRow, findColumn, outline } from "./outline.js";
import { Splicer } from "./splice.js";

/**
 * @import { FilledRow } from "./splice.js"
 * @import { Filled, Found, ReadRequest, ReadSettings, Table } from "./types.js"
 */

/** A filled cell gets two more digits than its column's first values show, and at least this many. */
const FEWEST_DIGITS = 6;
const ROWS_FOR_DIGITS = 200;
const BYTE_ORDER_MARK = "\ufeff";

/**
 * @param {ReadRequest} request
 * @param {Filled} filled
 */
export async function fillFile({ source, settings }, filled) {
  const { content } = await open(source, settings, () => {});
  const { chosen: table } = Array.isArray(content)
    ? await chooseMember(content, settings)
    : { chosen: content };
  if (!("head" in table)) throw badFile("the file holds an array, not a table of cells");
  /** @param {(row: FilledRow) => void} visit */
  const eachFilled = (visit) => fillRows(table, settings, filled, visit);

  let text;
  let marked;
  if (table.text !== undefined && table.delimiter) {
    const splicer = new Splicer(table.text, table.delimiter);
    eachFilled((row) => splicer.add(row));
    text = splicer.finish();
    marked = await needsMark(source, settings);
  } else {
    text = asCsv(table, eachFilled);
    marked = /\P{ASCII}/u.test(text);
  }
  return { bytes: new TextEncoder().encode(marked ? BYTE_ORDER_MARK + text : text) };
}

/**
 * Text is written in UTF-8. It keeps its byte order mark, and gains one if it was in another encoding, since
 * without one Excel would misread it.
 * @param {ReadRequest["source"]} source
 * @param {ReadSettings} settings
 */
async function needsMark(source, { encoding }) {
  if (typeof source === "string") return source.startsWith(BYTE_ORDER_MARK);
  const start = new Uint8Array(await new Blob([source.slice(0, 3)]).arrayBuffer());
  return String(start) === "239,187,191" || new TextDecoder(encoding).encoding !== "utf-8";
}

/**
 * Visits each row of data, with the text for its gaps.
 * @param {Table} table
 * @param {ReadSettings} settings
 * @param {Filled} filled
 * @param {(row: FilledRow) => void} visit
 */
function fillRows(table, settings, filled, visit) {
  const found = /** @type {Found} */ (interpret(table, { ...settings, as: "samples" }));
  const { data, shape, columns: names, fileColumns = [] } = found;
  const plan = outline(table, settings);
  const used =
    settings.columns?.map((wanted) => findColumn(plan.columns, wanted).index) ??
    fileColumns.flatMap(({ role }, j) => (role === "measurement" ? [j] : []));
  const filledRow = matchSamples(found, filled);
  const digits = Array.from({ length: shape[1] }, (_, k) => digitsFor(found, k));
  const mark = decimalMark(table, settings, plan, used, found);
  const { transpose } = settings;
  let row = 0;
  eachRow(table, plan, (cells, at) => {
    // A last row of totals is not in the data, and nor is a transposed table's row of labels.
    if (row === shape[transpose ? 1 : 0]) return;
    if (transpose && names && !cells.some((cell) => tidy(cell) === names[row])) return;
    /** @type {FilledRow["fills"]} */
    let fills;
    for (let place = 0; place < used.length; place++) {
      const [i, k] = transpose ? [place, row] : [row, place];
      if (!Number.isNaN(data[i * shape[1] + k])) continue;
      const value = filled.data[filledRow[i] * shape[1] + k];
      if (!Number.isFinite(value)) continue;
      fills ??= new Map();
      fills.set(used[place], String(Number(value.toPrecision(digits[k]))).replace(".", mark));
    }
    visit({ at, cells, fills });
    row++;
  });
}

/**
 * Each sample's row in the filled table, or −1 if it was left out of that.
 * @param {Found} found
 * @param {Filled} filled
 */
function matchSamples({ shape: [n, d], positions }, filled) {
  const count = filled.positions?.length ?? n;
  if (String(filled.shape) !== String([count, d])) {
    throw new RiemoptError(
      "bad-shape",
      `the filled table's shape is [${filled.shape}], not [${count},${d}]; give the options that read the file`,
    );
  }
  const rows = filled.positions && new Map(Array.from(filled.positions, (place, row) => [place, row]));
  return Int32Array.from({ length: n }, (_, i) => (rows ? (rows.get(positions?.[i] ?? i) ?? -1) : i));
}

/**
 * @param {Found} found
 * @param {number} k
 */
function digitsFor({ data, shape: [n, d] }, k) {
  let [most, seen] = [FEWEST_DIGITS, 0];
  for (let i = 0; i < n && seen < ROWS_FOR_DIGITS; i++) {
    const value = Math.abs(data[i * d + k]);
    if (!Number.isFinite(value)) continue;
    const shown = value.toExponential().replace(/\.|e.*/g, "").length;
    most = Math.max(most, shown + 2, value < 1e15 ? Math.ceil(Math.log10(value)) : 0);
    seen++;
  }
  return Math.min(most, 17);
}

/**
 * The file's own. If its numbers show none, semicolons between the cells are taken to mean a comma.
 * @param {Table} table
 * @param {ReadSettings} settings
 * @param {import("./outline.js").Outline} plan
 * @param {number[]} columns
 * @param {Found} found
 */
function decimalMark(table, settings, plan, columns, { decimal = "." }) {
  if (decimal === "," || settings.decimal || table.delimiter !== ";") return decimal;
  let hasPoint = false;
  eachRow(table, plan, (cells) => {
    hasPoint ||= columns.some((j) => cells[j].includes(".") && !isMissing(cells[j]));
  });
  return hasPoint ? "." : ",";
}

/**
 * A sheet or a list of records, with all its rows and columns.
 * @param {Table} table
 * @param {(visit: (row: FilledRow) => void) => void} eachFilled
 */
function asCsv(table, eachFilled) {
  /** @type {Map<number, FilledRow["fills"]>} */
  const fillsAt = new Map();
  eachFilled(({ at, fills }) => fills && fillsAt.set(at, fills));
  /** @type {string[][]} */
  const rows = table.names?.length ? [table.names] : [];
  table.each(0, (cells, at, empties = 0) => {
    for (let k = 0; k < empties; k++) rows.push(cells.map(() => ""));
    const row = [...cells];
    for (const [j, fill] of fillsAt.get(at) ?? []) row[j] = fill;
    rows.push(row);
  });
  const guarded = rows.map((row) => row.map((cell) => (isFormula(cell) ? `'${cell}` : cell)));
  return `${Papa.unparse(guarded, { newline: "\n" })}\n`;
}
