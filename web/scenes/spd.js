// The centroid of symmetric positive definite matrices.

import { centroid, generate, view } from "riemopt";
import { explainMean } from "../answers/mean.js";
import { item, stack } from "../arrays.js";
import { count } from "../format.js";
import { solveFinely } from "../run/solve.js";
import { solveOptions } from "../run/source.js";
import { numberField, numbersField } from "../state/fields.js";
import { MOST_SAMPLES, RIM } from "../views/disk.js";
import { clustersField, samplesField } from "./fields.js";
import { illustrate } from "./spd-pictures.js";
import { SPD_PRESETS } from "./spd-presets.js";

/** @param {number[]} numbers */
const triples = (numbers) =>
  Array.from({ length: numbers.length / 3 }, (_, k) => numbers.slice(3 * k, 3 * k + 3));

/**
 * @param {number} x
 * @param {number} y
 */
const inDisk = (x, y) => Math.hypot(x, y) < (1 + RIM) / 2;

/** @type {(n: number, d: number) => string} */
export const matricesInWords = (n, d) => `${count(n)} ${n === 1 ? "matrix" : "matrices"}, ${d} × ${d}`;

/** @type {import("./index.js").Scene} */
export const spd = {
  id: "spd",
  name: "SPD centroid",
  title: "The mean of positive definite matrices",
  blurb:
    "Each coloured path is a solver searching a curved space for the centroid: the matrix whose squared distances to the samples add up to least.",
  presets: SPD_PRESETS,
  fields: [
    samplesField,
    numberField("d", "data", 2, {
      label: "Dimension d",
      help: "Matrices are d × d. At 2 the geometry is drawn exactly.",
      min: 2,
      max: 64,
      slider: [2, 32],
      whole: true,
      log: true,
    }),
    numberField("spread", "data", 1, {
      label: "Spread",
      help: "How far samples scatter. Curvature matters more as it grows.",
      min: 0.05,
      max: 3,
    }),
    numberField("condition", "data", 2, {
      label: "Condition",
      help: "Largest over smallest eigenvalue of the samples’ centre.",
      min: 1,
      max: 1e8,
      slider: [1, 1000],
      log: true,
      advanced: true,
    }),
    clustersField,
    numbersField("start", "problem", [-0.5, -0.75, 2], {
      want: "x and y inside the disk, and a log-determinant within 20 of the centroid’s",
      valid: (start) => start.length === 3 && inDisk(start[0], start[1]) && Math.abs(start[2]) <= 20,
    }),
    numbersField("moved", "data", [], {
      want: "a sample’s index and its x and y inside the disk, for each moved sample",
      valid: (moved) =>
        moved.length % 3 === 0 &&
        triples(moved).every(
          ([k, x, y]) => Number.isInteger(k) && k >= 0 && k < MOST_SAMPLES && inDisk(x, y),
        ),
      resetBy: ["n", "d", "spread", "condition", "clusters", "seed"],
    }),
  ],

  shape: ({ n, d }) => [n, d, d],
  generatorReads: ["seed"],

  async generate({ n, d, condition, spread, clusters, seed, moved }, signal) {
    const dataset = await generate("spd", { n, d, condition, spread, clusters, seed, signal });
    const moves = d === 2 ? triples(moved).filter(([k]) => k < n) : [];
    if (moves.length === 0) return dataset;
    // A sample keeps its size, and takes the shape that it was dragged to.
    const points = await view.toDisk(stack(moves.map(([k]) => ({ data: item(dataset, k), shape: [2, 2] }))));
    for (const [i, [, x, y]] of moves.entries()) item(points, i).set([x, y]);
    const matrices = await view.fromDisk(points);
    for (const [i, [k]] of moves.entries()) item(dataset, k).set(item(matrices, i));
    return dataset;
  },

  explain: explainMean,
  async prepare(dataset, choice, signal) {
    const [n, d] = dataset.shape;
    const options = { ...solveOptions(choice), signal };
    const answer = await solveFinely((own) => centroid(dataset, { ...options, ...own }));
    const { start, depict, panels } = await illustrate(dataset, answer, choice, signal);
    return {
      answer,
      details: choice.loaded && { channels: dataset.columns?.length === d ? dataset.columns : undefined },
      optimum: answer,
      summary: matricesInWords(n, d),
      samples: n,
      sampleSeconds: 2e-7 + 8e-9 * d ** 3,
      solve: (own) => centroid(dataset, { ...options, ...own, start }),
      depict,
      panels,
    };
  },
};
