// Asks the library for what the centroid's views draw: the exact disk for 2×2 matrices, else a projection.

import { pca, transform, view } from "riemopt";
import { item, items, stack, subsample } from "../arrays.js";
import { closeUp } from "../views/close-up.js";
import { disk, MOST_SAMPLES } from "../views/disk.js";
import { ellipses, ellipsoids } from "../views/ellipsoids.js";
import { heatMap } from "../views/heat-map.js";
import { tangentPlane } from "../views/tangent-plane.js";
import { panel } from "../views/view.js";

/** @import { CentroidResult } from "riemopt" */
/** @import { Tensor } from "../arrays.js" */
/** @import { Dataset } from "../run/source.js" */
/** @import { Choice } from "../state/store.js" */
/** @import { Panel } from "../views/view.js" */

/**
 * @typedef {object} Chart A flat map of the manifold.
 * @property {Tensor} start
 * @property {(matrices: Tensor) => Promise<Tensor>} place
 * @property {Panel[]} panels
 */

/** Evenly spaced in √gap for the whole disk; in a constant ratio for the close-up, which zooms. */
const WIDE_GAPS = Array.from({ length: 12 }, (_, k) => (0.5 * (k + 1)) ** 2);
const CLOSE_GAPS = Array.from({ length: 64 }, (_, k) => (6 * (2 / 3) ** k) ** 2);

/**
 * @param {Dataset} dataset
 * @param {CentroidResult} answer
 * @param {Choice} choice
 * @param {AbortSignal} signal
 */
export async function illustrate(dataset, answer, choice, signal) {
  const d = dataset.shape[1];
  const solid = (d === 2 || d === 3) && answer.rank === d;
  const exact = d === 2 && answer.rank === 2;
  const [chart, matrixPanel] = await Promise.all([
    exact ? diskChart(dataset, answer, choice, signal) : tangentChart(dataset, answer, signal),
    solid ? ellipsoidPanel(dataset, answer, signal) : panel(heatMap, { answer: answer.point }),
  ]);

  /** @param {{ point: Tensor }[]} iterates */
  async function depict(iterates) {
    const points = iterates.map(({ point }) => point);
    const matrices = stack(points);
    const [places, shapes] = await Promise.all([
      chart.place(matrices),
      solid && view.ellipsoids(matrices, { signal }),
    ]);
    return points.map(({ data }, i) => ({
      matrix: data,
      place: item(places, i),
      ...(shapes && { axes: item(shapes.axes, i) }),
    }));
  }
  return { start: chart.start, depict, panels: [...chart.panels, matrixPanel] };
}

/**
 * @param {Dataset} dataset
 * @param {CentroidResult} answer
 * @param {Choice} choice
 * @param {AbortSignal} signal
 * @returns {Promise<Chart>}
 */
async function diskChart(dataset, answer, { settings, loaded }, signal) {
  const n = dataset.shape[0];
  // Generated samples come in no order, and taking the first keeps the indices by which they are dragged.
  const first = Math.min(n, MOST_SAMPLES);
  const head = { ...dataset, data: dataset.data.subarray(0, 4 * first), shape: [first, 2, 2] };
  const sample = subsample(loaded ? dataset : head, MOST_SAMPLES);
  const [samples, { data: optimum }, curves] = await Promise.all([
    view.toDisk(sample, { signal }),
    view.toDisk(stack([answer.point]), { signal }),
    view.levelSets(dataset, answer.point, [...WIDE_GAPS, ...CLOSE_GAPS], { signal }).then(items),
  ]);
  const [x, y, size] = settings.start;
  const { data } = await view.fromDisk([[x, y, optimum[2] + size]], { signal });
  const [wide, close] = [curves.slice(0, WIDE_GAPS.length), curves.slice(WIDE_GAPS.length)];
  return {
    start: { data, shape: [2, 2] },
    place: (matrices) => view.toDisk(matrices, { signal }),
    panels: [
      panel(disk, {
        n,
        samples: items(samples),
        labels: sample.labels,
        movable: !loaded,
        optimum,
        levels: wide,
      }),
      panel(closeUp, {
        key: "place",
        offset: offsetFrom(optimum),
        radius: 1,
        levels: close,
        target: "centroid",
      }),
    ],
  };
}

/**
 * @param {Dataset} dataset
 * @param {CentroidResult} answer
 * @param {AbortSignal} signal
 * @returns {Promise<Chart>}
 */
async function tangentChart(dataset, answer, signal) {
  const [n, d] = dataset.shape;
  const sample = subsample(dataset, Math.max(Math.min(600, Math.floor(6e5 / d ** 2)), 20));
  /** @param {Tensor} matrices */
  const flatten = (matrices) => view.tangents(matrices, answer.point, { rank: answer.rank, signal });
  const tangents = await flatten(sample);
  const rank = Math.min(2, ...tangents.shape);
  const plane = await pca(tangents, { rank, center: false, workers: 1, signal });
  /** @param {Tensor} rows */
  async function project(rows) {
    const scores = items(await transform(plane, rows, { signal }));
    return stack(scores.map(([x, y = 0]) => ({ data: Float64Array.of(x, y), shape: [2] })));
  }

  const samples = items(await project(tangents));
  const lengths = samples.map(([x, y]) => Math.hypot(x, y));
  const radius = Math.max(...lengths);
  const shares = [...plane.explainedVarianceRatio.data];
  return {
    // The outermost sample is a start that is far off, yet at the data's own scale.
    start: { data: item(sample, lengths.indexOf(radius)), shape: [d, d] },
    place: async (matrices) => project(await flatten(matrices)),
    panels: [
      panel(tangentPlane, { n, samples, labels: sample.labels, radius: radius || 1, shares }),
      panel(closeUp, { key: "place", offset: offsetFrom([0, 0]), radius: radius || 1, target: "centroid" }),
    ],
  };
}

/** @param {ArrayLike<number>} centre */
const offsetFrom = (centre) => (/** @type {ArrayLike<number>} */ point) => [
  point[0] - centre[0],
  point[1] - centre[1],
];

/**
 * @param {Dataset} dataset
 * @param {CentroidResult} answer
 * @param {AbortSignal} signal
 */
async function ellipsoidPanel(dataset, answer, signal) {
  const [n, d] = dataset.shape;
  const sample = subsample(dataset, d === 2 ? 60 : 30);
  const [samples, means] = await Promise.all([
    view.ellipsoids(sample, { signal }),
    view
      .arithmeticMean(dataset, { signal, borrow: true })
      .then((mean) => view.ellipsoids(stack([mean, answer.point]), { signal })),
  ]);
  return panel(d === 2 ? ellipses : ellipsoids, {
    n,
    samples: items(samples.axes),
    labels: sample.labels,
    arithmetic: item(means.axes, 0),
    swelling: Math.exp(means.logVolumes.data[0] - means.logVolumes.data[1]),
    answer: answer.point,
  });
}
