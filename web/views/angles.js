// The principal angles between each solver's subspace and the best one: as a fan, and on a log scale that
// goes on showing them once the fan has shut.

import { count, degrees } from "../format.js";
import { colour, solverColour } from "../ui/theme.js";
import { eachSolver } from "./view.js";

/** The scale runs from 90° down to ten to this power. */
const SMALLEST = -7;

/** @type {import("./view.js").View<{ rank: number }>} */
export const angles = {
  title: "Principal angles",
  caption: ({ rank }) =>
    `The ${rank === 1 ? "angle" : `${rank} angles`} between each solver’s subspace and the best one, as a fan and on a log scale.`,
  describe: ({ rank }, moment) =>
    `Largest principal angles. ${eachSolver(moment, (head) => `is ${degrees(head.at("angles")[rank - 1])} from the best subspace`)}`,

  mount: (surface) => (_, moment) => {
    const { width, height } = surface;
    const row = (height - 36) / moment.heads.length;
    const fan = Math.min(row - 12, 56);
    const [left, right] = [fan + 34, width - 18];
    /** @param {number} angle In degrees. */
    const toX = (angle) =>
      left + (right - left) * Math.max((Math.log10(angle) - SMALLEST) / (Math.log10(90) - SMALLEST), 0);

    for (const tick of [1e-6, 1e-3, 1, 90]) {
      const x = toX(tick);
      surface.line(
        [
          [x, 10],
          [x, height - 26],
        ],
        { stroke: colour("rule") },
      );
      surface.text(`${count(tick)}°`, [x, height - 14]);
    }
    for (const [i, head] of moment.lineUp.entries()) {
      const tint = solverColour(head.track.solver);
      const middle = 10 + (i + 0.5) * row;
      const pivot = [14, middle + fan / 2];
      /** @param {number} angle */
      const tip = (angle) => [pivot[0] + fan * Math.cos(angle), pivot[1] - fan * Math.sin(angle)];
      const arc = Array.from({ length: 17 }, (_, k) => tip((k * Math.PI) / 32));
      surface.line([pivot, ...arc, pivot], { stroke: colour("rule") });
      const values = [...head.at("angles")];
      surface.line(
        values.flatMap((angle) => [pivot, tip(angle), undefined]),
        { stroke: tint, width: 1.25 },
      );
      for (const angle of values) surface.head(head, [toX((angle * 180) / Math.PI), middle + 7], 4);
      surface.text(head.track.solver.name, [left, middle - 8], { align: "left", fill: colour("ink") });
    }
  },
};
