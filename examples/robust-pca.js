// A cost and its gradient as functions, for when a formula cannot say it.

import { minimize, pca } from "riemopt";

/** @type {(a: ArrayLike<number>, b: (j: number) => number) => number} */
const dot = (a, b) => Array.from(a).reduce((sum, value, j) => sum + value * b(j), 0);

/**
 * The subspace with the least mean distance, not squared, to centred samples. Outliers barely tilt it.
 * @param {number[][]} samples n×d
 * @param {number} rank
 * @param {number} softening distances below this count as squared, so that the cost is smooth
 * @returns {import("riemopt").Problem}
 */
export function robustPcaProblem(samples, rank, softening) {
  const d = samples[0].length;
  /** @type {(basis: Float64Array, x: number[]) => { scores: number[], miss: number[], length: number }} */
  const project = (basis, x) => {
    const scores = Array.from({ length: rank }, (_, k) => dot(x, (j) => basis[j * rank + k]));
    const miss = x.map((value, j) => value - dot(scores, (k) => basis[j * rank + k]));
    return { scores, miss, length: Math.hypot(softening, ...miss) };
  };
  return {
    manifold: "grassmann",
    shape: [d, rank],
    samples: samples.length,
    cost: ({ data }, batch) =>
      batch.reduce((sum, i) => sum + project(data, samples[i]).length, 0) / batch.length,
    gradient({ data }, batch) {
      const gradient = new Float64Array(d * rank);
      for (const { scores, miss, length } of batch.map((i) => project(data, samples[i]))) {
        for (let at = 0; at < gradient.length; at++) {
          gradient[at] -= (miss[Math.floor(at / rank)] * scores[at % rank]) / length / batch.length;
        }
      }
      return gradient;
    },
  };
}

/**
 * Solves that problem, starting from ordinary PCA.
 * @param {number[][]} samples
 * @param {number} rank
 * @param {number} softening
 */
export async function robustPca(samples, rank, softening) {
  const { point: start } = await pca(samples, { rank, center: false });
  return minimize(robustPcaProblem(samples, rank, softening), { start, solver: "srg+" });
}
