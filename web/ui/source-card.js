// What was understood of the user's file, beside the race that runs on it.

import { count } from "../format.js";
import { byId, element } from "./dom.js";
import { LABEL_COLOURS } from "./theme.js";

/**
 * @param {HTMLElement} list
 * @param {import("../run/source.js").Fact[]} facts
 */
export function showFacts(list, facts) {
  list.replaceChildren(
    ...facts.flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]),
  );
}

/** @param {import("../state/store.js").Store} store */
export function mountSourceCard(store) {
  store.subscribe(({ loaded }) => {
    byId("source").hidden = !loaded;
    showFacts(byId("source-facts"), loaded?.facts ?? []);
    const { dataset } = loaded ?? {};
    const names = (dataset && "labelNames" in dataset && dataset.labelNames) || [];
    const key = names
      .slice(0, LABEL_COLOURS)
      .map((name, k) =>
        element("li", {}, element("span", { class: "swatch", style: `color: var(--label-${k})` }), name),
      );
    const rest = names.length - LABEL_COLOURS;
    if (rest > 0) key.push(element("li", {}, `and ${count(rest)} more, in the same colours`));
    byId("source-labels").replaceChildren(...key);
  });
}
