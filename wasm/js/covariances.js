import { call } from "./call.js";
import { RiemoptError } from "./error.js";
import { namesOf } from "./match-names.js";

/**
 * @import { CovarianceSettings } from "./options_gen.js"
 * @import { ArrayInput, CallOptions, NDArray, Noise } from "./types.js"
 * @typedef {CallOptions & CovarianceSettings} CovarianceOptions
 */

/**
 * The covariance of each window of a recording: centred, with divisor `window` − 1. Time points after the
 * last whole window are not used, and no window spans one of the recording's `gaps`.
 * @param {ArrayInput} signal time × channels
 * @param {CovarianceOptions} options
 * @returns {Promise<NDArray & { precision: number, noise?: Noise, columns?: string[] }>} n×d×d, with what
 *   is left of the signal's rounding, and its channels' names
 */
export async function covariances(signal, options) {
  const names = namesOf(signal, "columns");
  const { gaps = [] } = /** @type {{ gaps?: number[] }} */ (signal ?? {});
  if (!(Array.isArray(gaps) && gaps.every(Number.isSafeInteger)))
    throw new RiemoptError("bad-shape", "a recording's gaps must be a list of row numbers");
  return {
    ...(await call("covariances", { arrays: { samples: signal }, values: { gaps } }, options)),
    ...names,
  };
}
