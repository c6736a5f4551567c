// Formulas from outside the gallery, to show what a problem gets that nothing was tuned to.

import { filled, gram, product, transposed, updated } from "../../wasm/js/gallery/matrices.js";
import { Random } from "../../wasm/js/gallery/random.js";

/** @type {Record<string, (random: Random) => import("./cases.js").Instance>} */
const RECIPES = {
  softmax(random) {
    const [n, d, k] = [20_000, 17, 7];
    const x = random.normals([n, d]);
    const logits = product(x, random.normals([d, k], 0.4));
    const { data } = updated(logits, (logit) => logit - Math.log(-Math.log(random.uniform())));
    const label = filled([n], (i) => {
      const row = data.subarray(i * k, (i + 1) * k);
      return row.indexOf(Math.max(...row));
    });
    return {
      problem: {
        variables: { W: { manifold: "euclidean", shape: [d, k] }, b: { manifold: "euclidean", shape: [k] } },
        samples: { x, label },
        cost: `logits = x @ W + b
               logsumexp(logits) - logits[label] + 0.001 * (sum(W**2) + sum(b**2))`,
      },
      start: { W: random.normals([d, k], 0.1), b: random.normals([k], 0.1) },
    };
  },

  "factor-analysis"(random) {
    const [n, d, k] = [1000, 41, 5];
    const common = product(random.normals([n, k]), transposed(random.normals([d, k], 0.5)));
    const x = updated(common, (value, i) => (value + (0.5 + (i % d) / d) * random.normal()) / Math.sqrt(n));
    return {
      problem: {
        variables: {
          L: { manifold: "euclidean", shape: [d, k] },
          noise: { manifold: "positive", shape: [d] },
        },
        constants: { C: gram(x) },
        cost: `S = L @ L.T + diag(noise)
               logdet(S) + trace(solve(S, C))`,
      },
      start: { L: random.normals([d, k], 0.3), noise: filled([d], () => 1) },
    };
  },

  sinusoids(random) {
    const [n, k] = [30_000, 3];
    const t = random.normals([n]);
    const wave = (/** @type {number} */ at) => Math.sin(2 * at) + Math.sin(5 * at + 1) + Math.sin(9 * at + 2);
    const y = filled([n], (i) => wave(t.data[i]) + 0.3 * random.laplace());
    return {
      problem: {
        variables: {
          amplitude: { manifold: "positive", shape: [k] },
          frequency: { manifold: "euclidean", shape: [k] },
          phase: { manifold: "euclidean", shape: [k] },
        },
        samples: { t, y },
        cost: `residual = y - amplitude @ sin(frequency * t + phase)
               log1p(residual**2)`,
      },
      start: {
        amplitude: filled([k], () => 0.5),
        frequency: filled([k], (i) => [2.3, 4.7, 9.3][i]),
        phase: filled([k], () => 1),
      },
    };
  },
};

export const UNTUNED = Object.entries(RECIPES).map(([id, build]) => ({
  id,
  make: () => build(new Random(1)),
}));
