// Excel workbooks. The library unpacks without limits, so it is given only parts that were checked here.

import { zipSync } from "fflate";
import { RiemoptError } from "../error.js";
import { damaged, quote } from "./faults.js";
import { checkFileSize, MAX_CELLS, MAX_TEXT } from "./limits.js";
import { HEAD_ROWS } from "./table.js";
import { unpack, unpackHead } from "./zip.js";

/**
 * @import { Member, ReadSettings, Row, Table } from "./types.js"
 * @import { ZipEntry } from "./zip.js"
 * @typedef {Record<string, Uint8Array>} Parts
 */

export const WORKBOOK = "xl/workbook.xml";
const RELATIONS = "xl/_rels/workbook.xml.rels";
const [LAST_ROW, LAST_COLUMN] = [2 ** 20, 2 ** 14];
/** A sheet of this many bytes is taken to have values, without looking. */
const SMALL_SHEET = 2 ** 16;
const utf8 = new TextDecoder();

/**
 * Lists the sheets that hold values.
 * @param {ZipEntry[]} entries
 * @param {ReadSettings} settings
 * @returns {Promise<Member[]>}
 */
export async function xlsxSheets(entries, { skip = 0 }) {
  const { readSheet, readSheets } = await loadLibrary();
  const index = entries.filter(({ name }) => name === WORKBOOK || name === RELATIONS);
  const shared = entries.filter(({ name }) => /^xl\/(sharedStrings|styles)[^/]*\.xml$/i.test(name));
  const others = entries.filter(
    (entry) => /^xl\/.*\.xml$/.test(entry.name) && !index.includes(entry) && !shared.includes(entry),
  );
  // With each part replaced by its own position, the library tells which sheet is where.
  const signposts = others.map(({ name }, k) => {
    const xml = `<worksheet><sheetData><row r="1"><c r="A1"><v>${k}</v></c></row></sheetData></worksheet>`;
    return [name, new TextEncoder().encode(xml)];
  });
  const sheets = await parse({ ...(await unpackAll(index)), ...Object.fromEntries(signposts) }, readSheets);

  return sheets.flatMap(({ sheet: name, data }) => {
    const entry = others[Number(data?.[0]?.[0])];
    if (!entry || !hasValues(entry)) return [];
    async function load() {
      const parts = await unpackAll([...index, ...shared, entry]);
      checkExtent(utf8.decode(parts[entry.name]), name);
      return sheetTable(await parse(parts, (workbook) => readSheet(workbook, name, { trim: false })), skip);
    }
    return [{ name: String(name), shape: [0, 0], load, texts: () => [] }];
  });
}

/** @param {ZipEntry} sheet */
const hasValues = (sheet) =>
  sheet.size > SMALL_SHEET || /<(\w+:)?(v|is)[ >]/.test(utf8.decode(unpackHead(sheet, SMALL_SHEET)));

/**
 * @param {ZipEntry[]} entries
 * @returns {Promise<Parts>}
 */
async function unpackAll(entries) {
  const size = entries.reduce((sum, entry) => sum + entry.size, 0);
  checkFileSize(size, MAX_TEXT, "unpacked, the sheet");
  return Object.fromEntries(
    await Promise.all(entries.map(async (entry) => [entry.name, await unpack(entry)])),
  );
}

/**
 * @template T
 * @param {Parts} parts
 * @param {(workbook: Blob) => Promise<T>} read
 */
async function parse(parts, read) {
  try {
    return await read(new Blob([zipSync(parts, { level: 0 })]));
  } catch (error) {
    throw damaged(String(/** @type {Error} */ (error)?.message ?? error).slice(0, 200));
  }
}

/** @returns {Promise<typeof import("./xlsx-library.js")>} */
async function loadLibrary() {
  // Bundlers copy a file named in this form. A plain import() would fail where they cannot split a worker.
  const { href } = new URL("./xlsx-library.js", import.meta.url);
  try {
    return await import(/* @vite-ignore */ /* webpackIgnore: true */ href);
  } catch (cause) {
    const remedy = "it must be served beside the library";
    throw new RiemoptError("load-failed", `xlsx-library.js did not load (${cause}); ${remedy}`);
  }
}

/**
 * The library fills the whole rectangle up to the last value, so one far cell could take all memory.
 * @param {string} xml
 * @param {string} name
 */
function checkExtent(xml, name) {
  let [rows, columns] = [0, 0];
  const places = /(?<!xmlns:)\br\s*=\s*["'](?:([A-Z]{0,3})(\d{1,7})["'])?[^<>]*([<>]|$)/g;
  for (let match = places.exec(xml); match; match = places.exec(xml)) {
    const [, letters = "", digits, end] = match;
    if (end !== ">") continue; // in a cell's text, not in a tag
    let column = 0;
    for (let i = 0; i < letters.length; i++) column = 26 * column + letters.charCodeAt(i) - 64;
    const row = Number(digits);
    if (!(row <= LAST_ROW && column <= LAST_COLUMN)) throw damaged(`${quote(name)} has a cell off the sheet`);
    const isEmpty = xml[places.lastIndex - 2] === "/";
    if (column > 0 && !isEmpty) [rows, columns] = [Math.max(rows, row), Math.max(columns, column)];
  }
  if (rows * columns <= MAX_CELLS) return;
  throw new RiemoptError(
    "too-large",
    `${quote(name)} spans ${rows} rows and ${columns} columns, past the limit of ${MAX_CELLS} cells; clear any stray cells, or save it as CSV`,
  );
}

/** @param {unknown} value */
function cellText(value) {
  if (typeof value === "boolean") return value ? "TRUE" : "FALSE";
  if (!(value instanceof Date)) return String(value ?? "");
  if (Number.isNaN(value.getTime())) return "";
  return value
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$|Z$/, "")
    .replace("T", " ");
}

/**
 * @param {unknown[][]} values
 * @param {number} skip
 * @returns {Table}
 */
function sheetTable(values, skip) {
  /**
   * @param {number} from
   * @param {Parameters<Table["each"]>[1]} visit
   */
  function each(from, visit, most = values.length) {
    let [empties, visited] = [0, 0];
    for (let at = from; at < values.length && visited < most; at++) {
      const cells = values[at].map(cellText);
      if (cells.every((cell) => cell.trim() === "")) {
        empties++;
        continue;
      }
      visit(cells, at, empties);
      empties = 0;
      visited++;
    }
  }
  /** @type {Row[]} */
  const head = [];
  each(skip, (cells, at, empties) => head.push({ cells, at, empties }), HEAD_ROWS);
  return {
    head,
    mostRows: (at) => values.length - at,
    each,
    where: (at) => ({ text: `row ${at + 1}`, line: at + 1 }),
  };
}
