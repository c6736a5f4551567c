// Every line or plane in three dimensions as a point on a sphere, coloured by its cost.

import { number, tuple } from "../format.js";
import { snap } from "../state/fields.js";
import { colour } from "../ui/theme.js";
import { Camera } from "./camera.js";
import { Handle } from "./handle.js";
import { TURN } from "./surface.js";
import { eachSolver } from "./view.js";

/** @import { Tensor } from "../arrays.js" */
/** @import { Point, Surface } from "./surface.js" */

/** @typedef {{ costs: Tensor, rank: number, optimum: Float64Array }} Sphere */

const BANDS = 12;
/** The shading is computed pixel by pixel, at no more than this many across. */
const MOST_PIXELS = 520;

/** @param {Tensor} costs */
const costRange = ({ data }) => [
  data.reduce((a, b) => Math.min(a, b)),
  data.reduce((a, b) => Math.max(a, b)),
];

/** @type {import("./view.js").View<Sphere>} */
export const sphere = {
  title: "The sphere of choices",
  caption: ({ rank }) =>
    `Each point is ${rank === 1 ? "the direction of a line" : "the normal of a plane"}; opposite points are the same. Stronger colour is lower cost. Drag the start ○, or turn the sphere.`,
  describe: ({ costs, optimum }, moment) =>
    `Sphere with costs from ${costRange(costs)
      .map((cost) => number(cost))
      .join(
        " to ",
      )}. The best point is ${tuple(optimum)}. ${eachSolver(moment, (head) => `is at ${tuple(head.at("pole"))}`)}`,

  mount(surface, edit) {
    const camera = new Camera().attach(surface);
    const radius = () => Math.min(surface.width, surface.height) / 2 - 14;
    /** @param {Point} point In the camera's frame. */
    const toScreen = (point) => [
      surface.width / 2 + radius() * point[0],
      surface.height / 2 - radius() * point[1],
    ];
    /**
     * @param {Point} pole
     * @param {number} sign Chooses the point or its opposite.
     */
    function ifVisible(pole, sign) {
      const point = camera.project(pole).map((value) => sign * value);
      return point[2] >= 0 ? toScreen(point) : undefined;
    }
    /** @param {Point} pole */
    const nearSide = (pole) => ifVisible(pole, 1) ?? ifVisible(pole, -1) ?? toScreen([0, 0]);

    const handle = new Handle(surface, "The start", (to) => {
      const point = [(to[0] - surface.width / 2) / radius(), (surface.height / 2 - to[1]) / radius()];
      const [x, y] = point.map((value) => value * Math.min(1, 0.995 / Math.hypot(...point)));
      edit(() => ({ start: camera.onSphere(x, y).map(snap) }));
      return toScreen([x, y]);
    });

    let aimedFor = "";
    return ({ costs, optimum }, moment) => {
      const start = moment.followed.track.frames[0].picture.pole;
      if (aimedFor !== String(optimum)) {
        aimedFor = String(optimum);
        camera.face(optimum.map((value, k) => value + 0.8 * start[k]));
      }
      surface.backdrop([costs, camera.yaw, camera.pitch], () => shade(surface, camera, costs, radius()));
      for (const sign of [1, -1]) surface.paths(moment, "pole", (pole) => ifVisible(pole, sign));
      surface.start(nearSide(start));
      surface.optimum(nearSide(optimum));
      handle.place(nearSide(start));
    };
  },
};

/**
 * Paints the costs in bands, as the opacity of one colour, with a graticule to show the curve.
 * @param {Surface} surface
 * @param {Camera} camera
 * @param {Tensor} costs
 * @param {number} radius
 */
function shade(surface, camera, costs, radius) {
  const size = Math.min(Math.ceil(2 * radius * devicePixelRatio), MOST_PIXELS);
  const [least, most] = costRange(costs);
  const image = new ImageData(size, size);
  const [right, up, back] = [camera.onSphere(1, 0), camera.onSphere(0, 1), camera.onSphere(0, 0)];
  for (let i = 0; i < size * size; i++) {
    const x = (2 * (i % size) + 1) / size - 1;
    const y = 1 - (2 * Math.floor(i / size) + 1) / size;
    if (x * x + y * y > 1) continue;
    const z = Math.sqrt(1 - x * x - y * y);
    const cost = lookUp(
      costs,
      x * right[0] + y * up[0] + z * back[0],
      x * right[1] + y * up[1] + z * back[1],
      x * right[2] + y * up[2] + z * back[2],
    );
    const level = (BANDS * (most - cost)) / (most - least || 1);
    const softened = Math.floor(level) + Math.min((level % 1) * 12, 1);
    image.data[4 * i + 3] = 4 + 110 * (softened / BANDS) ** 1.5;
  }
  const mask = new OffscreenCanvas(size, size);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (mask.getContext("2d"));
  context.putImageData(image, 0, 0);
  Object.assign(context, { globalCompositeOperation: "source-in", fillStyle: colour("field") }).fillRect(
    0,
    0,
    size,
    size,
  );

  const centre = [surface.width / 2, surface.height / 2];
  surface.context.drawImage(mask, centre[0] - radius, centre[1] - radius, 2 * radius, 2 * radius);
  /** @param {(angle: number) => number[]} point */
  function circle(point) {
    const seen = Array.from({ length: 121 }, (_, k) => camera.project(point((k * TURN) / 120)));
    const near = seen.map(([x, y, z]) =>
      z >= 0 ? [centre[0] + radius * x, centre[1] - radius * y] : undefined,
    );
    surface.line(near, { stroke: colour("ink"), alpha: 0.1 });
  }
  for (let k = 0; k < 6; k++) {
    const [cos, sin] = [Math.cos((k * Math.PI) / 6), Math.sin((k * Math.PI) / 6)];
    circle((angle) => [cos * Math.cos(angle), sin * Math.cos(angle), Math.sin(angle)]);
    circle((angle) => [sin * Math.cos(angle), sin * Math.sin(angle), cos]);
  }
  surface.circle(centre, radius, { stroke: colour("muted") });
}

/**
 * Samples the grid of costs, as a texture, in a direction.
 * @param {Tensor} costs
 * @param {number} x
 * @param {number} y
 * @param {number} z
 */
function lookUp({ data, shape }, x, y, z) {
  const columns = shape[1];
  const row = Math.min(
    (Math.acos(Math.min(Math.max(z, -1), 1)) / Math.PI) * (shape[0] - 1),
    shape[0] - 1.001,
  );
  const column = Math.min(((Math.atan2(y, x) / TURN + 1) % 1) * (columns - 1), columns - 1.001);
  const k = Math.floor(row) * columns + Math.floor(column);
  const above = data[k] + (column % 1) * (data[k + 1] - data[k]);
  const below = data[k + columns] + (column % 1) * (data[k + columns + 1] - data[k + columns]);
  return above + (row % 1) * (below - above);
}
