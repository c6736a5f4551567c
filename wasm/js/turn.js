/** @type {(() => void)[]} */
const waiting = [];
/** @type {MessageChannel | undefined} */
let channel;

/**
 * Resolves once the event loop has had a turn. A timer would be clamped to 4 ms, and a resolved promise
 * would let no message in.
 * @returns {Promise<void>}
 */
export function nextTurn() {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    channel ??= new MessageChannel();
    channel.port1.onmessage ??= () => waiting.shift()?.();
    waiting.push(resolve);
    channel.port2.postMessage(null);
  });
}
