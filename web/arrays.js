// Moving numbers between the library's row-major arrays.

/** @typedef {{ data: Float64Array, shape: number[] }} Tensor */

/**
 * Item i along the first axis, without copying.
 * @param {Tensor} array
 * @param {number} i
 */
export function item({ data, shape }, i) {
  const size = data.length / shape[0];
  return data.subarray(i * size, (i + 1) * size);
}

/** @param {Tensor} array */
export const items = (array) => Array.from({ length: array.shape[0] }, (_, i) => item(array, i));

/**
 * Joins arrays of one shape along a new first axis.
 * @param {Tensor[]} arrays
 * @returns {Tensor}
 */
export function stack(arrays) {
  const size = arrays[0].data.length;
  const data = new Float64Array(arrays.length * size);
  for (const [i, array] of arrays.entries()) data.set(array.data, i * size);
  return { data, shape: [arrays.length, ...arrays[0].shape] };
}

/**
 * Copies at most `limit` samples, one from each of so many equal stretches of the data. The place within
 * a stretch follows the golden ratio, so that labels which repeat in a cycle are all seen.
 * @param {import("./run/source.js").Dataset} dataset
 * @param {number} limit
 * @returns {Tensor & { labels: number[] }}
 */
export function subsample({ data, shape: [n, ...rest], labels }, limit) {
  const kept = Math.min(n, limit);
  const size = data.length / n;
  const sample = { data: new Float64Array(kept * size), shape: [kept, ...rest], labels: Array(kept) };
  for (let k = 0; k < kept; k++) {
    const i = kept === n ? k : Math.floor(((k + ((k * 0.618034) % 1)) * n) / kept);
    sample.data.set(data.subarray(i * size, (i + 1) * size), k * size);
    sample.labels[k] = labels?.[i] ?? 0;
  }
  return sample;
}

/**
 * The matrix that stands for a result. Of a subspace's many bases, the components are the one that can be repeated.
 * @param {{ point: Tensor, components?: Tensor }} result
 */
export const matrixOf = ({ point, components }) => components ?? point;
