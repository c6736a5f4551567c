// The library's public types. Those of the options are generated from Go.

/** @import { SolverName, SolverSettings, Status } from "./options_gen.js" */

/**
 * A row-major array, as every function returns it.
 * @typedef {object} NDArray
 * @property {Float64Array} data
 * @property {number[]} shape
 */

/**
 * @typedef {object} ShapedInput
 * @property {Float64Array | Float32Array | ArrayLike<number>} data row-major
 * @property {readonly number[]} shape
 * @property {number} [precision] the numbers' relative spacing, if coarser than their type's
 * @property {number} [resolution] their absolute spacing, if printed with fixed decimals
 * @property {Noise} [noise] from `covariances`; while it fits the shape, it takes the place of `precision`
 */

/**
 * n×d: the variance that a recording's rounding adds to each window and channel.
 * @typedef {NDArray & { window: number }} Noise
 */

/**
 * `{ data, shape }`, nested arrays, or a list of either. `null` stands for NaN.
 * @typedef {ShapedInput | ArrayLike<number | null> | readonly NestedInput[]} ArrayInput
 * @typedef {ShapedInput | ArrayLike<number | null> | readonly ArrayLike<number | null>[]} NestedInput
 */

/**
 * What every function takes.
 * @typedef {object} CallOptions
 * @property {AbortSignal} [signal] Aborting rejects the call with the signal's reason.
 * @property {boolean} [borrow] Copy large inputs a slice at a time, so that the thread is never blocked for
 *   long. They must then stay unchanged until the call settles. Default false.
 */

/**
 * What the functions that can share a pass take.
 * @typedef {object} WorkerOptions
 * @property {number} [workers] The most workers to use. Default: one a core, up to 8.
 */

/** @typedef {CallOptions & SolverSettings} SolverOptions */

/**
 * `cost`, `gradNorm` and `estimateError` (‖v − grad f‖) are there if the solver had them, or with
 * `diagnostics`.
 * @typedef {object} Iterate
 * @property {NDArray} point
 * @property {number} iteration
 * @property {number} loop
 * @property {number} passes
 * @property {number} seconds
 * @property {number} [cost]
 * @property {number} [gradNorm]
 * @property {number} [estimateError]
 */

/**
 * One evaluation on all the data.
 * @typedef {object} Check
 * @property {number} iteration
 * @property {number} passes
 * @property {number} seconds
 * @property {number} cost
 * @property {number} gradNorm
 * @property {boolean} earlyExit R-SRG+ had just left a loop early.
 */

/**
 * @typedef {object} Result
 * @property {NDArray} point
 * @property {number} cost On all the data, at `point`.
 * @property {number} gradNorm On all the data, at `point`.
 * @property {boolean} converged
 * @property {Status} status
 * @property {Exclude<SolverName, "auto">} solver
 * @property {number} passes Single-sample gradients, over n.
 * @property {number} hessianPasses Newton's products with the full Hessian.
 * @property {number} iterations
 * @property {number} seconds
 * @property {Check[]} history
 * @property {Iterate[]} [trace]
 */

export {};
