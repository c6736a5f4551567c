// Delimited text, as rows of cells.

import Papa from "papaparse";
import { badFile, badRow } from "./faults.js";
import { checkFileSize, MAX_LINE } from "./limits.js";
import { isBlank, looksNumeric } from "./numbers.js";
import { HEAD_ROWS } from "./table.js";

/** @import { ReadSettings, Row, Table } from "./types.js" */

/** In order of preference: the later ones also turn up inside numbers and names. */
const DELIMITERS = ["\t", ";", "::", "|", ",", " "];
const CHUNK = 2 ** 18;
const MOST_TITLES = 8;

/**
 * @param {string} raw
 * @param {ReadSettings} settings
 * @param {(fraction: number) => void} onProgress
 * @returns {Table}
 */
export function csvTable(raw, settings, onProgress) {
  const text = unquoteComments(raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw);
  if (!/\S/.test(text)) throw badFile("the file is empty");
  const { start, headEnd, longest } = survey(text, settings.skip ?? 0);
  checkFileSize(longest, MAX_LINE, "one line");
  const sample = text.slice(start, headEnd);
  const delimiter = settings.delimiter ?? DELIMITERS.find((candidate) => separates(sample, candidate)) ?? ";";
  /** @type {Table["where"]} */
  const where = (at) => ({ text: `line ${lineAt(text, at)}`, line: lineAt(text, at) });

  return {
    head: rowsOf(sample, delimiter).map((row) => ({ ...row, at: row.at + start })),
    delimiter,
    text: raw,
    where,
    mostRows: (at, width) => Math.min(countLines(text, at), Math.ceil((text.length - at + 1) / width)),
    each(from, visit) {
      let reported = from;
      split(
        text.slice(from),
        delimiter,
        Math.max(CHUNK, 4 * longest),
        (cells, offset, wellQuoted, empties) => {
          const at = from + offset;
          if (!wellQuoted)
            throw badRow({ where }, at, " has a quotation mark that is not closed; close or remove it");
          if (at - reported > Math.max(CHUNK, text.length / 100)) {
            reported = at;
            onProgress(at / text.length);
          }
          visit(cells, at, empties);
        },
      );
    },
  };
}

/**
 * A quotation mark in a comment opens no cell. The text keeps its length.
 * @param {string} text
 */
function unquoteComments(text) {
  if (!text.includes('"') || !(text[0] === "#" || text.includes("\n#"))) return text;
  let [next, inCell] = [text.indexOf('"'), false];
  return text.replace(/^#[ \t#].*/gm, (line, at) => {
    for (; next >= 0 && next < at; next = text.indexOf('"', next + 1)) inCell = !inCell;
    if (inCell || !line.includes('"')) return line;
    next = text.indexOf('"', at + line.length);
    // Names in quotation marks, as in a commented header, do no harm.
    return /^#\s*("[^"]*"[,;\t| ]?)+$/.test(line) ? line : line.replaceAll('"', "'");
  });
}

/**
 * @param {string} text
 * @param {number} offset
 */
export function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/**
 * Visits the start and end of each line.
 * @param {string} text
 * @param {number} from
 * @param {(start: number, end: number) => void} visit
 */
function eachLine(text, from, visit) {
  for (let start = from; start < text.length; ) {
    const end = (text.indexOf("\n", start) + 1 || text.length + 1) - 1;
    visit(start, end);
    start = end + 1;
  }
}

/**
 * @param {string} text
 * @param {number} from
 */
function countLines(text, from) {
  let count = 0;
  eachLine(text, from, (start, end) => {
    if (end > start) count++;
  });
  return count;
}

/**
 * Finds where the text starts after `skip` lines, where its head ends, and its longest line.
 * @param {string} text
 * @param {number} skip
 */
function survey(text, skip) {
  const found = { start: 0, headEnd: 0, longest: 0 };
  let [lines, kept] = [0, 0];
  eachLine(text, 0, (start, end) => {
    found.longest = Math.max(found.longest, end - start);
    if (lines++ < skip) found.start = end + 1;
    else if (kept < HEAD_ROWS && (kept < 4 || start - found.start < CHUNK)) {
      found.headEnd = end;
      if (end > start && !"#!".includes(text[start])) kept++;
    }
  });
  return found;
}

/**
 * @param {string} text
 * @param {string} delimiter
 * @param {number} chunkSize
 * @param {(cells: string[], at: number, wellQuoted: boolean, empties: number) => void} visit gets the rows that are not blank
 */
export function split(text, delimiter, chunkSize, visit) {
  const spaced = delimiter === " ";
  let [at, empties] = [0, 0];
  /** @type {Papa.ParseConfig<string[]> & { chunkSize: number }} */
  const config = {
    delimiter,
    newline: "\n",
    chunkSize,
    step({ data, errors, meta }) {
      if (!data.every(isBlank)) {
        visit(spaced ? data.filter(Boolean) : data, at, errors.length === 0, empties);
        empties = 0;
      } else if (data.length > 1 && !spaced) empties++;
      at = meta.cursor;
    },
  };
  Papa.parse(spaced ? text.replaceAll("\t", " ") : text, config);
}

/**
 * A title such as `"Run 4" of the day` would swallow the lines below it, so its quotation marks are disarmed.
 * A row of data is still refused for the same, when it is read.
 * @param {string} sample
 * @param {string} delimiter
 * @returns {Row[]}
 */
function rowsOf(sample, delimiter, titles = MOST_TITLES) {
  /** @type {Row[]} */
  const rows = [];
  let bad = -1;
  split(sample, delimiter, sample.length + 1, (cells, at, wellQuoted, empties) => {
    if (!wellQuoted && bad < 0) bad = at;
    rows.push({ cells, at, empties });
  });
  if (bad < 0 || titles === 0 || rows.findIndex(({ at }) => at === bad) > 2 * MOST_TITLES) return rows;
  const rest = sample.slice(bad).replace(/.*/, (line) => line.replaceAll('"', "'"));
  return rowsOf(sample.slice(0, bad) + rest, delimiter, titles - 1);
}

/**
 * Whether a delimiter cuts numbers out of most of the later lines, which are past any title.
 * @param {string} sample
 * @param {string} delimiter
 */
function separates(sample, delimiter) {
  if (!sample.includes(delimiter)) return false;
  const rows = rowsOf(sample, delimiter).filter(({ cells }) => /^(?![#!]).*\d/s.test(cells.join("")));
  const later = rows.slice(rows.length >> 1);
  const cut = later.filter(({ cells }) => cells.length > 1 && cells.some(looksNumeric));
  return cut.length > 0 && cut.length >= later.length / 2;
}
