// Times completion in Chromium against NumPy's ridge ALS, each stopped at the first step that reaches a
// target error on held-out entries.

import { setTimeout as sleep } from "node:timers/promises";
import { conversePython } from "../converse.js";
import { median, milliseconds } from "../figures.js";
import { openLibraryPage } from "../library-page.js";
import { CASES } from "./cases.js";

/** @typedef {() => Promise<{ seconds: number, rmse: number }>} Run */

const [RANK, ROUNDS, MOST_STEPS] = [10, 9, 60];

/**
 * Runs in the page, and gives a function that times one fit.
 * @param {string} json
 */
function prepare(json) {
  const { complete, predict } = /** @type {any} */ (globalThis).riemopt;
  const { training, heldOut, shape } = JSON.parse(json);
  const { rows, cols, values } = training;
  const table = {
    rows: Int32Array.from(rows),
    cols: Int32Array.from(cols),
    values: Float64Array.from(values),
    shape,
  };
  return async (/** @type {object} */ options) => {
    const began = performance.now();
    const fit = await complete(table, options);
    const seconds = (performance.now() - began) / 1000;
    /** @type {{ data: Float64Array }} */
    const { data } = await predict(fit, heldOut);
    const squares = data.reduce((sum, value, e) => sum + (value - heldOut.values[e]) ** 2, 0);
    return { seconds, rmse: Math.sqrt(squares / data.length) };
  };
}

/**
 * Finds, untimed, the fewest steps that reach the target, and returns a run of that length. If none do, the
 * run has the most steps, and its error shows that it fell short.
 * @param {(steps: number) => ReturnType<Run>} run
 * @param {number} target
 * @returns {Promise<Run>}
 */
async function shortest(run, target) {
  let steps = 1;
  while (steps < MOST_STEPS && !((await run(steps)).rmse <= target)) steps++;
  return () => run(steps);
}

/** @param {Record<string, Run>} runs */
async function race(runs) {
  const entries = Object.entries(runs).map(([name, run]) => ({
    name,
    run,
    times: /** @type {number[]} */ ([]),
    rmse: 0,
  }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const entry of entries) {
      await sleep(150);
      const { seconds, rmse } = await entry.run();
      entry.times.push(seconds);
      entry.rmse = rmse;
    }
  }
  for (const { name, times, rmse } of entries)
    console.log(`| ${name} | ${milliseconds(median(times))} | ${rmse.toFixed(4)} |`);
}

const python = conversePython("bench/completion/als.py");
const { page, close } = await openLibraryPage();
for (const { name, load, target, offsets, ridge, factorRidge, shrinkage } of CASES) {
  const entries = await load();
  const timer = await page.evaluateHandle(prepare, JSON.stringify(entries));
  await python.ask(entries);
  /** @param {object} options */
  const ours = (options) => timer.evaluate((time, all) => time(all), { rank: RANK, ...options });
  /** @param {object} options */
  const als = (options) =>
    shortest((half) => python.ask({ rank: RANK, shrinkage, steps: half + 1, ...options }), target);

  console.log(`\n| ${name}, to RMSE ${target} | ms | RMSE |\n|---|--:|--:|`);
  await race({
    Chromium: await shortest((maxPasses) => ours({ ridge, offsets, scale: false, maxPasses }), target),
    "NumPy ALS, same ridge": await als({ ridge, onTable: true }),
    "NumPy ALS, ridge on the factors": await als({ ridge: factorRidge }),
    "Chromium, to convergence": () => ours({ ridge, offsets, scale: false }),
    "Chromium, only the rank given": () => ours({}),
  });
}
python.close();
await close();
