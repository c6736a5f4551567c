// Pymanopt's real-valued examples, and a Gaussian mixture. bench/pymanopt/examples.py gives the costs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { checkGradient, minimize } from "riemopt";
import { dot, map, matrix, minus, scale, squaredNorm, times, transpose } from "./matrices.js";
import { assertClose } from "./support.js";

const costs = JSON.parse(readFileSync(new URL("testdata/pymanopt-costs.json", import.meta.url)));

let state;
function uniform() {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state + 0.5) / 2 ** 32;
}
const normal = (rows, cols) =>
  matrix(rows, cols, () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()));
function symmetric(n) {
  const A = normal(n, n);
  return scale(0.5, minus(A, scale(-1, transpose(A))));
}
const gram = (Y) => times(Y, transpose(Y));

function logSumExp(values) {
  const top = Math.max(...values);
  return top + Math.log(values.reduce((sum, v) => sum + Math.exp(v - top), 0));
}

const dominant = (manifold, shape, A) => ({
  manifold,
  shape,
  cost: (U) => -dot(U, times(A, U)),
  gradient: (U) => scale(-2, times(A, U)),
});

/** weight·‖YYᵀ − A‖² */
const nearestGram = (manifold, shape, A, weight) => ({
  manifold,
  shape,
  cost: (Y) => weight * squaredNorm(minus(gram(Y), A)),
  gradient: (Y) => scale(4 * weight, times(minus(gram(Y), A), Y)),
});

const EXAMPLES = {
  dominant_eigenvector: () => dominant("sphere", [128], symmetric(128)),
  dominant_subspace: () => dominant("grassmann", [128, 3], symmetric(128)),

  pca() {
    const raw = map(normal(200, 3), (x, k) => x * (3 - (k % 3)));
    const X = minus(
      raw,
      times(
        matrix(200, 200, () => 1 / 200),
        raw,
      ),
    );
    const residual = (W) => minus(times(X, gram(W)), X);
    return {
      manifold: "stiefel",
      shape: [3, 2],
      cost: (W) => squaredNorm(residual(W)),
      gradient: (W) => scale(2, times(transpose(residual(W)), X, W)),
    };
  },

  unit_norm_columns() {
    const A = normal(8, 5); // transposed, as a sphere's copies are rows
    return {
      manifold: "sphere",
      shape: [8, 5],
      cost: (X) => squaredNorm(minus(X, A)) / 2,
      gradient: (X) => minus(X, A),
    };
  },

  low_rank() {
    const A = normal(5, 4);
    const residual = ({ U, B }) => minus(times(U, B), A);
    return {
      variables: { U: { manifold: "stiefel", shape: [5, 2] }, B: { manifold: "euclidean", shape: [2, 4] } },
      cost: (point) => squaredNorm(residual(point)),
      gradient({ U, B }) {
        const R = scale(2, residual({ U, B }));
        return { U: times(R, transpose(B)), B: times(transpose(U), R) };
      },
    };
  },

  low_rank_psd: () => nearestGram("euclidean", [1000, 5], gram(normal(1000, 5)), 1),
  rank_k_correlation: () => nearestGram("sphere", [10, 3], symmetric(10), 1 / 4),

  rotations() {
    const products = Array.from({ length: 10 }, () => times(normal(3, 10), transpose(normal(3, 10))));
    const M = { data: Float64Array.from(products.flatMap(({ data }) => [...data])), shape: [10, 3, 3] };
    return { manifold: "rotations", shape: M.shape, cost: (R) => -dot(R, M), gradient: () => scale(-1, M) };
  },

  packing() {
    const [n, softness] = [24, 0.005];
    const closeness = (X) => map(gram(X), (cosine, k) => (k % (n + 1) ? cosine / softness : -Infinity));
    const overPairs = ({ data }) => logSumExp(data) - Math.LN2;
    return {
      manifold: "sphere",
      shape: [n, 3],
      cost: (X) => softness * overPairs(closeness(X)),
      gradient(X) {
        const C = closeness(X);
        const total = overPairs(C);
        return times(
          map(C, (c) => Math.exp(c - total)),
          X,
        );
      },
    };
  },

  regression() {
    const [X, y] = [normal(200, 3), normal(200, 1)];
    return {
      manifold: "euclidean",
      shape: [3],
      cost: (w) => squaredNorm(minus(times(X, w), y)),
      gradient: (w) => scale(2, times(transpose(X), minus(times(X, w), y))),
    };
  },

  gaussian_mixture() {
    const clusters = [
      [100, [-4, 1], [1.7, 0, 0, 1]],
      [600, [0, 0], [1, 1, 0, 1.4]],
      [300, [2, -1], [0.7, 0, 0, 0.7]],
    ];
    const X = clusters.flatMap(([n, mean, factor]) => [
      ...map(
        times(normal(n, 2), { data: Float64Array.from(factor), shape: [2, 2] }),
        (x, k) => x + mean[k % 2],
      ).data,
    ]);
    /** Each component's log density at sample i, with its derivatives. */
    const components = ({ weights, means, covariances }, i) =>
      [...weights.data].map((weight, k) => {
        const [a, b, , c] = covariances.data.subarray(4 * k);
        const [x, y, det] = [
          X[2 * i] - means.data[2 * k],
          X[2 * i + 1] - means.data[2 * k + 1],
          a * c - b * b,
        ];
        const [u, v] = [(c * x - b * y) / det, (a * y - b * x) / det];
        return {
          log: Math.log(weight / (2 * Math.PI)) - (Math.log(det) + x * u + y * v) / 2,
          weights: [1 / weight],
          means: [u, v],
          covariances: [u * u - c / det, u * v + b / det, u * v + b / det, v * v - a / det].map((g) => g / 2),
        };
      });
    const logDensity = (parts) => logSumExp(parts.map(({ log }) => log));
    return {
      variables: {
        weights: { manifold: "simplex", shape: [3] },
        means: { manifold: "euclidean", shape: [3, 2] },
        covariances: { manifold: "spd", shape: [3, 2, 2] },
      },
      samples: X.length / 2,
      cost: (point, batch) =>
        -batch.reduce((sum, i) => sum + logDensity(components(point, i)), 0) / batch.length,
      gradient(point, batch) {
        const sums = { weights: Array(3).fill(0), means: Array(6).fill(0), covariances: Array(12).fill(0) };
        for (const parts of batch.map((i) => components(point, i))) {
          const total = logDensity(parts);
          for (const [name, sum] of Object.entries(sums)) {
            const terms = parts.flatMap((part) => part[name].map((g) => g * Math.exp(part.log - total)));
            for (const [j, term] of terms.entries()) sum[j] -= term / batch.length;
          }
        }
        return sums;
      },
    };
  },
};

for (const [name, cost] of Object.entries(costs)) {
  test(`${name} reaches Pymanopt's cost`, async (t) => {
    state = 1;
    const problem = EXAMPLES[name]();
    // That one is slow, and shares its gradient with rank_k_correlation.
    if (name !== "low_rank_psd") assert.equal((await checkGradient(problem)).ok, true);
    const result = await minimize(problem);
    t.diagnostic(`${(result.cost - cost).toExponential(1)} from Pymanopt's, in ${result.passes} passes`);
    assert.equal(result.status, "converged");
    assertClose(result.cost, cost, 1e-9);
  });
}
