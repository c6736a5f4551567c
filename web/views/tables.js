// Tables as pictures, with one pixel for each entry.

import { count, number, percent } from "../format.js";
import { colour } from "../ui/theme.js";

/** @import { Tensor } from "../arrays.js" */
/** @import { Surface } from "./surface.js" */
/** @import { View } from "./view.js" */

/**
 * @typedef {object} Shown
 * @property {Tensor} table The part that is drawn, with NaN in its gaps.
 * @property {number[]} whole The shape of all of it.
 * @property {number[][]} ranges The values that get the darkest and the brightest colour: for all, or by column.
 */

/** Dusk, from dark to bright. Lightness rises all the way, so it reads without colour too. */
const RAMP = [
  [16, 16, 44],
  [62, 44, 106],
  [150, 72, 120],
  [232, 134, 96],
  [255, 244, 200],
];
const MARGIN = 8;
/** No table is drawn with more rows or columns, which a canvas might not hold. */
const MOST_PIXELS = 2048;

/**
 * The values between which nearly all lie, so that a few outliers do not wash out the rest.
 * @param {Float64Array} data
 */
function rangeOf(data) {
  const sorted = data.filter((value) => !Number.isNaN(value)).sort();
  const skipped = Math.floor(sorted.length / 500);
  return [sorted[skipped] ?? 0, sorted.at(-1 - skipped) ?? 0];
}

/**
 * @param {Tensor} table
 * @param {boolean} byColumn
 */
export const rangesOf = ({ data, shape: [, d] }, byColumn) =>
  byColumn
    ? Array.from({ length: d }, (_, j) => rangeOf(data.filter((_, at) => at % d === j)))
    : [rangeOf(data)];

/**
 * @param {Surface} surface
 * @param {Tensor} table
 * @param {number[][]} ranges
 */
function drawTable({ context, width, height }, { data, shape: [n, d] }, ranges) {
  const [rows, columns] = [n, d].map((size) => Math.min(size, MOST_PIXELS));
  const image = new ImageData(columns, rows);
  const last = RAMP.length - 1;
  for (let at = 0; at < rows * columns; at++) {
    const value = data[Math.floor(at / columns) * d + (at % columns)];
    if (Number.isNaN(value)) continue;
    const [low, high] = ranges[at % columns] ?? ranges[0];
    const place = last * Math.min(Math.max((value - low) / (high - low || 1), 0), 1);
    const stop = Math.min(Math.floor(place), last - 1);
    for (let k = 0; k < 3; k++)
      image.data[4 * at + k] = RAMP[stop][k] + (place - stop) * (RAMP[stop + 1][k] - RAMP[stop][k]);
    image.data[4 * at + 3] = 255;
  }
  const pixels = new OffscreenCanvas(columns, rows);
  pixels.getContext("2d")?.putImageData(image, 0, 0);
  const box = /** @type {const} */ ([MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN]);
  Object.assign(context, { imageSmoothingEnabled: false, fillStyle: colour("gap") }).fillRect(...box);
  context.drawImage(pixels, ...box);
}

/**
 * Writes each entry over its cell, if there is room.
 * @param {Surface} surface
 * @param {Tensor} table
 * @param {number[]} range
 */
function writeEntries(surface, { data, shape: [n, d] }, [low, high]) {
  const [width, height] = [(surface.width - 2 * MARGIN) / d, (surface.height - 2 * MARGIN) / n];
  if (width < 66 || height < 16) return;
  for (const [k, value] of data.entries()) {
    const at = [MARGIN + width * ((k % d) + 0.5), MARGIN + height * (Math.floor(k / d) + 0.5)];
    surface.text(number(value), at, { fill: value - low > 0.62 * (high - low) ? "#000" : "#fff" });
  }
}

/** @param {number[]} range */
const scaleInWords = ([low, high]) => `Dark is ${number(low, 2)}, and bright ${number(high, 2)}.`;

/** @param {Tensor} table */
const shareKnown = ({ data }) => percent(data.filter((value) => !Number.isNaN(value)).length / data.length);

/** @type {View<Shown>} */
export const knownTable = {
  title: "What is known",
  caption({ table: { shape }, whole, ranges }) {
    const part =
      String(shape) === String(whole)
        ? ""
        : `The fullest ${shape[0]} of ${count(whole[0])} rows, and ${shape[1]} of ${count(whole[1])} columns. `;
    return `${part}The solvers see only these entries. ${ranges.length > 1 ? "Each column has its own colour scale." : scaleInWords(ranges[0])}`;
  },
  describe: ({ table }) => `A ${table.shape.join(" × ")} table, of which ${shareKnown(table)} is known.`,
  mount: (surface) => (data) => surface.backdrop([data], () => drawTable(surface, data.table, data.ranges)),
};

/** @type {View<Shown>} */
export const filledTable = {
  title: "Filled in",
  caption: () => "Every entry, known or not, as the followed solver’s subspace now predicts it.",
  describe: (_, { followed }) =>
    `The table as ${followed.track.solver.name} predicts it, with an error of ${number(followed.at("errors")[1])} on held-out entries.`,
  mount:
    (surface) =>
    ({ table, ranges }, { followed }) =>
      drawTable(surface, { ...table, data: followed.at("table") }, ranges),
};

/** @type {View<Pick<Shown, "table" | "ranges">>} */
export const savedBasis = {
  title: "The patterns",
  wide: true,
  caption: ({ table: { shape }, ranges }) =>
    `The fit’s ${shape.map(count).join(" × ")} basis, with a row for each of the table’s columns${Math.max(...shape) > MOST_PIXELS ? `, up to row or column ${count(MOST_PIXELS)}` : ""}. ${scaleInWords(ranges[0])}`,
  describe: ({ table: { data } }) =>
    `The fit’s basis, which begins ${Array.from(data.subarray(0, 4), (value) => number(value)).join(", ")}.`,
  mount:
    (surface) =>
    ({ table, ranges }) =>
      surface.backdrop([table], () => {
        drawTable(surface, table, ranges);
        writeEntries(surface, table, ranges[0]);
      }),
};
