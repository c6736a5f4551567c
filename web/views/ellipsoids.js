// 2×2 and 3×3 matrices as the ellipses and ellipsoids that they describe.

import { number, sampleCount, tuple } from "../format.js";
import { colour, labelColour, solverColour } from "../ui/theme.js";
import { Camera } from "./camera.js";
import { drawMatrix } from "./heat-map.js";

/** @import { Style, Surface } from "./surface.js" */

/**
 * @typedef {object} Ellipsoids Each shape is its semi-axes, one after another, longest first.
 * @property {number} n
 * @property {Float64Array[]} samples
 * @property {number[]} labels
 * @property {Float64Array} arithmetic
 * @property {number} swelling The arithmetic mean's area or volume over the centroid's.
 * @property {import("../arrays.js").Tensor} answer
 */

/**
 * @param {Float64Array} flat
 * @param {number} d
 */
const semiAxes = (flat, d) => Array.from({ length: d }, (_, k) => [...flat.subarray(k * d, (k + 1) * d)]);

/**
 * @param {2 | 3} d
 * @param {string} title
 * @param {string} measure
 * @returns {import("./view.js").View<Ellipsoids>}
 */
const shapesView = (d, title, measure) => ({
  title,
  caption: ({ n, samples, swelling }) =>
    `Behind the followed solver are ${sampleCount(samples.length, n)} samples. Their arithmetic mean (dashed) has ${number(swelling)} times the centroid’s ${measure}.${d === 3 ? " Drag to turn." : ""}`,
  describe({ arithmetic }, { followed }) {
    /** @param {Float64Array} shape */
    const lengths = (shape) => tuple(semiAxes(shape, d).map((axis) => Math.hypot(...axis)));
    return `${followed.track.solver.name} has semi-axes ${lengths(followed.frame.picture.axes)}. The arithmetic mean has ${lengths(arithmetic)}.`;
  },

  mount(surface) {
    const camera = d === 3 ? new Camera().attach(surface) : undefined;
    return (data, { followed }) => {
      const centre = [surface.width / 2, surface.height / 2];
      const scale = Math.min(...centre) / (1.75 * Math.hypot(...semiAxes(data.arithmetic, d)[0]));
      /** @param {Float64Array} shape */
      const seen = (shape) =>
        semiAxes(shape, d)
          .map((axis) => camera?.project(axis) ?? axis)
          .map(([x, y]) => [scale * x, -scale * y]);

      surface.backdrop([data, camera?.yaw, camera?.pitch], () => {
        for (const [i, sample] of data.samples.entries()) {
          outline(surface, centre, seen(sample), { stroke: labelColour(data.labels[i]), alpha: 0.35 });
        }
      });
      const tint = solverColour(followed.track.solver);
      const axes = seen(followed.frame.picture.axes);
      outline(surface, centre, axes, { fill: colour("paper"), alpha: 0.6 });
      outline(surface, centre, axes, { fill: tint, alpha: 0.2 });
      if (camera)
        for (const k of [0, 1, 2])
          surface.ellipse(centre, axes[k], axes[(k + 1) % 3], { stroke: tint, alpha: 0.7 });
      outline(surface, centre, axes, { stroke: tint, width: 2.5 });
      outline(surface, centre, seen(data.arithmetic), { stroke: colour("ink"), width: 1.5, dash: [5, 5] });

      const corner = [10, surface.height - 46];
      surface.context.clearRect(0, corner[1] - 22, 56, 68);
      surface.text("matrix", [28, corner[1] - 10]);
      drawMatrix(surface, followed.frame.picture.matrix, data.answer, corner, 36);
    };
  },
});

export const ellipses = shapesView(2, "The same matrices as ellipses", "area");
export const ellipsoids = shapesView(3, "The same matrices as ellipsoids", "volume");

/**
 * Draws the silhouette of a shape, given its semi-axes as they appear on the screen.
 * @param {Surface} surface
 * @param {number[]} centre
 * @param {number[][]} axes
 * @param {Style} style
 */
function outline(surface, centre, axes, style) {
  const across = Math.hypot(...axes.map(([x]) => x));
  const lean = axes.reduce((sum, [x, y]) => sum + (x * y) / across, 0);
  const tall = Math.sqrt(Math.max(Math.hypot(...axes.map(([, y]) => y)) ** 2 - lean ** 2, 0.01));
  surface.ellipse(centre, [across, lean], [0, tall], style);
}
