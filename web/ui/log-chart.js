// A line chart on a log scale, with a playhead. It is redrawn only when its data changes: playing just slides
// a veil off what is still to come.

import uPlot from "uplot";
import { duration, power } from "../format.js";
import { onDrag, pointIn } from "../views/handle.js";
import { element } from "./dom.js";
import { colour, FONT } from "./theme.js";

/**
 * @typedef {object} Curve
 * @property {string} stroke
 * @property {number} width
 * @property {number[]} [dash]
 * @property {[x: number, y: number][]} points Those whose y is not positive and finite are skipped.
 * @property {[x: number, y: number][]} [marks] Drawn as diamonds.
 */

/** @param {[number, number][]} points */
const logarithms = (points) =>
  points.filter(([, y]) => y > 0 && y < Number.POSITIVE_INFINITY).map(([x, y]) => [x, Math.log10(y)]);

export class LogChart {
  /** @type {uPlot | undefined} */
  #plot;
  /** @type {Curve[]} */
  #curves = [];
  #style = "";
  #extent = 1;
  #size = { width: 0, height: 0 };
  #veil = element("div", { class: "veil" });

  /**
   * @param {HTMLElement} container
   * @param {(share: number) => void} seek Called when the chart is pressed or dragged, with how far along.
   */
  constructor(container, seek) {
    this.container = container;
    new ResizeObserver(([{ contentRect }]) => {
      this.#size = { width: contentRect.width, height: contentRect.height };
      this.#plot?.setSize(this.#size);
    }).observe(container);
    /** @param {PointerEvent} event */
    const follow = (event) =>
      this.#plot && seek(pointIn(this.#plot.over, event)[0] / this.#plot.over.clientWidth);
    onDrag(container, (press) => {
      if (press.pointerType === "mouse") follow(press);
      return follow;
    });
  }

  /**
   * @param {Curve[]} curves
   * @param {import("../run/track.js").Axis} axis
   * @param {number} extent
   */
  show(curves, axis, extent) {
    this.#curves = curves;
    this.#extent = extent;
    const tables = curves.map(({ points }) => {
      const logs = logarithms(points);
      return /** @type {uPlot.AlignedData} */ ([logs.map(([x]) => x), logs.map(([, y]) => y)]);
    });
    const data = tables.length > 0 ? uPlot.join(tables) : /** @type {uPlot.AlignedData} */ ([[]]);
    const series = curves.map(({ stroke, width, dash }) => ({
      stroke,
      width,
      dash,
      spanGaps: true,
      points: { show: false },
    }));
    const style = JSON.stringify([series, axis, colour("muted")]);
    if (style === this.#style) return this.#plot?.setData(data);
    this.#style = style;
    this.#plot?.destroy();
    this.#plot = new uPlot(this.#options(series, axis), data, this.container);
    this.#plot.over.append(this.#veil);
  }

  /** @param {number} share How far along the playhead is. */
  reveal(share) {
    this.#veil.style.translate = `${100 * share}%`;
  }

  /**
   * @param {uPlot.Series[]} series
   * @param {import("../run/track.js").Axis} axis
   * @returns {uPlot.Options}
   */
  #options(series, axis) {
    const font = `11px ${FONT}`;
    const shared = {
      stroke: colour("muted"),
      font,
      ticks: { show: false },
      grid: { stroke: colour("rule"), width: 1 },
    };
    const label = axis === "passes" ? "passes over the data" : "solver time";
    return {
      ...this.#size,
      pxAlign: false,
      padding: [10, 18, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      series: [{}, ...series],
      scales: {
        x: { time: false, range: () => [0, this.#extent] },
        y: { range: (_, min, max) => [Math.floor((min ?? -1) - 0.5), Math.ceil((max ?? 0) + 0.01)] },
      },
      axes: [
        {
          ...shared,
          label,
          labelFont: font,
          labelSize: 18,
          size: 24,
          space: 60,
          values: (_, ticks) => ticks.map((tick) => (axis === "passes" ? tick : duration(tick))),
        },
        {
          ...shared,
          size: 46,
          space: 26,
          incrs: [1, 2, 3, 4, 5, 10, 20, 50, 100],
          values: (_, ticks) => ticks.map(power),
        },
      ],
      hooks: { draw: [(plot) => this.#drawMarks(plot)] },
    };
  }

  /** @param {uPlot} plot */
  #drawMarks(plot) {
    const { ctx } = plot;
    const reach = 4.5 * uPlot.pxRatio;
    ctx.save();
    ctx.setLineDash([]);
    for (const { marks = [], stroke } of this.#curves) {
      Object.assign(ctx, { strokeStyle: stroke, fillStyle: colour("paper"), lineWidth: 1.5 * uPlot.pxRatio });
      for (const mark of logarithms(marks)) {
        const [x, y] = [plot.valToPos(mark[0], "x", true), plot.valToPos(mark[1], "y", true)];
        ctx.beginPath();
        ctx.moveTo(x - reach, y);
        ctx.lineTo(x, y - reach);
        ctx.lineTo(x + reach, y);
        ctx.lineTo(x, y + reach);
        ctx.closePath();
        ctx.fill();
        ctx.stroke();
      }
    }
    ctx.restore();
  }
}
