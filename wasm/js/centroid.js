import { call } from "./call.js";
import { namingChannels } from "./channels.js";

/**
 * @import { CentroidSettings } from "./options_gen.js"
 * @import { ArrayInput, Result, SolverOptions, WorkerOptions } from "./types.js"
 * @typedef {SolverOptions & WorkerOptions & CentroidSettings} CentroidOptions
 * @typedef {Result & { rank: number }} CentroidResult
 */

/**
 * The Riemannian (affine-invariant) mean of symmetric positive definite matrices. If they share a null
 * space, it is the mean on their common range, and `rank` is below d.
 * @param {ArrayInput} matrices n×d×d
 * @param {CentroidOptions} [options]
 * @returns {Promise<CentroidResult>} `point` is d×d
 */
export function centroid(matrices, options) {
  return namingChannels(
    call("centroid", { arrays: { samples: matrices }, where: "team" }, options),
    matrices,
  );
}
