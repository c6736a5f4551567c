// What the reader understood of a file, in words.

import { count, number, some } from "../format.js";

/** @import { ReadArray, ReadEntries } from "riemopt" */
/** @import { Fact } from "../run/source.js" */

/** @type {Record<string, string>} */
const WORDS = { ",": "comma", ";": "semicolon", "\t": "tab", " ": "space", ".": "point" };

/**
 * @param {Partial<ReadArray> & Pick<ReadArray, "format" | "leftOut" | "notes"> | ReadEntries} found
 * @returns {Fact[]}
 */
export function readingFacts(found) {
  const { format, key, delimiter, decimal, columns, notes } = found;
  const { layout, rate, events = [], shape = [] } = "values" in found ? {} : found;
  const how = [
    format.toUpperCase(),
    key && `${String(format) === "xlsx" ? "sheet" : "array"} “${key}”`,
    delimiter && `${WORDS[delimiter] ?? `“${delimiter}”`}-separated`,
    decimal && `decimal ${WORDS[decimal]}`,
    layout && format === "csv" && `${layout} matrices`,
  ];
  const eventNames = [...new Set(events.map(({ label }) => label))];
  /** @type {Fact[]} */
  const facts = [
    ["Read as", how.filter(Boolean).join(", ")],
    ["Rate", rate ? `${number(rate, 4)} Hz, for ${number(shape[0] / rate)} s` : ""],
    ["Events", events.length > 0 ? `${count(events.length)}: ${some(eventNames)}` : ""],
    ["Columns", some(columns ?? [])],
    ["Not analysed", byReason(found)],
    ["Notes", notes.join("; ")],
  ];
  return facts.filter(([, text]) => text);
}

/**
 * Each reason is given once, so that a long list for one cannot hide another.
 * @param {Pick<ReadArray, "leftOut" | "fileColumns">} found
 */
function byReason({ leftOut: parts, fileColumns = [] }) {
  // The reader counts clocks among the ids, but the table above calls them clocks.
  const clocks = new Set(fileColumns.filter(({ role }) => role === "clock").map(({ name }) => name));
  const leftOut = parts.map(({ name, reason }) => ({ name, reason: clocks.has(name) ? "clock" : reason }));
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))];
  /** @param {string} reason */
  const namesFor = (reason) => leftOut.filter((part) => part.reason === reason).map(({ name }) => name);
  return reasons.map((reason) => `${some(namesFor(reason))} (${reason})`).join("; ");
}

/**
 * @param {{ shape: number[], rate?: number }} recording
 * @param {{ window?: unknown, step?: unknown }} options
 * @returns {Fact}
 */
export function windowsFact({ shape, rate }, { window, step = window }) {
  const seconds = rate ? ` (${number(Number(window) / rate)} s)` : "";
  return ["Windows", `${window} of the ${count(shape[0])} rows${seconds}, every ${step}`];
}
