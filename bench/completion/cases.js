// The tables to complete, each with its held-out entries, its target and the fixed settings.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { read } from "riemopt";

/** @param {string} name */
const bytesOf = (name) => readFileSync(join(process.env.RIEMOPT_SHARED ?? "", "data", name));

/**
 * @param {number} count
 * @param {number[]} shape
 * @param {(e: number) => [row: number, col: number, value: number, isHeldOut: boolean]} entry
 */
function split(count, shape, entry) {
  /** @type {{ rows: number[], cols: number[], values: number[] }[]} */
  const [training, heldOut] = [0, 1].map(() => ({ rows: [], cols: [], values: [] }));
  for (let e = 0; e < count; e++) {
    const [row, col, value, isHeldOut] = entry(e);
    const into = isHeldOut ? heldOut : training;
    into.rows.push(row);
    into.cols.push(col);
    into.values.push(value);
  }
  return { training, heldOut, shape };
}

async function movieLens() {
  const { rows, cols, values, shape } = await read(bytesOf("mc_movielens_small.csv"), { as: "entries" });
  return split(values.length, shape, (e) => [rows[e], cols[e], values[e], e % 10 === 9]);
}

async function digits() {
  const gappy = await read(bytesOf("mc_digits_half_hidden.npy"), { as: "samples" });
  const { data, shape } = await read(bytesOf("pca_digits.npy"), { as: "samples" });
  const d = shape[1];
  return split(data.length, shape, (e) => [Math.floor(e / d), e % d, data[e], Number.isNaN(gappy.data[e])]);
}

// `ridge` is what riemopt chooses, and `factorRidge` is the best for the usual ALS, whose scale is another.
export const CASES = [
  {
    name: "MovieLens",
    load: movieLens,
    target: 0.855,
    offsets: "both",
    ridge: 0.22,
    factorRidge: 15,
    shrinkage: { rows: 5, columns: 3 },
  },
  {
    name: "digits",
    load: digits,
    target: 3.3,
    offsets: "columns",
    ridge: 0.22,
    factorRidge: 60,
    shrinkage: { columns: 1 },
  },
];
