// Generator settings that scenes have in common.

import { numberField } from "../state/fields.js";

export const samplesField = numberField("n", "data", 200, {
  label: "Samples n",
  help: "One pass is this many single-sample gradients.",
  min: 4,
  max: 100_000,
  slider: [10, 50_000],
  whole: true,
  log: true,
});

export const clustersField = numberField("clusters", "data", 1, {
  label: "Clusters",
  help: "Groups that the samples fall into, each in its own shade.",
  min: 1,
  max: 8,
  whole: true,
  advanced: true,
});
