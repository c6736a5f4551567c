// The samples as each solver's subspace sees them, beside how the best subspace does.

import { number, sampleCount } from "../format.js";
import { colour, labelColour } from "../ui/theme.js";
import { eachSolver } from "./view.js";

/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Scores
 * @property {number} n
 * @property {number[]} labels
 * @property {Float64Array} best Each sample's one or two coordinates in the best subspace.
 */

/** @type {import("./view.js").View<Scores>} */
export const scores = {
  title: "The data, projected",
  wide: true,
  caption: ({ n, labels, best }) =>
    `${sampleCount(labels.length, n).replace("all", "All")} samples on ${best.length > labels.length ? "two axes in each solver’s current subspace, aligned from frame to frame" : "each solver’s current line, spread out vertically to be seen"}.`,
  describe: ({ best }, moment) =>
    `Projected samples. ${eachSolver(moment, (head) => `shows ${number((100 * Math.hypot(...head.at("scores"))) / Math.hypot(...best))}% of the best spread`)}`,

  mount: (surface) => (data, moment) => {
    const cells = grid(surface, moment.heads.length + 1);
    const reach = Math.max(...data.best.map(Math.abs)) || 1;
    surface.backdrop([data, cells.length], () => {
      const cell = cells[cells.length - 1];
      scatter(surface, cell, data.best, data.labels, reach);
      surface.optimum([cell.left + 14, cell.top + 14]);
      surface.text("Best", [cell.left + 25, cell.top + 14], { align: "left", fill: colour("ink") });
    });
    for (const [i, head] of moment.lineUp.entries()) {
      const { left, top } = cells[i];
      scatter(surface, cells[i], head.at("scores"), data.labels, reach);
      surface.head(head, [left + 14, top + 14]);
      surface.text(head.track.solver.name, [left + 25, top + 14], { align: "left", fill: colour("ink") });
    }
  },
};

/**
 * Divides the surface into cells that are as large, and so as square, as can be.
 * @param {Surface} surface
 * @param {number} count
 */
function grid(surface, count) {
  const [{ columns, width, height }] = Array.from({ length: count }, (_, k) => ({
    columns: k + 1,
    width: surface.width / (k + 1),
    height: surface.height / Math.ceil(count / (k + 1)),
  })).sort((a, b) => Math.min(b.width, b.height) - Math.min(a.width, a.height));
  return Array.from({ length: count }, (_, i) => ({
    left: (i % columns) * width,
    top: Math.floor(i / columns) * height,
    width,
    height,
  }));
}

/**
 * Squares rather than dots, because thousands are drawn in every frame.
 * @param {Surface} surface
 * @param {ReturnType<typeof grid>[number]} cell
 * @param {Float64Array} values
 * @param {number[]} labels
 * @param {number} reach
 */
function scatter({ context }, { left, top, width, height }, values, labels, reach) {
  const flat = values.length === labels.length;
  const radius = Math.min(width, height) / 2 - 8;
  const [x0, y0] = [left + width / 2 - 1, top + height / 2 + 3];
  context.globalAlpha = 0.8;
  for (const label of new Set(labels)) {
    context.fillStyle = labelColour(label);
    for (let i = 0; i < labels.length; i++) {
      if (labels[i] !== label) continue;
      const x = values[flat ? i : 2 * i] / reach;
      const y = flat ? i / labels.length - 0.5 : values[2 * i + 1] / reach;
      context.fillRect(x0 + radius * x, y0 - radius * y, 2.4, 2.4);
    }
  }
  context.globalAlpha = 1;
}
