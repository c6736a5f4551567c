// Problems that look for directions in data.

import { filled, product, symmetrised, transposed, updated } from "./matrices.js";

/** @import { Recipe } from "./types.js" */

/** @type {Recipe} */
export const robustPca = {
  id: "robust-pca",
  title: "Robust PCA",
  about:
    "The subspace with the least mean distance to the samples. The distance is not squared, so outliers pull little.",
  defaultSamples: 2000,
  build(random, n) {
    const [d, rank] = [30, 3];
    const [U, start] = [random.frame(d, rank), random.frame(d, rank)];
    const scores = filled([n, rank], (i) => (rank - (i % rank)) * random.normal());
    const isOutlier = (/** @type {number} */ i) => Math.floor(i / d) % 10 === 9;
    const x = updated(product(scores, transposed(U)), (value, i) =>
      isOutlier(i) ? 3 * random.normal() : value + 0.1 * random.normal(),
    );
    return {
      problem: {
        variables: { U: { manifold: "grassmann", shape: [d, rank] } },
        samples: { x },
        constants: { eps: 0.01 },
        cost: ["scores = x @ U", "sqrt(sum(x**2) - sum(scores**2) + eps)"].join("\n"),
      },
      start: { U: start },
      planted: { U },
    };
  },
};

/** @type {Recipe} */
export const ica = {
  id: "ica",
  title: "Independent components",
  about: "The rotation that unmixes eight white signals, found by making each as heavy-tailed as it can be.",
  defaultSamples: 2000,
  build(random, n) {
    const d = 8;
    const [W, start] = [random.rotation(d), random.rotation(d)];
    const sources = filled([n, d], () => random.laplace());
    return {
      problem: {
        variables: { W: { manifold: "rotations", shape: [d, d] } },
        samples: { x: product(sources, transposed(W)) },
        cost: ["sources = x @ W", "sum(log(cosh(sources)))"].join("\n"),
      },
      start: { W: start },
      planted: { W },
    };
  },
};

/** @type {Recipe} */
export const jointDiagonalisation = {
  id: "joint-diagonalisation",
  title: "Joint diagonalisation",
  about: "One rotation that makes many symmetric matrices as nearly diagonal as they can all be.",
  defaultSamples: 500,
  build(random, n) {
    const d = 5;
    const [V, start] = [random.rotation(d), random.rotation(d)];
    // Row k is the outer product of V's column k with itself.
    const projectors = filled([d, d * d], (index) => {
      const [k, i, j] = [Math.floor(index / (d * d)), Math.floor(index / d) % d, index % d];
      return V.data[i * d + k] * V.data[j * d + k];
    });
    const { data } = updated(product(random.normals([n, d]), projectors), (a) => a + 0.1 * random.normal());
    return {
      problem: {
        variables: { V: { manifold: "rotations", shape: [d, d] } },
        samples: { A: symmetrised({ data, shape: [n, d, d] }) },
        cost: ["B = V.T @ A @ V", "sum(B**2) - sum(diag(B)**2)"].join("\n"),
      },
      start: { V: start },
      planted: { V },
    };
  },
};
