// Problems that fit a statistical model.

import { diagonal, filled, gram, item, product, stacked, updated } from "./matrices.js";

/** @import { Recipe } from "./types.js" */

/** @type {Recipe} */
export const gaussianMixture = {
  id: "gaussian-mixture",
  title: "Gaussian mixture",
  about: "The most likely weights, means and covariances of three overlapping clusters.",
  defaultSamples: 1000,
  build(random, n) {
    const [k, d] = [3, 4];
    const weights = filled([k], (i) => [0.5, 0.3, 0.2][i]);
    const means = product(
      filled([k, d], (i) => (i % (d + 1) ? 0 : 4)),
      random.rotation(d),
    );
    const factors = stacked(k, () => random.factor(d, 5));
    const start = {
      weights: filled([k], () => 1 / k),
      // The likelihood has poor local maxima, so each mean starts out leaning towards a cluster of its own.
      means: filled([k, d], (i) => 0.6 * means.data[i] + 0.3 * random.normal()),
      S: stacked(k, () => diagonal(d, () => 4)),
    };
    const x = stacked(n, () => {
      const draw = random.uniform();
      const cluster = Number(draw > weights.data[0]) + Number(draw > 1 - weights.data[2]);
      const offset = product(random.normals([d]), item(factors, cluster));
      return updated(offset, (value, i) => value + means.data[cluster * d + i]);
    });
    return {
      problem: {
        variables: {
          weights: { manifold: "simplex", shape: [k] },
          means: { manifold: "euclidean", shape: [k, d] },
          S: { manifold: "spd", shape: [k, d, d] },
        },
        samples: { x },
        cost: [
          "r = x - means",
          "squares = sum(r * sum(inv(S) * r[:, None], axis=2), axis=1)",
          "-logsumexp(log(weights) - (squares + logdet(S)) / 2)",
        ].join("\n"),
      },
      start,
      planted: { weights, means, S: gram(factors) },
    };
  },
};

/** @type {Recipe} */
export const tyler = {
  id: "tyler",
  title: "Tyler's scatter",
  about: "The shape of a cloud whose tails are too heavy for a covariance, scaled to determinant 1.",
  defaultSamples: 1000,
  build(random, n) {
    const d = 10;
    const [factor, start] = [random.factor(d, 100), random.spd(d, 4)];
    const divisors = random.normals([n]).data;
    const cauchy = filled([n, d], (i) => random.normal() / divisors[Math.floor(i / d)]);
    return {
      problem: {
        variables: { S: { manifold: "spd", shape: [d, d] } },
        samples: { x: product(cauchy, factor) },
        constants: { d },
        cost: [
          "volume = logdet(S)",
          "fit = d * log(x @ solve(S, x)) + volume",
          "fit + volume**2 / d  # fit alone ignores the scale of S",
        ].join("\n"),
      },
      start: { S: start },
      planted: { S: gram(factor) },
    };
  },
};

/** @type {Recipe} */
export const spdMedian = {
  id: "spd-median",
  title: "Geometric median",
  about:
    "The matrix with the least mean distance to many covariance matrices, a tenth of them far too large.",
  defaultSamples: 500,
  build(random, n) {
    const [d, observations] = [5, 10];
    const [factor, start] = [random.factor(d, 100), random.spd(d, 4)];
    const A = stacked(n, (i) => {
      const deviation = (i % 10 === 9 ? 10 : 1) / Math.sqrt(observations);
      return gram(product(random.normals([observations, d], deviation), factor));
    });
    return {
      problem: { variables: { M: { manifold: "spd", shape: [d, d] } }, samples: { A }, cost: "dist(M, A)" },
      start: { M: start },
      planted: { M: gram(factor) },
    };
  },
};

/** @type {Recipe} */
export const logistic = {
  id: "logistic",
  title: "Logistic regression",
  about: "The weights that best predict a label of ±1 from twenty correlated features, with a ridge.",
  defaultSamples: 2000,
  build(random, n) {
    const d = 20;
    const [w, start, factor] = [random.normals([d], 0.5), random.normals([d], 0.5), random.factor(d, 10)];
    const x = product(random.normals([n, d]), factor);
    const logOdds = product(x, { data: w.data, shape: [d, 1] }).data;
    const y = filled([n], (i) => (random.uniform() < 1 / (1 + Math.exp(-logOdds[i])) ? 1 : -1));
    return {
      problem: {
        variables: { w: { manifold: "euclidean", shape: [d] } },
        samples: { x, y },
        constants: { ridge: 0.001 },
        cost: ["margin = y * (x @ w)", "logaddexp(0, -margin) + ridge * sum(w**2)"].join("\n"),
      },
      start: { w: start },
      planted: { w },
    };
  },
};
