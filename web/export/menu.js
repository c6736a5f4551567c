// The export menu and the button that copies a link.

import { linkTo } from "../state/address.js";
import { byId, element } from "../ui/dom.js";
import { figurePng } from "./figure.js";
import { historyCsv, matrixCsv, resultJson, toNpy } from "./formats.js";

/** @import { Race } from "../run/race.js" */

/**
 * @typedef {object} Export
 * @property {string} label
 * @property {string} file The end of the file's name.
 * @property {(race: Race) => Blob | Promise<Blob>} make
 * @property {(race: Race) => boolean} [offered] By default it always is.
 */

/** @type {Export[]} */
const EXPORTS = [
  { label: "Answer for NumPy", file: "answer.npy", make: ({ problem }) => toNpy(problem.answer.point) },
  { label: "Answer as a table", file: "answer.csv", make: ({ problem }) => matrixCsv(problem.answer.point) },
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
      if (race) download(await make(race), `riemopt-${race.choice.scene.id}-${file}`);
    });
    return button;
  });
  byId("exports").append(...buttons);
  runner.subscribe(() => {
    const { race } = runner;
    // The race on show may be that of earlier settings, and its answer must not pass for the new one.
    for (const [i, button] of buttons.entries()) {
      button.disabled = !runner.current;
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
    try {
      await navigator.clipboard.writeText(linkTo(store.choice));
    } catch {
      return notify("The browser would not let the page copy. The address bar holds the same link.");
    }
    if (store.choice.loaded)
      notify("The link holds these settings but not your data, which never leaves this tab.");
    copy.textContent = "Copied";
    setTimeout(() => copy.replaceChildren("Copy link"), 2000);
  });
}
