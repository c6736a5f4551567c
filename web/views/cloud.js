// Samples in three dimensions, with the line or plane that a solver is fitting to them.

import { degrees, sampleCount } from "../format.js";
import { colour, labelColour, solverColour } from "../ui/theme.js";
import { Camera } from "./camera.js";
import { eachSolver } from "./view.js";

/** @import { Picture } from "../scenes/index.js" */
/** @import { Point, Style } from "./surface.js" */

/**
 * @typedef {object} Cloud
 * @property {number} n
 * @property {Float64Array[]} samples
 * @property {number[]} labels
 * @property {Point} mean
 * @property {number} rank
 * @property {Picture} best
 */

/** The trail leaves a copy each time the subspace has turned this far. */
const TRAIL_RADIANS = 0.09;

/** @param {number} rank */
const noun = (rank) => (rank === 1 ? "line" : "plane");

/** @type {import("./view.js").View<Cloud>} */
export const cloud = {
  title: "The cloud",
  caption: ({ n, samples, rank }) =>
    `The followed solver’s ${noun(rank)} and its trail, among ${sampleCount(samples.length, n)} samples. The best ${noun(rank)} is dashed. Drag to turn.`,
  describe: ({ rank }, moment) =>
    `Point cloud. ${eachSolver(moment, (head) => `is ${degrees(head.at("angles")[rank - 1])} from the best ${noun(rank)}`)}`,

  mount(surface) {
    const camera = new Camera().attach(surface);
    let aimedFor = "";
    return ({ samples, labels, mean, rank, best }, { heads, followed }) => {
      if (aimedFor !== String(best.pole)) {
        aimedFor = String(best.pole);
        camera
          .face(best.pole)
          .turnTo(camera.yaw + (rank === 1 ? 1.3 : 0), camera.pitch - Math.sign(camera.pitch) * 1.05);
      }
      const centre = [surface.width / 2, surface.height / 2];
      const centred = samples.map((sample) => sample.map((value, k) => value - mean[k]));
      const reach = Math.max(...centred.map((point) => Math.hypot(...point))) || 1;
      const radius = Math.min(...centre) - 14;
      /** @param {Point} vector */
      const seen = (vector, length = radius) =>
        camera.project(vector).map((value, k) => (k === 1 ? -length : length) * value);
      /** @param {Point} offset */
      const shifted = (offset, sign = 1) => [centre[0] + sign * offset[0], centre[1] + sign * offset[1]];

      /**
       * @param {Float64Array} axes
       * @param {Style} style
       */
      function subspace(axes, style) {
        const [u, v] = [0, 1].map((j) => seen(axes.filter((_, k) => k % rank === j)));
        if (rank === 1) surface.line([shifted(u), shifted(u, -1)], style);
        else surface.ellipse(centre, u, v, style);
      }

      // Samples beyond a plane are drawn before it, so that it veils them.
      const pole = followed.at("pole");
      const facing = camera.project(pole)[2];
      /** @param {boolean} near */
      function dots(near) {
        for (const [i, point] of centred.entries()) {
          const inFront =
            rank === 2 && facing * (point[0] * pole[0] + point[1] * pole[1] + point[2] * pole[2]) > 0;
          if (inFront !== near) continue;
          const at = seen(point, radius / reach);
          surface.circle(shifted(at), 2.1 + (0.8 * at[2]) / radius, {
            fill: labelColour(labels[i]),
            alpha: 0.8,
          });
        }
      }

      const tint = solverColour(followed.track.solver);
      dots(false);
      let last = followed.track.frames[0].picture.pole;
      for (const [i, { picture }] of followed.track.frames.slice(0, followed.index).entries()) {
        if (i > 0 && Math.hypot(...picture.pole.map((value, k) => value - last[k])) < TRAIL_RADIANS) continue;
        last = picture.pole;
        subspace(picture.axes, { stroke: tint, alpha: 0.22 });
      }
      for (const head of heads.slice(0, -1))
        subspace(head.at("axes"), { stroke: solverColour(head.track.solver), alpha: 0.8 });
      subspace(followed.at("axes"), { fill: colour("paper"), alpha: 0.4 });
      subspace(followed.at("axes"), { fill: tint, alpha: 0.12 });
      subspace(followed.at("axes"), { stroke: tint, width: 2.5 });
      subspace(best.axes, { stroke: colour("ink"), width: 1.25, dash: [5, 5] });
      dots(true);
    };
  },
};
