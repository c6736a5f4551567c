// The runtimes, started when first needed and again after they end.

import { RiemoptError } from "./error.js";
import { Link } from "./link.js";
import { createRuntime } from "./runtime.js";

/** @import { Platform, Spawn } from "./protocol.js" */

/** @type {Platform} */
let platform;
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Map<number | "here", Link>} */
const links = new Map();

/** @param {Platform} chosen */
export function usePlatform(chosen) {
  platform = chosen;
}

export const cores = () => platform.cores();

/**
 * A numbered worker, or the runtime on the caller's own thread.
 * @param {number | "here"} place
 */
export function linkTo(place) {
  let link = links.get(place);
  if (!link?.alive) {
    link = new Link(place === "here" ? spawnHere : spawnWorker, compile());
    links.set(place, link);
  }
  return link;
}

/** @type {Spawn} */
const spawnWorker = (onReply) => start(() => platform.spawn(onReply));

/** @type {Platform["spawnReader"]} */
export const spawnReader = (onReply) => start(() => platform.spawnReader(onReply));

/**
 * @template T
 * @param {() => T} spawn
 */
function start(spawn) {
  try {
    return spawn();
  } catch (cause) {
    throw new RiemoptError(
      "load-failed",
      `the worker could not start (${cause}); serve riemopt from the page's origin`,
      { cause },
    );
  }
}

/** @type {Spawn} */
function spawnHere(onReply) {
  // Deferred, so that the caller's code never runs on top of Go's stack.
  return { post: createRuntime((reply) => queueMicrotask(() => onReply(reply))), terminate() {} };
}

/** All runtimes share one module, and with it the engine's optimised code. */
function compile() {
  if (!hasSimd()) {
    throw new RiemoptError(
      "unsupported",
      "this browser lacks WebAssembly SIMD; use Chrome 91, Firefox 114, Safari 16.4 or later",
    );
  }
  compiled ??= platform.compile().catch((cause) => {
    compiled = undefined;
    throw new RiemoptError(
      "load-failed",
      `riemopt.wasm did not load (${cause}); it must be served beside the library`,
      { cause },
    );
  });
  compiled.catch(() => {}); // each link reports it
  return compiled;
}

function hasSimd() {
  const moduleWithVectorType = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];
  return typeof WebAssembly === "object" && WebAssembly.validate(Uint8Array.from(moduleWithVectorType));
}
