// Play, pause, step, speed, the scrubber, and the choice of solver to follow.

import { duration } from "../format.js";
import { SOLVERS } from "../solvers.js";
import { SPEEDS } from "../state/settings.js";
import { byId, element, radios, setText, swatch } from "./dom.js";

const NOTCHES = 1000;

/**
 * @param {import("../state/store.js").Store} store
 * @param {import("../run/player.js").Player} player
 * @returns {import("../run/player.js").Display}
 */
export function mountTransport(store, player) {
  const play = byId("play");
  const scrubber = byId("scrubber", HTMLInputElement);
  const speed = byId("speed", HTMLSelectElement);
  scrubber.max = String(NOTCHES);

  /**
   * @param {HTMLElement} control
   * @param {string} type
   * @param {() => void} action
   */
  const on = (control, type, action) =>
    control.addEventListener(type, () => {
      action();
      player.redraw();
    });
  on(play, "click", () => player.toggle());
  on(byId("back"), "click", () => player.step(-1));
  on(byId("forward"), "click", () => player.step(1));
  on(scrubber, "input", () => player.seek((scrubber.valueAsNumber / NOTCHES) * player.extent));
  on(speed, "change", () => store.update({ speed: Number(speed.value) }));
  speed.append(...SPEEDS.toSorted((a, b) => a - b).map((value) => element("option", { value }, `${value}×`)));

  let listed = "";
  let showFollowed = (/** @type {string} */ _) => {};
  store.subscribe(({ settings }) => {
    speed.value = String(settings.speed);
    if (listed !== String(settings.solvers)) {
      listed = String(settings.solvers);
      const racing = SOLVERS.filter(({ id }) => settings.solvers.includes(id));
      showFollowed = radios(
        byId("follow"),
        racing.map((solver) => [solver.id, swatch(solver), solver.name]),
        (follow) => store.update({ follow }),
      );
    }
    showFollowed(settings.follow);
  });

  return {
    draw(_, { position }) {
      const action = player.playing ? "Pause" : player.ended ? "Replay" : "Play";
      if (play.ariaLabel !== action) play.ariaLabel = action;
      scrubber.valueAsNumber = Math.round((NOTCHES * position) / player.extent);
    },
    refresh(_, { axis, position }) {
      scrubber.ariaValueText = axis === "passes" ? `${position.toFixed(2)} passes` : duration(position);
      setText(byId("clock"), scrubber.ariaValueText);
    },
  };
}
