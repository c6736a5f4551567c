// The entry point "riemopt/gallery": worked problems for `minimize`, with generated data. It needs no wasm.

import { charges, dominantSubspace, maxCut } from "./gallery/classics.js";
import { ica, jointDiagonalisation, robustPca } from "./gallery/components.js";
import { poincareTree, rotationSync } from "./gallery/pairs.js";
import { Random } from "./gallery/random.js";
import { gaussianMixture, logistic, spdMedian, tyler } from "./gallery/statistics.js";

/** @import { Entry, Recipe } from "./gallery/types.js" */

/** @type {Entry[]} */
export const gallery = [
  robustPca,
  ica,
  gaussianMixture,
  tyler,
  spdMedian,
  jointDiagonalisation,
  logistic,
  rotationSync,
  poincareTree,
  charges,
  maxCut,
  dominantSubspace,
].map(toEntry);

/**
 * @param {Recipe} recipe
 * @returns {Entry}
 */
function toEntry({ build, defaultSamples, ...text }) {
  return {
    ...text,
    finiteSum: defaultSamples !== undefined,
    make({ n = defaultSamples ?? 1, seed = 1 } = {}) {
      if (!(Number.isInteger(n) && n >= 1))
        throw new RangeError(`n must be a whole number from 1 up, not ${n}`);
      if (!Number.isSafeInteger(seed)) throw new RangeError(`seed must be a whole number, not ${seed}`);
      return build(new Random(seed), n);
    },
  };
}
