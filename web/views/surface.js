// A canvas that is sharp at any pixel density, with the few marks that views are made of.
// Coordinates are CSS pixels.

import { element } from "../ui/dom.js";
import { colour, FONT, labelColour, solverColour, themeVersion } from "../ui/theme.js";

/** @import { Head, Moment } from "../run/playback.js" */

/** @typedef {ArrayLike<number>} Point */
/** @typedef {{ stroke?: string, fill?: string, width?: number, alpha?: number, dash?: number[] }} Style */

export const TURN = 2 * Math.PI;

export class Surface {
  canvas = element("canvas", { role: "img" });
  /** Holds the canvas and any controls laid over it. */
  frame = element("div", { class: "surface" }, this.canvas);
  context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
  width = 0;
  height = 0;
  /** @type {{ keys: unknown[], image: HTMLCanvasElement }} */
  #backdrop = { keys: [], image: document.createElement("canvas") };
  #observer;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    this.#observer = new ResizeObserver(([{ contentRect }]) => {
      this.width = contentRect.width;
      this.height = contentRect.height;
      redraw();
    });
    this.#observer.observe(this.frame);
  }

  dispose() {
    this.#observer.disconnect();
  }

  clear() {
    const { canvas, context } = this;
    const [width, height] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.setTransform(width / this.width, 0, 0, height / this.height, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    Object.assign(context, {
      lineJoin: "round",
      lineCap: "round",
      font: `11px ${FONT}`,
      textBaseline: "middle",
    });
  }

  /**
   * Draws the bottom layer, or copies it from the last frame if none of the keys has changed.
   * @param {unknown[]} keys
   * @param {() => void} paint
   */
  backdrop(keys, paint) {
    const { width, height } = this.canvas;
    const { image, keys: before } = this.#backdrop;
    const now = [width, height, themeVersion(), ...keys];
    if (now.every((key, i) => key === before[i])) {
      this.context.drawImage(image, 0, 0, this.width, this.height);
      return;
    }
    paint();
    Object.assign(image, { width, height }).getContext("2d")?.drawImage(this.canvas, 0, 0);
    this.#backdrop.keys = now;
  }

  /**
   * Fills and strokes the current path.
   * @param {Style} style
   */
  paint({ stroke, fill, width = 1, alpha = 1, dash = [] }) {
    const { context } = this;
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      Object.assign(context, { strokeStyle: stroke, lineWidth: width }).setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {(Point | undefined)[]} points A missing one breaks the line.
   * @param {Style} style
   */
  line(points, style) {
    const { context } = this;
    context.beginPath();
    for (const [i, point] of points.entries()) {
      if (point && points[i - 1]) context.lineTo(point[0], point[1]);
      else if (point) context.moveTo(point[0], point[1]);
    }
    this.paint(style);
  }

  /**
   * A smooth closed curve by way of the vertices.
   * @param {Point[]} vertices
   * @param {Style} style
   */
  loop(vertices, style) {
    const { context } = this;
    context.beginPath();
    for (let i = 0; i <= vertices.length; i++) {
      const [a, b] = [vertices[i % vertices.length], vertices[(i + 1) % vertices.length]];
      const [x, y] = [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
      if (i === 0) context.moveTo(x, y);
      else context.quadraticCurveTo(a[0], a[1], x, y);
    }
    this.paint(style);
  }

  /**
   * @param {Point} centre
   * @param {number} radius
   * @param {Style} style
   */
  circle(centre, radius, style) {
    this.context.beginPath();
    this.context.arc(centre[0], centre[1], radius, 0, TURN);
    this.paint(style);
  }

  /**
   * The ellipse with conjugate semi-axes u and v.
   * @param {Point} centre
   * @param {Point} u
   * @param {Point} v
   * @param {Style} style
   */
  ellipse(centre, u, v, style) {
    const { context } = this;
    context.save();
    context.transform(u[0], u[1], v[0], v[1], centre[0], centre[1]);
    context.beginPath();
    context.arc(0, 0, 1, 0, TURN);
    context.restore();
    this.paint(style);
  }

  /**
   * @param {string} text
   * @param {Point} at
   * @param {{ align?: CanvasTextAlign, fill?: string }} [style]
   */
  text(text, at, { align = "center", fill = colour("muted") } = {}) {
    Object.assign(this.context, { textAlign: align, fillStyle: fill }).fillText(text, at[0], at[1]);
  }

  /**
   * Dots for samples, shaded by label.
   * @param {Point[]} points
   * @param {number[]} labels
   */
  samples(points, labels, radius = 2) {
    for (const [i, point] of points.entries())
      this.circle(point, radius, { fill: labelColour(labels[i]), alpha: 0.7 });
  }

  /**
   * The cross that marks the optimum in every view.
   * @param {Point} at
   */
  optimum({ 0: x, 1: y }) {
    const arms = [[x - 6, y], [x + 6, y], undefined, [x, y - 6], [x, y + 6]];
    this.line(arms, { stroke: colour("paper"), width: 4 });
    this.line(arms, { stroke: colour("ink"), width: 1.5 });
  }

  /**
   * The ring that marks the start in every view.
   * @param {Point} at
   */
  start(at) {
    this.circle(at, 5.5, { fill: colour("paper"), stroke: colour("ink"), width: 2 });
  }

  /**
   * The dot that marks where a solver is.
   * @param {Head} head
   * @param {Point} at
   */
  head(head, at, radius = 4.5) {
    this.circle(at, radius, { fill: solverColour(head.track.solver), stroke: colour("paper"), width: 1.5 });
  }

  /**
   * Each solver's path so far, with a dot at its end.
   * @param {Moment} moment
   * @param {string} key The entry of each picture to draw.
   * @param {(value: Float64Array) => Point | undefined} toScreen Gives nothing for a hidden point.
   * @param {number} [tail] How many frames of the solvers that are not followed stay bold. By default, all.
   */
  paths({ heads, followed }, key, toScreen, tail = Number.POSITIVE_INFINITY) {
    const paths = heads.map((head) =>
      [...head.track.frames.slice(0, head.index + 1).map(({ picture }) => picture[key]), head.at(key)].map(
        toScreen,
      ),
    );
    for (const [i, head] of heads.entries()) {
      const stroke = solverColour(head.track.solver);
      const faded = head === followed ? 0 : Math.max(paths[i].length - tail, 0);
      if (faded > 0) this.line(paths[i].slice(0, faded + 1), { stroke, alpha: 0.16 });
      this.line(paths[i].slice(faded), { stroke, width: head === followed ? 2 : 1.25 });
    }
    for (const [i, head] of heads.entries()) {
      const end = paths[i].at(-1);
      if (end) this.head(head, end);
    }
  }
}

/**
 * Splits x, y, x, y… into points.
 * @param {Float64Array} flat
 */
export const pairs = (flat) =>
  Array.from({ length: flat.length / 2 }, (_, i) => flat.subarray(2 * i, 2 * i + 2));
