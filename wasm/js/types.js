// The library's public types.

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
 * @typedef {"auto" | "srg" | "srg+" | "svrg" | "sgd" | "sd" | "cg" | "lbfgs" | "rtr" | "newton" | "block"} SolverName
 * @typedef {"converged" | "stalled" | "diverged" | "max-passes" | "max-seconds"} Status
 */

/**
 * @typedef {object} SolverSettings
 * @property {SolverName} [solver] Default `"auto"`.
 * @property {ArrayInput} [start] The first point.
 * @property {number} [tries] The result is the best of so many starts, all but the first random. Default 1.
 * @property {number} [seed] Fixes every random choice. Default 0.
 * @property {number} [tolerance] Relative to the data's scale. Default 1e-8.
 * @property {number} [maxPasses] Default 10,000, or 100 for `"sgd"`.
 * @property {number} [maxSeconds] Default none.
 * @property {number} [step] Used as given. Default: from the data's curvature.
 * @property {"default" | "exp"} [retraction] `"exp"` moves along geodesics.
 * @property {number} [batch] Samples in a stochastic step.
 * @property {number} [innerSteps] Stochastic steps in a loop.
 * @property {number} [threshold] Where `"srg+"` leaves a loop. Default 0.05.
 * @property {number} [decay] λ in `"sgd"`'s step α/(1 + αλk).
 * @property {"last" | "random"} [restart] The iterate that the next loop starts from.
 * @property {(iterate: Iterate) => unknown} [onIterate] If it returns a promise, the solver waits for it.
 * @property {number} [iterateRate] The most iterates a second. Default 60; `Infinity` gives all.
 * @property {number} [iterateEvery] Give only every so-manyth iteration. Default 1.
 * @property {number} [trace] Keep up to so many evenly spaced iterates in the result.
 * @property {boolean} [diagnostics] Evaluate each iterate on all the data, uncounted and untimed.
 * @typedef {CallOptions & SolverSettings} SolverOptions
 */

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
