// NumPy's .npy format, versions 1 to 3.

import { checkedCount } from "../arrays.js";
import { RiemoptError } from "../error.js";
import { badFile, quote } from "./faults.js";
import { fromColumnMajor, toFloats } from "./items.js";

/** @import { Found } from "./types.js" */

/** No header of a plain array is longer. */
export const HEADER_ROOM = 2 ** 14;

const TYPES = {
  f8: Float64Array,
  f4: Float32Array,
  f2: Uint16Array,
  i8: BigInt64Array,
  i4: Int32Array,
  i2: Int16Array,
  i1: Int8Array,
  u8: BigUint64Array,
  u4: Uint32Array,
  u2: Uint16Array,
  u1: Uint8Array,
  b1: Uint8Array,
};
/** @type {Record<string, number>} */
const PRECISION = { f4: 2 ** -23, f2: 2 ** -10 };

/**
 * Reads a header, whatever the type that it names.
 * @param {Uint8Array} head the file's first bytes
 */
export function describeNpy(head) {
  const textAt = head[6] === 1 ? 10 : 12;
  const start = head.subarray(8, textAt).reduceRight((length, byte) => length * 256 + byte, 0) + textAt;
  const text =
    start <= Math.min(head.length, HEADER_ROOM) ? String.fromCharCode(...head.subarray(0, start)) : "";
  const order = text.match(/'fortran_order': *(True|False)/)?.[1];
  const sizes = text.match(/'shape': *\(([\dL, ]*)\)/)?.[1];
  if (!text.startsWith("\x93NUMPY") || !order || sizes === undefined) {
    throw badFile("the .npy header is cut short or damaged; save the array again");
  }
  const [, endian, type = "records"] = text.match(/'descr': *'([<>|=]?)([^']*)'/) ?? [];
  const shape = sizes.match(/\d+/g)?.map(Number) ?? [];
  return { start, shape, type, bigEndian: endian === ">", fortran: order === "True" };
}

/**
 * The header of an array of real numbers, checked against the limits and the file's size.
 * @param {Uint8Array} head
 * @param {number} size
 */
export function npyHeader(head, size) {
  const header = describeNpy(head);
  const { start, shape, type } = header;
  if (type.startsWith("c")) {
    throw new RiemoptError("complex", "the array is complex; only real numbers are supported");
  }
  if (!Object.hasOwn(TYPES, type)) {
    throw badFile(`the array's type is ${quote(type)}, not plain numbers; save it after .astype(float)`);
  }
  const needed = checkedCount(shape, "the array") * Number(type[1]);
  if (needed !== size - start) {
    const cause = needed > size - start ? "it is cut short" : "it is damaged, or holds several arrays";
    throw badFile(`the shape [${shape}] takes ${needed} bytes, but the file has ${size - start}: ${cause}`);
  }
  return header;
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Found}
 */
export function readNpy(bytes) {
  const { start, shape, type, bigEndian, fortran } = npyHeader(bytes, bytes.length);
  const items = toFloats(bytes.subarray(start), TYPES[/** @type {keyof typeof TYPES} */ (type)], bigEndian);
  if (type === "f2") for (let i = 0; i < items.length; i++) items[i] = fromHalf(items[i]);
  // The result owns its buffer, without the header.
  const data = fortran
    ? fromColumnMajor(items, shape)
    : items.buffer === bytes.buffer
      ? items.slice()
      : items;
  return { data, shape, precision: PRECISION[type] };
}

/**
 * The values of an array of labels, which may be text.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function npyTexts(bytes) {
  const { start, type, bigEndian } = describeNpy(bytes);
  const [, kind, length] = type.match(/^([US])([1-9]\d*)$/) ?? [];
  if (!kind) return Array.from(readNpy(bytes).data, String);
  const view = new DataView(bytes.buffer, bytes.byteOffset + start, bytes.length - start);
  const unit = kind === "U" ? 4 : 1;
  return Array.from({ length: view.byteLength / unit / Number(length) }, (_, i) => {
    let text = "";
    for (let at = i * Number(length); at < (i + 1) * Number(length); at++) {
      const code = kind === "U" ? view.getUint32(4 * at, !bigEndian) : view.getUint8(at);
      if (code > 0) text += String.fromCodePoint(Math.min(code, 0x10ffff));
    }
    return text;
  });
}

/** @param {number} bits a float16 */
function fromHalf(bits) {
  const [sign, exponent, fraction] = [bits >> 15 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return (sign * (exponent ? (1024 + fraction) * (1 << exponent) : 2 * fraction)) / 2 ** 25;
}
