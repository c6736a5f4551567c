// Each argument is one item, or a stack of n. One item goes with every item of a stack, and two stacks go
// item by item. A result is a stack if any argument is.

import { call } from "./call.js";
import { namingChannels } from "./channels.js";

/**
 * @import { ArrayInput, CallOptions, NDArray } from "./types.js"
 * @typedef {object} TangentSettings
 * @property {"vector" | "matrix"} [form] By default a tangent is a vector of d(d + 1)/2 numbers, as in
 *   pyRiemann's tangent space. As a `"matrix"` it is d×d, as `minimize` takes a Riemannian gradient.
 * @typedef {CallOptions & TangentSettings} TangentOptions
 */

/**
 * The affine-invariant distances between SPD matrices.
 * @param {ArrayInput} a d×d or n×d×d
 * @param {ArrayInput} b d×d or n×d×d
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} n distances, or one with the shape `[]`
 */
export function distance(a, b, options) {
  return namingChannels(call("distance", { arrays: { a, b } }, options), a, b);
}

/**
 * The SPD matrices a share `t` of the way from `a` to `b`.
 * @param {ArrayInput} a d×d or n×d×d
 * @param {ArrayInput} b d×d or n×d×d
 * @param {number | ArrayInput} t a number, or a list of n
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>}
 */
export function geodesic(a, b, t, options) {
  return namingChannels(
    call("geodesic", { arrays: { a, b, t: typeof t === "number" ? [t] : t } }, options),
    a,
    b,
  );
}

/**
 * The tangents at `base` that lead to SPD matrices.
 * @param {ArrayInput} matrices d×d or n×d×d
 * @param {ArrayInput} base d×d or n×d×d
 * @param {TangentOptions} [options]
 * @returns {Promise<NDArray>}
 */
export function log(matrices, base, options) {
  return namingChannels(call("log", { arrays: { matrices, base } }, options), matrices, base);
}

/**
 * The inverse of {@link log}: the SPD matrices that tangents at `base` lead to.
 * @param {ArrayInput} tangents one, or a stack of n
 * @param {ArrayInput} base d×d or n×d×d
 * @param {TangentOptions} [options]
 * @returns {Promise<NDArray>}
 */
export function exp(tangents, base, options) {
  return namingChannels(call("exp", { arrays: { tangents, base } }, options), base);
}

/**
 * The angles between subspaces, ascending and in radians. Each is given by independent columns, such as the
 * `point` of a PCA.
 * @param {ArrayInput} a d×p or n×d×p
 * @param {ArrayInput} b d×q or n×d×q
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} min(p, q) angles for each pair
 */
export function principalAngles(a, b, options) {
  return call("principalAngles", { arrays: { a, b } }, options);
}
