import { call } from "./call.js";

/**
 * @import { ArrayInput, CallOptions, NDArray } from "./types.js"
 * @typedef {object} CovarianceSettings
 * @property {number} window The time points in each window.
 * @property {number} [step] The time points from one window's start to the next. Default: `window`.
 * @property {number} [shrinkage] From 0 to 1: moves each matrix towards a diagonal one of its size.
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
