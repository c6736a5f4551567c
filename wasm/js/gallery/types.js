// The types of the gallery.

/**
 * @import { NDArray } from "../types.js"
 * @import { Variable } from "../variables-types.js"
 */

/**
 * @typedef {object} Instance
 * @property {{ variables: Record<string, Variable>, samples?: Record<string, NDArray>,
 *   constants?: Record<string, NDArray | number>, cost: string }} problem Ready for `minimize`.
 * @property {Record<string, NDArray>} start A point from which local solvers reach the minimum.
 * @property {Record<string, NDArray>} [planted] The point that the data was generated from.
 * @property {number} [minimum] The least cost, where it is known beforehand.
 * @property {[number, number][]} [edges] Those of the tree or graph.
 */

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} title
 * @property {string} about
 * @property {boolean} finiteSum Whether the cost is a mean over `n` samples. If not, `n` has no effect.
 * @property {(options?: { n?: number, seed?: number }) => Instance} make The seed, 1 by default, fixes the
 *   start and the planted point whatever `n` is.
 */

/**
 * @typedef {Pick<Entry, "id" | "title" | "about"> & {
 *   defaultSamples?: number,
 *   build: (random: import("./random.js").Random, n: number) => Instance,
 * }} Recipe
 */

export {};
