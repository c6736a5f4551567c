// What a column's values show. Each test stops at the first value that fails it, so measurements cost little.

import { hasUnit, suggests, wordsOf } from "./hints.js";
import { isBlank, isMissing, roughNumber } from "./numbers.js";

/**
 * @import { Hint } from "./hints.js"
 * @import { Column } from "./outline.js"
 */

/** Patterns are looked for in so many rows. Rarer things, such as a marker's pulses, are looked for in all. */
const PATTERN_ROWS = 2 ** 16;
const PADDED = /^\s*0\d+\s*$/;
const MONTH = "(\\d\\d?|\\p{L}{3,9}\\.?)";
const DATE = new RegExp(
  `^(\\d{4}[-/.]\\d\\d?([-/.]\\d\\d?|$)|\\d\\d?[-/. ]${MONTH}[-/. ]\\d\\d(\\d\\d)?\\b|\\p{L}{3,9} \\d\\d?, \\d{4}|\\d\\d?:\\d\\d)`,
  "u",
);

export class Evidence {
  /** Whether no measurement comes before it in the table. */
  leading = false;
  /** @type {string | undefined} */
  #words;
  /** @type {{ low: number, high: number } | undefined} */
  #range;
  /** @type {boolean | undefined} */
  #whole;

  /**
   * @param {Column} column
   * @param {string[]} [cells] its text, as far as it was kept
   * @param {{ count: number, at: (row: number) => number }} [numbers] its values, if they were read
   */
  constructor(column, cells = column.sample, numbers) {
    this.column = column;
    this.cells = cells;
    this.count = numbers?.count ?? cells.length;
    this.span = Math.min(this.count, PATTERN_ROWS);
    this.at = numbers?.at ?? ((/** @type {number} */ row) => roughNumber(cells[row]));
    this.numeric = column.numeric;
  }

  /** @param {Hint} hint */
  isNamed(hint) {
    if (!this.column.named) return false;
    this.#words ??= wordsOf(this.column.name);
    return suggests(this.#words, hint) || (hint === "quantity" && hasUnit(this.column.name));
  }

  /**
   * Whether there are numbers, and all pass a test.
   * @param {(value: number) => boolean} test
   */
  all(test, rows = this.span) {
    let found = false;
    for (let row = 0; row < rows; row++) {
      const value = this.at(row);
      if (Number.isNaN(value)) continue;
      if (!test(value)) return false;
      found = true;
    }
    return found;
  }

  /**
   * Whether at least a share of the steps from row to row pass a test.
   * @param {number} share
   * @param {(from: number, to: number) => boolean} test
   */
  steps(share, test, rows = this.span) {
    let spare = (1 - share) * (rows - 1);
    for (let row = 1, from = this.at(0); row < rows && spare >= 0; row++) {
      const to = this.at(row);
      if (!test(from, to)) spare--;
      from = to;
    }
    return spare >= 0;
  }

  /** How many different numbers there are, counting no further than `most`. */
  levels(most = this.span, rows = this.span) {
    const seen = new Set();
    for (let row = 0; row < rows && seen.size < most; row++) seen.add(this.at(row));
    return seen.size - Number(seen.has(Number.NaN));
  }

  get range() {
    if (this.#range) return this.#range;
    const range = { low: Number.POSITIVE_INFINITY, high: Number.NEGATIVE_INFINITY };
    this.all((value) => {
      range.low = Math.min(range.low, value);
      range.high = Math.max(range.high, value);
      return true;
    });
    this.#range = range;
    return range;
  }

  /** Whole numbers, none negative. */
  get whole() {
    this.#whole ??= this.all((value) => Number.isInteger(value) && value >= 0);
    return this.#whole;
  }

  get empty() {
    return this.cells.every(isBlank) && !this.all(() => true, this.count);
  }

  get flat() {
    return this.levels(3, this.count) === 1;
  }

  get mostlyBlank() {
    return this.cells.filter(isBlank).length > this.cells.length / 2;
  }

  /** Text that is nearly always different. */
  get uniqueText() {
    const { sample } = this.column;
    return new Set(sample).size > 0.9 * sample.length;
  }

  get dates() {
    const filled = this.column.sample.filter((cell) => !isMissing(cell));
    return filled.filter((cell) => DATE.test(cell.trim())).length > 0.9 * filled.length;
  }

  /** Digits padded to one length, as 02639 is. */
  get padded() {
    const { sample } = this.column;
    if (!sample.some((cell) => PADDED.test(cell)) || !this.whole) return false;
    const lengths = new Set(sample.filter((cell) => !isMissing(cell)).map((cell) => cell.trim().length));
    return lengths.size === 1;
  }

  /** Whether it never falls in the first rows. */
  get rises() {
    return this.steps(1, (from, to) => to >= from, Math.min(this.count, this.column.sample.length));
  }

  /** Small fractions that go up and down, which no counter, clock, code or date does. */
  get wanders() {
    const first = this.at(0);
    return (
      first % 1 !== 0 && first < 1e4 && !this.steps(0.75, (from, to) => to >= from, Math.min(this.span, 32))
    );
  }

  /** Counts in ones. It may wrap or start again, and skip now and then. */
  get counts() {
    const isNext = (/** @type {number} */ from, /** @type {number} */ to) => to === from + 1;
    if (!this.steps(0.5, isNext, Math.min(this.span, 32)) || !this.steps(0.7, isNext) || !this.whole)
      return false;
    const { low } = this.range;
    return this.steps(0.98, (from, to) => to > from || to === low);
  }

  /** Counts up to 50 or more and wraps, with two rows to each number. */
  get countsPackets() {
    const isNear = (/** @type {number} */ from, /** @type {number} */ to) => to === from || to === from + 1;
    if (
      this.span < 100 ||
      this.at(2) !== this.at(0) + 1 ||
      !this.steps(0.98, isNear) ||
      this.steps(1, isNear)
    )
      return false;
    return this.range.high >= 50 && this.steps(0.45, (from, to) => to === from + 1);
  }

  /** Whole numbers that never repeat, though they fill their range or would have met ten times by chance. */
  get enumerates() {
    const seen = new Set();
    if (!this.all((value) => Number.isInteger(value) && value >= 0 && seen.size < seen.add(value).size))
      return false;
    const size = this.range.high - this.range.low + 1;
    return seen.size === this.span && (seen.size === size || (seen.size * (seen.size - 1)) / 2 > 10 * size);
  }

  /** Nine in ten of the first values are different. */
  get distinct() {
    const rows = Math.min(this.span, 1000);
    return this.levels(rows, rows) > 0.9 * rows;
  }

  /** A few whole values, each in one run of rows. */
  get inBlocks() {
    if (this.levels(21) > 20 || !this.whole) return false;
    let runs = 1;
    for (let row = 1; row < this.count; row++) if (this.at(row) !== this.at(row - 1)) runs++;
    return runs > 1 && runs <= this.count / 4 && runs === this.levels(runs + 1, this.count);
  }

  /** Whole numbers that rest at zero or are missing, with pulses or long blocks of a few other values. */
  get pulses() {
    if (!this.all(Number.isInteger, this.count) || this.all((value) => value === 0, this.count)) return false;
    let resting = 0;
    for (let row = 0; row < this.count; row++) if (!this.at(row)) resting++;
    const isHeld = () => this.steps(0.95, Object.is, this.count) && this.levels(33, this.count) <= 32;
    return resting > 0.9 * this.count || (resting > 0 && isHeld());
  }

  /** Days written as 20240301. */
  get compactDates() {
    return this.all(
      (value) => value > 1e7 && /^(19|20)\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/.test(`${value}`),
    );
  }

  /** Days since 1900, as a spreadsheet counts them, from 1927 to 2064. */
  get serialDates() {
    return this.all((value) => value > 1e4 && value < 6e4);
  }

  /** If the values could be Unix time from 1989 to 2096, how many of them make a second. Otherwise 0. */
  get unixScale() {
    const first = this.at(0);
    const scale = first >= 6e8 ? 1000 ** Math.floor(Math.log10(first / 6e8) / 3) : 0;
    return scale && scale <= 1e9 && this.all((value) => value >= 6e8 * scale && value < 4e9 * scale)
      ? scale
      : 0;
  }

  /**
   * Whether it rises in equal steps, a row at a time or in equal bursts.
   * @param {number} jitter by how much of itself a step may differ, beyond the rounding of the digits
   */
  ticks(jitter) {
    const rows = Math.min(this.span, 4096);
    if (!this.steps(0.9, (from, to) => to >= from, rows)) return false;
    const [steps, bursts] = /** @type {number[][]} */ ([[], []]);
    for (let row = 1, since = 0; row < rows; row++) {
      const step = this.at(row) - this.at(row - 1);
      if (!step) continue;
      steps.push(step);
      bursts.push(row - since);
      since = row;
    }
    if (steps.length < (this.whole ? 23 : 15)) return false;
    const [step, burst] = [median(steps), median(bursts)];
    const unit =
      10 ** -Math.max(...this.column.sample.map((cell) => /[.,](\d*)/.exec(cell)?.[1].length ?? 0));
    // Sorted measurements, too, move by their last digit after a few rows each.
    const isCoarse = step < 1.5 * unit;
    if (this.whole && isCoarse) return false;
    const slack = Math.max(jitter * step, isCoarse || (this.whole && step < 2.5) ? 0 : 1.01 * unit);
    const isEven = (/** @type {number} */ size, /** @type {number} */ k) =>
      Math.abs(size - step) <= slack && Math.abs(bursts[k] - burst) <= (burst > 2 ? 1 : 0);
    return steps.filter(isEven).length >= 0.9 * steps.length;
  }
}

/** @param {number[]} values */
export const median = (values) => Float64Array.from(values).sort()[values.length >> 1];
