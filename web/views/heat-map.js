// The followed solver's matrix, entry by entry.

import { number, tuple } from "../format.js";
import { colour } from "../ui/theme.js";

/** @import { Tensor } from "../arrays.js" */
/** @import { Surface } from "./surface.js" */

/** The entry, relative to the centroid's diagonal, that gets the full colour. */
const FULL = 1.25;

/** @type {import("./view.js").View<{ answer: Tensor }>} */
export const heatMap = {
  title: "The matrix now",
  caption: () => "The followed solver’s matrix, with entries relative to the centroid’s diagonal.",
  describe({ answer }, { followed }) {
    const d = answer.shape[0];
    const diagonal = followed.at("matrix").filter((_, k) => k % (d + 1) === 0);
    return `Heat map of ${followed.track.solver.name}’s ${d} × ${d} matrix. Its diagonal begins ${tuple(diagonal.slice(0, 6))}.`;
  },

  mount: (surface) => (data, moment) => {
    const { width, height } = surface;
    const side = Math.min(width, height) - 56;
    const left = (width - side) / 2;
    drawMatrix(surface, moment.followed.at("matrix"), data.answer, [left, 16], side);
    const swatches = 21;
    for (let k = 0; k < swatches; k++) {
      drawCell(surface, FULL * ((2 * k) / (swatches - 1) - 1), [
        width / 2 + (k - swatches / 2) * 6,
        side + 31,
        6,
        8,
      ]);
    }
    surface.text(number(-FULL), [width / 2 - 70, side + 35], { align: "right" });
    surface.text(number(FULL), [width / 2 + 70, side + 35], { align: "left" });
  },
};

/**
 * @param {Surface} surface
 * @param {Float64Array} matrix
 * @param {Tensor} answer
 * @param {number[]} corner
 * @param {number} side
 */
export function drawMatrix(surface, matrix, { data, shape: [d] }, [left, top], side) {
  const cell = side / d;
  const size = cell > 8 ? cell - 1 : cell;
  for (let i = 0; i < d; i++) {
    for (let j = 0; j < d; j++) {
      const unit = Math.sqrt(data[i * (d + 1)]) * Math.sqrt(data[j * (d + 1)]);
      drawCell(surface, matrix[i * d + j] / unit || 0, [left + j * cell, top + i * cell, size, size]);
    }
  }
}

/**
 * @param {Surface} surface
 * @param {number} value
 * @param {number[]} box
 */
function drawCell({ context }, value, [x, y, width, height]) {
  context.globalAlpha = Math.min(Math.abs(value) / FULL, 1) ** 0.7;
  context.fillStyle = colour(value < 0 ? "negative" : "field");
  context.fillRect(x, y, width, height);
  context.globalAlpha = 1;
}
