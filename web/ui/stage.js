// Lays out a race's views, and has them draw.

import { Surface } from "../views/surface.js";
import { byId, element, setText } from "./dom.js";

/** @import { View } from "../views/view.js" */

/**
 * @param {import("../state/store.js").Store} store
 * @param {() => void} redraw
 * @returns {import("../run/player.js").Display}
 */
export function mountStage(store, redraw) {
  /** @type {ReturnType<typeof mount>[]} */
  let figures = [];

  /** @param {View<any>} view */
  function mount(view) {
    const surface = new Surface(redraw);
    const caption = element("figcaption");
    const node = element(
      "figure",
      view.wide ? { class: "wide" } : {},
      element("h2", {}, view.title),
      surface.frame,
      caption,
    );
    const draw = view.mount(surface, (change) => store.update(change(store.choice.settings), true));
    return { view, surface, caption, node, draw };
  }

  return {
    draw({ problem: { panels } }, moment) {
      if (panels.length !== figures.length || panels.some(({ view }, i) => view !== figures[i].view)) {
        for (const { surface } of figures) surface.dispose();
        figures = panels.map(({ view }) => mount(view));
        byId("views").replaceChildren(...figures.map(({ node }) => node));
      }
      for (const [i, { surface, draw }] of figures.entries()) {
        if (surface.width === 0) continue;
        surface.clear();
        draw(panels[i].data, moment);
      }
    },
    refresh({ problem: { panels } }, moment) {
      for (const [i, { view, surface, caption }] of figures.entries()) {
        setText(caption, view.caption(panels[i].data));
        surface.canvas.ariaLabel = view.describe(panels[i].data, moment);
      }
    },
  };
}
