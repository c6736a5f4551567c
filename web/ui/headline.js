// The choice of scene and example, and the sentence that says what is on show.

import { presetOf } from "../state/settings.js";
import { byId, element, radios, setText } from "./dom.js";

const SAVED = "A saved result holds the answer and the race, but not the data: open that to run it again.";

/**
 * @param {import("../state/store.js").Store} store
 * @param {import("../scenes/index.js").Scene[]} scenes
 */
export function mountHeadline(store, scenes) {
  /** @type {Map<string, import("../state/store.js").Choice>} The last on each scene's file, so that it is never lost. */
  const own = new Map();
  /** @param {import("../scenes/index.js").Scene} scene */
  const reopen = (scene) => store.open(scene, own.get(scene.id)?.settings, own.get(scene.id)?.loaded);

  const showScene = radios(
    byId("scenes"),
    scenes.map(({ name }, i) => [String(i), name]),
    (i) => reopen(scenes[Number(i)]),
  );
  const menu = byId("preset", HTMLSelectElement);
  menu.addEventListener("change", () => {
    const { scene } = store.choice;
    if (menu.value === "file") reopen(scene);
    else store.open(scene, scene.presets[Number(menu.value)].settings);
  });

  const file = element("option", { value: "file" });
  store.subscribe(({ scene, settings, loaded }) => {
    if (loaded) own.set(scene.id, store.choice);
    setText(file, own.get(scene.id)?.loaded?.name ?? "");
    file.hidden = file.disabled = !own.has(scene.id);
    showScene(String(scenes.indexOf(scene)));
    if (menu.dataset.scene !== scene.id) {
      menu.dataset.scene = scene.id;
      menu.replaceChildren(
        element("option", { value: -1, disabled: "", hidden: "" }, "Your own settings"),
        file,
        ...scene.presets.map(({ title }, value) => element("option", { value }, title)),
      );
    }
    const preset = loaded ? undefined : presetOf(scene, settings);
    menu.value = loaded ? "file" : String(preset ? scene.presets.indexOf(preset) : -1);
    setText(byId("title"), loaded?.name ?? (preset ?? scene).title);
    setText(byId("blurb"), loaded ? "" : (preset ?? scene).blurb);
    setText(
      byId("race-blurb"),
      loaded?.saved ? SAVED : `${scene.blurb} The answer does not depend on who wins.`,
    );
    document.body.classList.toggle("own", Boolean(loaded));
  });
}
