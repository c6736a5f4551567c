import { call } from "./call.js";

/**
 * @import { CovarianceSettings } from "./options_gen.js"
 * @import { ArrayInput, CallOptions, NDArray } from "./types.js"
 * @typedef {CallOptions & CovarianceSettings} CovarianceOptions
 */

/**
 * The covariance of each window of a recording: centred, with divisor `window` − 1. Time points after the
 * last whole window are not used.
 * @param {ArrayInput} signal time × channels
 * @param {CovarianceOptions} options
 * @returns {Promise<NDArray & { precision: number }>} n×d×d, with what is left of the signal's rounding
 */
export function covariances(signal, options) {
  return call("covariances", { arrays: { samples: signal } }, options);
}
