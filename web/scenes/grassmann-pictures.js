// Asks the library for what PCA's views draw: the sphere in three dimensions, else angles and projections.

import { view } from "riemopt";
import { item, items, stack, subsample } from "../arrays.js";
import { angles } from "../views/angles.js";
import { Camera } from "../views/camera.js";
import { closeUp } from "../views/close-up.js";
import { cloud } from "../views/cloud.js";
import { scores } from "../views/scores.js";
import { sphere } from "../views/sphere.js";
import { panel } from "../views/view.js";

/** @import { PcaResult } from "riemopt" */
/** @import { Tensor } from "../arrays.js" */
/** @import { Picture } from "./index.js" */

const MOST_SAMPLES = 400;

/**
 * @param {import("../run/source.js").Dataset} dataset
 * @param {PcaResult} answer
 * @param {import("../state/store.js").Choice} choice
 * @param {AbortSignal} signal
 */
export async function illustrate(dataset, answer, { settings }, signal) {
  const [n, d] = dataset.shape;
  const rank = settings.r;
  const solid = d === 3 && !answer.scale;
  const { labels, ...samples } = subsample(dataset, MOST_SAMPLES);

  /**
   * @param {{ point: Tensor }[]} iterates
   * @param {Picture} [last]
   * @returns {Promise<Picture[]>}
   */
  async function depict(iterates, last) {
    const points = iterates.map(({ point }) => point);
    const previous = last && { data: last.axes, shape: [d, Math.min(rank, 2)] };
    const film = await view.follow(stack(points), answer, samples, { previous, signal });
    const poles = solid && (await view.toSphere(film.axes, { signal }));
    return points.map((_, i) => ({
      angles: item(film.angles, i),
      axes: item(film.axes, i),
      ...(poles ? { pole: item(poles, i) } : { scores: item(film.scores, i) }),
    }));
  }

  const [best] = await depict([answer]);
  if (!solid)
    return { depict, panels: [panel(angles, { rank }), panel(scores, { n, labels, best: best.scores })] };

  const [costs, start] = await Promise.all([
    view.sphereCosts(dataset, { rank, signal }),
    settings.start.length > 0 ? view.fromSphere(settings.start, { rank, signal }) : undefined,
  ]);
  const overhead = new Camera().face(best.pole);
  /** @param {ArrayLike<number>} pole */
  function offset(pole) {
    const [x, y, depth] = overhead.project(pole);
    return depth < 0 ? [-x, -y] : [x, y];
  }
  const panels = [
    panel(cloud, { n, samples: items(samples), labels, mean: answer.mean.data, rank, best }),
    panel(sphere, { costs, rank, optimum: best.pole }),
    panel(closeUp, { key: "pole", offset, radius: 1, target: rank === 1 ? "best line" : "best plane" }),
  ];
  return { start, depict, panels };
}
