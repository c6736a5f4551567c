// Checks docs/migrating.md against the peers themselves: one line a claim, and a failure if any is off.

import * as riemopt from "riemopt";
import { nearestCentroid } from "../../examples/nearest-centroid.js";
import { conversePython } from "../converse.js";

const { centroid, checkGradient, covariances, distance, exp, geodesic, log, minimize, pca, transform } =
  riemopt;

/** @type {(value: any) => number[]} */
const flat = (value) => (value.data ? [...value.data] : [value].flat(Infinity).map(Number));
/** @type {(value: any, factor: number) => number[]} */
const times = (value, factor) => flat(value).map((x) => x * factor);

/**
 * @param {string} claim
 * @param {unknown} ours
 * @param {unknown} theirs
 */
function compare(claim, ours, theirs, tolerance = 1e-7) {
  const [a, b] = [flat(ours), flat(theirs)];
  const gap = Math.hypot(...a.map((x, i) => x - b[i])) / Math.max(Math.hypot(...b), 1);
  const holds = a.length === b.length && gap <= tolerance;
  console.log(`${holds ? "ok   " : "WRONG"} ${gap.toExponential(0).padEnd(6)} ${claim}`);
  if (!holds) process.exitCode = 1;
}

/** @param {any} peer */
async function checkPyRiemann(peer) {
  const { X, C, weights } = peer;
  const mean = await centroid(X, { weights, tolerance: 1e-12, maxPasses: 500, start: C });
  compare("mean_riemann, with sample_weight, tol, maxiter and init", mean.point, peer.mean);
  compare("distance_riemann", await distance(X, C), peer.distances);
  compare("geodesic_riemann", await geodesic(X[0], C, 0.3), peer.geodesic);
  compare("tangent_space", await log(X, C), peer.vectors);
  const vectors = { data: times(peer.vectors, 0.5), shape: [X.length, peer.vectors[0].length] };
  compare("untangent_space", await exp(vectors, C), peer.fromVectors);
  compare("log_map_riemann", await log(X, C, { form: "matrix" }), peer.matrices);
  const matrices = { data: times(peer.matrices, 0.5), shape: [X.length, C.length, C.length] };
  compare("exp_map_riemann", await exp(matrices, C, { form: "matrix" }), peer.fromMatrices);
  const window = peer.signal.length / X.length;
  const windows = await covariances(peer.signal, { window });
  compare('Covariances("cov")', windows, peer.cov);
  compare("Covariances(), times (window − 1)/window", times(windows, (window - 1) / window), X);
  const shrunk = await centroid(peer.rotations, { shrinkage: 0.2 });
  compare("Shrinkage, on channels of one scale", shrunk.point, peer.shrunkMean);
  compare("MDM", await nearestCentroid(X, peer.labels, X), peer.predicted, 0);
  const shape = [C.length, C.length];
  const median = await minimize({ manifold: "spd", shape, samples: { X }, cost: "dist(M, X)" });
  compare("median_riemann", median.point, peer.median);
}

/** @param {any} peer */
async function checkScikitLearn({ X, Y, plain, scaled, truncated }) {
  const n = X.length;
  /** @type {[string, any, object, number[], number][]} */
  const cases = [
    ["PCA", plain, {}, plain.variance, 1],
    ["StandardScaler", scaled, { scale: true }, times(scaled.variance, (n - 1) / n), Math.sqrt((n - 1) / n)],
    [
      "TruncatedSVD",
      truncated,
      { center: false },
      flat(truncated.singularValues).map((s) => s ** 2 / (n - 1)),
      1,
    ],
  ];
  for (const [name, peer, options, variance, scoreFactor] of cases) {
    const fit = await pca(X, { rank: 3, ...options });
    compare(`${name}: components_`, fit.components, peer.components);
    compare(`${name}: variances`, fit.explainedVariance, variance);
    compare(`${name}: transform`, await transform(fit, Y), times(peer.scores, scoreFactor));
    if (peer === plain) compare(`${name}: mean_`, fit.mean, peer.mean);
    if (peer !== truncated) compare(`${name}: ratios`, fit.explainedVarianceRatio, peer.ratio);
  }
}

/** @type {Record<string, riemopt.SolverName>} */
const SOLVERS = { SteepestDescent: "sd", ConjugateGradient: "cg", TrustRegions: "rtr" };

/**
 * The cost and Euclidean gradient of `solve` in peers.py.
 * @param {string} name
 * @param {number[]} target
 * @param {number} cols
 */
function objective(name, target, cols) {
  /** @type {(X: riemopt.NDArray) => number[]} */
  const gradient = ({ data }) => {
    if (name !== "grassmann") return target.map((t, i) => 2 * (data[i] - t));
    /** @type {(a: number, b: number) => number} entry (a, b) of targetᵀX */
    const overlap = (a, b) =>
      target.reduce((sum, t, i) => (i % cols === a ? sum + t * data[i - a + b] : sum), 0);
    return target.map((_, i) => {
      const row = target.slice(i - (i % cols)).slice(0, cols);
      return -2 * row.reduce((sum, t, a) => sum + t * overlap(a, i % cols), 0);
    });
  };
  /** @type {(X: riemopt.NDArray) => number} */
  const cost = (X) =>
    gradient(X).reduce((sum, g, i) => sum + (name === "grassmann" ? (g * X.data[i]) / 2 : (g * g) / 4), 0);
  return { cost, gradient };
}

/** @param {any} peer */
async function checkPymanopt({ name, target, shape, start, startCost, startGradient, costs, gradientOk }) {
  const { cost, gradient } = objective(name, flat(target), shape[1]);
  const space = { manifold: name, shape, cost };
  const problem = { ...space, gradient };
  for (const method of Object.keys(costs)) {
    const solver = SOLVERS[method];
    const result = await minimize(problem, { solver, start, maxSeconds: 60 });
    compare(`${name}: ${method}, and its status`, [result.cost, result.converged], [costs[method], true]);
    if (solver === "sd") compare(`${name}: initial_point`, result.history[0].cost, startCost);
  }
  compare(`${name}: check_gradient`, (await checkGradient(problem)).ok, gradientOk, 0);

  // A run of one pass asks only for the gradient at the start.
  const given = { ...space, riemannianGradient: () => flat(startGradient) };
  const runs = [given, problem].map((p) => minimize(p, { start, maxPasses: 1 }));
  const [riemannian, euclidean] = await Promise.all(runs);
  compare(`${name}: riemannian_gradient`, riemannian.gradNorm, euclidean.gradNorm);
}

const python = conversePython("bench/migrating/peers.py");
const answers = await python.run();
python.close();
await checkPyRiemann(answers.pyriemann);
await checkScikitLearn(answers.sklearn);
for (const peer of answers.pymanopt) await checkPymanopt(peer);
