// From cells to numbers.

import { badRow, quote } from "./faults.js";

/** @import { ReadSettings, Row, Table } from "./types.js" */

const MISSING = /^(|[-+]?nan|na|#?n\/a|<na>|null|none|[?.-])$/i;
const INFINITE = /^[-+]?(inf|infinity|∞)$/i;
const PLAIN = /^[-+]?(\d+([.,]\d+|\.)?|[.,]\d+)(e[-+]?\d+)?$/i;
const COMPLEX = /^\(?[-+]?[\d.]+(e[-+]?\d+)? ?[-+] ?[\d.]+(e[-+]?\d+)?(i|j|im)\)?$/i;
/** Numbers with grouping, a currency or an odd sign, which must not pass for a column of text. */
const DRESSED = /^(?!\d\d?\.\d\d?\.\d+$)[-+−([]*[$€£]?[.,]?\p{Nd}[\p{Nd}\s.,'’]*(e[-+]?\d+)?[%€)\];-]*$/iu;
/** Could be a whole number with its thousands grouped. */
const EITHER_WAY = /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = {
  ".": /^[-+]?[1-9]\d{0,2}([,'’\u00a0\u202f])\d{3}(\1\d{3})*(\.\d+)?$/,
  ",": /^[-+]?[1-9]\d{0,2}([.'’\u00a0\u202f ])\d{3}(\1\d{3})*(,\d+)?$/,
};
const MARKS = /** @type {const} */ ([".", ","]);
const POWERS_OF_TEN = Float64Array.from({ length: 15 }, (_, k) => Number(`1e${k}`));
const ASK_DECIMAL = { option: "decimal", choices: [".", ","] };

/** @param {string} cell */
export const isBlank = (cell) => cell.trim() === "";

/** @param {string} cell */
export const isMissing = (cell) => MISSING.test(cell.trim());

/**
 * Whether a cell is meant as a number, even if it cannot be read as one.
 * @param {string} cell
 */
export function looksNumeric(cell) {
  const text = cell.trim();
  return DRESSED.test(text) || INFINITE.test(text) || COMPLEX.test(text);
}

/** @param {string} cell */
export const isText = (cell) => !looksNumeric(cell) && !isMissing(cell);

/**
 * A cell's value with either decimal mark, or NaN: enough to judge a column by, but not to fill the data.
 * @param {string} cell
 */
export function roughNumber(cell) {
  const value = +cell;
  if (value === 0) return isBlank(cell) ? Number.NaN : 0;
  if (value) return value;
  const plain = +cell.replace(",", ".");
  if (!Number.isNaN(plain)) return plain;
  const mark = MARKS.find((candidate) => GROUPED[candidate].test(cell.trim()));
  return mark ? ungroup(cell, mark) : Number.NaN;
}

/**
 * @param {string} text
 * @param {string} mark
 */
const ungroup = (text, mark) => Number(text.replace(/[^-\d]/g, (char) => (char === mark ? "." : "")));

/**
 * A cell such as "-12.5", or NaN for any other form. Up to 15 digits, both sides of the division are exact,
 * so this rounds as Number does, in a third of its time.
 * @param {string} cell
 * @param {string | undefined} mark
 */
function shortDecimal(cell, mark) {
  if (cell.length > 15) return Number.NaN;
  const from = cell[0] === "-" ? 1 : 0;
  let whole = 0;
  let markAt = -1;
  for (let i = from; i < cell.length; i++) {
    const digit = cell.charCodeAt(i) - 48;
    if (digit >= 0 && digit <= 9) whole = 10 * whole + digit;
    else if (markAt < 0 && i > from && cell[i] === mark) markAt = i;
    else return Number.NaN;
  }
  if (cell.length === from) return Number.NaN;
  return (from ? -whole : whole) / POWERS_OF_TEN[markAt < 0 ? 0 : cell.length - 1 - markAt];
}

/** Reads a table's numbers, learning the decimal mark from them and holding them all to it. */
export class NumberReader {
  /** @type {"." | "," | undefined} */
  mark;
  /** Whether the mark is known to be no thousands separator. */
  #certain;
  #given;
  #table;
  /** The cell that showed the mark. */
  #witness = { text: "", at: 0 };

  /** For each column, whether its first rows have no decimals, so that "3,750" beside 39.1 is whole. */
  #whole;

  /**
   * @param {Table} table
   * @param {ReadSettings} settings
   * @param {Row[]} head the first rows of data, which may settle the mark
   * @param {number[]} indices of the columns to be read
   */
  constructor(table, { decimal }, head, indices) {
    this.#table = table;
    this.mark = decimal;
    this.#given = this.#certain = decimal !== undefined;
    const settles = (text = "") =>
      /[.,]/.test(text) && PLAIN.test(text.trim()) && !EITHER_WAY.test(text.trim());
    for (const { cells, at } of head) {
      if (this.#certain) break;
      const index = indices.find((j) => settles(cells[j]));
      if (index !== undefined) this.#readWithCare(cells[index], at, false);
    }
    const mark = this.#certain && this.mark;
    this.#whole = indices.map((j) => mark && !head.some(({ cells }) => cells[j]?.includes(mark)));
  }

  /**
   * @param {string} cell
   * @param {number} at
   * @param {number} column its place among those to be read
   * @returns {number | undefined} NaN if it is missing, and undefined if it is no number
   */
  read(cell, at, column) {
    let value = shortDecimal(cell, this.#certain ? this.mark : undefined);
    if (!Number.isNaN(value)) return value;
    if (this.#certain && this.mark === ".") value = +cell;
    else if (!cell.includes(".")) value = this.#certain ? +cell.replace(",", ".") : +cell;
    // JavaScript reads a blank as 0.
    return value || cell === "0" || (value === 0 && !isBlank(cell))
      ? value
      : this.#readWithCare(cell, at, this.#given || !!this.#whole[column]);
  }

  /**
   * @param {string} cell
   * @param {number} at
   * @param {boolean} mayGroup whether the other mark can be taken to group thousands
   */
  #readWithCare(cell, at, mayGroup) {
    if (isMissing(cell)) return Number.NaN;
    const text = cell.trim().replace("−", "-");
    if (INFINITE.test(text)) return text[0] === "-" ? Number.NEGATIVE_INFINITY : Number.POSITIVE_INFINITY;
    for (const mark of MARKS) {
      if (!GROUPED[mark].test(text) || (EITHER_WAY.test(text) && !(mayGroup && mark === this.mark))) continue;
      if (/[.,]/.test(text)) this.#learn(mark, text, at);
      return ungroup(text, mark);
    }
    if (!PLAIN.test(text)) return undefined;
    if (/[.,]/.test(text)) this.#learn(text.includes(",") ? "," : ".", text, at);
    return Number(text.replace(",", "."));
  }

  /**
   * @param {"." | ","} mark
   * @param {string} text
   * @param {number} at
   */
  #learn(mark, text, at) {
    if (this.mark === undefined) [this.mark, this.#witness] = [mark, { text, at }];
    if (mark !== this.mark) {
      const other = this.#given
        ? `decimal is "${this.mark}"`
        : `${this.#table.where(this.#witness.at).text} has ${quote(this.#witness.text)}`;
      const remedy = "use one decimal mark or, if the other groups thousands, set decimal";
      throw badRow(this.#table, at, ` has ${quote(text)}, but ${other}; ${remedy}`, ASK_DECIMAL);
    }
    // Points group thousands only where cells are parted by semicolons.
    this.#certain ||= !EITHER_WAY.test(text) || (mark === "." && this.#table.delimiter !== ";");
  }

  /**
   * The error for a cell that is no number.
   * @param {string} cell
   * @param {number} at
   * @param {string} column
   */
  refuse(cell, at, column) {
    const found = ` has ${quote(cell.trim())} under ${quote(column)}`;
    return COMPLEX.test(cell.trim())
      ? badRow(this.#table, at, `${found}; only real numbers are supported`, { code: "complex" })
      : badRow(this.#table, at, `${found}, which is not a number; correct it, or choose other columns`);
  }

  /** Refuses a table in which no number settled what the mark means. */
  finish() {
    if (this.mark === undefined || this.#certain) return;
    const { text, at } = this.#witness;
    const readings = `${text.replace(",", ".")} or ${text.replace(this.mark, "")}`;
    throw badRow(
      this.#table,
      at,
      ` has ${quote(text)}, which could be ${readings}; set decimal`,
      ASK_DECIMAL,
    );
  }
}
