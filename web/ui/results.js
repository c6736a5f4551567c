// The table of how each solver ended, or of how far it has got.

import { count, duration, number } from "../format.js";
import { byId, element, setText, swatch } from "./dom.js";

/** @import { Race } from "../run/race.js" */
/** @import { Track } from "../run/track.js" */

/** @type {Record<string, string>} */
const OUTCOMES = {
  converged: "Converged",
  stalled: "Stalled",
  "bad-gradient": "Wrong gradient",
  diverged: "Diverged",
  "max-passes": "Out of budget",
  "max-seconds": "Out of time",
};

/**
 * @param {Track} track
 * @param {Race} race
 */
function cells(track, race) {
  const { result, frames, solver } = track;
  const { passes, seconds, cost, gradNorm } = result ?? frames[frames.length - 1];
  return [
    result ? OUTCOMES[result.status] : race.running ? "Running" : "Stopped",
    passes.toFixed(1),
    duration(seconds),
    number(track.gap(cost), 2),
    number(gradNorm, 2),
    result && solver.options.includes("threshold") ? count(track.earlyExits.length) : "",
  ];
}

/** @returns {import("../run/player.js").Display} */
export function mountResults() {
  const body = byId("results");
  let shown = "";
  return {
    refresh(race) {
      const { cost, solver } = race.problem.optimum;
      setText(
        byId("optimum"),
        `Gaps are measured from the least cost, ${number(cost, 10)}, found beforehand by the library’s “${solver}” solver.`,
      );
      const rows = race.tracks.map((track) => ({ solver: track.solver, texts: cells(track, race) }));
      if (shown === JSON.stringify(rows)) return;
      shown = JSON.stringify(rows);
      body.replaceChildren(
        ...rows.map(({ solver, texts }) =>
          element(
            "tr",
            {},
            element("th", { scope: "row" }, swatch(solver), solver.name, element("small", {}, solver.help)),
            ...texts.map((text) => element("td", {}, text)),
          ),
        ),
      );
    },
  };
}
