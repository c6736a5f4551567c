// A magnifier on the optimum, which follows one solver in.

import { number, power } from "../format.js";
import { element } from "../ui/dom.js";
import { colour } from "../ui/theme.js";
import { pairs } from "./surface.js";
import { eachSolver } from "./view.js";

/** @import { Moment } from "../run/playback.js" */
/** @import { Point, Surface } from "./surface.js" */

/**
 * @typedef {object} CloseUp
 * @property {string} key The entry of each picture to draw.
 * @property {(point: Point) => number[]} offset Its place in the plane, from the optimum.
 * @property {number} radius What the neighbouring view shows, so the unit of magnification.
 * @property {Float64Array[]} [levels] Level sets of the cost. Without them, rings mark distances.
 * @property {string} target What the optimum is called.
 */

const DEEPEST = 1e9;
const TAIL = 24;
/** Canvases lose points that are very far off, so these are pulled in to this many widths. */
const FARTHEST = 200;

/** @type {import("./view.js").View<CloseUp>} */
export const closeUp = {
  title: "Close-up",
  caption: ({ target, levels }) =>
    `The view closes in on the ${target} (+) with the followed solver. ${levels ? "Rings join equal costs." : "Rings mark distance from it."} Dots on the edge are out of view.`,
  describe: ({ key, offset, target }, moment) =>
    `Distances from the ${target}, as drawn. ${eachSolver(moment, (head) => `is ${number(Math.hypot(...offset(head.at(key))))} away`)}`,

  mount(surface) {
    const controls = zoomControls(surface);
    return (data, moment) => {
      const { width, height } = surface;
      const zoom = controls.settle(data.radius / followedRadius(data, moment));
      const scale = (zoom * Math.min(width, height)) / 2 / data.radius;
      /** @param {Point} point */
      function toScreen(point, limit = FARTHEST) {
        const [x, y] = data.offset(point).map((value) => value * scale);
        const pull = Math.max(1, Math.abs(x) / (limit * width - 6), Math.abs(y) / (limit * height - 6));
        return [width / 2 + x / pull, height / 2 - y / pull];
      }

      if (data.levels) drawLevels(surface, data.levels, toScreen);
      else drawRings(surface, scale);
      surface.paths(moment, data.key, (point) => toScreen(point), TAIL);
      for (const head of moment.heads) surface.head(head, toScreen(head.at(data.key), 0.5));
      surface.optimum([width / 2, height / 2]);
    };
  },
};

/**
 * A radius that holds the followed solver now and soon after. It depends only on the moment, so that
 * scrubbing is repeatable: each frame asks for room, and its say fades with the time since or until it.
 * @param {CloseUp} data
 * @param {Moment} moment
 */
function followedRadius({ key, offset, radius }, { axis, position, followed: { track, at } }) {
  /** @param {Point} point */
  const reach = (point) => Math.max(Math.hypot(...offset(point)), radius / DEEPEST);
  const reaches = track.frames.map(({ picture }) => reach(picture[key]));
  const end = track.end(axis);
  const fade = Math.max(1.5 * Math.log(reaches[0] / reaches[reaches.length - 1]), 12) / (end || 1);
  const now = Math.min(position, end);
  const asked = track.frames.map((frame, i) => reaches[i] * Math.exp(-fade * Math.abs(frame[axis] - now)));
  return 1.5 * Math.max(reach(at(key)), ...asked);
}

/**
 * @param {Surface} surface
 * @param {Float64Array[]} levels
 * @param {(point: Point) => number[]} toScreen
 */
function drawLevels(surface, levels, toScreen) {
  for (const level of levels) {
    const [x, y] = toScreen(level);
    const size = Math.hypot(x - surface.width / 2, y - surface.height / 2) / surface.width;
    if (size < 0.02 || size > 1.5) continue;
    const vertices = pairs(level).map((point) => toScreen(point));
    surface.loop(vertices, { stroke: colour("field"), alpha: Math.min(0.4, 3 * size), width: 0.75 });
  }
}

/**
 * @param {Surface} surface
 * @param {number} scale Pixels for each unit of distance.
 */
function drawRings(surface, scale) {
  const centre = [surface.width / 2, surface.height / 2];
  const largest = Math.ceil(Math.log10(surface.width / scale));
  for (let exponent = largest - 3; exponent <= largest; exponent++) {
    for (const multiple of [1, 2, 5]) {
      const radius = multiple * 10 ** exponent * scale;
      if (radius < 6 || radius > surface.width) continue;
      surface.circle(centre, radius, {
        stroke: colour("field"),
        alpha: Math.min(multiple > 1 ? 0.18 : 0.5, radius / 100),
      });
      if (multiple === 1 && radius > 16) surface.text(power(exponent), [centre[0], centre[1] + radius + 9]);
    }
  }
}

/**
 * Buttons by which the user takes over the zoom, and hands it back.
 * @param {Surface} surface
 */
function zoomControls(surface) {
  let zoom = 1;
  let following = true;
  const readout = element("span", { class: "zoom-readout" });
  /**
   * @param {string} text
   * @param {string} label
   * @param {number} factor Zero toggles following.
   */
  function button(text, label, factor) {
    const control = element("button", { type: "button", "aria-label": label }, text);
    control.addEventListener("click", () => {
      following = factor === 0 && !following;
      zoom *= factor || 1;
      auto.ariaPressed = String(following);
      surface.redraw();
    });
    return control;
  }
  const auto = button("Auto", "Auto zoom", 0);
  auto.ariaPressed = "true";
  surface.frame.append(
    readout,
    element("div", { class: "zoom" }, button("−", "Zoom out", 1 / 4), button("+", "Zoom in", 4), auto),
  );
  return {
    /** @param {number} automatic */
    settle(automatic) {
      zoom = Math.min(Math.max(following ? automatic : zoom, 1), DEEPEST);
      const text = `× ${number(zoom, 2)}`;
      if (readout.textContent !== text) readout.textContent = text;
      return zoom;
    },
  };
}
