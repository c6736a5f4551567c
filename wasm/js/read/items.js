// Numbers as binary files store them.

/**
 * @typedef {Float64ArrayConstructor | Float32ArrayConstructor | BigInt64ArrayConstructor
 *   | BigUint64ArrayConstructor | Int32ArrayConstructor | Uint32ArrayConstructor | Int16ArrayConstructor
 *   | Uint16ArrayConstructor | Int8ArrayConstructor | Uint8ArrayConstructor} ItemType
 */

/**
 * The items as float64. The result may be the same memory as `bytes`, which are never changed.
 * @param {Uint8Array<ArrayBuffer>} bytes a whole number of items
 * @param {ItemType} Type
 * @param {boolean} bigEndian
 */
export function toFloats(bytes, Type, bigEndian) {
  const size = Type.BYTES_PER_ELEMENT;
  const body = bigEndian || bytes.byteOffset % size ? new Uint8Array(bytes) : bytes;
  // Reversing all the bytes and then the items swaps the bytes of each.
  if (bigEndian) body.reverse();
  const items = new Type(body.buffer, body.byteOffset, body.length / size);
  if (bigEndian) items.reverse();
  if (items instanceof Float64Array) return items;
  if (!(items instanceof BigInt64Array || items instanceof BigUint64Array)) return new Float64Array(items);
  const floats = new Float64Array(items.length);
  for (let i = 0; i < floats.length; i++) floats[i] = Number(items[i]);
  return floats;
}

/**
 * Copies an array whose first axis runs fastest, as Fortran and MATLAB keep it, into row-major order.
 * @param {Float64Array} items
 * @param {number[]} shape
 * @param {Float64Array} [into]
 */
export function fromColumnMajor(items, shape, into = new Float64Array(items.length)) {
  if (shape.filter((size) => size !== 1).length < 2 || items.length === 0) {
    into.set(items);
    return into;
  }
  const [rows, cols] = [shape[0], shape[shape.length - 1]];
  const planes = items.length / rows / cols;
  const middle = shape.slice(1, -1);
  const TILE = 32; // both sides of the copy stay in cache
  for (let plane = 0; plane < planes; plane++) {
    let [rest, target] = [plane, 0];
    for (const size of middle) [rest, target] = [Math.floor(rest / size), target * size + (rest % size)];
    for (let left = 0; left < cols; left += TILE) {
      const right = Math.min(left + TILE, cols);
      for (let i = 0; i < rows; i++) {
        const [from, to, step] = [plane * rows + i, (i * planes + target) * cols, planes * rows];
        for (let j = left; j < right; j++) into[to + j] = items[from + j * step];
      }
    }
  }
  return into;
}
