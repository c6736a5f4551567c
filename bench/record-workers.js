/** Runs in a page. Keeps, as `work`, the library's calls, those that have yet to end, and the workers' memory. */
export function recordWorkers() {
  /** @typedef {{ name: string, options: Record<string, unknown> }} Call */
  /** @type {Map<Worker, number>} */
  const sizes = new Map();
  const work = {
    calls: /** @type {Call[]} */ ([]),
    open: /** @type {Set<Call | undefined>} */ (new Set()),
    iterates: 0,
    memory: () => [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0),
  };
  class Recorded extends Worker {
    /** @type {Map<number, Call>} */
    #calls = new Map();

    /** @param {ConstructorParameters<typeof Worker>} args */
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => {
        if (data.callback === "onIterate") work.iterates++;
        if (data.type !== "settle") return;
        work.open.delete(this.#calls.get(data.id));
        sizes.set(this, data.memory ?? 0);
      });
    }

    /** @type {(request: any, transfer?: any) => void} */
    postMessage(request, transfer) {
      if (request.type === "call") {
        /** @type {any[]} */
        const list = request.args.options;
        const pairs = list.flatMap((key, i) =>
          i % 2 || typeof list[i + 1] === "object" ? [] : [[key, list[i + 1]]],
        );
        const call = { name: request.name, options: Object.fromEntries(pairs) };
        work.calls.push(call);
        work.open.add(call);
        this.#calls.set(request.id, call);
      }
      super.postMessage(request, transfer);
    }
  }
  Object.assign(globalThis, { work, Worker: Recorded });
}
