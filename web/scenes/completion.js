// Low-rank completion: filling in a table from some of its entries.

import { complete, generate, view } from "riemopt";
import { explainCompletion } from "../answers/completion.js";
import { item, stack } from "../arrays.js";
import { count } from "../format.js";
import { numberField } from "../state/fields.js";
import { fitErrors } from "../views/fit-errors.js";
import { filledTable, knownTable, rangesOf } from "../views/tables.js";
import { panel } from "../views/view.js";
import { fullest, holdOut, toDense, toEntries } from "./completion-entries.js";
import { COMPLETION_PRESETS } from "./completion-presets.js";
import { checkRank, rankField } from "./fields.js";

/** The most rows and columns that are drawn. */
const [TALLEST, WIDEST] = [160, 180];
/** With too little ridge the cost may have no least point, so a search for it ends after this many passes. */
const PATIENCE = 400;

/** @type {import("./index.js").Scene} */
export const completion = {
  id: "completion",
  name: "Completion",
  title: "A table of low rank, filled in",
  blurb:
    "Each solver looks for the subspace that best explains the known part of every row; the subspace then supplies the rest.",
  presets: COMPLETION_PRESETS,
  fields: [
    numberField("observed", "data", 0.5, {
      label: "Share known",
      help: "The other pixels are hidden, and test the result.",
      min: 0.05,
      max: 0.95,
    }),
    rankField(8, "The most patterns that the rows are mixed from. Auto chooses on held-out entries.", 5),
    numberField("ridge", "problem", null, {
      label: "Ridge",
      help: "Holds the fit back from noise. Auto tries values on held-out entries.",
      min: 0,
      max: 100,
      slider: [1e-4, 2],
      log: true,
      manual: 0.01,
    }),
    numberField("noise", "data", 0.02, {
      label: "Noise",
      help: "Error in each pixel, where dark to bright is 1.",
      min: 0,
      max: 0.5,
    }),
    numberField("n", "data", 120, {
      label: "Height n",
      help: "Each row of pixels is one sample.",
      min: 30,
      max: TALLEST,
      whole: true,
      advanced: true,
    }),
    numberField("d", "data", 132, {
      label: "Width d",
      help: "Pixels in a row.",
      min: 30,
      max: WIDEST,
      whole: true,
      advanced: true,
    }),
  ],

  shape: ({ n, d }) => [n, d],
  check: checkRank,
  generatorReads: ["seed"],
  async generate({ n, d, observed, noise, seed }, signal) {
    const { known, hidden } = await view.skyline({ n, d, observed, noise, seed, signal });
    return { ...known, hidden };
  },

  explain: explainCompletion,
  async prepare(dataset, { settings, loaded }, signal) {
    const [n, d] = dataset.shape;
    const { r, seed } = settings;
    const all = "values" in dataset ? dataset : toEntries(dataset);
    const { known, heldOut } = dataset.hidden
      ? { known: all, heldOut: toEntries(dataset.hidden) }
      : holdOut(all);
    const control = { signal, borrow: true };
    const chosen = settings.ridge === null ? {} : { ridge: settings.ridge, maxPasses: PATIENCE };
    // A picture's pixels share one unit, so its columns are never rescaled.
    const units = loaded ? loaded.options : { scale: false };
    const answer = await complete(dataset, {
      rank: r ?? undefined,
      ...units,
      ...chosen,
      ...control,
    });
    const { rank } = answer;
    const fixed = { ridge: answer.ridge, offsets: answer.offsets, scale: Boolean(answer.scale), ...control };
    // The library's own start is already close, and would leave little to watch.
    const start = await generate("pca", { n: d, d: rank, r: rank, spectrum: 0, seed, signal });
    // The cost has local minima, so either start may lead lower.
    const ends = await Promise.all(
      [undefined, start].map((from) => complete(known, { rank, ...fixed, start: from, maxPasses: PATIENCE })),
    );
    const [optimum] = ends.sort((a, b) => a.cost - b.cost);

    const [shownRows, shownCols] = [fullest(all.rows, n, TALLEST), fullest(all.cols, d, WIDEST)];
    const table = toDense(known, shownRows, shownCols);
    const shown = { table, whole: [n, d], ranges: rangesOf(table, fixed.scale) };
    return {
      answer,
      details: loaded && {
        outlierRows: dataset.positions && answer.outliers.rows.map((i) => dataset.positions[i]),
      },
      optimum,
      summary: `${count(all.values.length)} entries of a ${count(n)} × ${count(d)} table, rank ${rank}, ridge ${Number(answer.ridge.toPrecision(2))}`,
      samples: n,
      sampleSeconds: 2e-6 + 1e-9 * (known.values.length / n + d / 10) * (rank + 4) ** 2,
      mostFrames: 60,
      solve: (own) => complete(known, { rank, ...fixed, ...own, start }),
      async depict(iterates) {
        const steps = /** @type {import("riemopt").CompleteIterate[]} */ (iterates);
        const { tables, errors } = await view.completions(
          {
            bases: stack(steps.map(({ point }) => point)),
            columnOffsets: stack(steps.map(({ columnOffsets }) => columnOffsets)),
          },
          { known, heldOut, shownRows, shownCols },
          fixed,
        );
        return steps.map((_, i) => ({ table: item(tables, i), errors: item(errors, i) }));
      },
      panels: [
        panel(knownTable, shown),
        panel(filledTable, shown),
        panel(fitErrors, { setAside: !dataset.hidden }),
      ],
    };
  },
};
