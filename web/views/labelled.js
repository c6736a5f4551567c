// Parts of the answer's pictures: names that fit, and grids of shaded, numbered cells.

import { colour } from "../ui/theme.js";

/** @import { Surface } from "./surface.js" */

export const PAD = 12;
/** The height of a row that has a name, and the most such rows in a picture. */
export const [ROW, MOST_ROWS] = [22, 20];
/** The least distance between two lines of text. */
const LINE = 10;

/** @type {(surface: Surface, text: string) => number} */
export const widthOf = ({ context }, text) => context.measureText(text).width;

/**
 * The room that names need, up to a limit.
 * @param {Surface} surface
 * @param {string[]} names
 * @param {number} most
 */
export const roomFor = (surface, names, most) =>
  Math.min(Math.ceil(Math.max(...names.map((name) => widthOf(surface, name)))), most);

/**
 * Cuts out the middle of a name that is too long, since long names often differ only at their ends.
 * @param {Surface} surface
 * @param {string} name
 * @param {number} room
 */
export function fitted(surface, name, room) {
  if (widthOf(surface, name) <= room) return name;
  const letters = [...name];
  for (let half = Math.min(letters.length >> 1, Math.ceil(room / 6)); half > 0; half--) {
    const cut = `${letters.slice(0, half).join("").trimEnd()}…${letters.slice(-half).join("").trimStart()}`;
    if (widthOf(surface, cut) <= room) return cut;
  }
  return "…";
}

/**
 * Names one under another, ending at x. If they are crowded, only every few are written.
 * @param {Surface} surface
 * @param {string[]} names
 * @param {{ x: number, top: number, step: number, room: number, align?: CanvasTextAlign }} place
 */
export function writeNames(surface, names, { x, top, step, room, align = "right" }) {
  for (let i = 0; i < names.length; i += Math.ceil(LINE / step))
    surface.text(fitted(surface, names[i], room), [x, top + (i + 0.5) * step], {
      align,
      fill: colour("ink"),
    });
}

/**
 * @param {Surface} surface
 * @param {number[]} box
 * @param {string} fill A colour's name.
 */
export function fillBox({ context }, [x, y, width, height], fill, alpha = 1) {
  Object.assign(context, { globalAlpha: alpha, fillStyle: colour(fill) }).fillRect(x, y, width, height);
  context.globalAlpha = 1;
}

/**
 * Shades a cell by a value from −1 to 1, and writes on it. The fullest shade still leaves ink readable.
 * @param {Surface} surface
 * @param {number[]} box
 * @param {number} value
 * @param {string} [text]
 */
export function shadeCell(surface, box, value, text) {
  fillBox(surface, box, value < 0 ? "negative" : "field", (text ? 0.55 : 1) * Math.min(Math.abs(value), 1));
  if (text) surface.text(text, [box[0] + box[2] / 2, box[1] + box[3] / 2], { fill: colour("ink") });
}
