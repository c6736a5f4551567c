// The mean of the user's matrices, by channel.

import { largest } from "../answers/explanation.js";
import { number, power, some } from "../format.js";
import { colour } from "../ui/theme.js";
import { fillBox, MOST_ROWS, PAD, ROW, roomFor, shadeCell, widthOf, writeNames } from "./labelled.js";

/** @import { Surface } from "./surface.js" */
/** @typedef {{ mean: import("../arrays.js").Tensor, names: string[] }} Mean */

const [LARGEST_CELL, KEY_HEIGHT] = [58, 34];

/** @param {Mean} data */
const diagonalOf = ({ mean, names }) => names.map((_, i) => mean.data[i * (names.length + 1)]);

/**
 * @param {Surface} surface
 * @param {string[]} names
 */
function layOut(surface, names) {
  const room = roomFor(surface, names, Math.min(surface.width / 4, 150));
  const cell = Math.min((surface.width - 2 * PAD - room - 6) / names.length, LARGEST_CELL);
  const side = cell * names.length;
  const upright = room + 6 <= cell;
  const top = PAD + 6 + (upright ? 12 : room);
  return { room, cell, side, upright, top, left: (surface.width - side + room + 6) / 2 };
}

/**
 * Short texts for a matrix's entries: fixed decimals under one power of ten, unless its channels' scales differ.
 * @param {number[]} diagonal
 */
function notation(diagonal) {
  const [low, high] = [Math.min(...diagonal), Math.max(...diagonal)];
  if (!(high < 100 * low))
    return {
      exponent: 0,
      write: (/** @type {number} */ x) => x.toExponential(1).replace("e+", "e").replace("e0", ""),
    };
  const size = Math.floor(Math.log10(high));
  const exponent = size >= -1 && size <= 3 ? 0 : size;
  const decimals = Math.max(2 - size + exponent, 0);
  const write = (/** @type {number} */ x) =>
    (x / 10 ** exponent).toFixed(decimals).replace(/^-(?=[0.]+$)/, "");
  return { exponent, write };
}

/**
 * The entries as text, if all of them fit their cells.
 * @param {Surface} surface
 * @param {Mean} data
 * @param {number} cell
 */
function entryTexts(surface, data, cell) {
  if (cell < 20) return undefined;
  const { exponent, write } = notation(diagonalOf(data));
  const texts = Array.from(data.mean.data, (value) => write(value).replaceAll("-", "−"));
  return texts.every((text) => widthOf(surface, text) <= cell - 3) ? { texts, exponent } : undefined;
}

/** @type {import("./view.js").View<Mean>} */
export const meanMap = {
  title: "The mean",
  wide: true,
  still: true,
  caption: () =>
    "Each entry is shaded by the correlation that it implies. Point at a cell for its value, or see them all below.",
  describe: ({ names }) =>
    `Heat map of the ${names.length} × ${names.length} mean, for channels ${some(names)}.`,
  height(surface, { names }) {
    const { top, side } = layOut(surface, names);
    return top + side + KEY_HEIGHT;
  },
  mount: (surface) => (data) => {
    const { context, canvas } = surface;
    const { mean, names } = data;
    const d = names.length;
    const { room, cell, side, upright, top, left } = layOut(surface, names);
    const deviations = diagonalOf(data).map(Math.sqrt);
    const entries = entryTexts(surface, data, cell);
    const size = cell > 8 ? cell - 1 : cell;
    for (const [at, value] of mean.data.entries()) {
      const [i, j] = [Math.floor(at / d), at % d];
      const box = [left + j * cell, top + i * cell, size, size];
      shadeCell(surface, box, value / deviations[i] / deviations[j] || 0, entries?.texts[at]);
    }

    writeNames(surface, names, { x: left - 6, top, step: cell, room });
    if (upright) {
      for (const [j, name] of names.entries())
        surface.text(name, [left + (j + 0.5) * cell, top - 10], { fill: colour("ink") });
    } else {
      context.save();
      context.rotate(-Math.PI / 2);
      writeNames(surface, names, { x: 6 - top, top: left, step: cell, room, align: "left" });
      context.restore();
    }

    const y = top + side + KEY_HEIGHT / 2;
    const x = entries?.exponent ? surface.width / 2 + 84 : surface.width / 2 + 30;
    for (let k = -10; k <= 10; k++) shadeCell(surface, [x + 4 * k - 2, y - 4, 4, 8], k / 10, entries && " ");
    const unit = entries?.exponent ? `Values × ${power(entries.exponent)}.  ` : "";
    surface.text(`${unit}Correlation  −1`, [x - 48, y], { align: "right" });
    surface.text("1", [x + 48, y], { align: "left" });

    canvas.onpointermove = ({ offsetX, offsetY }) => {
      const [i, j] = [offsetY - top, offsetX - left].map((offset) => Math.floor(offset / cell));
      canvas.title =
        i in names && j in names ? `${names[i]}, ${names[j]}: ${number(mean.data[i * d + j], 4)}` : "";
    };
  },
};

/** @type {import("./view.js").View<Mean>} */
export const variances = {
  title: "Its diagonal",
  still: true,
  caption: ({ names: { length } }) =>
    `${length > MOST_ROWS ? `The largest ${MOST_ROWS} of ${length} entries. ` : ""}For covariances, each is a channel’s variance.`,
  describe: (data) =>
    `The diagonal: ${some(diagonalOf(data).map((value, i) => `${data.names[i]} ${number(value)}`))}.`,
  height: (_, { names }) => 2 * PAD + ROW * Math.min(names.length, MOST_ROWS),
  mount: (surface) => (data) => {
    const diagonal = diagonalOf(data);
    const shown = largest(diagonal, MOST_ROWS);
    const [names, texts] = [shown.map((i) => data.names[i]), shown.map((i) => number(diagonal[i]))];
    const room = roomFor(surface, names, 0.4 * surface.width);
    const left = PAD + room + 6;
    const unit = (surface.width - left - PAD - 6 - roomFor(surface, texts, 90)) / Math.max(...diagonal);
    writeNames(surface, names, { x: left - 6, top: PAD, step: ROW, room });
    for (const [k, i] of shown.entries()) {
      const y = PAD + (k + 0.5) * ROW;
      fillBox(surface, [left, y - 6, Math.max(unit * diagonal[i], 1), 12], "field");
      surface.text(texts[k], [left + unit * diagonal[i] + 6, y], { align: "left" });
    }
  },
};
