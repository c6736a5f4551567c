// The one way from the public functions to Go.

import { RiemoptError } from "./error.js";
import { buffersOf, isSamples, PARTS, Packer } from "./pack.js";
import { cores, linkTo } from "./pool.js";
import { samplesOf, splitAmong } from "./team.js";

/**
 * @import { Callbacks } from "./link.js"
 * @import { Arguments } from "./protocol.js"
 * @import { ArrayInput, CallOptions } from "./types.js"
 * @typedef {CallOptions & { onIterate?: (iterate: any) => unknown }} Options
 * @typedef {object} Job
 * @property {Record<string, ArrayInput | undefined>} [arrays] inputs to copy; those undefined are left out
 * @property {Record<string, unknown>} [values] inputs to pass as they are
 * @property {Callbacks} [callbacks] what the call may ask for, besides `onIterate`
 * @property {"team" | "here"} [where] `team` may share among workers the arrays called `samples` or
 *   `samples.name`, and `here` runs on this thread. The default is one worker.
 */

/**
 * Runs one of the calls in wasm/calls.go.
 * @param {string} name
 * @param {Job} job
 * @param {Options} [options] the user's, checked in Go
 * @returns {Promise<any>}
 */
export async function call(name, { arrays = {}, values = {}, callbacks, where }, options = {}) {
  const { signal, borrow = false, onIterate } = checkOptions(options);
  signal?.throwIfAborted();
  const packer = new Packer();
  /** @type {Arguments} */
  const args = { inputs: { ...values }, options: packer.options(options) };
  const given = /** @type {[string, ArrayInput][]} */ (Object.entries(arrays));
  for (const [key, array] of given) {
    if (array !== undefined && !isSamples(key)) args.inputs[key] = packer.array(array, key);
  }
  Object.assign(args.inputs, packer.together(Object.fromEntries(given.filter(([key]) => isSamples(key)))));
  await packer.copy(borrow, signal);

  const members = where === "team" ? await teamSize(name, args, signal) : 1;
  // What onIterate returns is awaited, but may be unfit to send.
  const all = { ...callbacks, onIterate: async (/** @type {unknown} */ it) => void (await onIterate?.(it)) };
  return dispatch(name, splitAmong(args, members), { signal, callbacks: all }, where === "here");
}

/** @param {Options} options */
export function checkOptions(options) {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new RiemoptError("bad-option", "the options must be an object, such as { rank: 2 }");
  }
  if (options.signal !== undefined && typeof options.signal?.throwIfAborted !== "function") {
    throw new RiemoptError("bad-option", "signal must be an AbortSignal");
  }
  if (options.borrow !== undefined && typeof options.borrow !== "boolean") {
    throw new RiemoptError("bad-option", "borrow must be true or false");
  }
  return options;
}

/**
 * @param {string} name
 * @param {Arguments} args
 * @param {AbortSignal} [signal]
 * @returns {Promise<number> | number}
 */
function teamSize(name, args, signal) {
  const samples = samplesOf(args).map(([, packed]) => packed);
  if (samples[0]?.parts.length !== PARTS) return 1;
  const { shape } = samples[0];
  const width = samples.reduce((sum, each) => sum + each.shape.slice(1).reduce((a, b) => a * b, 1), 0);
  const options = args.options.map((value) => (typeof value === "object" ? null : value));
  return dispatch("teamSize", [{ inputs: { name, shape, width, cores: cores(), most: PARTS }, options }], {
    signal,
  });
}

/**
 * Gives each member its arguments. The first one's result is the call's, and whatever ends the call
 * cancels the rest.
 * @param {string} name
 * @param {Arguments[]} team
 * @param {{ signal?: AbortSignal, callbacks?: Callbacks }} control
 * @returns {Promise<any>}
 */
function dispatch(name, team, { signal, callbacks }, here = false) {
  /** @type {(() => void)[]} */
  const cleanups = [];
  const cleanUp = () => {
    for (const cleanup of cleanups.splice(0)) cleanup();
  };
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => {
      cleanUp();
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    cleanups.push(() => signal?.removeEventListener("abort", abort));
    for (const [member, args] of team.entries()) {
      const transfer = [...buffersOf(Object.values(args.inputs)), ...(args.team?.ports ?? [])];
      const listener = member === 0 ? { resolve, reject, callbacks } : { resolve() {}, reject };
      cleanups.push(linkTo(here ? "here" : member).call(name, args, transfer, listener));
    }
  }).finally(cleanUp);
}
