// The answer, the views and the charts as one picture, with a title and keys.

import { byId } from "../ui/dom.js";
import { colour, FONT, labelKey, solverColour } from "../ui/theme.js";

const MARGIN = 24;
const GAP = 16;
const LINE = 20;

/** @typedef {{ name: string, fill?: string }} Entry Some words, after a dot if they have a colour. */

/**
 * @param {import("../run/race.js").Race} race
 * @returns {Promise<Blob>}
 */
export async function figurePng({ tracks, problem, choice: { loaded } }) {
  const [answer, views, charts] = ["answer-views", "views", "charts"].map(figuresIn);
  const rowWidth = (/** @type {typeof views} */ row) =>
    row.reduce((sum, { width }) => sum + width + GAP, -GAP);
  const right = MARGIN + Math.max(...[answer, views, charts].map(rowWidth));
  const dataset = loaded?.dataset;
  const labelNames = (dataset && "labelNames" in dataset && dataset.labelNames) || [];

  /**
   * @param {OffscreenCanvasRenderingContext2D} context
   * @returns {number} The height that it took.
   */
  function paint(context) {
    let y = MARGIN;
    /** @param {Entry[]} entries Set in lines. */
    function flow(entries, font = "13px", gap = GAP) {
      if (entries.length === 0) return;
      context.font = `${font} ${FONT}`;
      let x = MARGIN;
      for (const { name, fill } of entries) {
        const indent = fill ? 14 : 0;
        const width = indent + context.measureText(name).width;
        if (x > MARGIN && x + width > right) [x, y] = [MARGIN, y + LINE];
        if (fill) Object.assign(context, { fillStyle: fill }).fillText("●", x, y + 14);
        Object.assign(context, { fillStyle: colour("ink") }).fillText(
          name,
          x + indent,
          y + 14,
          right - x - indent,
        );
        x += width + gap;
      }
      y += LINE + 6;
    }
    /** @param {typeof views} row */
    function place(row) {
      if (row.length === 0) return;
      let left = MARGIN;
      Object.assign(context, { font: `600 13px ${FONT}`, fillStyle: colour("ink") });
      for (const { title, image, width, height } of row) {
        context.fillText(title, left, y + 18);
        context.drawImage(image, left, y + 26, width, height);
        left += width + GAP;
      }
      y += 26 + Math.max(...row.map(({ height }) => height)) + GAP;
    }

    flow([{ name: byId("title").textContent ?? "" }], "600 20px");
    const words = loaded ? (byId("answer-text").textContent ?? "").split(" ") : [];
    flow(
      words.map((name) => ({ name })),
      "13px",
      4,
    );
    place(answer);
    flow([
      { name: problem.summary },
      ...tracks.map(({ solver }) => ({ name: solver.name, fill: solverColour(solver) })),
    ]);
    flow(labelKey(labelNames));
    place(views);
    place(charts);
    return y;
  }

  /** @param {number} height */
  function sheet(height) {
    const canvas = new OffscreenCanvas((right + MARGIN) * devicePixelRatio, height * devicePixelRatio);
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { fillStyle: colour("paper") }).fillRect(0, 0, right + MARGIN, height);
    return context;
  }
  // The height is known only once the text has been set.
  const context = sheet(paint(sheet(1)));
  paint(context);
  return context.canvas.convertToBlob({ type: "image/png" });
}

/** @param {string} id */
function figuresIn(id) {
  return [...byId(id).querySelectorAll("figure")].flatMap((figure) => {
    const image = figure.querySelector("canvas");
    const notes = figure.querySelectorAll("h2, .zoom-readout, #metric label:has(:checked)");
    const title = [...notes].map(({ textContent }) => textContent).join(" · ");
    return image?.clientWidth ? { title, image, width: image.clientWidth, height: image.clientHeight } : [];
  });
}
