// How quickly and smoothly the page runs, in headless Chromium on loopback.
// Usage: node bench/page.js [start] [drag] [large] [churn]

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";
import { median, megabytes } from "./figures.js";
import { recordWorkers } from "./record-workers.js";

/** In the functions that run in the page, this is its window. */
const self = /** @type {any} */ (globalThis);

const site = await serve("dist");
const browser = await chromium.launch(launchOptions());

/** @param {import("@playwright/test").Page} page */
const finished = (page) => page.waitForSelector("body[data-phase=finished]", { timeout: 300_000 });

/**
 * Each page has a context of its own, and so an empty cache.
 * @param {() => void} script
 */
async function open(script) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(script);
  await page.goto(site.url);
  return page;
}

/** Notes the time of the first frame in which a solver's dot is somewhere new. */
function watchForMovement() {
  const { arc } = CanvasRenderingContext2D.prototype;
  const places = new WeakMap();
  self.moved = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.arc = function (x, y, radius, ...rest) {
      arc.call(this, x, y, radius, ...rest);
      if (radius !== 4.5) return;
      const seen = places.get(this) ?? { frame: document.timeline.currentTime, spots: new Set() };
      places.set(this, seen);
      if (document.timeline.currentTime === seen.frame) seen.spots.add(`${x},${y}`);
      else if (!seen.spots.has(`${x},${y}`)) resolve(performance.now());
    };
  });
}

async function start() {
  const times = [];
  for (let run = 0; run < 5; run++) {
    const page = await open(watchForMovement);
    times.push(Math.round(await page.evaluate(() => self.moved)));
    await page.close();
  }
  console.log(`First moving frame: median ${median(times)} ms of ${times.join(", ")}`);
}

async function drag() {
  const page = await open(() => {});
  await finished(page);
  const times = await page.evaluate(async () => {
    const times = [];
    for (let move = 0; move < 30; move++) {
      const from = performance.now();
      const key = move % 2 ? "ArrowUp" : "ArrowRight";
      document.querySelector(".handle")?.dispatchEvent(new KeyboardEvent("keydown", { key }));
      do await new Promise(requestAnimationFrame);
      while (document.body.dataset.phase !== "finished");
      times.push(performance.now() - from);
    }
    return times;
  });
  console.log(`From moving the start to redrawn paths: median ${Math.round(median(times))} ms`);
  await page.close();
}

/** Gives the time of each frame until the race is over, and the length of each task over 50 ms. */
function watchFrames() {
  /** @type {{ preparing: number[], running: number[], longTasks: number[] }} */
  const seen = { preparing: [], running: [], longTasks: [] };
  new PerformanceObserver((list) =>
    seen.longTasks.push(...list.getEntries().map((task) => task.duration)),
  ).observe({ type: "longtask" });
  /** @param {number} now */
  function count(now) {
    const { phase } = document.body.dataset;
    if (phase === "preparing" || phase === "running") seen[phase].push(now);
    requestAnimationFrame(count);
  }
  requestAnimationFrame(count);
  return seen;
}

async function large() {
  const page = await open(recordWorkers);
  await page.getByLabel("Grassmann PCA").check();
  await finished(page);
  const seen = await page.evaluateHandle(watchFrames);
  await page.locator("#preset").selectOption({ label: "Paper’s size: n = 50,000, d = 200, r = 10" });
  await finished(page);
  const { preparing, running, longTasks } = await seen.jsonValue();
  /** @param {number[]} times */
  const seconds = (times) => (times[times.length - 1] - times[0]) / 1000;
  console.log(
    `(50000, 200, 10): first picture after ${seconds(preparing).toFixed(1)} s, done ${seconds(running).toFixed(1)} s later, ` +
      `${((running.length - 1) / seconds(running)).toFixed(1)} frames a second, ` +
      `${longTasks.length} tasks over 50 ms [${longTasks}], workers' memory ${megabytes(await page.evaluate(() => self.work.memory()))}`,
  );
  await page.close();
}

async function churn() {
  const page = await open(recordWorkers);
  const session = await page.context().newCDPSession(page);
  await page.locator("#preset").selectOption({ label: "Paper’s size: n = 5,000, d = 10" });
  for (let round = 0; round < 4; round++) {
    await page.evaluate(async (round) => {
      const seed = /** @type {HTMLInputElement} */ (document.getElementById("setting-seed"));
      for (let change = 0; change < 50; change++) {
        seed.value = String(2 + 50 * round + change);
        seed.dispatchEvent(new Event("change"));
        await new Promise((resolve) => setTimeout(resolve, 10 + 20 * (change % 7)));
      }
    }, round);
    await page.waitForSelector("body[data-phase=running]");
    const { seeds, memory } = await page.evaluate(() => ({
      seeds: new Set([...self.work.open].flatMap(({ options }) => options.seed ?? [])).size,
      memory: self.work.memory(),
    }));
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    console.log(
      `After ${50 * (round + 1)} quick changes: ${seeds} race alive, page ${megabytes(usedSize)}, workers ${megabytes(memory)}`,
    );
  }
  await page.close();
}

const wanted = process.argv.slice(2);
for (const part of [start, drag, large, churn])
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
await browser.close();
await site.close();
