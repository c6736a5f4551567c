import { call, checkOptions } from "./call.js";
import { RiemoptError } from "./error.js";
import { VARIABLE_KEYS, Variables } from "./variables.js";

/**
 * @import { ArrayInput, CallOptions, NDArray, Result, SolverOptions } from "./types.js"
 * @import { NamedInput, NamedOptions, NamedResult, Variable } from "./variables-types.js"
 */

/**
 * A function of the point, which gives a mean over the listed samples. A sample may be listed twice.
 * @template T
 * @template [Point=NDArray]
 * @typedef {(point: Point, batch: number[]) => T | Promise<T>} OfPoint
 */

/**
 * The listed samples' mean Euclidean Hessian times the direction, laid out like the point.
 * @template [Point=NDArray]
 * @template [Input=ArrayInput]
 * @typedef {(point: Point, direction: Point, batch: number[]) => Input | Promise<Input>} HessianProduct
 */

/**
 * A cost of your own, with one of its two gradients.
 * @template Point, Input
 * @typedef {object} Callbacks
 * @property {number} [samples] n, if the cost is a mean over samples. Default 1.
 * @property {OfPoint<number, Point>} cost Where it is not finite, the solver tries a shorter step.
 * @property {OfPoint<Input, Point>} [gradient] Euclidean: the partial derivatives, laid out like the point.
 * @property {OfPoint<Input, Point>} [riemannianGradient] A tangent, laid out like the point.
 * @property {HessianProduct<Point, Input>} [hessian] For trust regions, which otherwise take differences of
 *   gradients.
 */

/**
 * A problem whose point is one array.
 * @typedef {Variable & Callbacks<NDArray, ArrayInput | number>} Problem
 */

/**
 * A problem whose point is an object of arrays, under the names of its variables.
 * @template {string} Name
 * @typedef {{ variables: Record<Name, Variable> }
 *   & Callbacks<Record<NoInfer<Name>, NDArray>, NamedInput<NoInfer<Name>>>} NamedProblem
 */

/**
 * The first comparison that failed, or else the one with the largest `error`.
 * @typedef {object} GradientCheck
 * @property {boolean} ok Whether every difference was within its `uncertainty`.
 * @property {"gradient" | "batch" | "hessian"} part What was compared: the gradient on all the samples, the
 *   means over a few, or the Hessian.
 * @property {number} expected A slope by finite differences.
 * @property {number} actual The slope that your derivative gives.
 * @property {number} uncertainty How far apart rounding and curvature may put the two.
 * @property {number} error Their difference, relative to the derivative's size or, if larger, `uncertainty`.
 */

const KEYS = [...VARIABLE_KEYS, "samples", "cost", "gradient", "riemannianGradient", "hessian"];

/**
 * Minimises your own cost over named variables. It runs on the calling thread, and gives the event loop a
 * turn every 8 ms. If one of your functions throws, the call rejects with that error.
 * @template {string} Name
 * @overload
 * @param {NamedProblem<Name>} problem
 * @param {NamedOptions<NoInfer<Name>>} [options]
 * @returns {Promise<NamedResult<Name>>}
 */
/**
 * Minimises your own cost over one manifold. It runs on the calling thread, and gives the event loop a turn
 * every 8 ms. If one of your functions throws, the call rejects with that error.
 * @overload
 * @param {Problem} problem
 * @param {SolverOptions} [options]
 * @returns {Promise<Result>}
 */
/**
 * @param {Problem | NamedProblem<string>} problem
 * @param {object} [options]
 * @returns {Promise<object>}
 */
export async function minimize(problem, options = {}) {
  const { variables, job } = prepare(problem);
  return variables.unpackResult(await call("minimize", job, variables.packOptions(checkOptions(options))));
}

/**
 * Compares your derivatives with finite differences, at `start` or else at a random point.
 * @template {string} Name
 * @overload
 * @param {NamedProblem<Name>} problem
 * @param {CallOptions & { start?: NamedInput<NoInfer<Name>>, seed?: number }} [options]
 * @returns {Promise<GradientCheck>}
 */
/**
 * Compares your derivatives with finite differences, at `start` or else at a random point.
 * @overload
 * @param {Problem} problem
 * @param {CallOptions & { start?: ArrayInput, seed?: number }} [options]
 * @returns {Promise<GradientCheck>}
 */
/**
 * @param {Problem | NamedProblem<string>} problem
 * @param {object} [options]
 * @returns {Promise<GradientCheck>}
 */
export async function checkGradient(problem, options = {}) {
  const { variables, job } = prepare(problem);
  return call("checkGradient", job, variables.packOptions(checkOptions(options)));
}

/**
 * @param {Problem | NamedProblem<string>} problem
 * @returns {{ variables: Variables, job: import("./call.js").Job }}
 */
function prepare(problem) {
  checkCallbacks(problem);
  const variables = new Variables(problem);
  /** @type {Callbacks<any, unknown>} */
  const { samples = 1, cost, gradient, riemannianGradient, hessian } = problem;
  const slope = /** @type {OfPoint<unknown, unknown>} */ (gradient ?? riemannianGradient);

  /** @type {(returned: unknown, what: string) => { cost: number, bytes: Uint8Array }} with no cost as yet */
  const answerWith = (returned, what) => ({
    cost: Number.NaN,
    bytes: new Uint8Array(variables.pack(returned, what).buffer),
  });

  /** @param {{ point: NDArray, batch: number[] }} question */
  async function evaluate({ point, batch }) {
    // Each function gets its own copy, to change if it likes.
    const value = await cost(variables.unpack(point), [...batch]);
    if (typeof value !== "number") {
      throw new RiemoptError("bad-option", `cost must return a number, not a value of type ${typeof value}`);
    }
    if (!Number.isFinite(value)) return undefined;
    return { ...(await gradientOnly({ point, batch })), cost: value };
  }

  /** @param {{ point: NDArray, batch: number[] }} question */
  async function gradientOnly({ point, batch }) {
    return answerWith(await slope(variables.unpack(point), batch), "the gradient");
  }

  /** @param {{ point: NDArray, direction: NDArray, batch: number[] }} question */
  async function hessianProduct({ point, direction, batch }) {
    const product = await hessian?.(variables.unpack(point), variables.unpack(direction), batch);
    return answerWith(product, "the Hessian's product");
  }

  const values = { variables: variables.list, samples, riemannian: !gradient, hasHessian: Boolean(hessian) };
  return { variables, job: { values, callbacks: { evaluate, gradientOnly, hessianProduct }, where: "here" } };
}

/** @param {Callbacks<any, unknown>} problem */
function checkCallbacks(problem) {
  /** @param {string} message */
  const refuse = (message) => new RiemoptError("bad-option", message);

  if (typeof problem?.cost !== "function") {
    throw refuse(
      "the problem must be an object with manifold and shape (or variables), cost and gradient, where cost is a function",
    );
  }
  const unknown = Object.keys(problem).find((key) => !KEYS.includes(key));
  if (unknown) throw refuse(`a problem has no "${unknown}"; its keys are ${KEYS.join(", ")}`);
  const { samples = 1, gradient, riemannianGradient, hessian } = problem;
  if (typeof (gradient ?? riemannianGradient) !== "function" || (gradient && riemannianGradient)) {
    throw refuse("give one function, as either gradient or riemannianGradient");
  }
  if (hessian !== undefined && (typeof hessian !== "function" || !gradient)) {
    throw refuse("hessian must be a function, and needs gradient rather than riemannianGradient");
  }
  if (!Number.isSafeInteger(samples) || samples < 1) {
    throw refuse(`samples must be a whole number from 1 up, not ${samples}`);
  }
}
