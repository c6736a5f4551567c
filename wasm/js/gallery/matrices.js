// The little array arithmetic that generating data needs.

/** @import { NDArray } from "../types.js" */

/**
 * @param {number[]} shape
 * @param {(index: number) => number} entry
 * @returns {NDArray}
 */
export function filled(shape, entry) {
  const data = new Float64Array(shape.reduce((a, b) => a * b, 1));
  for (let i = 0; i < data.length; i++) data[i] = entry(i);
  return { data, shape };
}

/**
 * @param {number} count
 * @param {(index: number) => NDArray} make Gives arrays of one shape.
 * @returns {NDArray} Them, along a new first axis.
 */
export function stacked(count, make) {
  const first = make(0);
  const size = first.data.length;
  const data = new Float64Array(count * size);
  for (let i = 0; i < count; i++) data.set((i === 0 ? first : make(i)).data, i * size);
  return { data, shape: [count, ...first.shape] };
}

/**
 * @param {NDArray} a
 * @param {number} index Along the first axis.
 * @returns {NDArray} A view.
 */
export function item({ data, shape }, index) {
  const size = data.length / shape[0];
  return { data: data.subarray(index * size, (index + 1) * size), shape: shape.slice(1) };
}

/**
 * @param {number} d
 * @param {(index: number) => number} entry
 */
export const diagonal = (d, entry) => filled([d, d], (i) => (i % (d + 1) ? 0 : entry(i / (d + 1))));

/** @param {NDArray} a */
export function transposed({ data, shape: [rows, columns] }) {
  return filled([columns, rows], (i) => data[(i % rows) * columns + Math.floor(i / rows)]);
}

/**
 * @param {NDArray} a Any axes before the last count as rows.
 * @param {NDArray} b A matrix.
 * @returns {NDArray} a b
 */
export function product(a, b) {
  const [inner, columns] = b.shape;
  const rows = a.data.length / inner;
  const data = new Float64Array(rows * columns);
  for (let i = 0; i < rows; i++) {
    for (let j = 0; j < columns; j++) {
      let sum = 0;
      for (let k = 0; k < inner; k++) sum += a.data[i * inner + k] * b.data[k * columns + j];
      data[i * columns + j] = sum;
    }
  }
  return { data, shape: [...a.shape.slice(0, -1), columns] };
}

/**
 * @param {NDArray} a A matrix, or a stack of them.
 * @returns {NDArray} aᵀa for each.
 */
export function gram({ data, shape }) {
  const [rows, d] = shape.slice(-2);
  const result = new Float64Array((data.length / rows) * d);
  for (let first = 0, out = 0; first < data.length; first += rows * d, out += d * d) {
    for (let i = 0; i < d; i++) {
      for (let j = 0; j <= i; j++) {
        let sum = 0;
        for (let row = first; row < first + rows * d; row += d) sum += data[row + i] * data[row + j];
        result[out + i * d + j] = result[out + j * d + i] = sum;
      }
    }
  }
  return { data: result, shape: [...shape.slice(0, -2), d, d] };
}

/**
 * Changes each entry in place.
 * @param {NDArray} a
 * @param {(value: number, index: number) => number} change
 */
export function updated(a, change) {
  for (let i = 0; i < a.data.length; i++) a.data[i] = change(a.data[i], i);
  return a;
}

/**
 * Averages each matrix of a stack with its transpose, in place.
 * @param {NDArray} a
 */
export function symmetrised(a) {
  const d = a.shape[a.shape.length - 1];
  for (let first = 0; first < a.data.length; first += d * d) {
    for (let i = 0; i < d; i++) {
      for (let j = 0; j < i; j++) {
        const [below, above] = [first + i * d + j, first + j * d + i];
        a.data[below] = a.data[above] = (a.data[below] + a.data[above]) / 2;
      }
    }
  }
  return a;
}
