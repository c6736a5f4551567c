// Kinds of setting. A field is the one description from which its control, its place in a link and its
// checks all come.

import { count } from "../format.js";

/** @typedef {Record<string, any>} Settings A value for each field of a scene, by key. */

/**
 * What a setting changes. "data" is the generator's, and gives way to loaded data; "display" changes no run.
 * @typedef {"data" | "problem" | "method" | "display"} Group
 */

/**
 * @typedef {object} Field
 * @property {string} key
 * @property {Group} group
 * @property {any} initial Stands in for a key that a link lacks, so it must never change.
 * @property {(text: string) => any} parse Throws a SettingError.
 * @property {(value: any) => string} format
 * @property {string[]} [resetBy] Keys whose change sets this one back to its initial value.
 * @property {Range} [range] Gives the field a control in the side panel.
 */

/**
 * @typedef {object} Range
 * @property {string} label
 * @property {string} help
 * @property {number} min
 * @property {number} max
 * @property {[number, number]} [slider] Its ends, if they are narrower than what may be typed.
 * @property {boolean} [whole]
 * @property {boolean} [log] Whether the slider is logarithmic.
 * @property {number} [manual] Makes "auto" (null) a value. Leaving "auto" begins from this one.
 * @property {boolean} [advanced]
 */

/** A setting that cannot be used, with a message fit to show. */
export class SettingError extends Error {}

/** @param {string} text */
const toNumber = (text) =>
  /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text.trim()) ? Number(text) : Number.NaN;

/**
 * @param {string} key
 * @param {Group} group
 * @param {number | null} initial
 * @param {Range} range
 * @returns {Field}
 */
export function numberField(key, group, initial, range) {
  const { label, min, max, whole, manual } = range;
  return {
    key,
    group,
    initial,
    range,
    format: (value) => (value === null ? "auto" : String(value)),
    parse(text) {
      if (manual !== undefined && /^(auto)?$/i.test(text.trim())) return null;
      const value = toNumber(text);
      if (value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
      const kind = whole ? "a whole number" : "a number";
      if (text.includes(",")) throw new SettingError(`${label} must be ${kind} written without commas.`);
      throw new SettingError(`${label} must be ${kind} from ${count(min)} to ${count(max)}.`);
    },
  };
}

/**
 * One of a few values.
 * @param {string} key
 * @param {Group} group
 * @param {(string | number)[]} choices The first is the initial value.
 * @returns {Field}
 */
export function choiceField(key, group, choices) {
  return {
    key,
    group,
    initial: choices[0],
    format: String,
    parse(text) {
      const choice = choices.find((value) => String(value) === text);
      if (choice === undefined) throw new SettingError(`“${key}” must be one of ${choices.join(", ")}.`);
      return choice;
    },
  };
}

/**
 * Numbers that dragging sets.
 * @param {string} key
 * @param {Group} group
 * @param {number[]} initial
 * @param {{ want: string, valid: (numbers: number[]) => boolean, resetBy?: string[] }} rules
 * @returns {Field}
 */
export function numbersField(key, group, initial, { want, valid, resetBy }) {
  return {
    key,
    group,
    initial,
    resetBy,
    format: (numbers) => numbers.join(","),
    parse(text) {
      const numbers = text ? text.split(",").map(toNumber) : [];
      if (!numbers.every(Number.isFinite) || !valid(numbers))
        throw new SettingError(`“${key}” must be ${want}.`);
      return numbers;
    },
  };
}

/**
 * Rounds a dragged coordinate, so that links stay short.
 * @param {number} value
 */
export const snap = (value) => Number(value.toFixed(3));
