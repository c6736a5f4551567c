// The export menu and the button that copies a link.

import { matrixOf } from "../arrays.js";
import { resultJson } from "../data/saved.js";
import { sentence } from "../format.js";
import { linkTo } from "../state/address.js";
import { byId, element } from "../ui/dom.js";
import { figurePng } from "./figure.js";
import { toNpy } from "./npy.js";
import { componentsCsv, filledCsv, historyCsv, matrixCsv, scoresCsv } from "./tables.js";

/** @import { Race } from "../run/race.js" */

/**
 * @typedef {object} Export
 * @property {string} label
 * @property {string} file The end of the file's name.
 * @property {(race: Race, settings: import("../state/fields.js").Settings) => Blob | Promise<Blob>} make
 * @property {(race: Race) => boolean} [offered] By default it always is.
 */

/** @type {(scene: string) => Export["offered"]} */
const withData =
  (scene) =>
  ({ choice }) =>
    choice.scene.id === scene && !choice.loaded?.saved;

/** @type {Export[]} */
const EXPORTS = [
  { label: "Answer for NumPy", file: "answer.npy", make: ({ problem }) => toNpy(matrixOf(problem.answer)) },
  {
    label: "Answer as a table",
    file: "answer.csv",
    make: ({ problem }) => matrixCsv(matrixOf(problem.answer)),
  },
  { label: "Components by column", file: "components.csv", make: componentsCsv, offered: withData("pca") },
  { label: "Scores of the samples", file: "scores.csv", make: scoresCsv, offered: withData("pca") },
  { label: "Table, filled in", file: "filled.csv", make: filledCsv, offered: withData("completion") },
  { label: "Results with settings", file: "result.json", make: resultJson },
  { label: "History of the race", file: "history.csv", make: historyCsv },
  { label: "Figure", file: "figure.png", make: figurePng },
];

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/**
 * @param {import("../state/store.js").Store} store
 * @param {import("../run/runner.js").Runner} runner
 * @param {(message: string) => void} notify
 */
export function mountExports(store, runner, notify) {
  const menu = byId("export", HTMLDetailsElement);
  const buttons = EXPORTS.map(({ label, file, make }) => {
    const button = element(
      "button",
      { type: "button", disabled: "" },
      label,
      element("small", {}, file.slice(file.indexOf("."))),
    );
    button.addEventListener("click", async () => {
      const { race } = runner;
      close();
      try {
        if (race)
          download(await make(race, store.choice.settings), `riemopt-${race.choice.scene.id}-${file}`);
      } catch (error) {
        notify(`The file could not be made. ${sentence(error)}`);
      }
    });
    return button;
  });
  byId("exports").append(...buttons);
  runner.subscribe(() => {
    const { race } = runner;
    // The race on show may be that of earlier settings, and its answer must not pass for the new one.
    for (const [i, button] of buttons.entries()) {
      button.disabled = !runner.current || runner.phase === "failed";
      button.hidden = race !== undefined && EXPORTS[i].offered?.(race) === false;
    }
  });

  function close() {
    menu.open = false;
    menu.querySelector("summary")?.focus();
  }
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  addEventListener("pointerdown", (event) => {
    if (!event.composedPath().includes(menu)) menu.open = false;
  });

  const copy = byId("copy-link");
  copy.addEventListener("click", async () => {
    if (store.choice.loaded)
      return notify("A link cannot hold your data, which never leaves this tab. Export the results instead.");
    try {
      await navigator.clipboard.writeText(linkTo(store.choice));
    } catch {
      return notify("The browser would not let the page copy. The address bar holds the same link.");
    }
    copy.textContent = "Copied";
    setTimeout(() => copy.replaceChildren("Copy link"), 2000);
  });
}
