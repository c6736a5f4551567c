import { expect } from "@playwright/test";
import { apart, DISK, numbersIn, test } from "./explorer.js";

const LONG = "scene=spd&n=20000&d=10&maxPasses=500&solvers=sgd";

const clock = async (page) => numbersIn(await page.locator("#clock").innerText())[0];

test("pause, step, the scrubber and the chart move every view together", async ({ page, explorer }) => {
  await explorer.open();
  await page.getByRole("button", { name: "Pause" }).click();
  await explorer.frames();
  const paused = (await explorer.drawn(DISK)).path("sgd");
  await explorer.frames();
  expect((await explorer.drawn(DISK)).path("sgd")).toEqual(paused);

  await explorer.seek(0.06);
  expect(await clock(page)).toBe(1.44);
  const state = async () => ({
    steps: (await explorer.drawn(DISK)).path("srg+").length,
    axes: await explorer.told("as ellipses", "R-SRG+ has"),
    gap: await explorer.told("Convergence", "R-SRG+ "),
  });
  const step = async (name) => {
    await page.getByRole("button", { name }).click();
    await explorer.frames();
    return state();
  };
  const [first, second] = [await step("Step forward"), await step("Step forward")];
  expect(second.steps).toBe(first.steps + 1);
  expect(second.axes).not.toEqual(first.axes);
  expect(second.gap[0]).toBeLessThan(first.gap[0]);
  expect(await step("Step back")).toEqual(first);

  await page.locator("#convergence .u-over").click();
  await expect.poll(() => clock(page)).toBeCloseTo(12, 0);
  await explorer.seek(1);
  await page.getByRole("button", { name: "Replay" }).click();
  await expect.poll(() => clock(page)).toBeLessThan(12);
});

test("speed sets the pace, whatever the solver's own", async ({ page, explorer }) => {
  await page.clock.install();
  await explorer.open();
  const gained = {};
  for (const speed of ["0.5", "2"]) {
    await page.locator("#speed").selectOption(speed);
    await explorer.seek(0.25);
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await page.locator("#play").dispatchEvent("click");
    await page.clock.runFor(3000);
    gained[speed] = (await page.locator("#scrubber").inputValue()) / 1000 - 0.25;
    await page.clock.resume();
  }
  expect(gained[2]).toBeCloseTo((3 * 2) / 18, 1);
  expect(gained[2] / gained[0.5]).toBeCloseTo(4, 0);
});

test("each setting reaches the library", async ({ page, explorer }) => {
  await explorer.open();
  await page.getByText("Advanced").click();
  const method = { "Step size": 0.04, Batch: 3, "Loop length": 17, "Threshold ϑ": 0.2, Budget: 9, Seed: 7 };
  const data = { "Samples n": 50, "Dimension d": 4, Spread: 0.5, Condition: 3, Clusters: 2 };
  for (const [label, value] of Object.entries({ ...method, ...data })) await explorer.set(label, value);
  await explorer.settled();
  const generated = () =>
    page.evaluate(() => window.work.calls.findLast(({ name }) => /generate|skyline/.test(name)).options);
  expect(await explorer.lastOptions("srg+")).toMatchObject({
    step: 0.04,
    batch: 3,
    innerSteps: 17,
    threshold: 0.2,
    maxPasses: 9,
    seed: 7,
  });
  expect(await generated()).toMatchObject({ n: 50, d: 4, spread: 0.5, condition: 3, clusters: 2, seed: 7 });

  await page.getByRole("button", { name: "Auto step size" }).click();
  await page.getByRole("slider", { name: "Batch slider" }).press("ArrowRight");
  await expect.poll(async () => (await explorer.lastOptions("srg+")).batch).toBe(4);
  expect(await explorer.lastOptions("srg+")).not.toHaveProperty("step");

  await page.getByLabel("Grassmann PCA").check();
  for (const [label, value] of Object.entries({ "Dimension d": 9, "Rank r": 3, Noise: 0.3, "Spectrum p": 2 }))
    await explorer.set(label, value);
  await explorer.settled();
  expect(await generated()).toMatchObject({ d: 9, r: 3, noise: 0.3, spectrum: 2 });

  await page.getByLabel("Completion").check();
  for (const [label, value] of Object.entries({
    "Height n": 40,
    "Width d": 50,
    "Rank r": 3,
    Ridge: 0.1,
    "Share known": 0.8,
  }))
    await explorer.set(label, value);
  await explorer.settled();
  expect(await explorer.lastOptions("srg+")).toMatchObject({ rank: 3, ridge: 0.1 });
  expect(numbersIn(await page.locator("#status-text").innerText())[0] / 40 / 50).toBeCloseTo(0.8, 1);
});

test("a bad value is named, and changes nothing", async ({ page, explorer }) => {
  await explorer.open("scene=pca&d=3&solvers=srg");
  const link = page.url();
  await explorer.set("Batch", "1,5");
  await expect(page.getByText("Batch must be a whole number written without commas.")).toBeVisible();
  await explorer.set("Rank r", 3);
  await expect(page.getByText("The rank (3) must be below the number of columns (3).")).toBeVisible();
  await page.getByRole("checkbox", { name: "R-SRG", exact: true }).click();
  await expect(page.getByText("A race needs at least one solver.")).toBeVisible();
  expect(page.url()).toBe(link);
});

test("any solvers race from one start, and any can be followed", async ({ page, explorer }) => {
  await explorer.open("scene=spd&n=100&solvers=srg&maxPasses=100");
  for (const box of await page.locator("#solvers input").all()) await box.check();
  await explorer.settled();
  await page.locator("#follow").getByLabel("R-CG").check();
  await explorer.seek(1);
  const outcomes = Object.values(await explorer.results()).map(([outcome]) => outcome);
  expect(outcomes).toEqual(["Out of budget", ...Array(7).fill("Converged")]);
  const { marks, start } = await explorer.drawn(DISK);
  const paths = marks.filter(({ points }) => points?.length > 2 && apart(points[0], start) < 0.01);
  expect(new Set(paths.map(({ stroke }) => stroke)).size).toBe(8);
  expect(await explorer.told("as ellipses", "R-CG has semi-axes")).toHaveLength(2);
});

for (const scene of ["SPD centroid", "Grassmann PCA", "Completion"]) {
  test(`each small example of ${scene} runs`, async ({ page, explorer }) => {
    await explorer.open();
    await page.getByLabel(scene).check();
    const titles = await page.locator("#preset option:not([hidden])").allTextContents();
    for (const title of titles.filter((text) => !text.startsWith("Paper"))) {
      await page.locator("#preset").selectOption({ label: title });
      await explorer.settled();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
      await explorer.seek(1);
      for (const [outcome, passes] of Object.values(await explorer.results())) {
        expect(outcome, title).toMatch(/Converged|Out of budget/);
        expect(Number(passes), title).toBeGreaterThan(2);
      }
    }
  });
}

test("a long solve streams its iterates, shows progress, and can be stopped", async ({ page, explorer }) => {
  await page.goto(`#v=1&${LONG}`);
  await expect.poll(() => page.evaluate(() => window.work.iterates)).toBeGreaterThan(1);
  await expect.poll(() => page.locator("#progress").evaluate(({ position }) => position)).toBeGreaterThan(0);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect.poll(() => page.evaluate(() => window.work.open.size)).toBe(0);
  await expect.poll(async () => (await explorer.results())["R-SGD"][0]).toBe("Stopped");
  await page.getByRole("button", { name: "Run again" }).click();
  await expect(page.getByText("Solving…")).toBeVisible();
});

test("fifty quick changes leave one run alive", async ({ page, explorer }) => {
  await explorer.open();
  await page.goto(`#v=1&${LONG}`);
  await page.locator("#setting-seed").evaluate(async (box) => {
    for (box.value = 1; box.value < 51; await new Promise((resolve) => setTimeout(resolve, 10))) {
      box.value++;
      box.dispatchEvent(new Event("change"));
    }
  });
  const alive = () => page.evaluate(() => [...window.work.open].flatMap(({ options }) => options.seed ?? []));
  await expect(page.getByText("Solving…")).toBeVisible();
  await expect.poll(alive).toEqual([51]);
});

for (const link of ["d=10&step=1.5&condition=1000&spread=2", "d=3&step=3&spread=2", "step=1000000"]) {
  test(`a step that overflows is shown as a divergence: ${link}`, async ({ explorer }) => {
    await explorer.open(`scene=spd&${link}`);
    await explorer.seek(1);
    expect((await explorer.results())["R-SRG+"][0]).toBe("Diverged");
  });
}

test("stopping before a race begins hides the one before", async ({ page, explorer }) => {
  await explorer.open();
  await page.evaluate(() => {
    document.querySelector("#scenes input:not(:checked)").click();
    document.getElementById("stop").click();
  });
  await expect(page.getByText("Stopped before the race began")).toBeVisible();
  await expect(explorer.figure(DISK)).toBeHidden();
  await page.getByRole("button", { name: "Run again" }).click();
  await expect(explorer.figure("The cloud")).toBeVisible();
});
