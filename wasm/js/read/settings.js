import { RiemoptError } from "../error.js";

/**
 * @import { ReadSettings } from "./types.js"
 * @typedef {[test: (value: any) => boolean, wording: string]} Rule
 */

/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} value */
const isCount = (value) => Number.isInteger(value) && value >= 0;
/** @param {unknown} value */
const isColumn = (value) => isText(value) || isCount(value);

/**
 * @param {unknown[]} choices
 * @returns {Rule}
 */
const oneOf = (...choices) => [
  (value) => choices.includes(value),
  choices.map((choice) => JSON.stringify(choice)).join(" or "),
];

const [isRole, roleWording] = oneOf("measurement", "id", "label", "clock", "marker", "auxiliary", "text");

/** @type {Record<keyof ReadSettings, Rule>} */
const RULES = {
  as: oneOf("matrices", "samples", "entries", "recording", "auto"),
  columns: [
    (value) => Array.isArray(value) && value.length > 0 && value.every(isColumn),
    "a list of names or positions",
  ],
  decimal: oneOf(".", ","),
  delimiter: [(value) => isText(value) && /^[^"\r\n]+$/.test(value), 'a string such as ";"'],
  encoding: [isText, 'a string such as "windows-1252"'],
  header: oneOf(true, false),
  ids: [
    (value) => value === false || [value].flat().every(isColumn),
    "a name, a position, a list of them, or false",
  ],
  key: [isText, "a string"],
  labels: [(value) => value === false || isColumn(value), "a name, a position or false"],
  layout: oneOf("flat", "stacked", "side-by-side", "last-axis"),
  name: [isText, "a string"],
  roles: [
    (value) =>
      Object.prototype.toString.call(value) === "[object Object]" && Object.values(value).every(isRole),
    `an object that gives columns their roles: ${roleWording}`,
  ],
  skip: [isCount, "a whole number of lines"],
  transpose: oneOf(true, false),
};

/** @param {ReadSettings} settings */
export function checkSettings(settings) {
  /** @param {string} message */
  const refuse = (message) => new RiemoptError("bad-option", message);
  for (const [name, value] of [...Object.entries(settings), ["as", settings.as ?? null]]) {
    if (value === undefined) continue;
    if (!Object.hasOwn(RULES, name)) {
      const known = [...Object.keys(RULES), "borrow", "onProgress", "signal"].sort();
      throw refuse(`there is no option "${name}"; the options are ${known.join(", ")}`);
    }
    const [test, wording] = RULES[/** @type {keyof ReadSettings} */ (name)];
    if (!test(value)) throw refuse(`${name} must be ${wording}`);
  }
  if (settings.layout && !["matrices", "auto"].includes(settings.as))
    throw refuse('layout goes with as: "matrices"');
  if (settings.transpose && ["matrices", "entries"].includes(settings.as))
    throw refuse('transpose goes with as: "samples" or "recording"');
  if (settings.as === "entries" && settings.columns && settings.columns.length !== 3) {
    throw refuse("for entries, columns must list three: the row id, the column id and the value");
  }
}
