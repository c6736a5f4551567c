// What the page says of the answer on a user's file. It is made from the answer and its details alone, which are
// all that a saved result has, so a reopened result shows the same.

import { numbered } from "../format.js";

/**
 * @typedef {object} Details What the answer's pictures need besides the answer. Older results have none.
 * @property {string[]} [channels] The names of a mean's rows.
 * @property {number[]} [shares] Of the variance, for more components than were kept.
 * @property {import("../views/score-plot.js").Scored} [scored]
 * @property {number[]} [outlierRows] The row in the file of each of completion's outliers.
 */

/**
 * @typedef {object} Listing A table that is shown on request.
 * @property {string} title
 * @property {string[]} header
 * @property {number} length
 * @property {(i: number) => string[]} rowAt
 */

/** @typedef {{ sentences: string[], panels: import("../views/view.js").Panel[], listings: Listing[] }} Explanation */

/**
 * The names if there is one for each, or else numbers.
 * @param {unknown} names
 * @param {number} length
 */
export const namesOr = (names, length, stem = "column ") =>
  Array.isArray(names) && names.length === length ? names.map(String) : numbered(stem, length);

/**
 * The indices of the largest values, in their own order.
 * @param {ArrayLike<number>} values
 * @param {number} most
 */
export const largest = (values, most) =>
  Array.from(values, (_, i) => i)
    .sort((a, b) => values[b] - values[a])
    .slice(0, most)
    .sort((a, b) => a - b);
