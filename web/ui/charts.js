// The two charts under the views: convergence, and the error of each gradient estimate.

import { number } from "../format.js";
import { eachSolver } from "../views/view.js";
import { byId, radios } from "./dom.js";
import { LogChart } from "./log-chart.js";
import { solverColour, themeVersion } from "./theme.js";

/** @import { Moment } from "../run/playback.js" */
/** @import { Frame, Track } from "../run/track.js" */
/** @import { Curve } from "./log-chart.js" */

/** @type {Record<string, string>} */
const METRICS = { gap: "Optimality gap", gradNorm: "Gradient norm" };

/** @param {Track} track */
const estimates = ({ solver }) => solver.options.includes("batch");

/**
 * @param {import("../state/store.js").Store} store
 * @param {import("../run/player.js").Player} player
 * @returns {import("../run/player.js").Display}
 */
export function mountCharts(store, player) {
  const [convergence, errors] = ["convergence", "errors"].map(
    (id) =>
      new LogChart(byId(id), (share) => {
        player.seek(share * player.extent);
        player.redraw();
      }),
  );
  const showMetric = radios(byId("metric"), Object.entries(METRICS), (metric) => store.update({ metric }));
  const showAxis = radios(byId("axis"), Object.entries({ passes: "Passes", seconds: "Time" }), (axis) =>
    store.update({ axis }),
  );
  store.subscribe(({ settings }) => {
    showMetric(settings.metric);
    showAxis(settings.axis);
  });

  /** @type {unknown[]} */
  let drawnFor = [];
  return {
    draw(_, { position }) {
      for (const chart of [convergence, errors]) chart.reveal(position / player.extent);
    },
    refresh(race, moment) {
      /** @type {"gap" | "gradNorm"} */
      const metric = store.choice.settings.metric;
      convergence.container.ariaLabel = `${METRICS[metric]} now. ${eachSolver(moment, ({ frame }) => number(frame[metric]))}`;
      errors.container.ariaLabel = `Error of the gradient estimate now. ${eachSolver(moment, ({ frame }) => number(frame.estimateError))}`;

      const growth = race.tracks.map(({ frames, result }) => `${frames.length} ${result?.status}`).join();
      const keys = [race, growth, race.running, metric, moment.axis, moment.followed.track, themeVersion()];
      if (keys.every((key, i) => key === drawnFor[i])) return;
      drawnFor = keys;
      convergence.show(convergenceCurves(moment, metric), moment.axis, player.extent);
      errors.show(errorCurves(moment), moment.axis, player.extent);
      byId("no-errors").hidden = race.tracks.some(estimates);
    },
  };
}

/**
 * @param {Moment} moment
 * @param {Track} track
 * @param {(frame: Frame) => number} value
 * @returns {Curve}
 */
const curve = ({ axis, followed }, track, value) => ({
  stroke: solverColour(track.solver),
  width: track === followed.track ? 2.25 : 1.5,
  points: track.frames.map((frame) => [frame[axis], value(frame)]),
});

/**
 * @param {Moment} moment
 * @param {"gap" | "gradNorm"} metric
 * @returns {Curve[]}
 */
const convergenceCurves = (moment, metric) =>
  moment.heads.map(({ track }) => ({
    ...curve(moment, track, (frame) => frame[metric]),
    marks: track.earlyExits.map((exit) => [
      exit[moment.axis],
      metric === "gap" ? track.gap(exit.cost) : exit.gradNorm,
    ]),
  }));

/** @param {Moment} moment */
function errorCurves(moment) {
  const tracks = moment.heads.map(({ track }) => track).filter(estimates);
  const curves = tracks.map((track) => ({
    ...curve(moment, track, (frame) => frame.estimateError),
    width: 1.25,
  }));
  const truth = tracks
    .filter((track) => track === moment.followed.track)
    .map((track) => ({ ...curve(moment, track, (frame) => frame.gradNorm), width: 1.5, dash: [4, 4] }));
  return [...curves, ...truth];
}
