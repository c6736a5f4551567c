// Light and dark. The style sheet holds every colour, and canvases read them from it.

import { count } from "../format.js";
import { byId } from "./dom.js";

export const FONT = getComputedStyle(document.body).fontFamily;
export const LABEL_COLOURS = 10;

/** @type {Map<string, string>} */
const cache = new Map();
let version = 0;

/** Changes whenever the colours do. */
export const themeVersion = () => version;

/** @param {string} name A variable of the style sheet, without its dashes. */
export function colour(name) {
  const value =
    cache.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  cache.set(name, value);
  return value;
}

/** @param {import("../solvers.js").Solver} solver */
export const solverColour = (solver) => colour(`solver-${solver.colour}`);

/** @param {number} label */
export const labelColour = (label) => colour(`label-${label % LABEL_COLOURS}`);

/**
 * What each colour of sample stands for.
 * @param {string[]} names
 * @returns {{ name: string, fill?: string }[]}
 */
export function labelKey(names) {
  const key = names
    .slice(0, LABEL_COLOURS)
    .map((name, k) => ({ name: name || "(none)", fill: labelColour(k) }));
  const rest = names.length - LABEL_COLOURS;
  return rest > 0 ? [...key, { name: `and ${count(rest)} more, in the same colours` }] : key;
}

/**
 * Follows the system's scheme, which the button overrides.
 * @param {() => void} redraw
 */
export function mountTheme(redraw) {
  const button = byId("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  /** @param {boolean} dark */
  function apply(dark) {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    button.ariaPressed = String(dark);
    cache.clear();
    version++;
    redraw();
  }
  system.addEventListener("change", () => apply(system.matches));
  button.addEventListener("click", () => apply(button.ariaPressed !== "true"));
  apply(system.matches);
}
