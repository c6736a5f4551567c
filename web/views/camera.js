// An orthographic camera that orbits the origin.

import { onArrows, onDrag } from "./handle.js";

/** @import { Point, Surface } from "./surface.js" */

const RADIANS_PER_PIXEL = 0.01;

export class Camera {
  yaw = 0;
  pitch = 0;
  /** Its right, up and backward directions. */
  #axes = [[0], [0], [0]];

  constructor(yaw = 0.6, pitch = 0.35) {
    this.turnTo(yaw, pitch);
  }

  /**
   * @param {number} yaw
   * @param {number} pitch
   */
  turnTo(yaw, pitch) {
    this.yaw = yaw;
    this.pitch = Math.min(Math.max(pitch, -Math.PI / 2), Math.PI / 2);
    const [cy, sy, cp, sp] = [Math.cos(yaw), Math.sin(yaw), Math.cos(this.pitch), Math.sin(this.pitch)];
    this.#axes = [
      [-sy, cy, 0],
      [-sp * cy, -sp * sy, cp],
      [cp * cy, cp * sy, sp],
    ];
    return this;
  }

  /** @param {Point} direction To look back along. */
  face({ 0: x, 1: y, 2: z }) {
    return this.turnTo(Math.atan2(y, x), Math.atan2(z, Math.hypot(x, y)));
  }

  /**
   * How far a point is to the right, up, and towards the viewer.
   * @param {Point} point
   */
  project({ 0: x, 1: y, 2: z }) {
    return this.#axes.map((axis) => axis[0] * x + axis[1] * y + axis[2] * z);
  }

  /**
   * The point of the unit sphere's near side that is seen at x, y.
   * @param {number} x
   * @param {number} y
   */
  onSphere(x, y) {
    const [right, up, back] = this.#axes;
    const z = Math.sqrt(Math.max(1 - x * x - y * y, 0));
    return [0, 1, 2].map((k) => x * right[k] + y * up[k] + z * back[k]);
  }

  /**
   * Lets dragging and the arrow keys turn the camera.
   * @param {Surface} surface
   */
  attach({ canvas, redraw }) {
    /**
     * @param {number} dx
     * @param {number} dy
     */
    const turn = (dx, dy) => {
      this.turnTo(this.yaw - dx * RADIANS_PER_PIXEL, this.pitch + dy * RADIANS_PER_PIXEL);
      redraw();
    };
    canvas.tabIndex = 0;
    canvas.classList.add("turnable");
    onArrows(canvas, (dx, dy) => turn(2 * dx, 2 * dy));
    onDrag(canvas, (press) => {
      let last = press;
      return (event) => {
        turn(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      };
    });
    return this;
  }
}
