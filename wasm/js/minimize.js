import { flatten } from "./arrays.js";
import { call } from "./call.js";
import { RiemoptError } from "./error.js";

/**
 * @import { ArrayInput, CallOptions, NDArray, Result, SolverOptions } from "./types.js"
 */

/**
 * A function of the point, which gives a mean over the listed samples. A sample may be listed twice.
 * @template T
 * @typedef {(point: NDArray, batch: number[]) => T | Promise<T>} OfPoint
 */

/**
 * The listed samples' mean Euclidean Hessian times the direction, laid out like the point.
 * @typedef {(point: NDArray, direction: NDArray, batch: number[]) => ArrayInput | Promise<ArrayInput>} HessianProduct
 */

/**
 * A cost of your own, with one of its two gradients.
 * @typedef {object} Problem
 * @property {"spd" | "grassmann" | "stiefel"} manifold The unit sphere is `"stiefel"` with r = 1.
 * @property {readonly number[]} shape That of a point: `[d, d]` on `"spd"`, and otherwise `[d, r]`.
 * @property {number} [samples] n, if the cost is a mean over samples. Default 1.
 * @property {OfPoint<number>} cost Where it is not finite, the solver tries a shorter step.
 * @property {OfPoint<ArrayInput>} [gradient] Euclidean: the partial derivatives, laid out like the point.
 * @property {OfPoint<ArrayInput>} [riemannianGradient] A tangent, laid out like the point.
 * @property {HessianProduct} [hessian] For trust regions, which otherwise take differences of gradients.
 */

/**
 * @typedef {object} GradientCheck
 * @property {boolean} ok
 * @property {number} error How far `actual` is from `expected`, relative to the gradient's size.
 * @property {number} expected The cost's slope by finite differences, along the worst direction tried.
 * @property {number} actual The slope that the gradient gives there.
 */

const KEYS = ["manifold", "shape", "samples", "cost", "gradient", "riemannianGradient", "hessian"];

/**
 * Minimises your own cost. It runs on the calling thread, and gives the event loop a turn every 8 ms.
 * If one of your functions throws, the call rejects with that error.
 * @param {Problem} problem
 * @param {SolverOptions} [options]
 * @returns {Promise<Result>}
 */
export async function minimize(problem, options) {
  return call("minimize", jobFor(problem), options);
}

/**
 * Compares your gradient with finite differences of your cost, at `start` or else at a random point.
 * @param {Problem} problem
 * @param {CallOptions & { start?: ArrayInput, seed?: number }} [options]
 * @returns {Promise<GradientCheck>}
 */
export async function checkGradient(problem, options) {
  return call("checkGradient", jobFor(problem), options);
}

/**
 * @param {Problem} problem
 * @returns {import("./call.js").Job}
 */
function jobFor(problem) {
  checkProblem(problem);
  const { manifold, shape, samples = 1, cost, gradient, riemannianGradient, hessian } = problem;
  const slope = /** @type {OfPoint<ArrayInput>} */ (gradient ?? riemannianGradient);

  /** @param {{ point: NDArray, batch: number[] }} question */
  async function evaluate({ point, batch }) {
    // Each function gets its own copy, to change if it likes.
    const value = await cost(copyOf(point), [...batch]);
    if (typeof value !== "number") {
      throw new RiemoptError("bad-option", `cost must return a number, not a value of type ${typeof value}`);
    }
    if (!Number.isFinite(value)) return undefined;
    return { ...(await gradientOnly({ point, batch })), cost: value };
  }

  /** @param {{ point: NDArray, batch: number[] }} question */
  async function gradientOnly({ point, batch }) {
    return answerWith(await slope(point, batch), "the gradient", shape);
  }

  /** @param {{ point: NDArray, direction: NDArray, batch: number[] }} question */
  async function hessianProduct({ point, direction, batch }) {
    const product = await /** @type {HessianProduct} */ (hessian)(point, direction, batch);
    return answerWith(product, "the Hessian's product", shape);
  }

  const values = {
    manifold: String(manifold),
    shape: [...shape],
    samples,
    riemannian: !gradient,
    hasHessian: Boolean(hessian),
  };
  return { values, callbacks: { evaluate, gradientOnly, hessianProduct }, where: "here" };
}

/**
 * Packs what a callback returned for the bridge, with no cost as yet.
 * @param {ArrayInput} returned
 * @param {string} name
 * @param {readonly number[]} shape
 */
function answerWith(returned, name, shape) {
  const given = flatten(returned, name);
  if (String(given.shape) !== String(shape) && String(given.shape) !== String(shape[0] * shape[1])) {
    throw new RiemoptError("bad-shape", `${name} must have the shape [${shape}], not [${given.shape}]`);
  }
  return { cost: Number.NaN, bytes: new Uint8Array(new Float64Array(given.data).buffer) };
}

/** @param {NDArray} array */
const copyOf = ({ data, shape }) => ({ data: data.slice(), shape: [...shape] });

/** @param {Problem} problem */
function checkProblem(problem) {
  /** @param {string} message */
  const refuse = (message) => new RiemoptError("bad-option", message);
  /** @param {unknown} value */
  const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 1;

  if (typeof problem?.cost !== "function") {
    throw refuse(
      "the problem must be an object with manifold, shape, cost and gradient, where cost is a function",
    );
  }
  const unknown = Object.keys(problem).find((key) => !KEYS.includes(key));
  if (unknown) throw refuse(`a problem has no "${unknown}"; its keys are ${KEYS.join(", ")}`);
  const { shape, samples = 1, gradient, riemannianGradient, hessian } = problem;
  if (typeof (gradient ?? riemannianGradient) !== "function" || (gradient && riemannianGradient)) {
    throw refuse("give one function, as either gradient or riemannianGradient");
  }
  if (hessian !== undefined && (typeof hessian !== "function" || !gradient)) {
    throw refuse("hessian must be a function, and needs gradient rather than riemannianGradient");
  }
  if (!isCount(samples)) throw refuse(`samples must be a whole number from 1 up, not ${samples}`);
  if (!Array.isArray(shape) || shape.length !== 2 || !shape.every(isCount)) {
    throw new RiemoptError("bad-shape", "shape must be that of a point: two whole numbers, such as [3, 1]");
  }
}
