// The rules that give a column its role. The first that holds decides, and a column that meets none is a measurement.

import { isClockName, isIdName, isLabelName } from "./hints.js";
import { isBlank } from "./numbers.js";

/**
 * @import { Evidence } from "./evidence.js"
 * @import { Role } from "./types.js"
 * @typedef {object} Context
 * @property {Evidence[]} columns those still taken for measurements
 * @property {boolean} recording it is read as one
 * @typedef {[role: Role, why: string, holds: (column: Evidence, table: Context) => boolean, split?: true]} Rule
 *   `split` means that a measurement could look the same, so the user is asked.
 */

/** Fewer rows than this show a pattern by chance. */
const FEWEST = 8;

/**
 * These hold whatever the rest of the table is.
 * @type {Rule[]}
 */
export const PLAIN_RULES = [
  ["label", "named as labels are", (c) => isLabelName(c.column.name)],
  ["text", "empty", (c) => c.empty],
  ["clock", "dates or times", (c) => !c.numeric && c.dates],
  ["id", "an index without a name", (c) => c.column.isIndex],
  ["id", "named as ids are", (c) => isIdName(c.column.name)],
  [
    "marker",
    "occasional text",
    (c, t) => !c.numeric && t.recording && (c.mostlyBlank || c.isNamed("marker")),
  ],
  ["text", "rare remarks", (c) => !c.numeric && c.column.sample.every(isBlank)],
  ["id", "text that does not repeat", (c) => !c.numeric && c.uniqueText],
  ["label", "text that repeats", (c) => !c.numeric],
  [
    "id",
    "rises, under a counter's name",
    (c) => isClockName(c.column.name) && /^[se]|^tr/i.test(c.column.name) && c.whole && c.rises,
  ],
  ["clock", "rises, under a clock's name", (c) => isClockName(c.column.name) && c.rises],
];

/**
 * Numbers that keep the books.
 * @type {Rule[]}
 */
export const NUMBER_RULES = [
  ["id", "codes with leading zeros", (c) => c.padded && c.uniqueText],
  ["text", "codes with leading zeros", (c) => c.padded && !c.isNamed("quantity")],
  ["clock", "Unix time", (c) => c.unixScale > 0 && (c.isNamed("date") || c.isNamed("time") || runsOn(c))],
  ["clock", "dates as numbers", (c) => c.compactDates && (c.count >= FEWEST || c.isNamed("date"))],
  ["clock", "serial numbers of dates", (c) => c.serialDates && isCalledDate(c)],
  [
    "clock",
    "rises, under a clock's name",
    (c) => c.count >= FEWEST && c.rises && c.isNamed("time") && (c.leading || c.ticks(1 / 3)),
  ],
  ["id", "a counter", (c) => (c.counts || c.countsPackets) && mayNumberRows(c)],
  ["id", "whole numbers that never repeat", (c) => c.enumerates && mayNumberRows(c)],
  [
    "id",
    "different whole numbers, named as ids are",
    (c) => c.all((value) => value >= 1000) && isCalledId(c) && c.whole && c.distinct,
  ],
  ["clock", "rises evenly", (c, t) => (c.leading || t.recording) && c.ticks(0.01) && !isQuantity(c)],
  [
    "label",
    "a few whole numbers, named as classes are",
    (c) =>
      Number.isInteger(c.at(0) || 0) &&
      c.isNamed("label") &&
      c.whole &&
      c.levels(33) <= Math.min(32, c.count / 2),
  ],
  ["clock", "like serial numbers of recent dates", (c, t) => !t.recording && mayBeDates(c, t), true],
  [
    "clock",
    "rises almost evenly",
    (c) => c.leading && c.count >= 50 && c.ticks(1 / 3) && !isQuantity(c),
    true,
  ],
  [
    "id",
    "long whole numbers that hardly repeat",
    (c, t) => c.leading && !t.recording && isLongCode(c, t),
    true,
  ],
  ["label", "a few whole numbers, in blocks", (c, t) => !t.recording && isBareClass(c, t), true],
];

/**
 * What comes with a signal. They apply to a recording, and to any table whose clock ticks as fast as one's.
 * @type {Rule[]}
 */
export const SIGNAL_RULES = [
  ["marker", "whole numbers, named as markers are", (c) => c.isNamed("marker") && c.all(Number.isInteger)],
  ["auxiliary", "named as auxiliary channels are", (c) => c.isNamed("auxiliary")],
  [
    "auxiliary",
    "a motion sensor beside electrodes",
    (c, t) => c.isNamed("motion") && t.columns.some((other) => other.isNamed("electrode")),
  ],
  ["marker", "rests at zero between pulses", (c, t) => c.pulses && isOddOneOut(t, (other) => other.pulses)],
  ["auxiliary", "never changes", (c, t) => t.recording && c.flat],
  ["auxiliary", "far coarser or slower than the channels", (c, t) => isCoarse(c, t) && !c.flat],
];

/** @param {Evidence} c */
const isCalledId = (c) => c.isNamed("id") && !c.isNamed("quantity");

/** "time" and "day" also name durations, which may be as large as serial numbers. */
const isCalledDate = (/** @type {Evidence} */ c) =>
  c.isNamed("date") && /dat[eu]|^data$|dob|fecha|дата|日/i.test(c.column.name);

/** Whether large numbers move on as time does, and not as sorted sums of money. */
const runsOn = (/** @type {Evidence} */ c) =>
  c.count >= FEWEST &&
  c.range.high > c.range.low &&
  !c.isNamed("quantity") &&
  ((c.range.high < 1.01 * c.range.low && c.steps(0.9, (from, to) => to >= from)) || c.ticks(0.1));

/**
 * Whether an orderly column is likely to measure something all the same, as years and ages do.
 * @param {Evidence} c
 */
function isQuantity(c) {
  if (isCalledId(c)) return false;
  const { low, high } = c.range;
  const isAges = c.whole && low > 1 && high <= 120;
  return c.isNamed("quantity") || c.column.inSeries || isAges || (low >= 1500 && high <= 2200);
}

/** @param {Evidence} c */
const mayNumberRows = (c) => c.count >= (isCalledId(c) ? 3 : c.leading ? FEWEST : 20) && !isQuantity(c);

/**
 * Whether at most half of the columns pass a test. What most of them share is the nature of the data.
 * @param {Context} table
 * @param {(column: Evidence) => boolean} test
 */
function isOddOneOut({ columns }, test) {
  const some = columns.slice(0, 64);
  return some.filter(test).length <= some.length / 2;
}

/**
 * Patient numbers look like prices. Under a name, only an unsorted first column in the millions raises the doubt.
 * @param {Evidence} c
 * @param {Context} table
 */
function isLongCode(c, { columns }) {
  const isLong = (/** @type {Evidence} */ other) => other.whole && other.range.high >= 1e5;
  if (c.count < 2 * FEWEST || !isLong(c) || c.range.low < 1000 || !c.distinct || isQuantity(c)) return false;
  const isSuspect = c.column.index === 0 && c.range.high >= 1e6 && !c.rises;
  return (
    (!c.column.named || isSuspect) &&
    !c.all((value) => value % 10 === 0) &&
    columns.filter(isLong).length === 1
  );
}

/**
 * Whether a column, unlike any other, keeps to two years' worth of the serial numbers of 2000 to 2036.
 * @param {Evidence} c
 * @param {Context} table
 */
function mayBeDates(c, { columns }) {
  const isRecent = (/** @type {Evidence} */ other) => other.all((value) => value > 36525 && value < 5e4);
  if (c.count < FEWEST || !isRecent(c) || !c.whole || isQuantity(c)) return false;
  const days = c.range.high - c.range.low;
  return (
    days > 0 &&
    days <= 731 &&
    !columns.slice(0, 64).some((other) => other !== c && other.range.high > 2e4 && other.range.low < 6e4)
  );
}

/**
 * A class at either end of a table without names looks like a count by which it was sorted.
 * @param {Evidence} c
 * @param {Context} table
 */
const isBareClass = (c, table) =>
  !c.column.named &&
  c.count >= 2 * FEWEST &&
  (c.leading || c === table.columns.at(-1)) &&
  c.inBlocks &&
  isOddOneOut(table, (other) => other.whole);

/**
 * Whether a column takes a fiftieth as many values as some channel does, or holds still while one moves.
 * @param {Evidence} c
 * @param {Context} table
 */
function isCoarse(c, { columns }) {
  const rows = Math.min(c.count, 1000);
  const few = c.levels(21) <= 20;
  const slow = c.steps(0.75, Object.is);
  if (rows < 100 || !(few || slow) || c.isNamed("electrode")) return false;
  const needed = slow ? rows / 4 : 50 * c.levels(21);
  return columns.slice(0, 64).some((other) => other.levels(rows, rows) > needed);
}
