// The public types of a problem's variables and their points.

/**
 * @import { ArrayInput, Iterate, NDArray, Result, SolverOptions } from "./types.js"
 */

/**
 * @typedef {"euclidean" | "positive" | "sphere" | "simplex" | "hyperbolic" | "rotations" | "stiefel"
 *   | "grassmann" | "spd"} ManifoldName
 */

/**
 * @typedef {object} Variable
 * @property {ManifoldName} manifold
 * @property {readonly number[]} shape That of a point. The last axes belong to the manifold, and one more in
 *   front makes that many independent copies.
 */

/**
 * A point as it may be given: an array for each variable, or a number for one that holds only one.
 * @template {string} Name
 * @typedef {Record<Name, ArrayInput | number>} NamedInput
 */

/**
 * @template {string} Name
 * @typedef {Omit<Iterate, "point"> & { point: Record<Name, NDArray> }} NamedIterate
 */

/**
 * @template {string} Name
 * @typedef {Omit<Result, "point" | "trace">
 *   & { point: Record<Name, NDArray>, trace?: NamedIterate<Name>[] }} NamedResult
 */

/**
 * @template {string} Name
 * @typedef {Omit<SolverOptions, "start" | "onIterate">
 *   & { start?: NamedInput<Name>, onIterate?: (iterate: NamedIterate<Name>) => unknown }} NamedOptions
 */

export {};
