// Drives the playback clock from the screen's frames, and tells its listeners when to draw.

import { Playback } from "./playback.js";

/** @import { Moment } from "./playback.js" */
/** @import { Race } from "./race.js" */

/** Text and charts change at most this often while the picture moves. */
const SLOW_MS = 250;
/** A longer wait between frames, as in a hidden tab, does not count as watching. */
const LONGEST_FRAME_MS = 100;

/**
 * @typedef {object} Display
 * @property {(race: Race, moment: Moment) => void} [draw] Called for each frame in which anything changed.
 * @property {(race: Race, moment: Moment) => void} [refresh] Called a few times a second, and when all is still.
 */

export class Player extends Playback {
  /** @type {Display[]} */
  displays = [];
  #requested = false;
  #lastFrame = 0;
  #lastRefresh = 0;

  /**
   * @param {import("../state/store.js").Store} store
   * @param {import("./runner.js").Runner} runner
   */
  constructor(store, runner) {
    super();
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    store.subscribe(({ settings }) => {
      this.configure(settings);
      this.#lastRefresh = Number.NEGATIVE_INFINITY;
      this.redraw();
    });
    runner.subscribe(() => {
      if (runner.race && runner.race !== this.race) {
        this.load(runner.race, !runner.live && !calm.matches);
        this.#lastRefresh = Number.NEGATIVE_INFINITY;
      }
      this.redraw();
    });
  }

  /** Asks for a frame. Call it after any change to the clock or to how things look. */
  redraw = () => {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(this.#frame);
  };

  /** @param {number} now */
  #frame = (now) => {
    this.#requested = false;
    this.advance(Math.min(now - this.#lastFrame, LONGEST_FRAME_MS) / 1000);
    this.#lastFrame = now;
    const { race, moment } = this;
    if (!race || !moment) return;
    const refresh = !this.playing || now - this.#lastRefresh >= SLOW_MS;
    if (refresh) this.#lastRefresh = now;
    for (const display of this.displays) {
      display.draw?.(race, moment);
      if (refresh) display.refresh?.(race, moment);
    }
    if (this.playing) this.redraw();
  };
}
