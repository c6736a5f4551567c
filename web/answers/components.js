// The answer for a table: its principal components.

import { pca, transform } from "riemopt";
import { item, subsample } from "../arrays.js";
import { count, number, numbered, share, some } from "../format.js";
import { loadings, scree } from "../views/components.js";
import { scorePlot } from "../views/score-plot.js";
import { panel } from "../views/view.js";
import { namesOr } from "./explanation.js";

/** @import { PcaOptions, PcaResult } from "riemopt" */
/** @import { Dataset, Loaded } from "../run/source.js" */

/** The scree plot goes on to this component, to show what a higher rank would add. */
const SCREE = 10;
const MOST_SAMPLES = 2000;

/** @type {WeakMap<Loaded, PcaResult>} So that a change of rank or solver does not find them again. */
const screes = new WeakMap();

/**
 * @param {Loaded} loaded
 * @param {PcaResult} answer
 * @param {PcaOptions} options Those that gave the answer.
 * @returns {Promise<import("./explanation.js").Details>}
 */
export async function componentDetails(loaded, answer, options) {
  const dataset = /** @type {Dataset} */ (loaded.dataset);
  const [n, d] = dataset.shape;
  const rank = Math.min(SCREE, d, n - 1);
  if (rank > answer.components.shape[0] && !screes.has(loaded))
    screes.set(loaded, await pca(dataset, { ...options, rank }));
  const kept = answer.explainedVarianceRatio.data;
  const further = screes.get(loaded)?.explainedVarianceRatio.data.subarray(kept.length) ?? [];

  const { labels, ...samples } = subsample(dataset, MOST_SAMPLES);
  const scores = await transform(answer, samples, { signal: options.signal });
  // These go into a saved result, so they are no finer than the picture needs.
  const axis = (/** @type {number} */ k) => labels.map((_, i) => Number(item(scores, i)[k].toPrecision(3)));
  return {
    shares: [...kept, ...further],
    scored: {
      axes: kept.length > 1 ? [axis(0), axis(1)] : [axis(0)],
      labels,
      labelNames: (dataset.labels && dataset.labelNames) ?? [],
    },
  };
}

/** @type {import("../scenes/index.js").Scene["explain"]} */
export function explainComponents(fit, details, { shape: [n, d] }) {
  /** @type {PcaResult} */
  const answer = fit;
  const { components, explainedVarianceRatio: ratios, mean, scale, constant = [] } = answer;
  const { shares = [...ratios.data], scored } = details;
  const [rank] = components.shape;
  const names = namesOr(answer.columns, d);
  const total = ratios.data.reduce((sum, ratio) => sum + ratio, 0);
  return {
    sentences: [
      `${rank === 1 ? "One component holds" : `${rank} components hold`} ${share(total)} of the variance of ${count(n)} samples in ${count(d)} columns.`,
      scale
        ? "The columns were standardised, so each counts alike."
        : "The columns were centred but not standardised, so those with large numbers count for more.",
      constant.length > 0 ? `Constant, and so of no weight: ${some(constant.map((j) => names[j]))}.` : "",
    ],
    panels: [
      panel(scree, { shares, rank }),
      panel(loadings, { components, names }),
      ...(scored ? [panel(scorePlot, { ...scored, shares, n })] : []),
    ],
    listings: [
      {
        title: "Every column’s loadings",
        header: ["Column", "Mean", ...(scale ? ["Scale"] : []), ...numbered("PC", rank)],
        length: d,
        rowAt: (j) => [
          names[j],
          ...[mean, ...(scale ? [scale] : [])].map(({ data }) => number(data[j], 4)),
          ...Array.from({ length: rank }, (_, k) => number(components.data[k * d + j])),
        ],
      },
    ],
  };
}
