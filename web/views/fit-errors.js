// Each solver's error on the entries that it fits, and on those that it never sees.

import { number } from "../format.js";
import { colour, solverColour } from "../ui/theme.js";
import { eachSolver } from "./view.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [44, 14, 34, 26];

/**
 * Round values that span a range on a log scale.
 * @param {number} low
 * @param {number} high
 */
function ticksBetween(low, high) {
  const decades = Math.log10(high / low);
  const multiples =
    decades > 2.5 ? [1] : decades > 0.7 ? [1, 2, 5] : [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 7, 8, 9];
  const ticks = [];
  for (let exponent = Math.floor(Math.log10(low)); 10 ** exponent <= high; exponent += Math.ceil(decades / 6))
    ticks.push(...multiples.map((multiple) => multiple * 10 ** exponent));
  return ticks.filter((tick) => tick >= low && tick <= high);
}

/** @type {import("./view.js").View<{ setAside: boolean }>} */
export const fitErrors = {
  title: "Training and held-out error",
  caption: ({ setAside }) =>
    `Root mean square error on the known entries (dashed) and on ${setAside ? "a tenth that the race sets aside (solid). The exported answer uses them all" : "the hidden ones (solid)"}.`,
  describe: (_, moment) =>
    `Errors. ${eachSolver(moment, (head) => `has ${number(head.at("errors")[0])} in training and ${number(head.at("errors")[1])} held out`)}`,

  mount:
    (surface) =>
    (_, { heads, followed, axis, position }) => {
      const { width, height } = surface;
      const all = heads
        .flatMap(({ track }) => track.frames.flatMap(({ picture }) => [...picture.errors]))
        .filter(Number.isFinite);
      const high = 1.1 * Math.max(...all, Number.MIN_VALUE * 1e20);
      const low = Math.max(Math.min(...all) / 1.1, high * 1e-12);
      const extent = Math.max(...heads.map(({ track }) => track.end(axis)), 1e-9);
      /** @type {(along: number, error: number) => number[]} */
      const toScreen = (along, error) => [
        LEFT + ((width - LEFT - RIGHT) * along) / extent,
        TOP + (height - TOP - BOTTOM) * Math.min(Math.log(high / error) / Math.log(high / low), 1),
      ];

      for (const tick of ticksBetween(low, high)) {
        const y = toScreen(0, tick)[1];
        surface.line(
          [
            [LEFT, y],
            [width - RIGHT, y],
          ],
          { stroke: colour("rule") },
        );
        surface.text(
          tick < 1e-3 || tick >= 1e5 ? tick.toExponential(0) : String(Number(tick.toPrecision(2))),
          [LEFT - 6, y],
          { align: "right" },
        );
      }
      surface.text(axis === "passes" ? "passes →" : "solver time →", [width - RIGHT, height - 13], {
        align: "right",
      });
      for (const head of heads) {
        const { track, index } = head;
        for (const k of [0, 1]) {
          const now = toScreen(Math.min(position, track.end(axis)), head.at("errors")[k]);
          const past = track.frames
            .slice(0, index + 1)
            .map((frame) => toScreen(frame[axis], frame.picture.errors[k]));
          surface.line([...past, now], {
            stroke: solverColour(track.solver),
            width: head === followed ? 2 : 1.25,
            dash: k ? [] : [3, 4],
          });
          if (k) surface.head(head, now);
        }
      }
      const [training, heldOut] = followed.at("errors");
      surface.text(
        `${followed.track.solver.name}: training ${number(training)}, held out ${number(heldOut)}`,
        [width - RIGHT, 16],
        { align: "right", fill: colour("ink") },
      );
    },
};
