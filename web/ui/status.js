// What the solvers are doing: loading, progress with a way to stop, and failure.

import { RiemoptError } from "riemopt";
import { sentence } from "../format.js";
import { byId, setText } from "./dom.js";

/** @type {Partial<Record<RiemoptError["code"], string>>} Any other code is a refusal of the problem. */
const FAILURES = {
  unsupported: "This browser cannot run the solvers",
  "load-failed": "The solvers did not load",
  "worker-crashed": "The solvers stopped unexpectedly",
  internal: "The solvers stopped unexpectedly",
};

/** @param {unknown} error */
function showFailure(error) {
  const code = error instanceof RiemoptError ? error.code : "internal";
  setText(byId("failure-title"), FAILURES[code] ?? "This problem cannot be solved as it is");
  setText(byId("failure-text"), sentence(error));
  byId("retry").hidden = code === "unsupported" || !FAILURES[code];
}

/** @param {import("../run/runner.js").Runner} runner */
export function mountStatus(runner) {
  const progress = byId("progress", HTMLProgressElement);
  byId("stop").addEventListener("click", () => runner.stop());
  for (const id of ["retry", "rerun"]) byId(id).addEventListener("click", () => runner.restart());

  runner.subscribe(() => {
    const { phase, race, error } = runner;
    if (document.body.dataset.phase !== phase) document.body.dataset.phase = phase;
    document.body.classList.toggle("unstarted", phase === "stopped" && !runner.current);
    if (phase === "failed") showFailure(error);
    if (phase === "running" && race) progress.value = race.horizon("passes") / race.extent("passes");
    else progress.removeAttribute("value");
    const words = {
      preparing: race ? "Preparing the data…" : "Loading…",
      running: "Solving…",
      finished: race?.problem.summary ?? "",
      stopped: runner.current ? "Stopped" : "Stopped before the race began",
      failed: "",
    };
    setText(byId("status-text"), words[phase]);
  });
}
