// Matrices of any size, projected on the two main directions of the tangent space at their centroid.

import { percent, sampleCount, tuple } from "../format.js";
import { colour } from "../ui/theme.js";
import { eachSolver } from "./view.js";

/**
 * @typedef {object} TangentPlane
 * @property {number} n
 * @property {Float64Array[]} samples
 * @property {number[]} labels
 * @property {number} radius Of the outermost sample.
 * @property {number[]} shares Of the samples' variance, along each direction.
 */

/** @type {import("./view.js").View<TangentPlane>} */
export const tangentPlane = {
  title: "Tangent space, projected",
  caption: ({ n, samples, shares: [first, second = 0] }) =>
    `A projection of ${sampleCount(samples.length, n)} matrices on the two main directions at the centroid (+), which hold ${percent(first + second)} of their variance.`,
  describe: (_, moment) =>
    `Projection of the tangent space, with the centroid at (0, 0). ${eachSolver(moment, (head) => `is at ${tuple(head.at("place"))}`)}`,

  mount: (surface) => (data, moment) => {
    const { width, height } = surface;
    const scale = (Math.min(width, height) / 2 - 20) / data.radius;
    /** @param {ArrayLike<number>} point */
    const toScreen = (point) => [width / 2 + scale * point[0], height / 2 - scale * point[1]];
    surface.backdrop([data], () => {
      const axes = [[0, height / 2], [width, height / 2], undefined, [width / 2, 0], [width / 2, height]];
      surface.line(axes, { stroke: colour("rule") });
      surface.samples(data.samples.map(toScreen), data.labels);
      surface.text(`first, ${percent(data.shares[0])}`, [width - 8, height / 2 + 11], { align: "right" });
      surface.text(`second, ${percent(data.shares[1] ?? 0)}`, [width / 2 + 6, 13], { align: "left" });
    });
    surface.paths(moment, "place", toScreen);
    surface.start(toScreen(moment.followed.track.frames[0].picture.place));
    surface.optimum(toScreen([0, 0]));
  },
};
