// One solver's record in a race.

/** @import { Iterate, Result } from "riemopt" */
/** @import { Picture } from "../scenes/index.js" */

/** @typedef {"passes" | "seconds"} Axis */

/**
 * @typedef {object} Frame An iterate, ready to draw.
 * @property {number} iteration
 * @property {number} passes
 * @property {number} seconds
 * @property {number} cost
 * @property {number} gap
 * @property {number} gradNorm
 * @property {number} estimateError
 * @property {Picture} picture
 */

/** The relative error in a difference of two costs, each a long sum. */
const ROUNDING = 16 * Number.EPSILON;

export class Track {
  /** @type {Frame[]} */
  frames = [];
  /** @type {Result | undefined} */
  result;

  /**
   * @param {import("../solvers.js").Solver} solver
   * @param {number} least The optimum's cost.
   */
  constructor(solver, least) {
    this.solver = solver;
    this.least = least;
  }

  /**
   * @param {Omit<Iterate, "point" | "loop">[]} iterates Those that follow the last frame.
   * @param {Picture[]} pictures One for each.
   */
  extend(iterates, pictures) {
    for (const [i, iterate] of iterates.entries()) {
      const {
        iteration,
        passes,
        seconds,
        cost = Number.NaN,
        gradNorm = Number.NaN,
        estimateError = 0,
      } = iterate;
      const numbers = { iteration, passes, seconds, cost, gap: this.gap(cost), gradNorm, estimateError };
      this.frames.push({ ...numbers, picture: pictures[i] });
    }
  }

  /** @param {Result} result */
  finish(result) {
    // A run ends by giving its best point again. After a divergence, drawing that would look like a recovery.
    if (result.status === "diverged" && this.frames.length > 1) this.frames.pop();
    this.result = result;
  }

  /**
   * How far a cost is above the optimum's, but no less than rounding lets a difference of costs resolve.
   * @param {number} cost
   */
  gap(cost) {
    return Math.max(cost - this.least, ROUNDING * Math.abs(this.least));
  }

  /** @param {Axis} axis */
  end(axis) {
    return this.frames.at(-1)?.[axis] ?? 0;
  }

  /** The full-data checks that R-SRG+ reached by leaving a loop early. */
  get earlyExits() {
    return this.result?.history.filter(({ earlyExit }) => earlyExit) ?? [];
  }

  /**
   * The last frame at or before a position, and how far that position is towards the next.
   * @param {Axis} axis
   * @param {number} position
   */
  locate(axis, position) {
    const index = Math.max(
      this.frames.findLastIndex((frame) => frame[axis] <= position),
      0,
    );
    const [from, to] = [this.frames[index], this.frames[index + 1]];
    const blend = to && position > from[axis] ? (position - from[axis]) / (to[axis] - from[axis]) : 0;
    return { index, blend };
  }
}
