// The control for one number: a box to type in, a slider, and a line of help.

import { SettingError } from "../state/fields.js";
import { element, setText } from "./dom.js";

/** @import { Field, Range } from "../state/fields.js" */

const NOTCHES = 100;

/**
 * Tries a change of settings, and shows beside the control why it was refused, if it was.
 * @param {HTMLElement} message
 * @param {() => void} change
 */
export function attempt(message, change) {
  try {
    change();
    return true;
  } catch (error) {
    if (!(error instanceof SettingError)) throw error;
    setText(message, error.message);
    return false;
  }
}

/**
 * @param {Field} field
 * @param {Range} range
 * @param {import("../state/store.js").Store} store
 */
export function rangeControl({ key, parse, format }, range, store) {
  const id = `setting-${key}`;
  const described = { "aria-describedby": `${id}-help ${id}-error` };
  const box = element("input", { id, type: "text", autocomplete: "off", spellcheck: "false", ...described });
  const slider = element("input", {
    type: "range",
    max: NOTCHES,
    "aria-label": `${range.label} slider`,
    ...described,
  });
  const auto = element(
    "button",
    { type: "button", "aria-label": `Auto ${range.label.toLowerCase()}` },
    "Auto",
  );
  const error = element("p", { id: `${id}-error`, class: "error", "aria-live": "polite" });
  auto.hidden = range.manual === undefined;

  const [warp, unwarp] = range.log ? [Math.log, Math.exp] : [Number, Number];
  const [low, high] = (range.slider ?? [range.min, range.max]).map((end) => warp(end));
  /** @param {number} notch */
  function valueAt(notch) {
    const value = Number(unwarp(low + ((high - low) * notch) / NOTCHES).toPrecision(2));
    return Math.min(Math.max(range.whole ? Math.round(value) : value, range.min), range.max);
  }
  const current = () => store.choice.settings[key];

  box.addEventListener("change", () => {
    box.ariaInvalid = String(!attempt(error, () => store.update({ [key]: parse(box.value) })));
  });
  slider.addEventListener("input", () =>
    attempt(error, () => store.update({ [key]: valueAt(slider.valueAsNumber) }, true)),
  );
  // Several notches can round to one value, so a key press goes on to the next that differs.
  slider.addEventListener("keydown", (event) => {
    const direction = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    let notch = slider.valueAsNumber;
    while (notch > 0 && notch < NOTCHES && valueAt(notch + direction) === current()) notch += direction;
    slider.valueAsNumber = notch;
  });
  auto.addEventListener("click", () => store.update({ [key]: current() === null ? range.manual : null }));

  return {
    node: element(
      "div",
      { class: "control" },
      element("label", { for: id }, range.label),
      auto,
      box,
      slider,
      element("p", { id: `${id}-help`, class: "help" }, range.help),
      error,
    ),
    show() {
      const value = current();
      box.value = format(value);
      box.ariaInvalid = "false";
      setText(error, "");
      auto.ariaPressed = String(value === null);
      slider.classList.toggle("idle", value === null);
      slider.ariaValueText = box.value;
      if (valueAt(slider.valueAsNumber) !== value) {
        slider.valueAsNumber = (NOTCHES * Math.max(warp(value ?? range.manual) - low, 0)) / (high - low);
      }
    },
  };
}
