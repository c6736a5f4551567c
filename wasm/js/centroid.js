import { call } from "./call.js";

/**
 * @import { ArrayInput, Result, SolverOptions } from "./types.js"
 * @typedef {object} CentroidSettings
 * @property {ArrayInput} [weights] One for each matrix. They need not sum to one.
 * @property {number} [shrinkage] From 0 to 1: first moves each matrix towards a diagonal one of its size.
 * @property {number} [workers] The most workers to use. Default: one a core, up to 8.
 * @typedef {SolverOptions & CentroidSettings} CentroidOptions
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
  return call("centroid", { arrays: { samples: matrices }, where: "team" }, options);
}
