// Links and exported files. Those in testdata/ are of released formats, and must never be changed.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { timeless } from "../../wasm/js/test/support.js";
import { test } from "./explorer.js";

const fixture = (name) => readFileSync(new URL(`testdata/${name}`, import.meta.url), "utf8");
const cells = (csv) =>
  String(csv)
    .trim()
    .split("\n")
    .map((line) => line.split(","));

test("a copied link replays the same run", async ({ page, context, explorer }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await explorer.open();
  await explorer.set("Seed", 12);
  await page.getByRole("button", { name: "Size of the start" }).press("ArrowDown");
  await page.getByLabel("Gradient norm", { exact: true }).check();
  await explorer.settled();
  const first = await explorer.record();
  await page.getByRole("button", { name: "Copy link" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await explorer.settled();
  expect(first.settings).toMatchObject({ seed: 12, metric: "gradNorm" });
  expect(timeless(await explorer.record())).toBe(timeless(first));
});

for (const [link, message] of [
  ["v=1&scene=spd&n=abc", /Samples n must be a whole number/],
  ["v=1&scene=spd&n=100000&d=64", /generates at most 12,000,000/],
  ["v=1&scene=spd&start=2,0,0", /inside the disk/],
  ["v=1&scene=spd&<b>=1", /no setting “<b>”/],
  ["v=99&scene=spd", /newer version/],
  [`v=1&scene=spd&moved=${"1,".repeat(5000)}`, /too long/],
]) {
  test(`a bad link gives a message and the defaults: ${message.source}`, async ({ page, explorer }) => {
    await page.goto(`#${link}`);
    await explorer.settled();
    await expect(page.locator("#notice")).toContainText(message);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Four ways to average ellipses");
  });
}

test("every export holds the same answer and race", async ({ explorer }) => {
  await explorer.open("scene=pca&n=80&d=6&r=2&solvers=srg+,cg");
  const { answer, race } = await explorer.record();
  const npy = await explorer.exported("Answer for NumPy");
  expect(npy.toString("latin1", 0, 128)).toMatch(
    /^\x93NUMPY.{4}\{'descr': '<f8', 'fortran_order': False, 'shape': \(2, 6,\), \} *\n$/s,
  );
  expect([...new Float64Array(Uint8Array.from(npy.subarray(128)).buffer)]).toEqual(answer.components.data);
  expect(
    cells(await explorer.exported("Answer as a table"))
      .flat()
      .map(Number),
  ).toEqual(answer.components.data);

  const history = cells(await explorer.exported("History of the race"));
  const costs = history
    .filter(([solver, kind]) => solver === "cg" && kind === "check")
    .map((row) => Number(row[history[0].indexOf("cost")]));
  expect(costs).toEqual(race.cg.result.history.map(({ cost }) => cost));

  const png = await explorer.exported("Figure");
  const stage = await explorer.page.locator("#views").boundingBox();
  expect(png.toString("latin1", 1, 4)).toBe("PNG");
  expect(Math.abs(png.readUInt32BE(16) - stage.width)).toBeLessThan(60);
  const orange = await explorer.page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const lowerHalf = context.getImageData(0, image.height / 2 + 60, image.width, image.height / 2 - 60);
      return new Uint32Array(lowerHalf.data.buffer).filter((pixel) => pixel === 0xff005ed5).length;
    },
    [...png],
  );
  expect(orange, "pixels of R-SRG+'s curves").toBeGreaterThan(200);
});

for (const { link, cost } of JSON.parse(fixture("links-v1.json"))) {
  test(`a version 1 link opens whole: ${link.slice(0, 24)}`, async ({ page, explorer }) => {
    await page.goto(link);
    await explorer.settled();
    for (const pair of link.split("&").slice(1)) expect(page.url().split("&")).toContain(pair);
    expect((await explorer.record()).answer.cost / cost).toBeCloseTo(1, 6);
  });
}

test("a version 1 result on the user's data opens whole", async ({ page, explorer }) => {
  const text = fixture("result-v1.json");
  await explorer.open();
  await explorer.pick("Matrices", "old.json", text);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("flowers.csv");
  await explorer.seek(1);
  await expect(page.locator("#source")).toContainText("12 samples of 3 numbers");
  expect((await explorer.results()).Auto[0]).toBe("Converged");
  expect(await explorer.record()).toEqual(JSON.parse(text));
});

test("a result on generated data runs again", async ({ page, explorer }) => {
  await explorer.open("scene=pca&n=77&d=5&r=2&seed=3");
  const file = await explorer.exported("Results with settings");
  await page.getByLabel("SPD centroid").check();
  await explorer.pick("Matrices", "result.json", file);
  await expect(page.locator("#status-text")).toHaveText("77 samples of 5 numbers, rank 2");
  expect(timeless(await explorer.record())).toBe(timeless(JSON.parse(file)));
});

test("a damaged result is refused", async ({ page, explorer }) => {
  const text = fixture("result-v1.json");
  await explorer.open();
  for (const [damaged, message] of [
    [text.slice(0, 900), /cut short/],
    [JSON.stringify({ ...JSON.parse(text), race: {} }), /“race” is missing or damaged/],
    [JSON.stringify({ ...JSON.parse(text), version: 2 }), /newer version/],
  ]) {
    await explorer.pick("Matrices", "old.json", damaged);
    await expect(page.locator("#refusal")).toContainText(message);
    await page.getByRole("button", { name: "Close" }).click();
  }
});
