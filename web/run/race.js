// Runs the chosen solvers on one problem, from one start.

import { SOLVERS } from "../solvers.js";
import { Track } from "./track.js";

/** @import { Iterate, SolverOptions } from "riemopt" */
/** @import { Problem } from "../scenes/index.js" */
/** @import { Axis } from "./track.js" */

/** A race expected to take less than this many seconds is shown only when whole, so that drags do not flicker. */
const QUICK_SECONDS = 0.5;
/** Each frame costs a pass over the data, for its true cost and gradient. A solver gets this long for them. */
const FRAME_SECONDS = 1;
const FEWEST_FRAMES = 40;
const MOST_FRAMES = 600;
/** Streamed iterates are gathered for this long, as turning them into pictures costs much the same for one or many. */
const BATCH_MS = 150;

export class Race {
  /** Whether solvers are still at work. */
  running = true;

  /**
   * @param {import("../state/store.js").Choice} choice
   * @param {Problem} problem
   */
  constructor(choice, problem) {
    this.choice = choice;
    this.problem = problem;
    const { solvers, maxPasses, batch } = choice.settings;
    this.tracks = SOLVERS.filter(({ id }) => solvers.includes(id)).map(
      (solver) => new Track(solver, problem),
    );

    const pass = problem.samples * problem.sampleSeconds;
    const steps = (maxPasses * problem.samples) / batch;
    this.frameCount = Math.round(Math.min(Math.max(FRAME_SECONDS / pass, FEWEST_FRAMES), MOST_FRAMES));
    const seconds = (maxPasses + this.frameCount) * pass + 5 * steps * problem.sampleSeconds;
    this.quick = this.tracks.length * seconds < QUICK_SECONDS;
  }

  /** @param {() => void} onProgress Called when a track has grown or ended. */
  async run(onProgress) {
    try {
      await Promise.all(
        this.tracks.map((track) => (this.quick ? this.#trace(track) : this.#stream(track, onProgress))),
      );
    } finally {
      this.running = false;
    }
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

  /**
   * @param {Track} track
   * @param {SolverOptions} options
   */
  #solve({ solver }, options) {
    const { settings } = this.choice;
    const chosen = ["seed", "maxPasses", ...solver.options].filter((key) => settings[key] !== null);
    const own = Object.fromEntries(chosen.map((key) => [key, settings[key]]));
    return this.problem.solve({ ...own, ...options, solver: solver.id, diagnostics: true });
  }

  /** @param {Track} track */
  async #trace(track) {
    const { trace = [], ...result } = await this.#solve(track, { trace: this.frameCount });
    await track.extend(trace);
    track.finish(result);
  }

  /**
   * Thins by iteration, not by time, so that a link replays the same frames on any machine.
   * @param {Track} track
   * @param {() => void} onProgress
   */
  async #stream(track, onProgress) {
    const { maxPasses, batch, innerSteps } = this.choice.settings;
    const { samples } = this.problem;
    const { options } = track.solver;
    const perStep = options.includes("innerSteps")
      ? 2 * batch + samples / (innerSteps ?? samples / batch)
      : batch;
    const iterateEvery = options.includes("batch")
      ? Math.ceil((maxPasses * samples) / perStep / this.frameCount)
      : 1;

    /** @type {Iterate[]} */
    const waiting = [];
    let due = 0;
    /** @param {Iterate} iterate */
    async function onIterate(iterate) {
      waiting.push(iterate);
      if (performance.now() < due) return;
      await track.extend(waiting.splice(0));
      due = performance.now() + BATCH_MS;
      onProgress();
    }
    const result = await this.#solve(track, {
      iterateEvery,
      iterateRate: Number.POSITIVE_INFINITY,
      onIterate,
    });
    await track.extend(waiting);
    track.finish(result);
    onProgress();
  }
}
