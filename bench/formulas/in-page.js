// What runs in Chromium. Each function stands alone, as only its text reaches the page.

/**
 * @import { NDArray } from "riemopt"
 * @typedef {{ path: string, shape: number[] }} Stored
 * @typedef {Pick<import("./cases.js").Instance["problem"], "variables" | "cost">} Statement
 * @typedef {Awaited<ReturnType<typeof loadJob>>} Job
 */

/** @param {Statement & Record<"samples" | "constants" | "start", Record<string, Stored>>} stored */
export async function loadJob({ variables, cost, samples, constants, start }) {
  /** @param {Record<string, Stored>} arrays */
  async function load(arrays) {
    /** @type {Record<string, NDArray>} */
    const loaded = {};
    for (const [name, { path, shape }] of Object.entries(arrays)) {
      const response = await fetch(path, { cache: "no-store" });
      loaded[name] = { data: new Float64Array(await response.arrayBuffer()), shape };
    }
    return loaded;
  }
  /** @type {typeof import("riemopt")} */
  const { minimize } = Reflect.get(globalThis, "riemopt");
  const problem = { variables, cost, samples: await load(samples), constants: await load(constants) };
  return { minimize, problem, start: await load(start) };
}

/** @param {Job} job */
export async function timeMinimize({ minimize, problem, start }) {
  const began = performance.now();
  const { point, converged, status, solver, passes } = await minimize(problem, { start });
  const seconds = (performance.now() - began) / 1000;
  const numbers = Object.entries(point).map(([name, { data }]) => [name, [...data]]);
  return { seconds, converged, status, solver, passes, point: Object.fromEntries(numbers) };
}

/**
 * The relative differences in the cost and the gradient, at the start. With a linear term in JAX's
 * gradient taken from the formula, what remains has the difference of the two as its gradient.
 * @param {Job} job
 * @param {{ cost: number, gradient: Record<string, number[]> }} jax
 */
export async function differenceFromJax({ minimize, problem, start }, jax) {
  /** @param {typeof problem} variant */
  const atStart = async (variant) =>
    (await minimize(variant, { start, solver: "sd", maxPasses: 1 })).history[0];

  const constants = { ...problem.constants };
  const terms = Object.entries(problem.variables).map(([name, { manifold, shape }]) => {
    constants[`jax_${name}`] = { data: Float64Array.from(jax.gradient[name]), shape: [...shape] };
    constants[`start_${name}`] = start[name];
    // A Grassmann cost must not depend on the basis.
    const point = manifold === "grassmann" ? `(${name} @ (${name}.T @ start_${name}))` : name;
    return ` - sum(jax_${name} * ${point})`;
  });
  const cost = problem.cost.replace(/#.*/g, "").trimEnd() + terms.join("");
  const [whole, remainder] = [await atStart(problem), await atStart({ ...problem, constants, cost })];
  return {
    cost: Math.abs(whole.cost - jax.cost) / Math.max(1, Math.abs(jax.cost)),
    gradient: remainder.gradNorm / whole.gradNorm,
  };
}
