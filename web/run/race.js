// The record of several solvers on one problem.

import { SOLVERS } from "../solvers.js";
import { Track } from "./track.js";

/** @import { Axis } from "./track.js" */

export class Race {
  /** Whether solvers are still at work. */
  running = false;
  /** Whether it is run in one go, rather than shown as it grows. */
  quick = false;

  /**
   * @param {import("../state/store.js").Choice} choice
   * @param {import("../scenes/index.js").Solved} problem
   */
  constructor(choice, problem) {
    this.choice = choice;
    this.problem = problem;
    this.tracks = SOLVERS.filter(({ id }) => choice.settings.solvers.includes(id)).map(
      (solver) => new Track(solver, problem.optimum.cost),
    );
  }

  /**
   * How far the race goes along an axis: a forecast while it runs.
   * @param {Axis} axis
   */
  extent(axis) {
    const { maxPasses } = this.choice.settings;
    /** @param {Track} track */
    const forecast = (track) =>
      axis === "passes" ? maxPasses : (track.end(axis) * maxPasses) / Math.max(track.end("passes"), 1);
    return Math.max(
      ...this.tracks.map((track) => (this.running && !track.result ? forecast(track) : track.end(axis))),
      1e-6,
    );
  }

  /**
   * How far along an axis every solver's frames are known.
   * @param {Axis} axis
   */
  horizon(axis) {
    const unfinished = this.running ? this.tracks.filter(({ result }) => !result) : [];
    return Math.min(this.extent(axis), ...unfinished.map((track) => track.end(axis)));
  }
}
