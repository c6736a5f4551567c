// The side panel: which solvers race, and a control for each of the scene's numbers.

import { SOLVERS } from "../solvers.js";
import { fieldsOf } from "../state/settings.js";
import { byId, element, setText, swatch } from "./dom.js";
import { attempt, rangeControl } from "./range-control.js";

/** @import { Store } from "../state/store.js" */

/** @param {Store} store */
export function mountControls(store) {
  mountSolvers(store);
  /** @type {ReturnType<typeof build>} */
  let controls = [];
  let builtFor = "";
  store.subscribe(({ scene, loaded }) => {
    if (builtFor !== scene.id) controls = build(store);
    builtFor = scene.id;
    for (const { node, show, group } of controls) {
      node.hidden = Boolean(loaded) && group === "data";
      show();
    }
    document.body.classList.toggle("saved", Boolean(loaded?.saved));
  });
}

/** @param {Store} store */
function build(store) {
  const controls = fieldsOf(store.choice.scene).flatMap((field) => {
    const { range, group } = field;
    if (!range) return [];
    const place = range.advanced ? "advanced" : group === "method" ? "method" : "data";
    return { ...rangeControl(field, range, store), group, place };
  });
  for (const place of ["data", "method", "advanced"]) {
    byId(`${place}-controls`).replaceChildren(
      ...controls.filter((control) => control.place === place).map(({ node }) => node),
    );
  }
  return controls;
}

/** @param {Store} store */
function mountSolvers(store) {
  const error = byId("solvers-error");
  const boxes = SOLVERS.map(({ id }) => element("input", { type: "checkbox", value: id }));
  const list = byId("solvers");
  list.append(
    ...SOLVERS.map((solver, i) =>
      element("label", { title: solver.help }, boxes[i], swatch(solver), solver.name),
    ),
  );

  function show() {
    for (const box of boxes) box.checked = store.choice.settings.solvers.includes(box.value);
  }
  list.addEventListener("change", () => {
    const chosen = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    const field = fieldsOf(store.choice.scene).find(({ key }) => key === "solvers");
    if (!attempt(error, () => store.update({ solvers: field?.parse(chosen.join(",")) }))) show();
  });
  store.subscribe(() => {
    setText(error, "");
    show();
  });
}
