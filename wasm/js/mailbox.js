/** @typedef {{ bytes: Uint8Array<ArrayBuffer>, at: number }} Part */

/** A team member's ports to the other members, which all send one part for each pass. */
export class Mailbox {
  #ports;
  /** @type {Part[][]} */
  #queues;
  #onArrival = () => {};

  /** @param {MessagePort[]} ports */
  constructor(ports) {
    this.#ports = ports;
    this.#queues = ports.map((port, k) => {
      port.onmessage = (event) => {
        this.#queues[k].push(event.data);
        this.#onArrival();
      };
      return [];
    });
  }

  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {number} at
   * @param {boolean} toLeaderOnly
   */
  send(bytes, at, toLeaderOnly) {
    const ports = toLeaderOnly ? this.#ports.slice(0, 1) : this.#ports;
    for (const port of ports) port.postMessage({ bytes, at }, port === ports.at(-1) ? [bytes.buffer] : []);
  }

  /** The next part from each member. */
  async receive() {
    while (this.#queues.some((queue) => queue.length === 0)) {
      await new Promise((resolve) => {
        this.#onArrival = () => resolve(undefined);
      });
    }
    return this.#queues.map((queue) => queue.shift());
  }

  close() {
    for (const port of this.#ports) port.close();
  }
}
