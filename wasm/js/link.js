import { RiemoptError } from "./error.js";
import { keepSpares } from "./spares.js";

/**
 * @import { Arguments, Reply, Request, Spawn } from "./protocol.js"
 * @typedef {object} Listener
 * @property {(result: any) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {Callbacks} [callbacks]
 * @typedef {Record<string, (value: any) => unknown>} Callbacks What the runtime may ask for, and wait on.
 */

/** Wasm memory never shrinks, so an idle runtime that has grown past this is replaced. */
const RETIRE_BYTES = 256 * 2 ** 20;
const RETIRE_AFTER_MS = 10_000;

/** The library's side of one Go runtime: it pairs replies with calls, and fails them all if it dies. */
export class Link {
  alive = true;
  #endpoint;
  #started;
  /** @type {Map<number, Listener>} */
  #pending = new Map();
  #nextId = 0;
  #memory = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #retirement;

  /**
   * @param {Spawn} spawn
   * @param {Promise<WebAssembly.Module>} module
   */
  constructor(spawn, module) {
    this.#endpoint = spawn((reply) => this.#receive(reply));
    this.#started = module.then((compiled) => this.#endpoint.post({ type: "start", module: compiled }));
    this.#started.catch((error) => this.#end(error));
  }

  /**
   * @param {string} name
   * @param {Arguments} args
   * @param {Transferable[]} transfer
   * @param {Listener} listener
   * @returns {() => void} Cancels the call. The listener hears nothing more.
   */
  call(name, args, transfer, listener) {
    const id = this.#nextId++;
    this.#pending.set(id, listener);
    this.#onLoadChange();
    this.#post({ type: "call", id, name, args }, transfer);
    return () => {
      if (this.#take(id)) this.#post({ type: "abort", id });
    };
  }

  /**
   * @param {Request} request
   * @param {Transferable[]} [transfer]
   */
  #post(request, transfer) {
    this.#started.then(() => this.#endpoint.post(request, transfer)).catch((error) => this.#end(error));
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "dead") {
      this.#end(
        new RiemoptError(
          "worker-crashed",
          `the worker stopped (${reply.reason}); the next call starts a new one`,
        ),
      );
    } else if (reply.type === "ask") {
      this.#answer(reply);
    } else if (reply.type === "spares") {
      keepSpares(reply.buffers);
    } else {
      this.#memory = reply.memory;
      const { error } = reply;
      const listener = this.#take(reply.id);
      if (error && error.code !== "cancelled")
        listener?.reject(new RiemoptError(error.code, error.message, error));
      else listener?.resolve(reply.result);
    }
  }

  /** @param {Reply & { type: "ask" }} question */
  async #answer({ id, callback, value }) {
    try {
      const answer = await this.#pending.get(id)?.callbacks?.[callback](value);
      if (this.#pending.has(id)) this.#post({ type: "resume", id, answer });
    } catch (error) {
      this.#post({ type: "abort", id });
      this.#take(id)?.reject(error);
    }
  }

  /** @param {number} id */
  #take(id) {
    const listener = this.#pending.get(id);
    this.#pending.delete(id);
    this.#onLoadChange();
    return listener;
  }

  #onLoadChange() {
    const busy = this.#pending.size > 0;
    this.#endpoint.hold?.(busy);
    clearTimeout(this.#retirement);
    if (!busy && this.alive && this.#memory > RETIRE_BYTES) {
      this.#retirement = setTimeout(() => this.#end(undefined), RETIRE_AFTER_MS);
      this.#retirement.unref?.();
    }
  }

  /** @param {unknown} reason */
  #end(reason) {
    this.alive = false;
    this.#endpoint.terminate();
    for (const id of this.#pending.keys()) this.#take(id)?.reject(reason);
  }
}
