// Runs a race's solvers from one start, and turns their iterates into frames.

/** @import { Iterate, SolverOptions } from "riemopt" */
/** @import { Problem } from "../scenes/index.js" */
/** @import { Race } from "./race.js" */
/** @import { Track } from "./track.js" */

/** A race expected to take less than this many seconds is shown only when whole, so that drags do not flicker. */
const QUICK_SECONDS = 0.5;
/** Each frame costs a pass over the data, for its true cost and gradient. A solver gets this long for them. */
const FRAME_SECONDS = 1;
const FEWEST_FRAMES = 40;
const MOST_FRAMES = 600;
/** Streamed iterates are gathered for this long, as turning them into pictures costs much the same for one or many. */
const BATCH_MS = 150;

/**
 * A diverging solver's last iterates may have overflowed, or vanished.
 * @param {Iterate} iterate
 */
const isDrawable = ({ cost, point: { data } }) =>
  Number.isFinite(cost) && data.every(Number.isFinite) && data.some((value) => Math.abs(value) > 1e-300);

/**
 * @param {Race} race
 * @param {Problem} problem
 * @param {() => void} onProgress Called when a track has grown or ended.
 */
export async function runSolvers(race, problem, onProgress) {
  const { settings } = race.choice;
  const { maxPasses, batch, innerSteps } = settings;
  const { samples, sampleSeconds, mostFrames = MOST_FRAMES } = problem;
  const pass = samples * sampleSeconds;
  const frameCount = Math.round(Math.min(Math.max(FRAME_SECONDS / pass, FEWEST_FRAMES), mostFrames));
  const seconds = (maxPasses + frameCount + (5 * maxPasses) / batch) * pass;

  /**
   * @param {Track} track
   * @param {SolverOptions} options
   */
  function solve({ solver }, options) {
    const chosen = ["seed", "maxPasses", ...solver.options].filter((key) => settings[key] !== null);
    const own = Object.fromEntries(chosen.map((key) => [key, settings[key]]));
    return problem.solve({ ...own, ...options, solver: solver.id, diagnostics: true });
  }

  /**
   * @param {Track} track
   * @param {Iterate[]} given
   */
  async function record(track, given) {
    const iterates = given.filter(isDrawable);
    if (iterates.length > 0)
      track.extend(iterates, await problem.depict(iterates, track.frames.at(-1)?.picture));
  }

  /** @param {Track} track */
  async function trace(track) {
    const { trace = [], ...result } = await solve(track, { trace: frameCount });
    await record(track, trace);
    track.finish(result);
  }

  /**
   * Thins by iteration, not by time, so that a link replays the same frames on any machine.
   * @param {Track} track
   */
  async function stream(track) {
    const { options } = track.solver;
    const perStep = options.includes("innerSteps")
      ? 2 * batch + samples / (innerSteps ?? samples / batch)
      : batch;
    const iterateEvery = options.includes("batch")
      ? Math.ceil((maxPasses * samples) / perStep / frameCount)
      : 1;

    /** @type {Iterate[]} */
    const waiting = [];
    let due = 0;
    /** @param {Iterate} iterate */
    async function onIterate(iterate) {
      waiting.push(iterate);
      if (performance.now() < due) return;
      await record(track, waiting.splice(0));
      due = performance.now() + BATCH_MS;
      onProgress();
    }
    const result = await solve(track, { iterateEvery, iterateRate: Number.POSITIVE_INFINITY, onIterate });
    await record(track, waiting);
    track.finish(result);
    onProgress();
  }

  race.quick = race.tracks.length * seconds < QUICK_SECONDS;
  race.running = true;
  try {
    await Promise.all(race.tracks.map(race.quick ? trace : stream));
  } finally {
    race.running = false;
  }
}

/**
 * Solves more finely than any racer will, or as finely as they do where rounding allows no more.
 * @template {import("riemopt").Result} Answer
 * @param {(options: SolverOptions) => Promise<Answer>} solve
 */
export async function solveFinely(solve) {
  const fine = await solve({ tolerance: 1e-12 });
  return fine.converged ? fine : solve({ start: fine.point });
}
