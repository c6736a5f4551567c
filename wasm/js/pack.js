// Copies a call's arrays and options into a message, leaving the caller's own untouched.

import { flatten } from "./arrays.js";
import { RiemoptError } from "./error.js";
import { unfilled } from "./spares.js";
import { nextTurn } from "./turn.js";

/**
 * @import { Packed } from "./protocol.js"
 * @import { ArrayInput } from "./types.js"
 */

/** A large array is cut into this many parts, so that up to as many workers can each be handed theirs. */
export const PARTS = 8;
/** Below this many numbers, no pass is worth sharing. */
const CUT_FROM = 2 ** 15;
/** With `borrow`, the numbers copied between two turns of the event loop. */
const SLICE = 2 ** 19;
const ARRAY_OPTIONS = ["start", "weights"];

export class Packer {
  /** @type {{ into: Float64Array, from: () => ArrayLike<number>, at: number }[]} */
  #copies = [];

  /**
   * Sets aside room for an array. It holds the numbers only after {@link copy}.
   * @param {ArrayInput} value
   * @param {string} name
   */
  array(value, name) {
    return this.together({ [name]: value })[name];
  }

  /**
   * Like {@link array}, for arrays that run over the same samples: all are cut, or none.
   * @param {Record<string, ArrayInput>} arrays
   */
  together(arrays) {
    const flats = Object.entries(arrays).map(([name, value]) => ({ name, flat: flatten(value, name) }));
    const isLarge = flats.reduce((sum, { flat }) => sum + flat.data.length, 0) >= CUT_FROM;
    const canCut = flats.every(({ flat }) => flat.shape[0] > 0 && flat.shape[0] === flats[0].flat.shape[0]);
    return Object.fromEntries(
      flats.map(({ name, flat }) => [name, this.#cut(flat, isLarge && canCut ? PARTS : 1)]),
    );
  }

  /**
   * @param {import("./arrays.js").Flat} flat
   * @param {number} count
   * @returns {Packed}
   */
  #cut({ data, ...description }, count) {
    const rows = description.shape[0];
    const bound = (/** @type {number} */ k) => Math.floor((rows * k) / count) * (data.length / rows) || 0;
    const parts = Array.from({ length: count }, (_, k) => {
      const [lo, hi] = count === 1 ? [0, data.length] : [bound(k), bound(k + 1)];
      const into = unfilled(hi - lo);
      for (let at = lo; at < hi; at += SLICE) {
        this.#copies.push({ into, from: () => data.subarray(at, Math.min(at + SLICE, hi)), at: at - lo });
      }
      return new Uint8Array(into.buffer);
    });
    return { parts, ...description };
  }

  /**
   * Lists the options for Go, which checks them. Whatever cannot be sent goes as `{}`, for it to refuse.
   * @param {object} options
   */
  options(options) {
    return Object.entries(options).flatMap(([name, value]) => {
      if (value === undefined) return [];
      if (ARRAY_OPTIONS.includes(name)) return value === null ? [] : [name, this.array(value, name)];
      if (name === "onIterate") {
        if (typeof value !== "function") throw new RiemoptError("bad-option", "onIterate must be a function");
        return [name, true];
      }
      return [name, value === null || ["number", "string", "boolean"].includes(typeof value) ? value : {}];
    });
  }

  /**
   * Fills the arrays: before returning, or if `gradually` over several turns of the event loop.
   * @param {boolean} gradually
   * @param {AbortSignal} [signal]
   */
  async copy(gradually, signal) {
    for (const { into, from, at } of this.#copies.splice(0)) {
      const slice = from();
      into.set(slice, at);
      if (gradually && slice.length > SLICE / 8) await nextTurn();
      signal?.throwIfAborted();
    }
  }
}

/**
 * Whether an input runs over the samples, of which a member of a team holds only some.
 * @param {string} key
 */
export const isSamples = (key) => key === "samples" || key.startsWith("samples.");

/**
 * The buffers of the packed arrays among some values.
 * @param {any[]} values
 * @returns {ArrayBuffer[]}
 */
export const buffersOf = (values) =>
  values.flatMap((value) => value?.parts?.map((/** @type {Uint8Array} */ part) => part.buffer) ?? []);
