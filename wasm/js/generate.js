import { call } from "./call.js";

/**
 * @import { CallOptions, NDArray } from "./types.js"
 * @typedef {object} GenerateSettings
 * @property {number} [n] Samples. Default 500.
 * @property {number} [d] Default 3 for `"spd"`, 10 for `"pca"`.
 * @property {number} [clusters] Default 1.
 * @property {number} [seed] Default 0.
 * @property {number} [condition] `"spd"`: the centre's condition number. Default 10.
 * @property {number} [spread] `"spd"`: the RMS log-eigenvalue about the centre, 0 to 6. Default 1.
 * @property {number} [r] `"pca"`: the directions that hold the signal. Default 2.
 * @property {number} [spectrum] `"pca"`: p in the k-th variance 1/kᵖ. Default 1.
 * @property {number} [noise] `"pca"`: multiplies the deviations after the r-th. Default 1.
 * @typedef {CallOptions & GenerateSettings} GenerateOptions
 * @typedef {NDArray & { labels: number[] }} Dataset
 */

/**
 * Seeded data: n×d×d matrices for `"spd"`, or an n×d table for `"pca"`.
 * @param {"spd" | "pca"} kind
 * @param {GenerateOptions} [options]
 * @returns {Promise<Dataset>} `labels` gives each sample's cluster
 */
export function generate(kind, options) {
  return call("generate", { values: { kind: String(kind) } }, options);
}
