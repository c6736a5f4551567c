// Keeps the address bar and the store in step.

import { SettingError } from "./fields.js";
import { decodeLink, encodeLink } from "./link.js";

/** Browsers limit how often the address may change, and a drag would pass the limit. */
const DRAG_DELAY_MS = 400;

/**
 * No link replays a run on the user's own data, so that gets the page's plain address.
 * @param {import("./store.js").Choice} choice
 */
export const linkTo = ({ scene, settings, loaded }) =>
  new URL(loaded ? "" : encodeLink(scene, settings), location.href).href;

/**
 * @param {import("./store.js").Store} store
 * @param {import("../scenes/index.js").Scene[]} scenes
 * @param {(message: string) => void} notify
 */
export function bindAddress(store, scenes, notify) {
  function read() {
    if (location.hash.length <= 1) return store.open(scenes[0]);
    try {
      const { scene, settings } = decodeLink(location.hash, scenes);
      store.open(scene, settings);
      notify("");
    } catch (error) {
      if (!(error instanceof SettingError)) throw error;
      store.open(scenes[0]);
      notify(`This link could not be opened, so the default example is shown. ${error.message}`);
    }
  }
  read();
  addEventListener("hashchange", read);

  let timer = 0;
  store.subscribe((choice, live) => {
    const write = () => history.replaceState(null, "", linkTo(choice));
    clearTimeout(timer);
    if (live) timer = window.setTimeout(write, DRAG_DELAY_MS);
    else write();
  });
}
