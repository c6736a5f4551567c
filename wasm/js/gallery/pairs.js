// Problems that place many points, given measurements between pairs of them.

import { filled, item, product, stacked, transposed, updated } from "./matrices.js";

/** @import { Recipe } from "./types.js" */

/** @type {Recipe} */
export const rotationSync = {
  id: "rotation-sync",
  title: "Rotation synchronisation",
  about: "The orientations of twenty cameras, from noisy measurements of how pairs of them differ.",
  defaultSamples: 1000,
  build(random, n) {
    const k = 20;
    const [R, start] = [stacked(k, () => random.rotation(3)), stacked(k, () => random.rotation(3))];
    const relative = stacked(k * k, (at) =>
      product(transposed(item(R, Math.floor(at / k))), item(R, at % k)),
    );
    const { i, j } = randomPairs(random, n, k);
    const M = filled([n, 3, 3], (index) => {
      const s = Math.floor(index / 9);
      return relative.data[9 * (i.data[s] * k + j.data[s]) + (index % 9)] + 0.1 * random.normal();
    });
    return {
      problem: {
        variables: { R: { manifold: "rotations", shape: [k, 3, 3] } },
        samples: { i, j, M },
        cost: "sum((R[i] @ M - R[j])**2)",
      },
      start: { R: start },
      planted: { R },
    };
  },
};

/** @type {Recipe} */
export const poincareTree = {
  id: "poincare-tree",
  title: "Poincaré embedding",
  about: "The layout of a tree in the hyperbolic disc, from noisy distances between pairs of its nodes.",
  defaultSamples: 1000,
  build(random, n) {
    const { Y, edges } = regularTree(3);
    const k = Y.shape[0];
    // In a plane, branches cannot pass each other. So the start, a huddle at the centre, keeps their order.
    const start = updated(random.normals([k, 2], 0.005), (noise, at) => noise + 0.3 * Y.data[at]);
    const distances = filled([k, k], (at) => discDistance(item(Y, Math.floor(at / k)), item(Y, at % k)));
    const { i, j } = randomPairs(random, n, k);
    const length = filled([n], (s) => distances.data[i.data[s] * k + j.data[s]] + 0.1 * random.normal());
    return {
      problem: {
        variables: { Y: { manifold: "hyperbolic", shape: [k, 2] } },
        samples: { i, j, length },
        cost: "(dist(Y[i], Y[j]) - length)**2",
      },
      start: { Y: start },
      planted: { Y },
      edges,
    };
  },
};

/**
 * @param {import("./random.js").Random} random
 * @param {number} n How many pairs.
 * @param {number} k Each is of two different whole numbers below this.
 */
function randomPairs(random, n, k) {
  const i = filled([n], () => random.below(k));
  return { i, j: filled([n], (s) => (i.data[s] + 1 + random.below(k - 1)) % k) };
}

/**
 * Sarkar's construction: three edges of length 1 meet at equal angles at each inner node.
 * @param {number} depth
 */
function regularTree(depth) {
  const radius = Math.tanh(1 / 2);
  const coordinates = [0, 0];
  /** @type {[number, number][]} */
  const edges = [];
  /**
   * @param {number} parent
   * @param {number[]} headings
   * @param {number} levels
   */
  function grow(parent, headings, levels) {
    const [x, y] = coordinates.slice(2 * parent);
    for (const heading of levels > 0 ? headings : []) {
      // In complex numbers, the child is (z + p) / (1 + p̄z), for the parent p and a step z from the centre.
      const [u, v] = [radius * Math.cos(heading), radius * Math.sin(heading)];
      const [real, imaginary] = [1 + x * u + y * v, x * v - y * u];
      const turn = Math.atan2(imaginary, real);
      const angle = Math.atan2(y + v, x + u) - turn;
      const size = Math.hypot(x + u, y + v) / Math.hypot(real, imaginary);
      const child = coordinates.length / 2;
      coordinates.push(size * Math.cos(angle), size * Math.sin(angle));
      edges.push([parent, child]);
      const onward = heading - 2 * turn;
      grow(child, [onward - Math.PI / 3, onward + Math.PI / 3], levels - 1);
    }
  }
  grow(0, [Math.PI / 2, (7 * Math.PI) / 6, (11 * Math.PI) / 6], depth);
  return { Y: filled([coordinates.length / 2, 2], (at) => coordinates[at]), edges };
}

/**
 * @param {import("../types.js").NDArray} a
 * @param {import("../types.js").NDArray} b
 */
function discDistance({ data: [x, y] }, { data: [u, v] }) {
  return 2 * Math.asinh(Math.hypot(x - u, y - v) / Math.sqrt((1 - x * x - y * y) * (1 - u * u - v * v)));
}
