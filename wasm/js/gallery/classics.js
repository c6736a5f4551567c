// Problems with no samples.

import { diagonal, filled, gram, product } from "./matrices.js";

/** @import { Recipe } from "./types.js" */

/** @type {Recipe} */
export const charges = {
  id: "charges",
  title: "Charges on a sphere",
  about: "Thomson's problem: 24 equal charges repel each other until they lie at the corners of a snub cube.",
  build(random) {
    const k = 24;
    return {
      problem: {
        variables: { P: { manifold: "sphere", shape: [k, 3] } },
        cost: [`same = eye(${k})`, "gaps = sqrt(2 - 2 * P @ P.T + same)", "sum((1 - same) / gaps) / 2"].join(
          "\n",
        ),
      },
      start: { P: random.unitRows(k, 3) },
      minimum: 223.347074052,
    };
  },
};

/** @type {Recipe} */
export const maxCut = {
  id: "max-cut",
  title: "Max-cut",
  about:
    "A unit vector for each node of a graph, with neighbours far apart. Minus the cost bounds every cut.",
  build(random) {
    // With rank (rank + 1) / 2 > k, the factored problem has the semidefinite relaxation's minimum.
    const [k, rank] = [60, 11];
    const start = random.unitRows(k, rank);
    /** @type {[number, number][]} */
    const edges = [];
    const A = filled([k, k], () => 0);
    for (let i = 0; i < k; i++) {
      for (let j = 0; j < i; j++) {
        if (random.uniform() > 0.15) continue;
        edges.push([j, i]);
        A.data[i * k + j] = A.data[j * k + i] = 1;
      }
    }
    return {
      problem: {
        variables: { Y: { manifold: "sphere", shape: [k, rank] } },
        constants: { A },
        cost: ["agreement = sum(Y * (A @ Y))", "(agreement - sum(A)) / 4"].join("\n"),
      },
      start: { Y: start },
      edges,
    };
  },
};

/** @type {Recipe} */
export const dominantSubspace = {
  id: "dominant-subspace",
  title: "Dominant subspace",
  about: "The span of the three leading eigenvectors of a symmetric 128×128 matrix.",
  build(random) {
    const [d, rank] = [128, 3];
    const eigenvalue = (/** @type {number} */ i) => (i < rank ? 1.3 - i / 10 : 1 - i / d);
    const [vectors, start] = [random.rotation(d), random.frame(d, rank)];
    const roots = diagonal(d, (i) => Math.sqrt(eigenvalue(i)));
    return {
      problem: {
        variables: { U: { manifold: "grassmann", shape: [d, rank] } },
        constants: { A: gram(product(roots, vectors)) },
        cost: "-trace(U.T @ A @ U)",
      },
      start: { U: start },
      planted: { U: filled([d, rank], (i) => vectors.data[(i % rank) * d + Math.floor(i / rank)]) },
      minimum: -filled([rank], eigenvalue).data.reduce((a, b) => a + b),
    };
  },
};
