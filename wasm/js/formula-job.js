// A problem whose cost is a formula, as a job for Go.

import { RiemoptError } from "./error.js";
import { isRecord, VARIABLE_KEYS } from "./variables.js";

/** @import { ArrayInput } from "./types.js" */

/**
 * A cost written in a subset of NumPy. The problem is its mean over the samples.
 * @typedef {object} Formula
 * @property {string} cost Lines of the form `name = expression`, and last the cost of one sample.
 * @property {Record<string, ArrayInput>} [samples] The first axis of each runs over the samples.
 * @property {Record<string, ArrayInput | number>} [constants]
 */

const KEYS = [...VARIABLE_KEYS, "samples", "constants", "cost"];

/**
 * @param {Formula} problem
 * @param {import("./variables.js").Variables} variables
 * @returns {import("./call.js").Job}
 */
export function formulaJob(problem, variables) {
  const unknown = Object.keys(problem).find((key) => !KEYS.includes(key));
  if (unknown) {
    throw new RiemoptError(
      "bad-option",
      `a problem with a formula has no "${unknown}"; its keys are ${KEYS.join(", ")}`,
    );
  }
  /** @type {Record<string, ArrayInput>} */
  const arrays = {};
  /** @param {"samples" | "constants"} group */
  function add(group) {
    const named = problem[group] ?? {};
    const isOneArray = Array.isArray(named.shape) && "data" in named;
    if (!isRecord(named) || isOneArray) {
      throw new RiemoptError("bad-option", `${group} must name its arrays, as in ${group}: { x: array }`);
    }
    for (const [name, value] of Object.entries(named)) {
      if (value === undefined) throw new RiemoptError("bad-option", `${group}.${name} is undefined`);
      arrays[`${group}.${name}`] = typeof value === "number" ? { data: [value], shape: [] } : value;
    }
    return Object.keys(named);
  }
  const names = { samples: add("samples"), constants: add("constants") };
  return { arrays, values: { variables: variables.list, formula: problem.cost, names }, where: "team" };
}
