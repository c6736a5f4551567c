// Settings that scenes have in common.

import { numberField, SettingError } from "../state/fields.js";

/**
 * @param {import("../state/fields.js").Settings} settings
 * @param {number[]} shape
 */
export function checkRank({ r }, [n, d]) {
  if (r >= d) throw new SettingError(`The rank (${r}) must be below the number of columns (${d}).`);
  if (r >= n) throw new SettingError(`The rank (${r}) must be below the number of rows (${n}).`);
}

export const samplesField = numberField("n", "data", 200, {
  label: "Samples n",
  help: "One pass is this many single-sample gradients.",
  min: 4,
  max: 100_000,
  slider: [10, 50_000],
  whole: true,
  log: true,
});

/**
 * @param {number} initial
 * @param {string} help What the rank means in this scene.
 * @param {number} [manual] If the rank can be left to the library: where setting it by hand begins.
 */
export const rankField = (initial, help, manual) =>
  numberField("r", "problem", initial, {
    label: "Rank r",
    help,
    min: 1,
    max: 40,
    manual,
    slider: [1, 20],
    whole: true,
  });

export const clustersField = numberField("clusters", "data", 1, {
  label: "Clusters",
  help: "Groups that the samples fall into, each in its own shade.",
  min: 1,
  max: 8,
  whole: true,
  advanced: true,
});
