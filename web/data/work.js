// What the user has done with their own files: the rank that they chose, and the results not yet exported.

import { fingerprint } from "../state/settings.js";
import { byId } from "../ui/dom.js";

/** @import { Choice } from "../state/store.js" */

/**
 * Also has the browser ask before the tab leaves a result that was not exported.
 * @param {import("../state/store.js").Store} store
 */
export function trackWork(store) {
  /** @type {Map<string, Choice>} Each scene keeps its last file. */
  const latest = new Map();
  /** @type {Map<string, number>} */
  const ranks = new Map();
  /** @type {WeakMap<object, string>} The problem that each file's last export answered. */
  const exported = new WeakMap();

  /** @param {Choice} choice */
  const problemOf = ({ scene, settings }) => fingerprint(scene, settings, ({ group }) => group === "problem");
  /** @param {Choice} choice */
  const isUnsaved = (choice) => choice.loaded?.dataset && exported.get(choice.loaded) !== problemOf(choice);

  store.subscribe((choice) => {
    const { scene, settings, loaded } = choice;
    if (!loaded) return;
    const before = latest.get(scene.id);
    if (before?.loaded === loaded && before.settings.r !== settings.r) ranks.set(scene.id, settings.r);
    latest.set(scene.id, choice);
  });
  byId("exports").addEventListener("click", ({ target }) => {
    const { loaded } = store.choice;
    if (loaded && target instanceof Element && target.closest("button:enabled"))
      exported.set(loaded, problemOf(store.choice));
  });
  addEventListener("beforeunload", (event) => {
    if ([...latest.values()].some(isUnsaved)) event.preventDefault();
  });

  return {
    /** @param {string} scene */
    rankIn: (scene) => ranks.get(scene),

    /**
     * The name of the file whose unsaved result a choice would replace. Reading the same file again loses nothing.
     * @param {Choice} choice
     */
    lostTo({ scene, loaded }) {
      const before = latest.get(scene.id);
      if (loaded && before && isUnsaved(before) && before.loaded?.file !== loaded.file)
        return before.loaded?.name;
    },
  };
}
