// The answer on the user's file, above the race: in words, in pictures and in numbers.

import { count } from "../format.js";
import { byId, element, setText } from "./dom.js";
import { mountFigures } from "./stage.js";

/** @import { Explanation, Listing } from "../answers/explanation.js" */
/** @import { Race } from "../run/race.js" */

/** A listing grows by about this many cells at a time. */
const CELLS_A_PAGE = 5000;
const PLACES_A_LINE = 10;

/**
 * @param {Race} race
 * @returns {Explanation}
 */
function explain({ choice: { scene, loaded }, problem: { answer, details = {} } }) {
  if (!loaded) return { sentences: [], panels: [], listings: [] };
  const { sentences, panels, listings } = scene.explain(answer, details, loaded);
  const omitted = Object.entries(loaded.omitted ?? {});
  return {
    sentences: [
      answer.converged ? "" : "The solver stopped before it converged, so this is only approximate.",
      ...sentences,
      ...omitted.map(
        ([what, { length }]) => `You left out ${count(length)} of the ${what}, as listed below.`,
      ),
    ].filter(Boolean),
    panels,
    listings: [...listings, ...omitted.map(leftOut)].filter(({ length }) => length > 0),
  };
}

/**
 * @param {[what: string, places: number[]]} omitted
 * @returns {Listing}
 */
const leftOut = ([what, places]) => ({
  title: `Left-out ${what} (${count(places.length)})`,
  header: ["Counting from 0"],
  length: Math.ceil(places.length / PLACES_A_LINE),
  rowAt: (i) => [places.slice(PLACES_A_LINE * i, PLACES_A_LINE * (i + 1)).join(", ")],
});

/**
 * A table that is built only as far as it is looked at.
 * @param {Listing} listing
 */
function disclosure({ title, header, length, rowAt }) {
  const [head, body] = [element("thead"), element("tbody")];
  const more = element("button", { type: "button" });
  function extend() {
    const end = Math.min(body.rows.length + Math.ceil(CELLS_A_PAGE / header.length), length);
    for (let i = body.rows.length; i < end; i++) {
      const [name, ...cells] = rowAt(i);
      body.append(
        element(
          "tr",
          {},
          element("th", { scope: "row" }, name),
          ...cells.map((cell) => element("td", {}, cell)),
        ),
      );
    }
    more.hidden = end === length;
    setText(more, `Show more of the ${count(length)} rows`);
  }
  const table = element("table", {}, head, body);
  const scroller = element("section", { class: "listing", tabindex: 0, "aria-label": title }, table, more);
  const node = element("details", {}, element("summary", {}, title), scroller);
  more.addEventListener("click", extend);
  node.addEventListener(
    "toggle",
    () => {
      head.append(element("tr", {}, ...header.map((name) => element("th", { scope: "col" }, name))));
      extend();
    },
    { once: true },
  );
  return node;
}

/**
 * @param {import("../state/store.js").Store} store
 * @param {() => void} redraw
 * @returns {import("../run/player.js").Display}
 */
export function mountAnswer(store, redraw) {
  const figures = mountFigures(byId("answer-views"), store, redraw);
  /** @type {Race | undefined} */
  let shown;
  /** @type {Explanation["panels"]} */
  let panels = [];
  // One file's answer must not stand under another's name while that is being solved.
  const showIfCurrent = () => {
    const { loaded } = store.choice;
    byId("answer").hidden = !loaded || loaded !== shown?.choice.loaded;
  };
  store.subscribe(showIfCurrent);

  return {
    draw(race, moment) {
      if (race !== shown) {
        shown = race;
        const explanation = explain(race);
        panels = explanation.panels;
        setText(byId("answer-text"), explanation.sentences.join(" "));
        byId("answer-listings").replaceChildren(...explanation.listings.map(disclosure));
        showIfCurrent();
        figures.draw(panels, moment);
        figures.refresh(panels, moment);
      } else figures.draw(panels, moment);
    },
  };
}
