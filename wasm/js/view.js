// Coordinates for pictures of matrices, subspaces and solvers' paths. Exported together as `view`.

import { call, checkOptions } from "./call.js";

/**
 * @import { EntryList, Offsets } from "./complete.js"
 * @import { ArrayInput, CallOptions, NDArray } from "./types.js"
 */

/**
 * Splits 2×2 matrices into a shape, as a point of the Poincaré disk, and a size.
 * @param {ArrayInput} matrices n×2×2
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} n×3: x, y and log det
 */
export const toDisk = (matrices, options) => call("view.toDisk", { arrays: { matrices } }, options);

/**
 * The inverse of {@link toDisk}.
 * @param {ArrayInput} points n×3
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} n×2×2
 */
export const fromDisk = (points, options) => call("view.fromDisk", { arrays: { points } }, options);

/**
 * The closed curves in the disk on which the centroid cost exceeds its least value by each of the gaps.
 * @param {ArrayInput} matrices n×2×2
 * @param {ArrayInput} centroid their centroid
 * @param {ArrayInput} gaps
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} gaps×60×2
 */
export const levelSets = (matrices, centroid, gaps, options) =>
  call("view.levelSets", { arrays: { matrices, centroid, gaps } }, options);

/**
 * The ellipsoid xᵀA⁻¹x = 1 of each matrix A.
 * @param {ArrayInput} matrices n×d×d
 * @param {CallOptions} [options]
 * @returns {Promise<{ axes: NDArray, logVolumes: NDArray }>} `axes` is n×d×d, with one semi-axis a row,
 *   longest first; volumes are relative to the unit ball's
 */
export const ellipsoids = (matrices, options) => call("view.ellipsoids", { arrays: { matrices } }, options);

/**
 * The entry-by-entry mean.
 * @param {ArrayInput} matrices n×d×d
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} d×d
 */
export const arithmeticMean = (matrices, options) =>
  call("view.arithmeticMean", { arrays: { matrices } }, options);

/**
 * Orthonormal coordinates of matrices in the tangent space at `base`. `pca` turns them into a map.
 * @param {ArrayInput} matrices n×d×d
 * @param {ArrayInput} base d×d
 * @param {CallOptions & { rank?: number }} [options] `rank` is that of `base`, by default d
 * @returns {Promise<NDArray>} n×(rank·(rank + 1)/2)
 */
export const tangents = (matrices, base, options) =>
  call("view.tangents", { arrays: { matrices, base } }, options);

/**
 * Films subspaces on their way to a PCA's, on c = min(r, 2) axes that never flip between frames.
 * @param {ArrayInput} bases k×d×r
 * @param {{ components: ArrayInput, mean: ArrayInput, scale?: ArrayInput }} fit a result of `pca`
 * @param {ArrayInput} samples n×d
 * @param {CallOptions & { previous?: ArrayInput }} [options] `previous`, the last d×c axes of an earlier
 *   call, continues its film
 * @returns {Promise<{ angles: NDArray, axes: NDArray, scores: NDArray }>} principal angles to the fit (k×r,
 *   ascending), the axes (k×d×c), and the samples' coordinates on them (k×n×c)
 */
export async function follow(bases, fit, samples, options = {}) {
  checkOptions(options);
  const { previous, ...rest } = options;
  const arrays = {
    bases,
    samples,
    previous,
    components: fit?.components,
    mean: fit?.mean,
    scale: fit?.scale,
  };
  return call("view.follow", { arrays }, rest);
}

/**
 * The direction of each line, or the normal of each plane, in three dimensions.
 * @param {ArrayInput} bases k×3×1 or k×3×2
 * @param {CallOptions} [options]
 * @returns {Promise<NDArray>} k×3
 */
export const toSphere = (bases, options) => call("view.toSphere", { arrays: { bases } }, options);

/**
 * The inverse of {@link toSphere}, for one vector.
 * @param {ArrayInput} pole three numbers
 * @param {CallOptions & { rank: number }} options
 * @returns {Promise<NDArray>} a 3×rank basis
 */
export const fromSphere = (pole, options) => call("view.fromSphere", { arrays: { pole } }, options);

/**
 * The PCA cost all over that sphere.
 * @param {ArrayInput} samples n×3
 * @param {CallOptions & { rank: number }} options
 * @returns {Promise<NDArray>} 91×181: row i is 2i° from the z axis, and column j is at longitude 2j°
 */
export const sphereCosts = (samples, options) => call("view.sphereCosts", { arrays: { samples } }, options);

/**
 * The matrices that `centroid` averages when it is given a `shrinkage`.
 * @param {ArrayInput} matrices n×d×d
 * @param {CallOptions & { shrinkage: number }} options
 * @returns {Promise<NDArray>}
 */
export const shrunk = async (matrices, options) => ({
  ...(await call("view.shrunk", { arrays: { matrices } }, options)),
  // As for the option, the rounding that came with the matrices no longer counts.
  precision: 0,
  resolution: 0,
  noise: undefined,
});

/**
 * A matrix's condition number on its range, once it is scaled to a unit diagonal.
 * @param {ArrayInput} matrix d×d
 * @param {CallOptions & { rank: number }} options
 * @returns {Promise<number>}
 */
export const condition = (matrix, options) => call("view.condition", { arrays: { matrix } }, options);

/**
 * A picture of low rank, with its pixels dealt into two n×d tables. Each has NaN where the other has the value.
 * @param {CallOptions & { n: number, d: number, observed: number, noise: number, seed: number }} options
 * @returns {Promise<{ known: NDArray, hidden: NDArray }>}
 */
export const skyline = (options) => call("view.skyline", {}, options);

/**
 * What each of k iterates of `complete` makes of a table.
 * @param {{ bases: ArrayInput, columnOffsets: ArrayInput }} iterates k×d×r and k×d
 * @param {{ known: EntryList, heldOut: EntryList, shownRows: ArrayInput, shownCols: ArrayInput }} table
 * @param {CallOptions & { ridge: number, offsets: Offsets, scale?: boolean }} options as in the run
 * @returns {Promise<{ tables: NDArray, errors: NDArray }>} the shown part of each fit, and its root mean
 *   square errors on the known and held-out entries (k×2)
 */
export function completions(iterates, { known: { rows, cols, values, shape }, heldOut, ...shown }, options) {
  const held = { heldRows: heldOut.rows, heldCols: heldOut.cols, heldValues: heldOut.values };
  const arrays = { ...iterates, rows, cols, values, ...held, ...shown };
  return call("view.completions", { arrays, values: { shape: [...shape] } }, options);
}
