import { call } from "./call.js";
import { RiemoptError } from "./error.js";
import { checkColumnOrder, namesOf } from "./match-names.js";

/**
 * @import { PcaSettings } from "./options_gen.js"
 * @import { ArrayInput, CallOptions, NDArray, Result, SolverOptions, WorkerOptions } from "./types.js"
 * @typedef {SolverOptions & WorkerOptions & PcaSettings} PcaOptions
 */

/**
 * @typedef {object} Components
 * @property {NDArray} components r×d, by descending variance; the largest entry of each is positive.
 * @property {NDArray} explainedVariance With divisor n − 1.
 * @property {NDArray} explainedVarianceRatio
 * @property {NDArray} mean What was subtracted from each row.
 * @property {NDArray} [scale] What each column was then divided by.
 * @property {number[]} [constant] With `scale`: the columns that are constant, exactly or but for rounding.
 * @typedef {Result & Components & { columns?: string[] }} PcaResult
 */

/**
 * The leading principal components of a table.
 * @param {ArrayInput} samples n×d, one sample a row
 * @param {PcaOptions} options
 * @returns {Promise<PcaResult>} `point` is a d×r orthonormal basis
 */
export async function pca(samples, options) {
  const names = namesOf(samples, "columns");
  return { ...(await call("pca", { arrays: { samples }, where: "team" }, options)), ...names };
}

/**
 * The scores of samples on fitted components.
 * @param {{ components: ArrayInput, mean: ArrayInput, scale?: ArrayInput, constant?: number[],
 *   columns?: string[] }} fit a result of {@link pca}
 * @param {ArrayInput} samples n×d
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} n×r
 */
export async function transform(fit, samples, options) {
  if (!fit?.components || !fit.mean) {
    throw new RiemoptError("bad-shape", "transform takes a result of pca first, then the samples");
  }
  checkColumnOrder(fit, samples);
  const { components, mean, scale, constant = [] } = fit;
  if (!Array.isArray(constant) || !constant.every(Number.isSafeInteger)) {
    throw new RiemoptError("bad-shape", "the fit's constant must be a list of column numbers");
  }
  return call("transform", { arrays: { components, mean, scale, samples }, values: { constant } }, options);
}
