// A message above the pictures, which stays until it is dismissed or replaced.

import { byId } from "./dom.js";

/** @returns {(message: string) => void} An empty message clears it. */
export function mountNotice() {
  /** @param {string} message */
  function notify(message) {
    byId("notice-text").textContent = message;
    byId("notice").classList.toggle("empty", !message);
  }
  byId("notice-close").addEventListener("click", () => notify(""));
  return notify;
}
