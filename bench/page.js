// How quickly and smoothly the page runs, in headless Chromium on loopback. Build dist/ first.
// Usage: node bench/page.js [start] [drag] [large] [churn]

import { chromium } from "@playwright/test";
import { recordWorkers } from "../e2e/probes.js";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/serve.js";

const site = await serve("dist");
const browser = await chromium.launch(launchOptions());

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
const finished = (page) => page.waitForSelector("body[data-phase=finished]", { timeout: 300_000 });

/** Each page has a context of its own, and so an empty cache. */
async function open(script) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  if (script) await page.addInitScript(script);
  await page.goto(site.url);
  return page;
}

/** The time of the first frame in which a solver's dot is somewhere new. */
function watchForMovement() {
  const { arc } = CanvasRenderingContext2D.prototype;
  const places = new WeakMap();
  window.moved = new Promise((resolve) => {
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
    times.push(Math.round(await page.evaluate(() => window.moved)));
    await page.close();
  }
  console.log(`first moving frame: median ${median(times)} ms of ${times.join(", ")}`);
}

async function drag() {
  const page = await open();
  await finished(page);
  const times = await page.evaluate(async () => {
    const times = [];
    for (let move = 0; move < 30; move++) {
      const from = performance.now();
      const key = move % 2 ? "ArrowUp" : "ArrowRight";
      document.querySelector(".handle").dispatchEvent(new KeyboardEvent("keydown", { key }));
      do await new Promise(requestAnimationFrame);
      while (document.body.dataset.phase !== "finished");
      times.push(performance.now() - from);
    }
    return times;
  });
  console.log(`moving the start to redrawn paths: median ${Math.round(median(times))} ms`);
  await page.close();
}

async function large() {
  const page = await open(recordWorkers);
  await page.getByLabel("Grassmann PCA").check();
  await finished(page);
  await page.evaluate(() => {
    window.frameTimes = [];
    window.longTasks = [];
    new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({ type: "longtask" });
    const count = (now) => {
      window.frameTimes.push(now);
      if (document.body.dataset.phase === "running") window.runningFrom ??= now;
      requestAnimationFrame(count);
    };
    requestAnimationFrame(count);
  });
  await page.getByLabel("Example").selectOption({ label: "Paper’s size: n = 50,000, d = 200, r = 10" });
  await finished(page);
  const { frameTimes, longTasks, runningFrom, memory } = await page.evaluate(() => {
    const { frameTimes, longTasks, runningFrom, work } = window;
    return { frameTimes, longTasks, runningFrom, memory: work.memory };
  });
  const drawing = frameTimes.filter((time) => time >= runningFrom);
  const seconds = (times) => (times.at(-1) - times[0]) / 1000;
  console.log(
    `(50000, 200, 10): first picture after ${((runningFrom - frameTimes[0]) / 1000).toFixed(1)} s, done after ${seconds(frameTimes).toFixed(1)} s, ` +
      `${((drawing.length - 1) / seconds(drawing)).toFixed(1)} frames a second while drawing, ` +
      `${longTasks.length} tasks over 50 ms (${longTasks.join(", ")}), worker memory ${megabytes(memory)}`,
  );
  await page.close();
}

async function churn() {
  const page = await open(recordWorkers);
  const session = await page.context().newCDPSession(page);
  await page.getByLabel("Example").selectOption({ label: "Paper’s size: n = 5,000, d = 10" });
  for (let round = 0; round < 4; round++) {
    await page.evaluate(async (round) => {
      const seed = document.getElementById("setting-seed");
      for (let change = 0; change < 50; change++) {
        seed.value = 2 + 50 * round + change;
        seed.dispatchEvent(new Event("change"));
        await new Promise((resolve) => setTimeout(resolve, 10 + 20 * (change % 7)));
      }
    }, round);
    await page.waitForSelector("body[data-phase=running]");
    const { seeds, memory } = await page.evaluate(() => ({
      seeds: new Set([...window.work.open].flatMap(({ options }) => options.seed ?? [])).size,
      memory: window.work.memory,
    }));
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    console.log(
      `after ${50 * (round + 1)} quick changes: ${seeds} race alive, page ${megabytes(usedSize + backingStorageSize)}, worker ${megabytes(memory)}`,
    );
  }
  await page.close();
}

const parts = { start, drag, large, churn };
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await parts[name]();
await browser.close();
await site.close();
