// 2×2 matrices as they really lie: shape in the Poincaré disk, and log-determinant on a scale beside it.

import { number, sampleCount, tuple } from "../format.js";
import { snap } from "../state/fields.js";
import { colour, labelColour } from "../ui/theme.js";
import { Handle, onDrag, pointIn } from "./handle.js";
import { pairs, TURN } from "./surface.js";
import { eachSolver } from "./view.js";

/** @import { Point, Surface } from "./surface.js" */
/** @import { Edit } from "./view.js" */

/**
 * @typedef {object} Disk
 * @property {number} n
 * @property {Float64Array[]} samples Each is x, y and log det, like the optimum.
 * @property {number[]} labels
 * @property {boolean} movable Whether samples may be dragged.
 * @property {Float64Array} optimum
 * @property {Float64Array[]} levels
 */

export const MOST_SAMPLES = 300;
/** How near the rim a point can be dragged. */
export const RIM = 0.97;

const SCALE_WIDTH = 56;
const MARGIN = 18;
/** The scale reaches this far above and below the centroid's log-determinant. */
const SCALE_REACH = 5;
const GRAB_RADIUS = 10;

/** @type {import("./view.js").View<Disk>} */
export const disk = {
  title: "The disk of shapes",
  caption: ({ n, samples, movable }) =>
    `Dots are ${sampleCount(samples.length, n)} matrices, thinner towards the rim. Rings join equal costs. Drag the start ○${movable ? " or a dot" : ""}.`,
  describe: ({ optimum }, moment) =>
    `Poincaré disk, as x, y and log-determinant. The centroid is at ${tuple(optimum)}. ${eachSolver(moment, (head) => `is at ${tuple(head.at("place"))}`)}`,

  mount(surface, edit) {
    /** @type {Disk | undefined} */
    let shown;
    const layout = () => layOut(surface, shown?.optimum[2] ?? 0);
    const shape = new Handle(surface, "Shape of the start", (to) => {
      const point = layout().fromScreen(to);
      edit(({ start }) => ({ start: [...point, start[2]] }));
      return layout().toScreen(point);
    });
    const size = new Handle(surface, "Size of the start", (to) => {
      const { scaleX, fromScale, toScale, middle } = layout();
      const offset = fromScale(to[1]);
      edit(({ start }) => ({ start: [start[0], start[1], offset] }));
      return [scaleX, toScale(middle + offset)];
    });
    const placeSampleHandle = sampleHandle(surface, edit, layout, () => shown);

    return (data, moment) => {
      shown = data;
      const frame = layout();
      const { toScreen, toScale, scaleX } = frame;
      surface.backdrop([data], () => {
        drawDisk(surface, frame, data);
        drawScale(surface, frame, data);
      });
      const start = moment.followed.track.frames[0].picture.place;
      const starts = [toScreen(start), [scaleX, toScale(start[2])]];
      surface.paths(moment, "place", toScreen);
      for (const at of starts) surface.start(at);
      for (const head of moment.heads) surface.head(head, [scaleX, toScale(head.at("place")[2])]);
      surface.optimum(toScreen(data.optimum));
      shape.place(starts[0]);
      size.place(starts[1]);
      placeSampleHandle(data);
    };
  },
};

/**
 * @param {Surface} surface
 * @param {number} middle The log-determinant halfway up the scale.
 */
function layOut({ width, height }, middle) {
  const radius = Math.min(width - SCALE_WIDTH, height) / 2 - MARGIN;
  const centre = [(width - SCALE_WIDTH) / 2, height / 2];
  const unit = (0.9 * radius) / SCALE_REACH;
  /** @param {number} offset */
  const withinScale = (offset) => Math.min(Math.max(offset, -SCALE_REACH), SCALE_REACH);
  return {
    radius,
    centre,
    middle,
    scaleX: centre[0] + radius + MARGIN + 16,
    toScreen: (/** @type {Point} */ point) => [centre[0] + radius * point[0], centre[1] - radius * point[1]],
    fromScreen(/** @type {Point} */ at) {
      const point = [(at[0] - centre[0]) / radius, (centre[1] - at[1]) / radius];
      return point.map((value) => snap(value * Math.min(1, RIM / Math.hypot(...point))));
    },
    toScale: (/** @type {number} */ logDet) => centre[1] - unit * withinScale(logDet - middle),
    fromScale: (/** @type {number} */ y) => snap(withinScale((centre[1] - y) / unit)),
  };
}

/** @typedef {ReturnType<typeof layOut>} Layout */

/**
 * @param {Surface} surface
 * @param {Layout} layout
 * @param {Disk} data
 */
function drawDisk(surface, { centre, radius, toScreen }, { levels, samples, labels }) {
  for (const level of levels) {
    const vertices = pairs(level).map(toScreen);
    surface.loop(vertices, { fill: colour("field"), alpha: 0.035 });
    surface.loop(vertices, { stroke: colour("field"), alpha: 0.3, width: 0.75 });
  }
  surface.circle(centre, radius, { stroke: colour("muted") });
  // A key round the rim: going once round the disk turns an ellipse through half a turn.
  for (let angle = 0; angle < TURN - 0.1; angle += TURN / 12) {
    const [cos, sin] = [Math.cos(angle / 2), Math.sin(angle / 2)];
    const at = toScreen([Math.cos(angle), Math.sin(angle)].map((value) => value * (1 + 10 / radius)));
    surface.ellipse(at, [6 * cos, -6 * sin], [2 * sin, 2 * cos], { stroke: colour("muted") });
  }
  surface.samples(samples.map(toScreen), labels, 2.25);
}

/**
 * @param {Surface} surface
 * @param {Layout} layout
 * @param {Disk} data
 */
function drawScale(surface, { scaleX: x, toScale, middle }, { samples, labels }) {
  /** @param {number} logDet */
  const tick = (logDet, reach = 4) => [-reach, reach].map((dx) => [x + dx, toScale(logDet)]);
  const ends = [middle + SCALE_REACH, middle - SCALE_REACH].map((logDet) => [x, toScale(logDet)]);
  surface.line(ends, { stroke: colour("rule") });
  surface.text("log det", [x + 4, ends[0][1] - 16]);
  for (let logDet = 2 * Math.ceil((middle - SCALE_REACH) / 2); logDet <= middle + SCALE_REACH; logDet += 2) {
    surface.text(number(logDet + 0), [x + 10, toScale(logDet)], { align: "left" });
  }
  for (const [i, sample] of samples.entries())
    surface.line(tick(sample[2]), { stroke: labelColour(labels[i]), alpha: 0.35 });
  surface.line(tick(middle, 7), { stroke: colour("ink"), width: 1.5 });
}

/**
 * One handle serves all samples: pressing a dot, or Page Up and Page Down, gives it to another.
 * @param {Surface} surface
 * @param {Edit} edit
 * @param {() => Layout} layout
 * @param {() => Disk | undefined} current
 * @returns {(data: Disk) => void} Puts the handle on its sample.
 */
function sampleHandle(surface, edit, layout, current) {
  const { canvas } = surface;
  let chosen = 0;
  const handle = new Handle(surface, "A sample (Page Up and Page Down choose another)", (to) => {
    const point = layout().fromScreen(to);
    edit(({ moved }) => {
      const others = /** @type {number[]} */ (moved).filter((_, i) => moved[i - (i % 3)] !== chosen);
      return { moved: [...others, chosen, ...point] };
    });
    return layout().toScreen(point);
  });
  handle.button.classList.add("quiet");
  handle.button.addEventListener("keydown", (event) => {
    if (event.key !== "PageUp" && event.key !== "PageDown") return;
    event.preventDefault();
    const count = current()?.samples.length ?? 1;
    chosen = (chosen + (event.key === "PageDown" ? 1 : count - 1)) % count;
    surface.redraw();
  });

  /** @param {{ clientX: number, clientY: number }} event */
  function sampleUnder(event) {
    const data = current();
    if (!data?.movable) return -1;
    const [x, y] = pointIn(canvas, event);
    const distances = data.samples.map(layout().toScreen).map((at) => Math.hypot(at[0] - x, at[1] - y));
    return distances.indexOf(Math.min(...distances, GRAB_RADIUS));
  }
  canvas.addEventListener("pointermove", (event) =>
    canvas.classList.toggle("grabbable", sampleUnder(event) >= 0),
  );
  // A touch on a dot drags it; anywhere else it scrolls the page.
  canvas.addEventListener(
    "touchstart",
    (event) => sampleUnder(event.touches[0]) >= 0 && event.preventDefault(),
    {
      passive: false,
    },
  );
  /** @param {PointerEvent} press */
  function begin(press) {
    const index = sampleUnder(press);
    if (index < 0) return undefined;
    chosen = index;
    return handle.grab();
  }
  onDrag(canvas, begin, handle.release);

  return ({ samples, movable }) => {
    chosen = Math.min(chosen, samples.length - 1);
    handle.button.hidden = !movable;
    handle.place(layout().toScreen(samples[chosen]));
  };
}
