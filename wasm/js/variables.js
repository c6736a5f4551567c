// A problem's variables, and the conversion between their points and the flat vectors that Go works on.

import { checkedCount, flatten } from "./arrays.js";
import { RiemoptError } from "./error.js";

/**
 * @import { ArrayInput, NDArray, Result } from "./types.js"
 * @import { Variable } from "./variables-types.js"
 */

/** The keys of a problem that {@link Variables} reads. */
export const VARIABLE_KEYS = ["manifold", "shape", "variables"];

export class Variables {
  /**
   * For wasm/variables.go, in the order of the flat vector. A plain problem has one, with no name.
   * @type {{ name?: string, manifold: string, shape: number[] }[]}
   */
  list;
  /** Where each variable begins in the flat vector, and lastly its length. */
  #offsets = [0];
  /** @type {Set<string> | undefined} */
  #names;

  /** @param {Partial<Variable> & { variables?: Record<string, Variable> }} problem */
  constructor({ manifold, shape, variables }) {
    if (variables === undefined) {
      this.list = [checkedVariable({ manifold, shape }, "")];
    } else {
      if (manifold !== undefined || shape !== undefined) {
        throw new RiemoptError("bad-option", "give either variables, or manifold and shape, but not both");
      }
      this.list = namedVariables(variables);
      this.#names = new Set(Object.keys(variables));
    }
    for (const [i, variable] of this.list.entries()) {
      const size = checkedCount(variable.shape, this.#names ? `variables.${variable.name}` : "a point");
      this.#offsets.push(this.#offsets[i] + size);
    }
  }

  /**
   * Copies a point, or anything laid out like one, into a flat vector.
   * @param {any} point
   * @param {string} what messages call it
   */
  pack(point, what) {
    this.#checkNames(point, what);
    const parts = this.list.map(({ name, shape }) =>
      name === undefined ? numbersOf(point, shape, what) : numbersOf(point[name], shape, `${what}.${name}`),
    );
    const flat = new Float64Array(this.#offsets[parts.length]);
    for (const [i, part] of parts.entries()) flat.set(part, this.#offsets[i]);
    return flat;
  }

  /**
   * Copies a flat vector into a point.
   * @param {{ data: Float64Array }} flat
   * @returns {NDArray | Record<string, NDArray>}
   */
  unpack({ data }) {
    const arrays = this.list.map(({ shape }, i) => ({
      data: data.slice(this.#offsets[i], this.#offsets[i + 1]),
      shape: [...shape],
    }));
    return this.#names ? Object.fromEntries(this.list.map(({ name }, i) => [name, arrays[i]])) : arrays[0];
  }

  /**
   * Converts the options that hold or receive points.
   * @param {{ start?: unknown, onIterate?: (iterate: any) => unknown }} options
   * @returns {import("./call.js").Options & { start?: Float64Array }}
   */
  packOptions({ start, onIterate, ...rest }) {
    return {
      ...rest,
      start: start === undefined || start === null ? undefined : this.pack(start, "start"),
      onIterate: typeof onIterate === "function" ? (it) => onIterate(this.#withPoint(it)) : onIterate,
    };
  }

  /** @param {Result} result with flat points */
  unpackResult(result) {
    const trace = result.trace?.map((iterate) => this.#withPoint(iterate));
    return { ...this.#withPoint(result), ...(trace && { trace }) };
  }

  /**
   * @template {{ point: NDArray }} T
   * @param {T} holder
   */
  #withPoint(holder) {
    return { ...holder, point: this.unpack(holder.point) };
  }

  /**
   * @param {any} point
   * @param {string} what
   */
  #checkNames(point, what) {
    const names = this.#names;
    if (!names) return;
    /** @param {string} fault */
    const refuse = (fault) =>
      new RiemoptError("bad-shape", `${what} ${fault}; the variables are ${[...names].join(", ")}`);
    if (!isRecord(point)) throw refuse("must be an object with an array for each variable");
    const missing = [...names].find((name) => point[name] === undefined);
    if (missing !== undefined) throw refuse(`lacks "${missing}"`);
    const extra = Object.keys(point).find((name) => !names.has(name));
    if (extra !== undefined) throw refuse(`has "${extra}", which is no variable`);
  }
}

/** @param {Record<string, Variable>} variables */
function namedVariables(variables) {
  const example = '{ manifold: "sphere", shape: [3] }';
  if (!isRecord(variables) || Object.keys(variables).length === 0) {
    throw new RiemoptError("bad-option", `variables must name at least one, as in { x: ${example} }`);
  }
  return Object.entries(variables).map(([name, variable]) => {
    if (!isRecord(variable)) {
      throw new RiemoptError("bad-option", `variables.${name} must be an object such as ${example}`);
    }
    const unknown = Object.keys(variable).find((key) => key !== "manifold" && key !== "shape");
    if (unknown !== undefined) {
      throw new RiemoptError("bad-option", `variables.${name} has no "${unknown}", only manifold and shape`);
    }
    return { name, ...checkedVariable(variable, `variables.${name}.`) };
  });
}

/**
 * Go knows which manifolds there are, and the shapes that each allows.
 * @param {Partial<Variable>} variable
 * @param {string} path what messages put before a key
 */
function checkedVariable({ manifold, shape }, path) {
  if (typeof manifold !== "string") {
    throw new RiemoptError("bad-option", `${path}manifold must be a manifold's name, such as "sphere"`);
  }
  if (!Array.isArray(shape) || ![...shape].every((size) => Number.isSafeInteger(size) && size >= 1)) {
    throw new RiemoptError(
      "bad-shape",
      `${path}shape must be that of a point: whole numbers from 1 up, such as [3, 2]`,
    );
  }
  return { manifold, shape: [...shape] };
}

/**
 * Reads an array that has the given shape or is flat.
 * @param {ArrayInput | number} value
 * @param {number[]} shape
 * @param {string} what
 */
function numbersOf(value, shape, what) {
  const given = typeof value === "number" ? { data: [value], shape: [] } : flatten(value, what);
  const isFlat = given.shape.length <= 1 && given.data.length === checkedCount(shape, what);
  if (!isFlat && String(given.shape) !== String(shape)) {
    throw new RiemoptError("bad-shape", `${what} must have the shape [${shape}], not [${given.shape}]`);
  }
  return given.data;
}

/** @param {unknown} value */
export const isRecord = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
