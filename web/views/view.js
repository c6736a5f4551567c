// A view draws one picture of a race. It knows nothing of the page around it, and does no mathematics.

/** @import { Moment } from "../run/playback.js" */
/** @import { Settings } from "../state/fields.js" */
/** @import { Surface } from "./surface.js" */

/**
 * @template Data What stays the same throughout a race.
 * @typedef {object} View
 * @property {string} title
 * @property {boolean} [wide] Whether it takes two columns.
 * @property {boolean} [still] Whether it looks the same throughout a race, and need not be drawn in each frame.
 * @property {(surface: Surface, data: Data) => number} [height] At the surface's width, if it sets its own.
 * @property {(data: Data) => string} caption
 * @property {(data: Data, moment: Moment) => string} describe The picture in words, with its numbers.
 * @property {(surface: Surface, edit: Edit) => (data: Data, moment: Moment) => void} mount Sets up any
 *   interaction, and returns the function that draws. A view stays mounted from race to race.
 */

/** @typedef {(change: (settings: Settings) => Settings) => void} Edit Changes settings as part of a drag. */

/** @typedef {{ view: View<any>, data: unknown }} Panel */

/**
 * @template Data
 * @param {View<Data>} view
 * @param {Data} data
 * @returns {Panel}
 */
export const panel = (view, data) => ({ view, data });

/**
 * One clause for each solver.
 * @param {Moment} moment
 * @param {(head: import("../run/playback.js").Head) => string} clause
 */
export const eachSolver = ({ lineUp }, clause) =>
  lineUp.map((head) => `${head.track.solver.name} ${clause(head)}.`).join(" ");
