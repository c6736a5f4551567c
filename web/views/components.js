// Principal components: how much each holds, and which columns it is made of.

import { largest } from "../answers/explanation.js";
import { count, share, some } from "../format.js";
import { colour } from "../ui/theme.js";
import { fillBox, MOST_ROWS, PAD, ROW, roomFor, shadeCell, writeNames } from "./labelled.js";

/** @typedef {{ components: import("../arrays.js").Tensor, names: string[] }} Loadings */

/** As many as fit side by side on a phone. */
const MOST_COMPONENTS = 5;
/** The height of all three of PCA's pictures, unless the loadings need more. */
export const HEIGHT = 320;

/** @type {import("./view.js").View<{ shares: number[], rank: number }>} */
export const scree = {
  title: "Scree plot",
  still: true,
  caption: ({ shares, rank }) =>
    `Each component’s share of the variance.${shares.length > rank ? " The faint ones are not kept; raise the rank to add them." : ""}`,
  describe: ({ shares }) =>
    `Shares of the variance: ${shares.map((value, k) => `PC${k + 1} ${share(value)}`).join(", ")}.`,
  height: () => HEIGHT,
  mount:
    (surface) =>
    ({ shares, rank }) => {
      const base = surface.height - 42;
      const step = (surface.width - 2 * PAD) / shares.length;
      const [width, every] = [Math.min(0.72 * step, 56), Math.ceil(22 / step)];
      for (const [k, value] of shares.entries()) {
        const [x, height] = [PAD + (k + 0.5) * step, Math.max(((base - 30) * value) / shares[0], 1)];
        fillBox(surface, [x - width / 2, base - height, width, height], "field", k < rank ? 1 : 0.3);
        if (k % every > 0) continue;
        const text = step < 36 ? `${Math.round(100 * value) || "<1"}%` : share(value);
        surface.text(text, [x, base - height - 9], { fill: colour(k < rank ? "ink" : "muted") });
        surface.text(String(k + 1), [x, base + 11]);
      }
      surface.text("Component", [surface.width / 2, base + 28]);
    },
};

/**
 * The columns that weigh most in any of the components that are drawn.
 * @param {Loadings} data
 */
function shownOf({ components: { data, shape }, names }) {
  const rank = Math.min(shape[0], MOST_COMPONENTS);
  const rows = names.map((name, j) => ({
    name,
    values: Array.from({ length: rank }, (_, k) => data[k * shape[1] + j]),
  }));
  const weights = rows.map(({ values }) => Math.max(...values.map(Math.abs)));
  return largest(weights, MOST_ROWS).map((j) => rows[j]);
}

/** @param {number} loading */
const written = (loading) => loading.toFixed(2).replace("-0.00", "0.00").replace("-", "−");

/** @type {import("./view.js").View<Loadings>} */
export const loadings = {
  title: "Loadings",
  still: true,
  caption: ({
    components: {
      shape: [rank, d],
    },
  }) =>
    `The weight of each column in ${rank > MOST_COMPONENTS ? `the first ${MOST_COMPONENTS} components` : "each component"}${d > MOST_ROWS ? `: the heaviest ${MOST_ROWS} of ${count(d)}` : ""}.`,
  describe: (data) =>
    `Loadings: ${some(shownOf(data).map(({ name, values }) => `${name} ${values.map(written).join(" ")}`))}.`,
  height: (_, { names }) => Math.max(2 * PAD + 18 * (1 + Math.min(names.length, MOST_ROWS)), HEIGHT),
  mount: (surface) => (data) => {
    const rows = shownOf(data);
    const names = rows.map(({ name }) => name);
    const rank = rows[0].values.length;
    const room = roomFor(surface, names, surface.width - 2 * PAD - 6 - Math.max(38 * rank, 96));
    const [left, top] = [PAD + room + 6, PAD + 18];
    const width = (surface.width - left - PAD) / rank;
    const step = Math.min((surface.height - top - PAD) / rows.length, 4 * ROW);
    const heaviest = Math.max(...rows.flatMap(({ values }) => values.map(Math.abs)));
    writeNames(surface, names, { x: left - 6, top, step, room });
    for (let k = 0; k < rank; k++) {
      surface.text(`PC${k + 1}`, [left + (k + 0.5) * width, top - 10], { fill: colour("ink") });
      for (const [i, { values }] of rows.entries()) {
        const box = [left + k * width, top + i * step, width - 1, step - 1];
        shadeCell(surface, box, values[k] / heaviest, written(values[k]));
      }
    }
  },
};
