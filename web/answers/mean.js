// The answer for matrices: their mean, channel by channel.

import { item } from "../arrays.js";
import { count, number } from "../format.js";
import { meanMap, variances } from "../views/mean.js";
import { panel } from "../views/view.js";
import { namesOr } from "./explanation.js";

/** @type {import("../scenes/index.js").Scene["explain"]} */
export function explainMean({ point, rank }, { channels }, { shape: [n, d] }) {
  const names = namesOr(channels, d, "");
  return {
    sentences: [
      `The Riemannian mean of ${count(n)} ${n === 1 ? "matrix" : "matrices"}, in the file’s own units: the channels were not standardised.`,
      rank < d ? `The matrices share a null space, so the mean has rank ${rank} of ${d}.` : "",
    ],
    panels: [panel(meanMap, { mean: point, names }), panel(variances, { mean: point, names })],
    listings: [
      {
        title: "The mean, in numbers",
        header: ["Channel", ...names],
        length: d,
        rowAt: (i) => [names[i], ...Array.from(item(point, i), (value) => number(value, 4))],
      },
    ],
  };
}
