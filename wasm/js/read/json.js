// JSON: nested lists, { data, shape }, a list of records, or an object of any of those.

import { flatten } from "../arrays.js";
import { lineAt } from "./csv.js";
import { badFile } from "./faults.js";
import { checkFileSize, MAX_JSON } from "./limits.js";
import { listTable } from "./table.js";

/** @import { Found, Member, Table } from "./types.js" */

const AS_RECORDS = 'save one list of records, as pandas does with orient="records"';

/**
 * @param {string} text
 * @returns {Found | Table | Member[]}
 */
export function openJson(text) {
  checkFileSize(text.length, MAX_JSON, "the JSON");
  const root = parse(text);
  if (shapeOf(root)) return load(root);
  const parts = Object.values(root);
  if (parts.length > 0 && parts.every((part) => isObject(part) && !isShaped(part))) {
    throw badFile(`the JSON is an object of objects, which could be columns or rows; ${AS_RECORDS}`);
  }
  return Object.entries(root).flatMap(([name, value]) => {
    const shape = shapeOf(value);
    const texts = () => Object.values(value.data ?? value).map(toCell);
    return shape ? [{ name, shape, load: () => load(value), texts }] : [];
  });
}

/** @param {string} text */
function parse(text) {
  // Python writes NaN, which JSON lacks.
  const strict = text.includes("NaN")
    ? text.replace(/("(?:[^"\\]|\\.)*")|NaN/g, (_, string) => string ?? "null")
    : text;
  try {
    return JSON.parse(strict);
  } catch (error) {
    if (/^\s*\{.*\}\s*\n\s*\{/.test(text))
      throw badFile(`the file has a JSON object on each line; ${AS_RECORDS}`);
    const { message } = /** @type {Error} */ (error);
    const position = message.match(/position (\d+)/)?.[1];
    const line = position ? lineAt(strict, Number(position)) : undefined;
    throw badFile(`the JSON is cut short or damaged${line ? ` on line ${line}` : ""}: ${message}`, { line });
  }
}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @param {any} value */
const isShaped = (value) =>
  Array.isArray(value?.shape) && typeof value.data === "object" && value.data !== null;
/** @param {unknown} value */
const toCell = (value) => (typeof value === "object" && value ? JSON.stringify(value) : String(value ?? ""));

/**
 * @param {any} value
 * @returns {number[] | undefined} as far as the first items tell, if it is an array
 */
function shapeOf(value) {
  if (isShaped(value)) return value.shape;
  const shape = [];
  let item = value;
  for (; Array.isArray(item); item = item[0]) shape.push(item.length);
  if (shape.length === 0) return undefined;
  return isObject(item) ? [...shape, ...(isShaped(item) ? item.shape : [Object.keys(item).length])] : shape;
}

/**
 * @param {any} value
 * @returns {Found | Table}
 */
function load(value) {
  const first = value[0];
  if (isObject(first) && !isShaped(first)) {
    const names = [...new Set(value.flatMap((/** @type {any} */ record) => Object.keys(record ?? {})))].map(
      String,
    );
    return listTable(value.length, (i) => names.map((name) => toCell(value[i]?.[name])), names);
  }
  if (Array.isArray(first) && first.some((cell) => typeof cell === "string")) {
    return listTable(value.length, (i) => [value[i]].flat().map(toCell));
  }
  try {
    const { data, ...description } = flatten(value, "the JSON");
    return { data: /** @type {Float64Array} */ (data), ...description };
  } catch (error) {
    const { code, message } = /** @type {import("../error.js").RiemoptError} */ (error);
    throw code === "bad-shape" || code === "bad-option" ? badFile(message) : error;
  }
}
