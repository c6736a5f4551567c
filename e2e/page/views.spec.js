// What each view draws, against geometry worked out here from the exported answer.

import { expect } from "@playwright/test";
import { apart, COLOURS, DISK, numbersIn, test } from "./explorer.js";

const SPHERE = "The sphere of choices";
const SMALL = "n=60&step=0.03&batch=1&maxPasses=40&solvers=sgd,srg+";

/** The rim, as a map from the unit disk to the canvas. */
function diskOf({ marks }) {
  const { at, radius } = marks.find((mark) => mark.radius > 50);
  return ([x, y]) => [at[0] + radius * x, at[1] - radius * y];
}

test("the page opens running, and the path ends at the answer", async ({ page, explorer }) => {
  await explorer.open();
  await expect(page.locator("#play")).toHaveAccessibleName("Pause");
  const length = async () => (await explorer.drawn(DISK)).path("srg+").length;
  await expect.poll(length).toBeGreaterThan(await length());

  await explorer.seek(1);
  const [a, b, , c] = (await explorer.record()).answer.point.data;
  const scale = a + c + 2 * Math.sqrt(a * c - b * b);
  const drawn = await explorer.drawn(DISK);
  const answer = diskOf(drawn)([(a - c) / scale, (2 * b) / scale]);
  expect(apart(drawn.optimum, answer)).toBeLessThan(0.01);
  for (const solver of ["svrg", "srg", "srg+"]) {
    expect(apart(drawn.path(solver)[0], drawn.start)).toBeLessThan(0.01);
    expect(apart(drawn.path(solver).at(-1), answer)).toBeLessThan(0.01);
  }
  expect(apart(drawn.path("sgd").at(-1), answer)).toBeGreaterThan(0.1);
  expect(drawn.marks.filter(({ radius }) => radius === 2.25)).toHaveLength(120);
  expect((await explorer.told(DISK, "R-SRG+ is at"))[2]).toBeCloseTo(Math.log(a * c - b * b), 2);
});

test("level sets nest around the answer", async ({ explorer }) => {
  await explorer.open(`scene=spd&${SMALL}`);
  const { marks, optimum } = await explorer.drawn(DISK);
  const rings = marks.filter(({ loop, stroke }) => loop && stroke).map(({ loop }) => loop.map(([x]) => x));
  expect(rings).toHaveLength(12);
  let [left, right] = [optimum[0], optimum[0]];
  for (const ring of rings) {
    expect(Math.min(...ring)).toBeLessThan(left);
    expect(Math.max(...ring)).toBeGreaterThan(right);
    [left, right] = [Math.min(...ring), Math.max(...ring)];
  }
});

test("dragging the start or a sample redraws the paths", async ({ page, explorer }) => {
  await explorer.open(`scene=spd&${SMALL}&n=8`);
  const before = await explorer.drawn(DISK);
  const target = diskOf(before)([0.1, 0.85]);
  await explorer.drag(DISK, before.start, target);
  await expect
    .poll(async () => apart((await explorer.drawn(DISK)).path("srg+")[0], target))
    .toBeLessThan(1.5);

  const sample = before.marks.find(({ radius }) => radius === 2.25).at;
  await explorer.drag(DISK, sample, diskOf(before)([0.95, 0]));
  await expect(page).toHaveURL(/moved=0,0\.9[45]/);
  await explorer.settled();
  const after = await explorer.drawn(DISK);
  expect(after.optimum[0]).toBeGreaterThan(before.optimum[0] + 5);
  expect(apart(after.path("srg+").at(-1), after.optimum)).toBeLessThan(0.5);
});

test("the arrow keys move the start", async ({ page, explorer }) => {
  await explorer.open(`scene=spd&${SMALL}`);
  const [x, y] = (await explorer.drawn(DISK)).start;
  await page.getByRole("button", { name: "Shape of the start" }).press("Shift+ArrowRight");
  await expect.poll(async () => apart((await explorer.drawn(DISK)).start, [x + 24, y])).toBeLessThan(0.5);
});

test("the arithmetic mean's ellipse is swollen by the factor stated", async ({ explorer }) => {
  const title = "as ellipses";
  await explorer.open(`scene=spd&${SMALL}&spread=1.5`);
  await explorer.seek(1);
  const { marks } = await explorer.drawn(title);
  const area = ({ axes: [[a, b], [c, d]] }) => Math.abs(a * d - b * c);
  const swelling =
    area(marks.find(({ dashed }) => dashed)) / area(marks.find(({ stroke }) => stroke === COLOURS["srg+"]));
  expect(swelling).toBeGreaterThan(1.5);
  expect(numbersIn(await explorer.figure(title).locator("figcaption").innerText()).at(-1)).toBeCloseTo(
    swelling,
    1,
  );
});

test("the ellipsoid has the answer's volume, and turns", async ({ explorer }) => {
  const title = "as ellipsoids";
  await explorer.open(`scene=spd&${SMALL}&d=3&condition=20`);
  await explorer.seek(1);
  const [a, b, c, , d, e, , , f] = (await explorer.record()).answer.point.data;
  const determinant = a * (d * f - e * e) - b * (b * f - e * c) + c * (b * e - d * c);
  const volume = (await explorer.told(title, "R-SRG+ has semi-axes")).reduce((x, y) => x * y);
  expect(volume / Math.sqrt(determinant)).toBeCloseTo(1, 1);
  const outline = async () => (await explorer.drawn(title)).marks.find(({ dashed }) => dashed).axes.flat();
  const before = await outline();
  await explorer.drag(title, [150, 150], [230, 150]);
  await expect.poll(async () => apart(await outline(), before)).toBeGreaterThan(5);
});

test("larger matrices are projected, and shown as a heat map", async ({ explorer }) => {
  await explorer.open(`scene=spd&${SMALL}&d=5&condition=30`);
  await explorer.seek(1);
  const { path, start, optimum } = await explorer.drawn("Tangent space");
  expect(apart(start, optimum)).toBeGreaterThan(100);
  expect(apart(path("srg+").at(-1), optimum)).toBeLessThan(0.01);
  await expect(explorer.figure("Tangent space")).toContainText(
    /projection of all 60 matrices.* \d+% of their variance/,
  );

  const { data } = (await explorer.record()).answer.point;
  const cells = (await explorer.drawn("The matrix now")).marks.slice(0, 25);
  for (const [k, { alpha, fill }] of cells.entries()) {
    const correlation = data[k] / Math.sqrt(data[6 * Math.floor(k / 5)] * data[6 * (k % 5)]);
    expect(alpha).toBeCloseTo((Math.abs(correlation) / 1.25) ** 0.7, 2);
    expect(fill === cells[0].fill).toBe(correlation > 0);
  }
});

test("the close-up follows the solver in, until the user zooms", async ({ page, explorer }) => {
  await explorer.open(`scene=spd&${SMALL}`);
  const zoom = async () => numbersIn(await page.locator(".zoom-readout").innerText())[0];
  await explorer.seek(0);
  expect(await zoom()).toBe(1);
  await explorer.seek(0.4);
  const followed = await zoom();
  expect(followed).toBeGreaterThan(100);
  const { dots, optimum } = await explorer.drawn("Close-up");
  expect(apart(dots("srg+").at(-1), optimum)).toBeLessThan(optimum[1]);
  await page.getByRole("button", { name: "Zoom in" }).click();
  await explorer.seek(0);
  expect((await zoom()) / followed).toBeCloseTo(4, 0);
  await page.getByRole("button", { name: "Zoom out" }).click();
  await expect.poll(zoom).toBe(followed);
  await page.getByRole("button", { name: "Auto zoom" }).click();
  await expect.poll(zoom).toBe(1);
});

test("a line swings onto the best one, as its point crosses the sphere", async ({ page, explorer }) => {
  await explorer.open("scene=pca&n=200&d=3&r=1&batch=1&step=0.02&solvers=srg+&start=1,1,0.2");
  await explorer.seek(0);
  const { data } = (await explorer.record()).answer.components;
  const cosine = Math.abs(data[0] + data[1] + 0.2 * data[2]) / Math.hypot(1, 1, 0.2);
  expect((await explorer.told("The cloud", "R-SRG+ is"))[0]).toBeCloseTo(
    (Math.acos(cosine) * 180) / Math.PI,
    0,
  );

  await explorer.seek(1);
  const cloud = await explorer.drawn("The cloud");
  const best = cloud.marks.find(({ dashed }) => dashed).points;
  expect(Math.min(...best.map((end) => apart(end, cloud.path("srg+")[0])))).toBeLessThan(0.01);
  expect(cloud.marks.filter(({ alpha }) => alpha < 0.25 && alpha > 0.2).length).toBeGreaterThan(4);
  const sphere = await explorer.drawn(SPHERE);
  expect(apart(sphere.dots("srg+")[0], sphere.optimum)).toBeLessThan(0.01);

  await explorer.canvas("The cloud").press("ArrowLeft");
  await expect
    .poll(async () => apart((await explorer.drawn("The cloud")).path("srg+")[0], cloud.path("srg+")[0]))
    .toBeGreaterThan(1);
  await explorer.drag(SPHERE, sphere.start, [170, 80]);
  await expect(page).not.toHaveURL(/start=1,1,0.2/);
  await expect.poll(async () => apart((await explorer.drawn(SPHERE)).start, [170, 80])).toBeLessThan(2);
});

test("principal angles close, and the projection comes into focus without flipping", async ({ explorer }) => {
  await explorer.open(
    "scene=pca&n=300&d=20&r=3&clusters=4&noise=0.3&batch=2&step=0.01&maxPasses=60&solvers=srg+",
  );
  /** The best projection comes first, then the solver's. */
  async function scatters() {
    const boxes = (await explorer.drawn("The data, projected")).marks.filter(({ box }) => box);
    return [boxes.slice(0, 300), boxes.slice(300)].map((dots) => {
      const middle = [0, 1].map((k) => dots.reduce((sum, { box }) => sum + box[k] / 300, 0));
      return dots.flatMap(({ box }) => [box[0] - middle[0], box[1] - middle[1]]);
    });
  }
  await explorer.seek(0);
  expect((await explorer.told("Principal angles", "R-SRG+ is"))[0]).toBeGreaterThan(60);
  const open = (await explorer.drawn("Principal angles")).dots("srg+");
  let [best, last] = await scatters();
  expect(apart(best, last)).toBeGreaterThan(Math.hypot(...best) / 2);
  for (let step = 1; step <= 10; step++) {
    await explorer.seek(step ** 2 / 100);
    const [, now] = await scatters();
    expect(now.reduce((sum, value, k) => sum + value * last[k], 0)).toBeGreaterThan(0);
    last = now;
  }
  expect(apart(best, last)).toBeLessThan(0.1);
  expect((await explorer.told("Principal angles", "R-SRG+ is"))[0]).toBeLessThan(1e-3);
  const shut = (await explorer.drawn("Principal angles")).dots("srg+");
  expect(shut).toHaveLength(3);
  expect(shut[2][0]).toBeLessThan(open[0][0] - 100);
});

test("the picture fills in, down to its noise", async ({ explorer }) => {
  await explorer.open("scene=completion&noise=0.02&observed=0.5&r=8&solvers=lbfgs&maxPasses=60");
  const pixels = (title) =>
    explorer
      .canvas(title)
      .evaluate((canvas) => [...canvas.getContext("2d").getImageData(20, 20, 280, 260).data]);
  /** The share of known pixels whose colour the filled picture matches. */
  async function agreement() {
    const [known, filled] = [await pixels("What is known"), await pixels("Filled in")];
    const places = known.flatMap((blue, k) => (k % 4 === 2 && blue < 255 ? k - 1 : [])); // gaps are white
    expect(places.length / 280 / 260).toBeCloseTo(0.5, 1);
    return places.filter((k) => Math.abs(known[k] - filled[k]) < 16).length / places.length;
  }
  await explorer.seek(0);
  expect(await agreement()).toBeLessThan(0.6);
  expect((await explorer.told("held-out error", "L-BFGS has"))[1]).toBeGreaterThan(0.15);
  await explorer.seek(1);
  expect(await agreement()).toBeGreaterThan(0.9);
  const [training, heldOut] = await explorer.told("held-out error", "L-BFGS has");
  expect(training).toBeLessThan(0.02);
  expect(heldOut).toBeGreaterThan(0.02);
  expect(heldOut).toBeLessThan(0.03);
});

test("the charts show the recorded values, with a diamond at each early exit", async ({ page, explorer }) => {
  await explorer.open();
  await explorer.seek(1);
  const { race, optimum } = await explorer.record();
  const exits = race["srg+"].result.history.filter(({ earlyExit }) => earlyExit);
  const diamonds = async () =>
    (await explorer.drawn("Convergence")).marks.filter(({ points, fill }) => fill && points.length === 4);
  /** The diamonds must be evenly spaced in a value. */
  async function expectAlong(k, value) {
    const places = (await diamonds()).map(({ points }) => points[1][k]);
    const share = (list) => (list[1] - list[0]) / (list[3] - list[0]);
    expect(places).toHaveLength(exits.length);
    expect(share(places)).toBeCloseTo(share(exits.map(value)), 2);
  }
  await expectAlong(0, ({ passes }) => passes);
  await expectAlong(1, ({ cost }) => Math.log(cost - optimum.cost));
  await page.getByLabel("Gradient norm", { exact: true }).check();
  await page.getByLabel("Time", { exact: true }).check();
  await explorer.frames();
  await expectAlong(1, ({ gradNorm }) => Math.log(gradNorm));
  await expectAlong(0, ({ seconds }) => seconds);
  await expect(page.locator("#clock")).toHaveText(/ m?s$/);

  const table = await explorer.results();
  expect(table["R-SRG+"]).toMatchObject({
    0: "Converged",
    1: race["srg+"].result.passes.toFixed(1),
    5: String(exits.length),
  });
  expect(table["R-SGD"][0]).toBe("Out of budget");
  await page.getByLabel("Passes", { exact: true }).check();
  await explorer.seek(0.7);
  const error = async (name) => (await explorer.told("gradient estimate", `${name} `))[0];
  expect(await error("R-SGD")).toBeGreaterThan(0.1);
  expect(await error("R-SRG+")).toBeLessThan(1e-5);
});
