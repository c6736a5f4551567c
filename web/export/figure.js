// The views and charts as one picture, with a title and a key.

import { byId } from "../ui/dom.js";
import { colour, FONT, solverColour } from "../ui/theme.js";

const MARGIN = 24;
const GAP = 16;
const HEADING = 26;
const TOP = 76;

/**
 * @param {import("../run/race.js").Race} race
 * @returns {Promise<Blob>}
 */
export async function figurePng({ tracks, problem }) {
  const rows = [figuresIn("views"), figuresIn("charts")];
  const width = Math.max(...rows.map((row) => row.reduce((sum, figure) => sum + figure.width + GAP, -GAP)));
  const heights = rows.map((row) => HEADING + Math.max(...row.map(({ height }) => height)) + GAP);
  const size = [width + 2 * MARGIN, TOP + heights[0] + heights[1]];

  const canvas = new OffscreenCanvas(size[0] * devicePixelRatio, size[1] * devicePixelRatio);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { fillStyle: colour("paper") }).fillRect(0, 0, size[0], size[1]);
  /**
   * @param {string} text
   * @param {number[]} at
   * @returns {number} Where the text ends.
   */
  function write(text, [x, y], font = "13px", fillStyle = colour("ink")) {
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle }).fillText(text, x, y);
    return x + context.measureText(text).width;
  }

  write(byId("title").textContent ?? "", [MARGIN, 36], "600 20px");
  let x = write(problem.summary, [MARGIN, 60], "13px", colour("muted"));
  for (const { solver } of tracks)
    x = write(solver.name, [write("● ", [x + GAP, 60], "13px", solverColour(solver)), 60]);

  for (const [i, row] of rows.entries()) {
    const top = TOP + i * heights[0] + HEADING;
    let left = MARGIN;
    for (const { title, image, width, height } of row) {
      write(title, [left, top - 8], "600 13px");
      context.drawImage(image, left, top, width, height);
      left += width + GAP;
    }
  }
  return canvas.convertToBlob({ type: "image/png" });
}

/** @param {string} id */
function figuresIn(id) {
  return [...byId(id).querySelectorAll("figure")].flatMap((figure) => {
    const image = figure.querySelector("canvas");
    const notes = figure.querySelectorAll("h2, .zoom-readout, #metric label:has(:checked)");
    const title = [...notes].map(({ textContent }) => textContent).join(" · ");
    return image ? { title, image, width: image.clientWidth, height: image.clientHeight } : [];
  });
}
