// One Go instance and the calls in it. It runs in a worker, or on the caller's thread for `minimize`.

import { Mailbox } from "./mailbox.js";
import { buffersOf } from "./pack.js";
import { scope } from "./scope.js";
import { SPARE_FROM } from "./spares.js";
import { nextTurn } from "./turn.js";
import "./wasm_exec.js";

/**
 * @import { Arguments, Post, Reply, Request } from "./protocol.js"
 * @typedef {(answer: unknown, abort: boolean) => void} Resume
 * @typedef {{ begin: (name: string, args: Arguments, host: object) => Resume, memory: WebAssembly.Memory }} Go
 */

/**
 * @param {Post<Reply>} post
 * @returns {(request: Request) => void}
 */
export function createRuntime(post) {
  /** @type {Promise<Go>} */
  let started;
  /** @type {Map<number, Resume>} */
  const calls = new Map();
  /** @param {unknown} cause */
  const die = (cause) => post({ type: "dead", reason: String(cause) });

  /**
   * Starts a call, with the host that wasm/call.go talks to.
   * @param {Go} go
   * @param {{ id: number, name: string, args: Arguments }} request
   */
  function begin(go, { id, name, args }) {
    const mailbox = new Mailbox(args.team?.ports ?? []);
    const large = () => buffersOf(Object.values(args.inputs)).filter((part) => part.byteLength >= SPARE_FROM);
    const given = large();
    let settled = false;
    /** @param {Promise<unknown>} answer */
    const resumeWith = (answer) => void answer.then((value) => calls.get(id)?.(value, false)).catch(die);
    const resume = go.begin(name, args, {
      pause: () => resumeWith(nextTurn()),
      receive: () => resumeWith(mailbox.receive()),
      send: mailbox.send.bind(mailbox),
      /**
       * @param {string} callback
       * @param {unknown} value
       */
      ask: (callback, value) => post({ type: "ask", id, callback, value }, largeBuffers(value)),
      /**
       * @param {unknown} result
       * @param {import("./error.js").ErrorFields} [error]
       */
      settle(result, error) {
        settled = true;
        calls.delete(id);
        mailbox.close();
        post(
          { type: "settle", id, result, error, memory: go.memory.buffer.byteLength },
          largeBuffers(result),
        );
      },
    });
    if (!settled) calls.set(id, resume);
    // Go takes each part off its list once it has copied it.
    const unread = large();
    const buffers = given.splice(0).filter((part) => !unread.includes(part));
    if (buffers.length > 0) post({ type: "spares", buffers }, buffers);
  }

  return (request) => {
    if (request.type === "start") {
      started = instantiate(request.module, die);
      started.catch(die);
    } else if (request.type === "call") {
      started.then((go) => begin(go, request)).catch(die);
    } else {
      started.then(() => calls.get(request.id)?.(request.answer, request.type === "abort")).catch(die);
    }
  };
}

/**
 * @param {WebAssembly.Module} module
 * @param {(cause: unknown) => void} onExit
 * @returns {Promise<Go>}
 */
async function instantiate(module, onExit) {
  const go = new scope.Go();
  const instance = await WebAssembly.instantiate(module, go.importObject);
  const memory = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
  return new Promise((resolve) => {
    scope.register = (/** @type {Go["begin"]} */ begin) => resolve({ begin, memory });
    // Go never returns from main, so `run` resolves only after a fatal error.
    go.run(instance).then(() => onExit("the Go runtime stopped, probably out of memory"), onExit);
  });
}

/**
 * The buffers in a value that are quicker to hand over than to copy.
 * @param {unknown} value
 * @returns {ArrayBuffer[]}
 */
function largeBuffers(value) {
  if (ArrayBuffer.isView(value))
    return value.byteLength > 65536 ? [/** @type {ArrayBuffer} */ (value.buffer)] : [];
  if (typeof value !== "object" || value === null || Array.isArray(value)) return [];
  return Object.values(value).flatMap(largeBuffers);
}
