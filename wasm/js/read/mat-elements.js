// The variables of a MATLAB .mat file, as trees of values. Versions 6 and 7 have the format of version 5.

import { damaged, quote } from "./faults.js";
import { inflate, inflateHead } from "./inflate.js";
import { toFloats } from "./items.js";
import { checkFileSize, checkPartCount } from "./limits.js";

/**
 * @import { ItemType } from "./items.js"
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 * @typedef {{ kind: "numbers" | "chars", dims: number[], single?: boolean, items(): Float64Array }} MatArray
 *   Its items are in column-major order; those of text are UTF-16 units or code points.
 * @typedef {MatArray | { kind: "cell", cells: MatValue[] }
 *   | { kind: "struct", fields: string[], cells: MatValue[] }
 *   | { kind: "complex" | "sparse" | "object" }} MatValue
 * @typedef {{ name: string, dims?: number[], value(): Promise<MatValue> }} MatVariable
 *   `dims` is given for a real array, which need not be unpacked to be listed.
 */

const HEADER = 128;
const [MATRIX, COMPRESSED, UTF8] = [14, 15, 16];
const CLASS = { cell: 1, struct: 2, char: 4, sparse: 5, double: 6, single: 7, uint64: 15, opaque: 17 };
const COMPLEX_FLAG = 0x800;
/** @type {Record<number, ItemType | undefined>} */
const TYPES = {
  1: Int8Array,
  2: Uint8Array,
  3: Int16Array,
  4: Uint16Array,
  5: Int32Array,
  6: Uint32Array,
  7: Float32Array,
  9: Float64Array,
  12: BigInt64Array,
  13: BigUint64Array,
  17: Uint16Array,
  18: Uint32Array,
};
const [MAX_DEPTH, MAX_AXES] = [64, 32];
/** Room for an array's flags, sizes and name. */
const HEAD_ROOM = 1024;
const utf8 = new TextDecoder();

/** @param {string} head the file's first bytes */
export const isMat5 = (head) =>
  head.startsWith("MATLAB 5.0 MAT") || ["\0\x01IM", "\x01\0MI"].includes(head.slice(HEADER - 4, HEADER));

/** @param {number[]} dims */
export const countOf = (dims) => dims.reduce((product, size) => product * size, 1);

/** Reads tagged elements one after another. */
class Elements {
  at = 0;

  /**
   * @param {Bytes} bytes
   * @param {boolean} bigEndian
   */
  constructor(bytes, bigEndian) {
    this.bytes = bytes;
    this.bigEndian = bigEndian;
  }

  word() {
    const { bytes, at } = this;
    if (at + 4 > bytes.length) throw damaged("an array ends early");
    this.at += 4;
    return this.bigEndian
      ? ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0
      : ((bytes[at + 3] << 24) | (bytes[at + 2] << 16) | (bytes[at + 1] << 8) | bytes[at]) >>> 0;
  }

  next() {
    const tag = this.word();
    const isSmall = tag > 0xffff; // up to four bytes share eight with their tag
    const [type, size] = isSmall ? [tag & 0xffff, tag >>> 16] : [tag, this.word()];
    const body = this.bytes.subarray(this.at, this.at + size);
    if (body.length < size || (isSmall && size > 4)) throw damaged("an array claims more than it holds");
    this.at += isSmall ? 4 : type === COMPRESSED ? size : 8 * Math.ceil(size / 8);
    return { type, body };
  }

  /** The next element, as a few 32-bit numbers. */
  words() {
    const inner = new Elements(this.next().body, this.bigEndian);
    if (inner.bytes.length === 0 || inner.bytes.length > 4 * MAX_AXES) throw damaged("an array has no shape");
    const words = [];
    while (inner.at < inner.bytes.length) words.push(inner.word());
    return words;
  }

  /** What every array begins with. */
  heading() {
    const [flags] = this.words();
    const type = flags & 0xff;
    const dims = type === CLASS.opaque ? [] : this.words();
    const isNumeric = type >= CLASS.double && type <= CLASS.uint64;
    return { type, dims, name: this.next().body, isNumeric, isComplex: (flags & COMPLEX_FLAG) !== 0 };
  }
}

/**
 * @param {Bytes} file
 * @returns {MatVariable[]}
 */
export function matVariables(file) {
  if (file.length < HEADER) throw damaged("its header ends early");
  const bigEndian = file[HEADER - 2] === "M".charCodeAt(0);
  const elements = new Elements(file.subarray(HEADER), bigEndian);
  const spent = { bytes: 0, values: 0 };
  /** @type {MatVariable[]} */
  const variables = [];
  while (elements.at < elements.bytes.length) {
    const { type, body } = elements.next();
    if (type !== MATRIX && type !== COMPRESSED) throw damaged("it holds something other than variables");
    const isPacked = type === COMPRESSED;
    const head = new Elements(isPacked ? inflateHead(body.subarray(2), HEAD_ROOM) : body, bigEndian);
    const [, size] = isPacked ? [head.word(), head.word()] : [];
    const heading = head.heading();
    const name = utf8.decode(heading.name);
    const value = async () => {
      if (size === undefined) return parseValue(new Elements(body, bigEndian), spent, 0);
      spent.bytes += size;
      checkFileSize(spent.bytes, undefined, `unpacking ${quote(name)}`);
      const bytes = await inflate([body], "deflate", 8 + size);
      return parseValue(new Elements(bytes.subarray(8), bigEndian), spent, 0);
    };
    const dims = heading.isNumeric && !heading.isComplex ? heading.dims : undefined;
    // The variable without a name is MATLAB's own store of objects.
    if (name) checkPartCount(variables.push({ name, dims, value }), 2 ** 16);
  }
  return variables;
}

/**
 * @param {Elements} elements the inside of a matrix element
 * @param {{ values: number }} spent
 * @param {number} depth
 * @returns {MatValue}
 */
function parseValue(elements, spent, depth) {
  spent.values++;
  checkPartCount(spent.values);
  if (depth > MAX_DEPTH) throw damaged(`cells or structs are nested over ${MAX_DEPTH} deep`);
  if (elements.bytes.length === 0) return { kind: "numbers", dims: [0, 0], items: () => new Float64Array() };
  const { type, dims, isNumeric, isComplex } = elements.heading();

  /** @param {number} count */
  function children(count) {
    if (8 * count > elements.bytes.length) throw damaged("an array claims more than it holds");
    return Array.from({ length: checkPartCount(count) }, () =>
      parseValue(new Elements(elements.next().body, elements.bigEndian), spent, depth + 1),
    );
  }

  if (type === CLASS.cell) return { kind: "cell", cells: children(countOf(dims)) };
  if (type === CLASS.struct) {
    const [width] = elements.words();
    const { body } = elements.next();
    const fields = Array.from({ length: checkPartCount(width && Math.floor(body.length / width)) }, (_, k) =>
      utf8.decode(body.subarray(k * width, (k + 1) * width)).replace(/\0.*/s, ""),
    );
    return { kind: "struct", fields, cells: children(countOf(dims) * fields.length) };
  }
  if (type === CLASS.sparse) return { kind: "sparse" };
  if (!isNumeric && type !== CLASS.char) return { kind: "object" };
  if (isComplex) return { kind: "complex" };

  const stored = elements.next();
  const [count, Type] = [countOf(dims), TYPES[stored.type]];
  if (!isNumeric && (stored.type === UTF8 || stored.body.length === 0)) {
    const items = () => Float64Array.from(utf8.decode(stored.body), (char) => char.codePointAt(0) ?? 0);
    return { kind: "chars", dims: count > stored.body.length ? [0, 0] : dims, items };
  }
  if (!Type || stored.body.length !== count * Type.BYTES_PER_ELEMENT) {
    throw damaged(`an array of shape [${dims}] has ${stored.body.length} bytes`);
  }
  const items = () => toFloats(stored.body, Type, elements.bigEndian);
  return { kind: isNumeric ? "numbers" : "chars", dims, single: type === CLASS.single, items };
}
