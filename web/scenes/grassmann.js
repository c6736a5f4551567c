// Principal component analysis, as a search among subspaces.

import { generate, pca } from "riemopt";
import { componentDetails, explainComponents } from "../answers/components.js";
import { count } from "../format.js";
import { solveFinely } from "../run/solve.js";
import { solveOptions } from "../run/source.js";
import { numberField, numbersField } from "../state/fields.js";
import { checkRank, clustersField, rankField, samplesField } from "./fields.js";
import { illustrate } from "./grassmann-pictures.js";
import { GRASSMANN_PRESETS } from "./grassmann-presets.js";

/** @type {import("./index.js").Scene} */
export const grassmann = {
  id: "pca",
  name: "Grassmann PCA",
  title: "The subspace that fits best",
  blurb:
    "Each solver turns a subspace until the samples lie as close to it as they can, which is principal component analysis.",
  presets: GRASSMANN_PRESETS,
  fields: [
    samplesField,
    numberField("d", "data", 3, {
      label: "Dimension d",
      help: "Numbers in each sample. At 3 the geometry is drawn exactly.",
      min: 2,
      max: 500,
      slider: [2, 200],
      whole: true,
      log: true,
    }),
    rankField(1, "Dimension of the subspace: 1 is a line, and 2 a plane."),
    numberField("noise", "data", 0.5, {
      label: "Noise",
      help: "Scatter off the subspace. Near 1, it is hard to tell from signal.",
      min: 0.01,
      max: 1,
    }),
    numberField("spectrum", "data", 1, {
      label: "Spectrum p",
      help: "The k-th direction has variance 1/kᵖ.",
      min: 0,
      max: 4,
      advanced: true,
    }),
    clustersField,
    numbersField("start", "problem", [], {
      want: "empty, or a direction of three numbers",
      valid: (start) => start.length === 0 || (start.length === 3 && Math.hypot(...start) > 1e-6),
      resetBy: ["d", "r"],
    }),
  ],

  shape: ({ n, d }) => [n, d],
  check: checkRank,
  generatorReads: ["r", "seed"],
  generate: ({ n, d, r, spectrum, noise, clusters, seed }, signal) =>
    generate("pca", { n, d, r, spectrum, noise, clusters, seed, signal }),

  explain: explainComponents,
  async prepare(dataset, choice, signal) {
    const [n, d] = dataset.shape;
    const rank = choice.settings.r;
    const options = { ...solveOptions(choice), rank, signal };
    const answer = await solveFinely((own) => pca(dataset, { ...options, ...own }));
    const { start, depict, panels } = await illustrate(dataset, answer, choice, signal);
    return {
      answer,
      details: choice.loaded && (await componentDetails(choice.loaded, answer, options)),
      optimum: answer,
      summary: `${count(n)} samples of ${d} numbers, rank ${rank}`,
      samples: n,
      sampleSeconds: 1e-7 + 1e-9 * d * (rank + 2),
      // Without a start of their own, solvers that share a seed draw the same one.
      solve: (own) => pca(dataset, { ...options, ...own, start }),
      depict,
      panels,
    };
  },
};
