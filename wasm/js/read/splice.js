// Changes some cells of delimited text, and leaves every other character as it is.

import { isFormula } from "../formulae.js";
import { split } from "./csv.js";

/**
 * @typedef {{ at: number, cells: string[], fills?: Map<number, string> }} FilledRow `fills` is by column.
 * @typedef {{ from: number, to: number, isQuoted: boolean }} Span A cell's text, inside any quotation marks.
 */

/** @param {string} cell */
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;

/** Takes the rows of data in order. The text between them, such as titles and comments, is only guarded. */
export class Splicer {
  /** @type {string[]} */
  #parts = [];
  #raw;
  /** The text as the reader splits it, which is what offsets count in. */
  #text;
  #delimiter;
  /** Where the last row of data ended. */
  #seen = 0;
  /** How far the raw text has been copied, how many CR LF pairs come before that, and where the next is. */
  #copied = 0;
  #pairs = 0;
  #nextPair;

  /**
   * @param {string} raw
   * @param {string} delimiter
   */
  constructor(raw, delimiter) {
    const text = raw.replace(/\r\n?/g, "\n");
    this.#raw = raw;
    this.#text = delimiter === " " ? text.replaceAll("\t", " ") : text;
    this.#delimiter = delimiter;
    this.#nextPair = raw.indexOf("\r\n");
  }

  /** @param {FilledRow} row */
  add(row) {
    this.#guardUpTo(row.at);
    this.#seen = this.#edit(row);
  }

  finish() {
    this.#guardUpTo(this.#text.length);
    return this.#parts.join("") + this.#raw.slice(this.#copied);
  }

  /** @param {number} end */
  #guardUpTo(end) {
    const from = this.#seen;
    const between = this.#text.slice(from, end);
    if (!/\S/.test(between)) return;
    /** @type {(FilledRow & { wellQuoted: boolean })[]} */
    const rows = [];
    split(between, this.#delimiter, between.length + 1, (cells, at, wellQuoted) =>
      rows.push({ cells, at: from + at, wellQuoted }),
    );
    for (const [i, row] of rows.entries()) {
      if (row.wellQuoted) this.#edit(row);
      else this.#guardLoosely(row.at, rows[i + 1]?.at ?? end);
    }
  }

  /**
   * Programs differ on where cells begin after a stray quotation mark, so every place that could is guarded.
   * @param {number} from
   * @param {number} end
   */
  #guardLoosely(from, end) {
    let at = from;
    for (const line of this.#text.slice(from, end).split("\n")) {
      for (const piece of line.split(this.#delimiter)) {
        const start = piece[0] === '"' ? 1 : 0;
        if (isFormula(piece.slice(start))) this.#replace(at + start, at + start, "'");
        at += piece.length + this.#delimiter.length;
      }
      at += 1 - this.#delimiter.length;
    }
  }

  /**
   * @param {FilledRow} row
   * @returns {number} where its last cell ends
   */
  #edit({ at, cells, fills }) {
    const { spans, end } = this.#locate(at, cells);
    for (const [j, { from, to, isQuoted }] of spans.entries()) {
      const fill = fills?.get(j);
      if (fill !== undefined) {
        const padding = cells[j].length - cells[j].trimStart().length;
        if (isQuoted || !fill.includes(this.#delimiter))
          this.#replace(from + padding, from + padding + cells[j].trim().length, fill);
        else this.#replace(from, to, quoted(fill));
      } else if (isFormula(cells[j])) this.#replace(from, from, "'");
    }
    // A row may stop short of its last cells.
    let written = spans.length;
    for (const [j, fill] of [...(fills ?? [])].filter(([k]) => k >= spans.length).sort(([a], [b]) => a - b)) {
      const cell = fill.includes(this.#delimiter) ? quoted(fill) : fill;
      this.#replace(end, end, this.#delimiter.repeat(j + 1 - written) + cell);
      written = j + 1;
    }
    return end;
  }

  /**
   * Follows a row's cells through the text.
   * @param {number} at
   * @param {string[]} cells
   */
  #locate(at, cells) {
    const [text, delimiter] = [this.#text, this.#delimiter];
    /** @type {Span[]} */
    const spans = [];
    let end = at;
    for (const cell of cells) {
      let from = end;
      if (delimiter === " ") {
        if (cell === "") break;
        // Between spaces, the reader passes over an empty pair of quotation marks too.
        while (text[from] === " " || text.startsWith('"" ', from)) from += text[from] === " " ? 1 : 2;
      } else if (spans.length > 0) {
        if (!text.startsWith(delimiter, from)) break;
        from += delimiter.length;
      }
      const isQuoted = text[from] === '"' && text.startsWith(quoted(cell), from);
      end = from + (isQuoted ? quoted(cell) : cell).length;
      spans.push(isQuoted ? { from: from + 1, to: end - 1, isQuoted } : { from, to: end, isQuoted });
      // The parser drops any blanks after a closing quotation mark.
      while (isQuoted && /[^\S\n]/.test(text[end] ?? "") && !text.startsWith(delimiter, end)) end++;
    }
    return { spans, end };
  }

  /**
   * @param {number} from
   * @param {number} to
   * @param {string} replacement
   */
  #replace(from, to, replacement) {
    this.#parts.push(this.#raw.slice(this.#copied, this.#inRaw(from)), replacement);
    this.#copied = this.#inRaw(to);
  }

  /** @param {number} offset never less than the last */
  #inRaw(offset) {
    while (this.#nextPair >= 0 && this.#nextPair < offset + this.#pairs) {
      this.#pairs++;
      this.#nextPair = this.#raw.indexOf("\r\n", this.#nextPair + 2);
    }
    return offset + this.#pairs;
  }
}
