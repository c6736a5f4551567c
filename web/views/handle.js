// Dragging, by mouse, touch or keyboard.

import { element } from "../ui/dom.js";

/** @import { Point, Surface } from "./surface.js" */

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Where a pointer or touch is, within an element.
 * @param {Element} target
 * @param {{ clientX: number, clientY: number }} event
 */
export function pointIn(target, { clientX, clientY }) {
  const { left, top } = target.getBoundingClientRect();
  return [clientX - left, clientY - top];
}

/**
 * @param {HTMLElement} target
 * @param {(event: PointerEvent) => ((event: PointerEvent) => void) | undefined} begin Returns what to do
 *   on each move, or nothing to ignore the press.
 * @param {() => void} [end]
 */
export function onDrag(target, begin, end) {
  target.addEventListener("pointerdown", (press) => {
    const move = press.button === 0 && begin(press);
    if (!move) return;
    target.setPointerCapture(press.pointerId);
    target.addEventListener("pointermove", move);
    const release = () => {
      target.removeEventListener("pointermove", move);
      end?.();
    };
    target.addEventListener("lostpointercapture", release, { once: true });
  });
}

/**
 * @param {HTMLElement} target
 * @param {(dx: number, dy: number) => void} nudge In pixels; Shift makes the move longer.
 */
export function onArrows(target, nudge) {
  target.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const length = event.shiftKey ? 24 : 6;
    nudge(arrow[0] * length, arrow[1] * length);
  });
}

/** A point on a surface that can be dragged, or focused and moved with the arrow keys. */
export class Handle {
  /** @type {Point} */
  #at = [0, 0];
  /** @type {Point} Where the last race had it. */
  #placed = [];
  #held = false;

  /**
   * @param {Surface} surface
   * @param {string} label
   * @param {(to: Point) => Point} move Applies a move, and returns where the point may really go.
   */
  constructor(surface, label, move) {
    this.surface = surface;
    this.move = move;
    this.button = element("button", {
      type: "button",
      class: "handle",
      "aria-label": `${label}: move with the arrow keys`,
    });
    surface.frame.append(this.button);
    onDrag(this.button, this.grab, this.release);
    onArrows(this.button, (dx, dy) => this.#show(move([this.#at[0] + dx, this.#at[1] + dy])));
  }

  grab = () => {
    this.#held = true;
    return (/** @type {PointerEvent} */ event) => this.#show(this.move(pointIn(this.surface.frame, event)));
  };

  release = () => {
    this.#held = false;
  };

  /**
   * Follows the drawing, except under the pointer, which is a little ahead of it.
   * @param {Point} at
   */
  place(at) {
    if (this.#held || (at[0] === this.#placed[0] && at[1] === this.#placed[1])) return;
    this.#placed = at;
    this.#show(at);
  }

  /** @param {Point} at */
  #show(at) {
    this.#at = at;
    this.button.style.translate = `${at[0]}px ${at[1]}px`;
  }
}
