// The user's samples on the first two components, with a key to their labels.

import { number, sampleCount, share, some } from "../format.js";
import { colour, labelKey } from "../ui/theme.js";
import { HEIGHT } from "./components.js";
import { fitted, PAD, roomFor, widthOf } from "./labelled.js";

/** @import { Surface } from "./surface.js" */

/**
 * @typedef {object} Scored Some of the samples.
 * @property {number[][]} axes Their scores on one or two components.
 * @property {number[]} labels
 * @property {string[]} labelNames
 */

const LINE = 17;

/**
 * Sets the key's entries in lines.
 * @param {Surface} surface
 * @param {string[]} labelNames
 */
function layOutKey(surface, labelNames) {
  let [x, line] = [PAD, 0];
  return labelKey(labelNames).map(({ name, fill }) => {
    const text = fitted(surface, name, surface.width - 2 * PAD - 14);
    const width = 14 + widthOf(surface, text);
    if (x > PAD && x + width > surface.width - PAD) [x, line] = [PAD, line + 1];
    x += width + 12;
    return { text, fill, x: x - width - 12, line };
  });
}

/**
 * A range with a margin, and round values in it.
 * @param {number[]} values
 */
function axisOf(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = most - least || 1;
  const decade = 10 ** Math.floor(Math.log10(span / 6));
  const step = decade * ([1, 2, 5].find((multiple) => multiple * decade >= span / 6) ?? 10);
  const first = Math.ceil(least / step);
  return {
    step,
    ticks: Array.from({ length: Math.floor(most / step) - first + 1 }, (_, k) => (first + k) * step + 0),
    place: (/** @type {number} */ value) => 0.04 + (0.92 * (value - least)) / span,
  };
}

/** @type {import("./view.js").View<Scored & { shares: number[], n: number }>} */
export const scorePlot = {
  title: "Scores",
  still: true,
  caption: ({ axes, labels, n }) =>
    `${sampleCount(labels.length, n).replace("all", "All")} samples on the first ${axes.length > 1 ? "two components" : "component, spread out vertically in the file’s order"}.`,
  describe: ({ labels, labelNames }) =>
    `Scatter plot of ${labels.length} samples${labelNames.length > 0 ? `, coloured by label: ${some(labelNames)}` : ""}.`,
  height: (surface, { labelNames }) =>
    HEIGHT + LINE * Math.max((layOutKey(surface, labelNames).at(-1)?.line ?? 0) - 2, 0),
  mount:
    (surface) =>
    ({ axes, labels, labelNames, shares }) => {
      const { context, width, height } = surface;
      const key = layOutKey(surface, labelNames);
      const keyTop = height - 6 - LINE * ((key.at(-1)?.line ?? -1) + 1);
      const [xs, ys = labels.map((_, i) => -i)] = axes;
      const [across, up] = [axisOf(xs), axisOf(ys)];
      const upTicks = axes.length > 1 ? up.ticks : [];
      const left =
        upTicks.length > 0
          ? 32 +
            roomFor(
              surface,
              upTicks.map((tick) => number(tick, 2)),
              70,
            )
          : PAD;
      const [right, bottom] = [width - PAD, keyTop - 38];
      const toX = (/** @type {number} */ x) => left + (right - left) * across.place(x);
      const toY = (/** @type {number} */ y) => bottom - (bottom - PAD) * up.place(y);

      const widest = roomFor(
        surface,
        across.ticks.map((tick) => number(tick, 2)),
        width,
      );
      const every = Math.ceil((widest + 8) / (toX(across.step) - toX(0)));
      const rule = { stroke: colour("rule") };
      for (const tick of across.ticks) {
        surface.line(
          [
            [toX(tick), PAD],
            [toX(tick), bottom],
          ],
          rule,
        );
        if (Math.round(tick / across.step) % every === 0)
          surface.text(number(tick, 2), [toX(tick), bottom + 10]);
      }
      for (const tick of upTicks) {
        surface.line(
          [
            [left, toY(tick)],
            [right, toY(tick)],
          ],
          rule,
        );
        surface.text(number(tick, 2), [left - 5, toY(tick)], { align: "right" });
      }
      const [ink, title] = [
        { fill: colour("ink") },
        (/** @type {number} */ k) => `PC${k + 1} (${share(shares[k])})`,
      ];
      surface.text(title(0), [(left + right) / 2, bottom + 27], ink);
      if (axes.length > 1) {
        context.save();
        context.rotate(-Math.PI / 2);
        surface.text(title(1), [-(PAD + bottom) / 2, 14], ink);
        context.restore();
      }
      surface.samples(
        xs.map((x, i) => [toX(x), toY(ys[i])]),
        labels,
        xs.length > 500 ? 1.8 : 2.8,
      );

      for (const { text, fill, x, line } of key) {
        const y = keyTop + (line + 0.5) * LINE;
        if (fill) surface.circle([x + 4, y], 4, { fill });
        surface.text(text, [fill ? x + 14 : x, y], { align: "left", ...ink });
      }
    },
};
