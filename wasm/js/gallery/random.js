// Seeded random numbers, and random points on the manifolds.

import { diagonal, filled, gram, product, stacked, updated } from "./matrices.js";

export class Random {
  #state;

  /** @param {number} seed */
  constructor(seed) {
    this.#state = scrambled(seed);
  }

  /** Strictly between 0 and 1: a Weyl sequence, hashed. */
  uniform() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return (scrambled(this.#state) + 0.5) / 2 ** 32;
  }

  /** @param {number} limit */
  below(limit) {
    return Math.floor(limit * this.uniform());
  }

  /** Box–Muller. */
  normal() {
    return Math.sqrt(-2 * Math.log(this.uniform())) * Math.cos(2 * Math.PI * this.uniform());
  }

  /** With variance 1. */
  laplace() {
    return Math.log(this.uniform() / this.uniform()) / Math.SQRT2;
  }

  /** @param {number[]} shape */
  normals(shape, deviation = 1) {
    return filled(shape, () => deviation * this.normal());
  }

  /**
   * @param {number} count
   * @param {number} d
   */
  unitRows(count, d) {
    return stacked(count, () => {
      const row = this.normals([d]);
      const length = Math.hypot(...row.data);
      return updated(row, (value) => value / length);
    });
  }

  /**
   * The identity after three sweeps of plane rotations, which keep its determinant at +1.
   * @param {number} d
   */
  rotation(d) {
    const { data, shape } = diagonal(d, () => 1);
    for (let sweep = 0; sweep < 3; sweep++) {
      for (let i = 0; i < d; i++) {
        for (let j = 0; j < i; j++) {
          const angle = 2 * Math.PI * this.uniform();
          const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
          for (let k = 0; k < d; k++) {
            const [a, b] = [data[i * d + k], data[j * d + k]];
            data[i * d + k] = cos * a - sin * b;
            data[j * d + k] = sin * a + cos * b;
          }
        }
      }
    }
    return { data, shape };
  }

  /**
   * Orthonormal columns.
   * @param {number} d
   * @param {number} rank
   */
  frame(d, rank) {
    const { data } = this.rotation(d);
    return filled([d, rank], (i) => data[Math.floor(i / rank) * d + (i % rank)]);
  }

  /**
   * A matrix F such that FᵀF has determinant 1 and this condition number.
   * @param {number} d
   * @param {number} condition
   */
  factor(d, condition) {
    const scales = diagonal(d, (i) => condition ** ((i / (d - 1) - 0.5) / 2));
    return product(scales, this.rotation(d));
  }

  /**
   * @param {number} d
   * @param {number} condition
   */
  spd(d, condition) {
    return gram(this.factor(d, condition));
  }
}

/**
 * MurmurHash3's 32-bit finaliser.
 * @param {number} x
 */
function scrambled(x) {
  const once = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
