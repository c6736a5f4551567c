// The form fields that say how to read a file.

import { element } from "../ui/dom.js";

/**
 * @typedef {object} Option An empty field leaves the option to the library.
 * @property {string} key
 * @property {string} label
 * @property {Record<string, unknown>} [choices] Each value by its name. Without them, the value is typed.
 * @property {"number"} [type]
 * @property {(text: string) => unknown} [parse]
 * @property {string} [initial]
 * @property {string} [placeholder]
 * @property {string[]} [only] The values of `as` that it goes with.
 * @property {boolean} [recuts] Whether it can change which columns the file has.
 */

/**
 * A table without a header has columns called "column 1" and so on.
 * @param {string} text
 */
const names = (text) => text.split(",").map((name) => name.trim());

/** @type {Option[]} */
export const READING_OPTIONS = [
  { key: "columns", label: "Columns to use", parse: names, placeholder: "name, name, …" },
  {
    key: "labels",
    label: "Labels",
    parse: (text) => !/^(none|false)$/.test(text) && text,
    placeholder: "a name, or none",
  },
  { key: "key", recuts: true, label: "Sheet or array" },
  {
    key: "header",
    recuts: true,
    label: "First row",
    choices: { automatic: undefined, names: true, data: false },
  },
  { key: "skip", recuts: true, label: "Lines to skip", type: "number" },
  {
    key: "delimiter",
    recuts: true,
    label: "Separator",
    choices: { automatic: undefined, comma: ",", semicolon: ";", tab: "\t", spaces: " " },
  },
  { key: "decimal", label: "Decimal mark", choices: { automatic: undefined, point: ".", comma: "," } },
  {
    key: "encoding",
    recuts: true,
    label: "Encoding",
    choices: { "UTF-8": undefined, "Windows-1252": "windows-1252", "UTF-16": "utf-16" },
  },
  {
    key: "transpose",
    recuts: true,
    label: "Each sample is",
    choices: { "a row": undefined, "a column": true },
    only: ["samples", "recording"],
  },
  {
    key: "layout",
    label: "Matrices lie",
    choices: {
      automatic: undefined,
      "one a row": "flat",
      "one under another": "stacked",
      "side by side": "side-by-side",
      "along the last axis": "last-axis",
    },
    only: ["matrices"],
  },
];

/**
 * Fills a container with a field for each option.
 * @param {HTMLElement} container
 * @param {Option[]} options
 * @param {Record<string, string>} [texts] What the fields held before.
 */
export function optionFields(container, options, texts = {}) {
  const fields = options.map((option) => {
    const { key: name, choices, type = "text", initial = "", placeholder = "automatic" } = option;
    const control = choices
      ? element("select", { name }, ...Object.keys(choices).map((name) => element("option", {}, name)))
      : element("input", { name, type, value: initial, placeholder, autocomplete: "off" });
    const before = texts[option.key];
    if (before !== undefined && (!choices || before in choices)) control.value = before;
    return { ...option, control };
  });
  container.replaceChildren(...fields.map(({ label, control }) => element("label", {}, label, control)));

  /** @param {(typeof fields)[number]} field */
  function chosenIn({ choices, type, parse = type ? Number : String, control }) {
    const text = control.value.trim();
    return choices ? choices[text] : text ? parse(text) : undefined;
  }
  return {
    texts: () => Object.fromEntries(fields.map(({ key, control }) => [key, control.value])),

    /** @returns {Record<string, unknown>} */
    values: () => Object.fromEntries(fields.map((field) => [field.key, chosenIn(field)])),

    /**
     * @param {string} key
     * @param {string} text
     */
    set(key, text) {
      for (const field of fields) if (field.key === key) field.control.value = text;
    },

    /**
     * What an option's field would hold for each of some values, if it has a field.
     * @param {string | undefined} key
     * @param {unknown[]} values
     */
    offers(key, values) {
      const field = fields.find((candidate) => candidate.key === key);
      if (!field) return [];
      const { label, choices } = field;
      const texts = choices
        ? Object.keys(choices).filter((name) => values.includes(choices[name]))
        : values.map(String);
      return texts.map((text) => ({ label: `${label}: ${text}`, key: field.key, text }));
    },
  };
}
