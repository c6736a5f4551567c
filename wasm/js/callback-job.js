// A problem whose cost and derivatives are the caller's functions, as a job for Go.

import { RiemoptError } from "./error.js";
import { VARIABLE_KEYS } from "./variables.js";

/**
 * @import { Callbacks, OfPoint } from "./minimize.js"
 * @import { NDArray } from "./types.js"
 */

const KEYS = [...VARIABLE_KEYS, "samples", "cost", "gradient", "riemannianGradient", "hessian"];

/**
 * @param {Callbacks<any, unknown>} problem
 * @param {import("./variables.js").Variables} variables
 * @returns {import("./call.js").Job}
 */
export function callbackJob(problem, variables) {
  checkCallbacks(problem);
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

  const values = {
    variables: variables.list,
    count: samples,
    riemannian: !gradient,
    hasHessian: Boolean(hessian),
  };
  return { values, callbacks: { evaluate, gradientOnly, hessianProduct }, where: "here" };
}

/** @param {Callbacks<any, unknown>} problem */
function checkCallbacks(problem) {
  /** @param {string} message */
  const refuse = (message) => new RiemoptError("bad-option", message);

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
