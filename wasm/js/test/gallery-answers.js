// The gallery's answers by each field's classical method, with no use of the library.

import { dot, map, matrix, minus, scale, squaredNorm, times, transpose } from "./matrices.js";

/** The items along the first axis. Vectors come as columns. */
export function items({ data, shape: [n, rows = 1, cols = 1] }) {
  const size = rows * cols;
  return Array.from({ length: n }, (_, i) => ({
    data: data.slice(i * size, (i + 1) * size),
    shape: [rows, cols],
  }));
}

export const outer = (a) => times(a, transpose(a));
const identity = (d) => matrix(d, d, (i, j) => Number(i === j));
const total = (values) => values.reduce((a, b) => a + b);
const plus = (A, B) => map(A, (a, k) => a + B.data[k]);
const sum = (arrays) => arrays.reduce(plus);
const weightedMean = (arrays, weights) =>
  scale(1 / total(weights), sum(arrays.map((A, i) => scale(weights[i], A))));

/** Repeats a step on a list of arrays until it changes none. */
function fixedPoint(start, step) {
  for (let [point, steps] = [start, 0]; steps < 500; steps++) {
    const next = step(point);
    if (next.every((A, k) => squaredNorm(minus(A, point[k])) < 1e-18)) return next;
    point = next;
  }
  throw new Error("the reference method did not settle");
}

/** Cardoso and Souloumiac's Jacobi angles. For one matrix, that is Jacobi's eigenvalue method. */
function diagonalise(matrices) {
  const [d] = matrices[0].shape;
  const [copies, V] = [matrices.map(({ data }) => data.slice()), identity(d)];
  const floor = 1e-28 * total(matrices.map(squaredNorm));
  function turn(data, p, q, stride, angle) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    for (let k = 0; k < d * stride; k += stride) {
      [data[p + k], data[q + k]] = [
        cos * data[p + k] + sin * data[q + k],
        cos * data[q + k] - sin * data[p + k],
      ];
    }
  }
  for (let turned = true; turned; ) {
    turned = false;
    for (let p = 0; p < d; p++) {
      for (let q = p + 1; q < d; q++) {
        const pairs = copies.map((A) => [A[p * d + p] - A[q * d + q], 2 * A[p * d + q]]);
        const [on, off] = [
          total(pairs.map(([a, b]) => a * a - b * b)),
          total(pairs.map(([a, b]) => 2 * a * b)),
        ];
        const angle = Math.atan2(off, on) / 4;
        if (!(angle ** 2 * Math.hypot(on, off) > floor)) continue;
        turned = true;
        for (const A of copies) turn(A, p * d, q * d, 1, angle);
        for (const A of [...copies, V.data]) turn(A, p, q, d, angle);
      }
    }
  }
  return { V, values: Array.from({ length: d }, (_, i) => copies[0][i * (d + 1)]) };
}

/** A function of a symmetric matrix. */
function spectral(A, f) {
  const { V, values } = diagonalise([A]);
  return times(
    map(V, (v, k) => v * f(values[k % values.length])),
    transpose(V),
  );
}

const power = (A, p) => spectral(A, (value) => value ** p);
const logDet = (A) => total(diagonalise([A]).values.map(Math.log));
const polar = (A) => times(A, power(outer(transpose(A)), -0.5));

/** Subspace iteration on the reweighted scatter. */
export function reweightedPca({ samples: { x }, constants: { eps } }, planted) {
  const [squares, columns] = [items(x).map(squaredNorm), transpose(x)];
  return fixedPoint([planted.U], ([U]) => {
    const scores = times(x, U);
    const lengths = items(scores).map((row, i) => Math.sqrt(squares[i] - squaredNorm(row) + eps));
    const weighted = map(scores, (score, k) => score / lengths[Math.floor(k / U.shape[1])]);
    return [polar(times(columns, weighted))];
  })[0];
}

/** Symmetric FastICA, with its sign chosen for heavy tails. */
export function fastIca({ samples: { x } }, planted) {
  const columns = transpose(x);
  return fixedPoint([planted.W], ([W]) => {
    const slopes = map(times(x, W), Math.tanh);
    const curvatures = items(transpose(slopes)).map((g) => x.shape[0] - squaredNorm(g));
    const curved = map(W, (w, k) => w * curvatures[k % curvatures.length]);
    return [polar(minus(curved, times(columns, slopes)))];
  })[0];
}

/** Expectation–maximisation. It gives the weights, then each mean, then each covariance. */
export function mixtureByEm({ samples }, planted) {
  const [points, [k]] = [items(samples.x), planted.weights.shape];
  return fixedPoint([planted.weights, ...items(planted.means), ...items(planted.S)], ([weights, ...rest]) => {
    const densities = rest.slice(k).map((S, c) => {
      const [precision, height] = [power(S, -1), weights.data[c] * Math.exp(-logDet(S) / 2)];
      return points
        .map((x) => minus(x, rest[c]))
        .map((r) => height * Math.exp(-dot(r, times(precision, r)) / 2));
    });
    const shares = densities.map((own) => own.map((p, i) => p / total(densities.map((other) => other[i]))));
    const means = shares.map((share) => weightedMean(points, share));
    const scatters = means.map((mean) => points.map((x) => outer(minus(x, mean))));
    return [
      map(weights, (_, c) => total(shares[c]) / points.length),
      ...means,
      ...shares.map((share, c) => weightedMean(scatters[c], share)),
    ];
  });
}

/** Tyler's own iteration. */
export function tylerIteration({ samples: { x } }) {
  const [rows, columns, d] = [items(x), transpose(x), x.shape[1]];
  return fixedPoint([identity(d)], ([S]) => {
    const squares = items(times(x, power(S, -1))).map((whitened, i) => dot(whitened, rows[i]));
    const weighted = map(x, (value, k) => value / squares[Math.floor(k / d)]);
    const next = times(columns, weighted);
    return [scale(Math.exp(-logDet(next) / d), next)];
  })[0];
}

/** Weiszfeld's iteration. */
export function weiszfeld({ samples }, planted) {
  return fixedPoint([planted.M], ([M]) => {
    const [root, whiten] = [power(M, 0.5), power(M, -0.5)];
    const logs = items(samples.A).map((A) => spectral(times(whiten, A, whiten), Math.log));
    const weights = logs.map((L) => squaredNorm(L) ** -0.5);
    return [times(root, spectral(weightedMean(logs, weights), Math.exp), root)];
  })[0];
}

export const jacobiAngles = ({ samples }) => diagonalise(items(samples.A)).V;

export function logisticByNewton({ samples: { x, y }, constants: { ridge } }) {
  const [columns, [n, d]] = [transpose(x), x.shape];
  return fixedPoint([matrix(d, 1, () => 0)], ([w]) => {
    const errors = map(times(x, w), (score, i) => 1 / (1 + Math.exp(y.data[i] * score)));
    const variances = map(errors, (p) => p * (1 - p)).data;
    const signed = map(errors, (p, i) => p * y.data[i]);
    const weighted = map(x, (value, k) => value * variances[Math.floor(k / d)]);
    const gradient = minus(scale(2 * ridge * n, w), times(columns, signed));
    const hessian = plus(times(columns, weighted), scale(2 * ridge * n, identity(d)));
    return [minus(w, times(power(hessian, -1), gradient))];
  })[0];
}

/** The generalised power method: each rotation moves to the one nearest its neighbours' votes. */
export function synchronised({ samples: { i, j, M } }, planted) {
  return fixedPoint(items(planted.R), (R) => {
    const votes = R.map((own) => [own]);
    for (const [s, measured] of items(M).entries()) {
      votes[j.data[s]].push(times(R[i.data[s]], measured));
      votes[i.data[s]].push(times(R[j.data[s]], transpose(measured)));
    }
    return votes.map((list) => polar(sum(list)));
  });
}

/** Between rows i and j of points in the Poincaré disc. */
export function discDistance(Y, i, j) {
  const [x, y, u, v] = [Y[2 * i], Y[2 * i + 1], Y[2 * j], Y[2 * j + 1]];
  return Math.acosh(1 + (2 * ((x - u) ** 2 + (y - v) ** 2)) / (1 - x * x - y * y) / (1 - u * u - v * v));
}

/** Gauss–Newton on differences. The pseudo-inverse leaves out the disc's three isometries. */
export function embeddingByGaussNewton({ samples: { i, j, length } }, planted) {
  const [size, h] = [planted.Y.data.length, 1e-6];
  const residuals = (Y) => map(length, (wanted, s) => discDistance(Y.data, i.data[s], j.data[s]) - wanted);
  return fixedPoint([{ data: planted.Y.data, shape: [size] }], ([Y]) => {
    const nudged = (k, by) => residuals(map(Y, (value, at) => (at === k ? value + by : value)));
    const slopes = Array.from({ length: size }, (_, k) => minus(nudged(k, h), nudged(k, -h)).data);
    const J = matrix(size, length.data.length, (k, s) => slopes[k][s] / (2 * h));
    const inverse = spectral(outer(J), (value) => (value > 1e-6 ? 1 / value : 0));
    return [minus(Y, times(inverse, times(J, residuals(Y))))];
  })[0];
}

/** A bound from below on the relaxation's cost, by duality. It holds for any Y, and is tight at the best. */
export function maxCutBound({ constants: { A } }, Y) {
  const [rows, [k]] = [items(Y), Y.shape];
  const multipliers = items(times(A, Y)).map((pull, i) => dot(pull, rows[i]));
  const slack = matrix(k, k, (i, j) => A.data[i * k + j] - (i === j ? multipliers[i] : 0));
  return (total(multipliers) + k * Math.min(...diagonalise([slack]).values) - total(A.data)) / 4;
}
