// Where a scene's data comes from: its generator, or something that the user has loaded.

import { fingerprint } from "../state/settings.js";

/**
 * @typedef {object} Dataset Usable directly as the library's input.
 * @property {Float64Array} data
 * @property {number[]} shape
 * @property {number} [precision]
 * @property {number} [resolution]
 * @property {ArrayLike<number>} [labels] A group for each sample, counted from 0, by which it is coloured.
 * @property {string[]} [labelNames]
 * @property {string[]} [ids]
 * @property {string[]} [columns]
 * @property {import("riemopt").ReadArray["texts"]} [texts]
 * @property {import("riemopt").ReadArray["fileColumns"]} [fileColumns] If it was read from a table.
 * @property {Int32Array} [positions] Each sample's place in its file, if some have been left out.
 */

/** @typedef {[name: string, text: string]} Fact */

/** @typedef {{ rows?: number[], matrices?: number[] }} Omitted The places of those that the user left out. */

/**
 * @typedef {object} Loaded Something that the user has opened.
 * @property {string} name
 * @property {File} [file]
 * @property {import("riemopt").ReadOptions} [readOptions] Those that `read` was given for the file.
 * @property {number[]} shape
 * @property {Fact[]} facts What was understood of it.
 * @property {Omitted} [omitted]
 * @property {Record<string, unknown>} [options] Passed to every solve, such as `{ scale }`.
 * @property {Dataset | import("riemopt").ReadEntries} [dataset]
 * @property {import("../data/saved.js").Saved} [saved] An exported result, which comes without its data.
 */

/** @type {{ print: string, dataset: Dataset } | undefined} */
let latest;

/**
 * The chosen data. The last generated set is kept, so that changing a solver does not make it again.
 * @param {import("../state/store.js").Choice} choice
 * @param {AbortSignal} signal
 * @returns {Promise<Loaded["dataset"]>}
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
