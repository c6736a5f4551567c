// The clock that all views share. It runs at a pace for watching, whatever the solvers' own.

/** @import { Race } from "./race.js" */
/** @import { Axis, Frame, Track } from "./track.js" */

/** Seconds that a whole race would take to watch at full pace. */
const DURATION = 18;
/** The share of that pace at the start, where solvers cover the most ground. */
const SLOW_START = 0.25;
/** While solvers are at work, the clock trails them by this many seconds rather than stopping and starting. */
const TRAIL = 0.7;

/**
 * @typedef {object} Head Where one solver has got to.
 * @property {Track} track
 * @property {number} index Of the last frame reached.
 * @property {Frame} frame
 * @property {(key: string) => Float64Array} at An entry of the picture, glided towards the next frame's.
 */

/**
 * @typedef {object} Moment
 * @property {Axis} axis
 * @property {number} position Along the axis.
 * @property {Head[]} heads In the order to draw them, so with the followed one last.
 * @property {Head[]} lineUp The same, in the order in which the page lists solvers.
 * @property {Head} followed
 */

export class Playback {
  /** @type {Race | undefined} */
  race;
  /** @type {Axis} */
  axis = "passes";
  follow = "";
  speed = 1;
  playing = false;
  /** Infinity keeps the clock at the end of a race that is still growing. */
  #position = 0;

  get extent() {
    return this.race?.extent(this.axis) ?? 1;
  }

  get position() {
    return Math.min(this.#position, this.race?.horizon(this.axis) ?? 0);
  }

  get ended() {
    return !this.race?.running && this.position >= this.extent;
  }

  /** @returns {Track | undefined} */
  get followed() {
    return this.race?.tracks.find(({ solver }) => solver.id === this.follow) ?? this.race?.tracks.at(-1);
  }

  /**
   * @param {Race} race
   * @param {boolean} play Whether to play it from the start, rather than show it whole.
   */
  load(race, play) {
    this.race = race;
    this.playing = play;
    this.#position = play ? this.#start : Number.POSITIVE_INFINITY;
  }

  /** @param {import("../state/fields.js").Settings} settings */
  configure({ axis, follow, speed }) {
    const head = axis !== this.axis && !this.ended && this.moment?.followed;
    if (axis !== this.axis)
      this.#position = head ? head.frame[/** @type {Axis} */ (axis)] : Number.POSITIVE_INFINITY;
    Object.assign(this, { axis, follow, speed });
  }

  toggle() {
    this.playing = !this.playing;
    if (this.playing) this.#position = this.ended ? this.#start : this.position;
  }

  /** @param {number} position */
  seek(position) {
    this.playing = false;
    this.#position = Math.max(position, 0);
  }

  /**
   * Moves to the followed solver's next or previous frame; once it has finished, to another's.
   * @param {1 | -1} direction
   */
  step(direction) {
    const { axis, position, followed, race } = this;
    if (!race || !followed) return;
    const beyond = direction > 0 ? position >= followed.end(axis) : position > followed.end(axis);
    const stops = (beyond ? race.tracks : [followed]).flatMap(({ frames }) =>
      frames.map((frame) => frame[axis]),
    );
    const ahead = stops.filter((stop) => direction * (stop - position) > 0);
    this.seek(ahead.length > 0 ? (direction > 0 ? Math.min : Math.max)(...ahead) : position);
  }

  /** @param {number} seconds Of the viewer's time. */
  advance(seconds) {
    if (!this.playing || !this.race) return;
    const ramp = Math.min(SLOW_START + (4 * (this.position - this.#start)) / this.extent, 1);
    const pace = (ramp * this.speed * this.extent) / DURATION;
    const slack = this.race.running ? (this.race.horizon(this.axis) - this.position) / TRAIL : pace;
    this.#position = this.position + seconds * Math.min(pace, slack);
    if (this.ended) this.seek(Number.POSITIVE_INFINITY);
  }

  /** @returns {Moment | undefined} */
  get moment() {
    const { axis, position, followed, race } = this;
    if (!race || !followed) return undefined;
    const lineUp = race.tracks.map((track) => headOf(track, axis, position));
    const head = lineUp[race.tracks.indexOf(followed)];
    return {
      axis,
      position,
      lineUp,
      heads: [...lineUp.filter((other) => other !== head), head],
      followed: head,
    };
  }

  /** Nothing moves until a solver has looked at the data once, so playing begins there. */
  get #start() {
    return Math.min(...(this.race?.tracks.map(({ frames }) => frames[0][this.axis]) ?? [0]));
  }
}

/**
 * @param {Track} track
 * @param {Axis} axis
 * @param {number} position
 * @returns {Head}
 */
function headOf(track, axis, position) {
  const { index, blend } = track.locate(axis, position);
  const frame = track.frames[index];
  /** @param {string} key */
  function at(key) {
    if (blend === 0) return frame.picture[key];
    const next = track.frames[index + 1].picture[key];
    return frame.picture[key].map((value, i) => value + blend * (next[i] - value));
  }
  return { track, index, frame, at };
}
