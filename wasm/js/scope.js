// What Go sees as the global object. wasm_exec.js is built against this in place of globalThis, so that
// its stand-ins for `process` and `fs` never reach the caller's page.

/** @type {Record<string, any>} */
export const scope = {
  Array,
  Date,
  Object,
  TextDecoder,
  TextEncoder,
  Uint8Array,
  crypto,
  performance,
  /**
   * @param {Uint8Array<ArrayBuffer>} bytes
   * @param {number[]} shape
   */
  wrapArray: (bytes, ...shape) => ({ data: new Float64Array(bytes.buffer), shape }),
};
