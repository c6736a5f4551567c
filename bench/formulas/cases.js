// What is timed: the gallery, its finite sums again on many samples, and formulas from outside it.

import { gallery } from "../../wasm/js/gallery.js";
import { UNTUNED } from "./untuned.js";

/**
 * @typedef {import("../../wasm/js/gallery/types.js").Instance} Instance
 * @typedef {{ id: string, size?: string, group: string, make: () => Instance }} Case
 */

const LARGE = 100_000;

/** @type {Case[]} */
const CASES = [
  ...gallery.map(({ id, make }) => ({ id, size: "small", group: "gallery", make: () => make({ seed: 1 }) })),
  ...gallery
    .filter(({ finiteSum }) => finiteSum)
    .map(({ id, make }) => ({
      id,
      size: "large",
      group: "gallery",
      make: () => make({ n: LARGE, seed: 1 }),
    })),
  ...UNTUNED.map(({ id, make }) => ({ id, group: "outside the gallery", make })),
];

/** @param {string[]} wanted ids, sizes, or both as id:size; none means all */
export function pickCases(wanted) {
  /** @param {Case} each */
  const namesOf = ({ id, size }) => [id, size, `${id}:${size}`];
  const unknown = wanted.find((name) => !CASES.flatMap(namesOf).includes(name));
  if (unknown) {
    throw new Error(
      `there is no "${unknown}"; the ids are ${[...new Set(CASES.map(({ id }) => id))].join(", ")}`,
    );
  }
  return CASES.filter((each) => wanted.length === 0 || wanted.some((name) => namesOf(each).includes(name)));
}
