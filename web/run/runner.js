// Keeps one race alive: the one for the latest choice.

import { savedRace } from "../data/saved.js";
import { fingerprint } from "../state/settings.js";
import { Race } from "./race.js";
import { runSolvers } from "./solve.js";
import { datasetOf } from "./source.js";

/** @import { Choice } from "../state/store.js" */

/** @typedef {"preparing" | "running" | "finished" | "stopped" | "failed"} Phase */

export class Runner {
  /** @type {Race | undefined} The race on show. It stays until the next has something to draw. */
  race;
  /** @type {Phase} */
  phase = "preparing";
  /** @type {unknown} Why the phase is "failed". */
  error;
  /** Whether the race on show came from a drag. */
  live = false;

  /** @type {(() => void)[]} */
  #listeners = [];
  #controller = new AbortController();
  /** @type {Choice | undefined} */
  #latest;
  /** Whether a drag has moved on while the race for its last position is being prepared. */
  #behind = false;
  #dragging = false;

  /** Whether the race on show is the one for the latest choice. */
  get current() {
    return this.race !== undefined && this.race.choice === this.#latest;
  }

  /** @param {() => void} listener Called when the phase or the race changes, or the race grows. */
  subscribe(listener) {
    this.#listeners.push(listener);
  }

  /**
   * Runs a choice, unless it differs from the last only in display.
   * @param {Choice} choice
   * @param {boolean} live In a drag, preparing is left to finish: restarting at each move would never draw.
   */
  request(choice, live) {
    /** @param {Choice} of */
    const print = (of) => fingerprint(of.scene, of.settings, ({ group }) => group !== "display");
    if (this.#latest && this.#latest.loaded === choice.loaded && print(this.#latest) === print(choice))
      return;
    this.#latest = choice;
    if (live && this.#dragging && this.phase === "preparing" && this.race?.quick) this.#behind = true;
    else this.restart(live);
  }

  async restart(live = false) {
    const choice = this.#latest;
    if (!choice) return;
    this.#abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.#dragging = live;
    this.#enter("preparing");
    /**
     * @param {Race} race
     * @param {Phase} phase
     */
    const show = (race, phase) => {
      if (signal.aborted || race.tracks.some(({ frames }) => frames.length === 0)) return;
      this.race = race;
      this.live = live;
      this.#enter(phase);
      if (this.#behind) this.restart(true);
    };
    try {
      if (choice.loaded?.saved) return show(savedRace(choice, choice.loaded.saved), "finished");
      const problem = await choice.scene.prepare(await datasetOf(choice, signal), choice, signal);
      const race = new Race(choice, problem);
      await runSolvers(race, problem, () => show(race, "running"));
      show(race, "finished");
    } catch (error) {
      if (signal.aborted) return;
      if (this.#behind) return void this.restart(true);
      this.#abort();
      this.error = error;
      this.#enter("failed");
    }
  }

  /** Ends the work, and keeps what has been drawn. */
  stop() {
    this.#abort();
    this.#enter("stopped");
  }

  #abort() {
    this.#controller.abort();
    this.#behind = false;
    if (this.race) this.race.running = false;
  }

  /** @param {Phase} phase */
  #enter(phase) {
    this.phase = phase;
    for (const listener of this.#listeners) listener();
  }
}
