import { call, checkOptions } from "./call.js";
import { callbackJob } from "./callback-job.js";
import { RiemoptError } from "./error.js";
import { formulaJob } from "./formula-job.js";
import { Variables } from "./variables.js";

/**
 * @import { ArrayInput, CallOptions, NDArray, Result, SolverOptions, WorkerOptions } from "./types.js"
 * @import { Formula } from "./formula-job.js"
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
 * @typedef {Variable & (Formula | Callbacks<NDArray, ArrayInput | number>)} Problem
 */

/**
 * A problem whose point is an object of arrays, under the names of its variables.
 * @template {string} Name
 * @typedef {{ variables: Record<Name, Variable> }
 *   & (Formula | Callbacks<Record<NoInfer<Name>, NDArray>, NamedInput<NoInfer<Name>>>)} NamedProblem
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

/**
 * Minimises your own cost over named variables. A formula runs in workers. Functions run on the calling
 * thread, which gets a turn every 8 ms; if one throws, the call rejects with that error.
 * @template {string} Name
 * @overload
 * @param {NamedProblem<Name>} problem
 * @param {NamedOptions<NoInfer<Name>> & WorkerOptions} [options]
 * @returns {Promise<NamedResult<Name>>}
 */
/**
 * Minimises your own cost over one manifold. A formula runs in workers. Functions run on the calling thread,
 * which gets a turn every 8 ms; if one throws, the call rejects with that error.
 * @overload
 * @param {Problem} problem
 * @param {SolverOptions & WorkerOptions} [options]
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
  // It takes batches, and so needs every sample in one place.
  const where = job.where === "team" ? undefined : job.where;
  return call("checkGradient", { ...job, where }, variables.packOptions(checkOptions(options)));
}

/** @param {Problem | NamedProblem<string>} problem */
function prepare(problem) {
  if (!["string", "function"].includes(typeof problem?.cost)) {
    throw new RiemoptError(
      "bad-option",
      "the problem must be an object with manifold and shape (or variables) and cost, where cost is a function or the text of a formula",
    );
  }
  const variables = new Variables(problem);
  return {
    variables,
    job: isFormula(problem) ? formulaJob(problem, variables) : callbackJob(problem, variables),
  };
}

/**
 * @param {{ cost: unknown }} problem
 * @returns {problem is Formula}
 */
const isFormula = (problem) => typeof problem.cost === "string";
