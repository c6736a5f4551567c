// The answer on a user's file: first on the page, named, and the same when it is opened again.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { numbersIn, test } from "./explorer.js";

const LABEL_COLOURS = ["#56657d", "#b08d57"];
const lines = (header, length, row) => [header, ...Array.from({ length }, (_, i) => row(i))].join("\n");
const noise = (k) => ((((Math.sin(12.9898 * k + 1) * 43758.5453) % 1) + 1) % 1) - 0.5;

/** Uncorrelated columns with variances in the ratio 16 : 4 : 1, around means that occur nowhere else. */
const FLOWERS = lines("plant,length,width,height,species", 16, (i) => [
  `secret-${i}`,
  ...[4, 2, 1].map((size, bit) => 70.25 + ((i >> bit) & 1 ? size : -size)),
  i % 2 ? "iris" : "rose",
]);
/** These commute, with eigenvalues 12 and 8, and 3 and 2. Their mean has 6 and 4: it is [[5, 1], [1, 5]]. */
const PAIR = "Fz,Cz\n10.0,2.0\n2.0,10.0\n2.5,0.5\n0.5,2.5";
const FIRMS = lines("sales,staff,assets,debt,costs,rain", 150, (i) =>
  [1000, 1, 50, 7, 300, 0].map((unit, j) => {
    if (i === 7 && j === 1) return 900.5;
    const value = unit ? unit * (noise(i) + 0.02 * noise(1000 + 6 * i + j)) : noise(5000 + i);
    return (i + 3 * j) % 11 === 0 ? "" : value.toPrecision(6);
  }),
);

const written = async (explorer, title) =>
  (await explorer.drawn(title)).marks.flatMap(({ text }) => text ?? []);

async function listing(page, title) {
  await page.locator("#answer summary", { hasText: title }).click();
  const rows = page.getByRole("region", { name: title }).locator("tbody tr");
  await expect(rows.first()).toBeVisible();
  return rows.evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent)));
}

/** All that the answer says and draws. */
const shown = (page) =>
  page.locator("#answer").evaluate((answer) => ({
    text: [...answer.querySelectorAll("p, h2, figcaption, summary")].map((node) => node.textContent),
    marks: [...answer.querySelectorAll("canvas")].map((canvas) => canvas.marks),
  }));

async function reopen(explorer, saved) {
  await explorer.page.reload();
  await explorer.settled();
  await explorer.pick("Matrices", "saved.json", saved);
  await expect(explorer.page.locator("#race-blurb")).toContainText("A saved result");
  await explorer.settled();
}

async function expectToReopenAlike(explorer) {
  const before = await shown(explorer.page);
  const saved = await explorer.exported("Results with settings");
  await reopen(explorer, saved);
  expect(await shown(explorer.page)).toEqual(before);
  return String(saved);
}

test.beforeEach(({ explorer }) => explorer.open());

test("a mean comes first, with its channels' names and its values", async ({ page, explorer }) => {
  await expect(page.locator("#answer")).toBeHidden();
  await explorer.pick("Matrices", "pair.csv", PAIR);
  await explorer.proceed();
  const [answer, race] = await Promise.all(["#answer", "#views"].map((id) => page.locator(id).boundingBox()));
  expect(answer.y + answer.height).toBeLessThan(race.y);
  expect((await written(explorer, "The mean")).slice(0, 8).join(" ")).toBe("5.00 1.00 1.00 5.00 Fz Cz Fz Cz");
  expect(await listing(page, "in numbers")).toEqual([
    ["Fz", "5", "1"],
    ["Cz", "1", "5"],
  ]);
  await expectToReopenAlike(explorer);
  await page.locator("#preset").selectOption("0");
  await expect(page.locator("#answer")).toBeHidden();
});

test("components have a scree plot, named loadings and scores with a key", async ({ page, explorer }) => {
  await explorer.pick("Table", "flowers.csv", FLOWERS);
  await explorer.proceed();
  await expect(page.locator("#answer-text")).toContainText(/2 components hold 95.2%.*not standardised/);
  expect((await written(explorer, "Scree plot")).join(" ")).toBe("76.2% 1 19.0% 2 4.8% 3 Component");
  expect((await written(explorer, "Loadings")).join(" ")).toBe(
    "length width height PC1 1.00 0.00 0.00 PC2 0.00 1.00 0.00",
  );

  const { marks } = await explorer.drawn("Scores");
  const [roses, irises] = LABEL_COLOURS.map((colour) =>
    marks.filter(({ fill, radius }) => fill === colour && radius),
  );
  for (const [name, dots] of [
    ["rose", roses],
    ["iris", irises],
  ]) {
    const key = dots.pop();
    expect(marks.find(({ text }) => text === name).at).toEqual([key.at[0] + 10, key.at[1]]);
    expect(dots).toHaveLength(8);
  }
  expect(Math.max(...roses.map(({ at }) => at[0]))).toBeLessThan(Math.min(...irises.map(({ at }) => at[0])));

  const saved = await expectToReopenAlike(explorer);
  expect(saved).not.toMatch(/secret|74\.25|66\.25/);
  const damaged = JSON.parse(saved);
  damaged.details.scored.axes = [[1]];
  await explorer.pick("Matrices", "damaged.json", JSON.stringify(damaged));
  await expect(page.locator("#refusal")).toContainText("“details” is missing or damaged");
});

test("standardising is stated, and the figure has the answer and the key", async ({ page, explorer }) => {
  await explorer.pick("Table", "flowers.csv", FLOWERS);
  await page.getByLabel("Standardise the columns").selectOption("yes");
  await explorer.proceed();
  await expect(page.locator("#answer-text")).toContainText(/66.7%.*columns were standardised/);
  await page.evaluate(() => {
    window.painted = [];
    const { prototype } = OffscreenCanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, ...rest) {
      window.painted.push(text === "●" ? this.fillStyle : text);
      fillText.call(this, text, ...rest);
    };
  });
  await explorer.exported("Figure");
  expect((await page.evaluate(() => window.painted)).join(" ")).toMatch(
    /were standardised.*Scree plot Loadings Scores.*#56657d rose #b08d57 iris Principal angles/,
  );
});

test("completion chooses its rank, and sets each column's error beside its mean's", async ({
  page,
  explorer,
}) => {
  await explorer.pick("Table with gaps", "firms.csv", FIRMS);
  await explorer.proceed();
  await expect(page.getByRole("textbox", { name: "Rank r" })).toHaveValue("auto");
  await expect(page.locator("#answer-text")).toContainText(
    /in 5 of 6 columns.*were standardised.*predict it: rain.*outlier/,
  );
  const rows = await listing(page, "Every column’s error");
  const texts = await written(explorer, "Error in each column");
  for (const [name, error, baseline, source] of rows) {
    expect(texts).toEqual(expect.arrayContaining([name, error, baseline]));
    expect(source === "its mean").toBe(name === "rain");
    expect(numbersIn(error)[0] < 0.2 * numbersIn(baseline)[0]).toBe(name !== "rain");
  }
  // The deviation of a uniform variable is its range over √12.
  expect(numbersIn(rows[0][2])[0] / 1000).toBeCloseTo(12 ** -0.5, 1);
  expect(await listing(page, "Outliers")).toContainEqual(["7", "staff"]);
  await expectToReopenAlike(explorer);
});

test("every left-out sample is listed", async ({ page, explorer }) => {
  const isBad = (i) => i % 2 === 1;
  await explorer.pick(
    "Matrices",
    "some.csv",
    lines("a,b,c,d", 100, (i) => (isBad(i) ? "1,2,2,1" : `${2 + noise(i)},0.5,0.5,${3 + noise(-i)}`)),
  );
  await explorer.proceed("Leave out these 50");
  await expectToReopenAlike(explorer);
  const listed = (await listing(page, "Left-out matrices"))
    .flat()
    .flatMap((text) => text.split(", ").map(Number));
  expect(listed).toEqual([...Array(100).keys()].filter(isBad));
});

for (const [file, words, title, texts] of [
  ["result-v1.json", "One component holds 65.2%", "Loadings", ["length", "0.71", "−0.04", "0.70"]],
  ["result-v1-mean.json", "mean of 2 matrices", "The mean", ["5.00", "1.00"]],
  ["result-v1-completion.json", "from one pattern", "The patterns", ["−0.268", "0.8"]],
]) {
  test(`${file}, from the first release, shows its answer and opens whole`, async ({ page, explorer }) => {
    const saved = readFileSync(new URL(`testdata/${file}`, import.meta.url));
    await reopen(explorer, saved);
    await expect(page.locator("#answer-text")).toContainText(words);
    expect(await written(explorer, title)).toEqual(expect.arrayContaining(texts));
    expect(await explorer.record()).toEqual(JSON.parse(saved));
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`on a phone, in ${colorScheme}, long names fit and axe finds nothing`, async ({ page, explorer }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const long = "<b>a very long name</b> ".repeat(8);
    for (const [kind, text] of [
      ["Matrices", PAIR.replace("Fz", long)],
      ["Table", FLOWERS.replace("width", long).replaceAll("iris", long)],
      ["Table with gaps", FIRMS.replace("rain", long)],
    ]) {
      await page.reload();
      await explorer.pick(kind, "long.csv", text);
      await explorer.proceed();
      expect(String(await listing(page, /numbers|Every/))).toContain(long.trim());
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      expect((await new AxeBuilder({ page }).include("#answer").analyze()).violations).toEqual([]);
    }
  });
}
