// The library by itself, in Chromium, loaded from the built site with no bundler.

import { expect, test } from "@playwright/test";
import { needsShared, sharedJson, sharedNpy } from "../wasm/js/test/support.js";

test.beforeEach(async ({ page }) => {
  await page.route("**/blank.html", (route) =>
    route.fulfill({ contentType: "text/html", body: "<!doctype html>" }),
  );
  await page.goto("blank.html");
  await page.evaluate(async () => {
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        window.workers.push(this);
      }
    };
    window.riemopt = await import("./lib/index.js");
  });
});

/** Runs a function of the library on a data file, in the page. */
function solve(page, name, file, options) {
  const input = sharedNpy(file);
  return page.evaluate(
    ([name, input, options]) => window.riemopt[name](input, options),
    [name, input, options],
  );
}

test.describe("real data", () => {
  test.skip(Boolean(needsShared.skip), "RIEMOPT_SHARED is not set");

  test("R-SRG+ reaches the authors' optimum", async ({ page }) => {
    const result = await solve(page, "centroid", "spd_paper_d10", { solver: "srg+" });
    expect(result.converged).toBe(true);
    expect(Math.abs(result.cost / 278.6874998083 - 1)).toBeLessThan(1e-11);
  });

  for (const solver of ["auto", "srg+"]) {
    test(`${solver} finds the mean of EEG covariances`, async ({ page }) => {
      const { mean } = sharedJson("reference/expected.json").spd_eeg8;
      const { point } = await solve(page, "centroid", "spd_eeg8", { solver });
      // The cost of one matrix, where it is first evaluated, is its squared distance from the start.
      const { history } = await page.evaluate(
        ([mean, start]) => window.riemopt.centroid([mean], { start, maxPasses: 1 }),
        [mean, point],
      );
      expect(Math.sqrt(history[0].cost)).toBeLessThan(1e-6);
      expect(Math.abs(point.data[1] / mean[0][1] - 1)).toBeLessThan(1e-6);
    });

    test(`${solver} finds the components of the digits`, async ({ page }) => {
      const expected = sharedJson("reference/expected.json").pca_digits.components.flat();
      const { components } = await solve(page, "pca", "pca_digits", { solver, rank: 10 });
      // This distance between two bases bounds the largest angle between their spans.
      expect(Math.hypot(...expected.map((value, i) => value - components.data[i]))).toBeLessThan(1e-6);
    });
  }
});

test("abort settles at once, and the solver stops within 100 ms of work", async ({ page }) => {
  const abortOnce = () =>
    page.evaluate(async () => {
      const matrices = await window.riemopt.generate("spd", { n: 5000, d: 10 });
      const controller = new AbortController();
      const started = Promise.withResolvers();
      const options = { solver: "sgd", maxPasses: 1e9, iterateEvery: 1e9, signal: controller.signal };
      const running = window.riemopt.centroid(matrices, { ...options, onIterate: started.resolve });
      await started.promise;
      await new Promise((resolve) => setTimeout(resolve, 50));
      const stopped = new Promise((resolve) => window.workers[0].addEventListener("message", resolve));
      const before = performance.now();
      controller.abort();
      const nextTask = new Promise((resolve) => setTimeout(resolve, 0, "late"));
      const reason = await Promise.race([running.catch((error) => error.name), nextTask]);
      const { data } = await stopped;
      return { reason, code: data.error.code, prompt: performance.now() - before < 100 };
    });
  // The solver's work is at most the wall time, which a busy machine can stretch: one good try shows it.
  await expect.poll(abortOnce).toEqual({ reason: "AbortError", code: "cancelled", prompt: true });
});

test("workers share a pass without changing its result", async ({ page }) => {
  const { points, started } = await page.evaluate(async () => {
    const matrices = await window.riemopt.generate("spd", { n: 3000, d: 10 });
    const points = [];
    for (const count of [1, 4])
      points.push((await window.riemopt.centroid(matrices, { workers: count })).point);
    return { points, started: window.workers.length };
  });
  expect(started).toBe(4);
  expect(points[1]).toEqual(points[0]);
});

test("a crashed worker rejects what is pending, and the next call works", async ({ page }) => {
  await page.evaluate(async () => {
    const matrices = await window.riemopt.generate("spd");
    window.pending = window.riemopt
      .centroid(matrices, { solver: "sgd", maxPasses: 1e9 })
      .catch((error) => error.code);
  });
  await page.workers()[0].evaluate(() => {
    setTimeout(() => {
      throw new Error("crash");
    });
  });
  expect(await page.evaluate(() => window.pending)).toBe("worker-crashed");
  expect(
    await page.evaluate(async () => (await window.riemopt.centroid([[[2]], [[8]]])).point.data[0]),
  ).toBeCloseTo(4, 12);
});

test("a missing wasm is reported, and a wrong media type is no obstacle", async ({ page }) => {
  const attempt = () =>
    page.evaluate(() =>
      window.riemopt.centroid([[[3]]]).then(
        (r) => r.status,
        (error) => error.code,
      ),
    );
  await page.route("**/riemopt.wasm", (route) => route.fulfill({ status: 404 }));
  expect(await attempt()).toBe("load-failed");
  await page.route("**/riemopt.wasm", (route) =>
    route.fulfill({ path: "lib/riemopt.wasm", contentType: "text/plain" }),
  );
  expect(await attempt()).toBe("converged");
});
