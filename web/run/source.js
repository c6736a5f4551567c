// Where a scene's data comes from: its generator, or something that the user has loaded.

import { fingerprint } from "../state/settings.js";

/**
 * @typedef {object} Dataset Usable directly as the library's input.
 * @property {Float64Array | Float32Array} data
 * @property {number[]} shape
 * @property {ArrayLike<number>} [labels] A group for each sample, counted from 0, by which it is coloured.
 */

/**
 * @typedef {object} Loaded
 * @property {string} name
 * @property {Dataset} dataset
 * @property {Record<string, unknown>} [options] Passed to every solve, such as `{ shrinkage }`.
 */

/** @type {{ print: string, dataset: Dataset } | undefined} */
let latest;

/**
 * The chosen data. The last generated set is kept, so that changing a solver does not make it again.
 * @param {import("../state/store.js").Choice} choice
 * @param {AbortSignal} signal
 * @returns {Promise<Dataset>}
 */
export async function datasetOf({ scene, settings, loaded }, signal) {
  if (loaded) return loaded.dataset;
  const print = fingerprint(
    scene,
    settings,
    ({ key, group }) => group === "data" || scene.generatorReads.includes(key),
  );
  if (latest?.print === print) return latest.dataset;
  latest = undefined;
  const dataset = await scene.generate(settings, signal);
  latest = { print, dataset };
  return dataset;
}

/**
 * What every solve of the chosen data is given. The page never changes a data set, so the library may copy
 * it between frames; and a single worker leaves a core for drawing.
 * @param {import("../state/store.js").Choice} choice
 */
export const solveOptions = ({ loaded }) => ({ ...loaded?.options, borrow: true, workers: 1 });
