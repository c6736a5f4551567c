// MATLAB's version 4 files: matrices one after another, each under five numbers and a name.

import { damaged } from "./faults.js";
import { toFloats } from "./items.js";
import { checkPartCount } from "./limits.js";

/** @import { MatValue, MatVariable } from "./mat-elements.js" */

const TYPES = [Float64Array, Float32Array, Int32Array, Int16Array, Uint16Array, Uint8Array];
const KINDS = /** @type {const} */ (["numbers", "chars", "sparse"]);

/**
 * The header at the start of `bytes`, if it is one. The format has no other signature.
 * @param {Uint8Array} bytes
 */
export function mat4Header(bytes) {
  if (bytes.length < 20) return undefined;
  const view = new DataView(bytes.buffer, bytes.byteOffset, 20);
  const bigEndian = view.getUint32(0, true) >= 1000;
  const [code, rows, cols, parts, length] = [0, 4, 8, 12, 16].map((at) => view.getUint32(at, !bigEndian));
  const digits = code - (bigEndian ? 1000 : 0);
  const [Type, kind] = [TYPES[Math.floor(digits / 10)], KINDS[digits % 10]];
  const start = 20 + length;
  if (!Type || !kind || parts > 1 || length < 2 || bytes[start - 1] !== 0) return undefined;
  const name = new TextDecoder().decode(bytes.subarray(20, start - 1));
  const size = rows * cols * Type.BYTES_PER_ELEMENT * (1 + parts);
  return { name, Type, kind, bigEndian, dims: [rows, cols], isComplex: parts === 1, start, size };
}

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @returns {MatVariable[]}
 */
export function mat4Variables(file) {
  /** @type {MatVariable[]} */
  const variables = [];
  for (let rest = file; rest.length > 0; ) {
    const header = mat4Header(rest);
    if (!header) throw damaged("it holds something other than variables");
    const { name, Type, kind, bigEndian, dims, isComplex, start, size } = header;
    const body = rest.subarray(start, start + size);
    if (body.length < size) throw damaged(`an array of shape [${dims}] has ${body.length} bytes`);
    /** @type {MatValue} */
    const value =
      kind === "sparse" || isComplex
        ? { kind: kind === "sparse" ? kind : "complex" }
        : { kind, dims, single: Type === Float32Array, items: () => toFloats(body, Type, bigEndian) };
    checkPartCount(variables.push({ name, value: async () => value }), 2 ** 16);
    rest = rest.subarray(start + size);
  }
  return variables;
}
