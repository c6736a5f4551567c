import { call } from "./call.js";

/**
 * @import { PcaDataSettings, SpdDataSettings } from "./options_gen.js"
 * @import { CallOptions, NDArray } from "./types.js"
 * @typedef {SpdDataSettings & PcaDataSettings} GenerateSettings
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
