// Lays out views, and has them draw.

import { Surface } from "../views/surface.js";
import { byId, element, setText } from "./dom.js";
import { themeVersion } from "./theme.js";

/** @import { Moment } from "../run/playback.js" */
/** @import { Store } from "../state/store.js" */
/** @import { Panel, View } from "../views/view.js" */

/**
 * @param {HTMLElement} container
 * @param {Store} store
 * @param {() => void} redraw
 * @returns {Record<"draw" | "refresh", (panels: Panel[], moment: Moment) => void>}
 */
export function mountFigures(container, store, redraw) {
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
    const paint = view.mount(surface, (change) => store.update(change(store.choice.settings), true));
    /** @type {unknown[]} */
    let drawnFor = [];
    /** @type {(data: unknown, moment: Moment) => void} */
    function draw(data, moment) {
      const keys = [data, surface.width, surface.height, devicePixelRatio, themeVersion()];
      if (Math.min(surface.width, surface.height) * devicePixelRatio < 1) return;
      if (view.still && keys.every((key, i) => key === drawnFor[i])) return;
      drawnFor = keys;
      surface.clear();
      if (view.height) surface.frame.style.height = `${Math.ceil(view.height(surface, data))}px`;
      paint(data, moment);
    }
    return { view, surface, caption, node, draw };
  }

  return {
    draw(panels, moment) {
      if (panels.length !== figures.length || panels.some(({ view }, i) => view !== figures[i].view)) {
        for (const { surface } of figures) surface.dispose();
        figures = panels.map(({ view }) => mount(view));
        container.replaceChildren(...figures.map(({ node }) => node));
      }
      for (const [i, { draw }] of figures.entries()) draw(panels[i].data, moment);
    },
    refresh(panels, moment) {
      for (const [i, { view, surface, caption }] of figures.entries()) {
        setText(caption, view.caption(panels[i].data));
        surface.canvas.ariaLabel = view.describe(panels[i].data, moment);
      }
    },
  };
}

/**
 * The race's views.
 * @param {Store} store
 * @param {() => void} redraw
 * @returns {import("../run/player.js").Display}
 */
export function mountStage(store, redraw) {
  const figures = mountFigures(byId("views"), store, redraw);
  return {
    draw: ({ problem }, moment) => figures.draw(problem.panels, moment),
    refresh: ({ problem }, moment) => figures.refresh(problem.panels, moment),
  };
}
