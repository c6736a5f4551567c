// Users' own files, from the dialog to the downloads.

import { expect } from "@playwright/test";
import Papa from "papaparse";
import { needsShared, sharedBytes, sharedJson, sharedNpy } from "../../wasm/js/test/support.js";
import { apart, numbersIn, test } from "./explorer.js";

const rowsOf = (csv) => Papa.parse(String(csv), { skipEmptyLines: true }).data;
const answerOf = async (explorer) =>
  rowsOf(await explorer.exported("Answer as a table"))
    .flat()
    .map(Number);

test.beforeEach(({ explorer }) => explorer.open());

test.describe("real data", () => {
  test.skip(Boolean(needsShared.skip), "RIEMOPT_SHARED is not set");
  const expected = (name) => sharedJson("reference/expected.json")[name];

  test("average-referenced EEG gets its mean on the common range", async ({ page, explorer }) => {
    await explorer.pick("Matrices", "eeg.npy", sharedBytes("data/spd_eeg8_avgref_rank7.npy"));
    await expect(page.locator("#understood")).toContainText(/474 matrices, 8 × 8Rank7.*Condition\d/);
    await explorer.proceed();
    const npy = await explorer.exported("Answer for NumPy");
    const mean = expected("spd_eeg8_avgref_rank7").mean.flat();
    const got = new Float64Array(Uint8Array.from(npy.subarray(128)).buffer);
    expect(apart(mean, got) / Math.hypot(...mean)).toBeLessThan(1e-8);
  });

  test("a semicolon file of digits gets its components and scores", async ({ page, explorer }) => {
    const { data } = sharedNpy("pca_digits");
    const lines = Array.from({ length: 1797 }, (_, i) =>
      [...Array.from(data.subarray(64 * i, 64 * i + 64), (value) => `${value},0`), `kind ${i % 3}`].join(";"),
    );
    const header = [...Array.from({ length: 64 }, (_, j) => `p${j}`), "label"].join(";");
    await explorer.pick("Table", "digits.csv", `\uFEFFDigits\r\n${header}\r\n${lines.join("\r\n")}\r\n`);
    await expect(page.locator("#understood")).toContainText(
      /1,797 samples of 64 numbersRank61.*semicolon.*p0, p1/,
    );
    await explorer.proceed();
    await explorer.set("Rank r", 10);
    await explorer.settled();

    const { components, explainedVariance } = expected("pca_digits");
    expect(apart(components.flat(), await answerOf(explorer))).toBeLessThan(1e-6);
    const [names, ...scores] = rowsOf(await explorer.exported("Scores of the samples"));
    expect([names.slice(0, 3), scores[4].slice(0, 2)]).toEqual([
      ["index", "label", "PC1"],
      ["4", "kind 1"],
    ]);
    expect(scores.reduce((sum, row) => sum + row[11] ** 2, 0) / 1796 / explainedVariance[9]).toBeCloseTo(
      1,
      8,
    );

    await expect(page.locator("#source-labels li")).toHaveText(["kind 0", "kind 1", "kind 2"]);
    const { marks } = await explorer.drawn("The data, projected");
    expect(new Set(marks.filter(({ box }) => box).map(({ fill }) => fill)).size).toBe(3);
  });

  test("indefinite tensors can be left out with one click", async ({ page, explorer }) => {
    await explorer.pick("Matrices", "dti.npy", sharedBytes("data/spd_dti_raw_some_indefinite.npy"));
    await explorer.proceed("Leave out these 28");
    await expect(page.locator("#source")).toContainText("972 matrices");
    await expect(page.locator("#source")).toContainText(
      expected("spd_dti_raw_some_indefinite").indefinite.join(", "),
    );
  });
});

test("each remedy is one click, and gives the library's answer", async ({ page, explorer }) => {
  const text = "1,0,0,4\n1,2,2,1\n9,0,0,1\n";
  await explorer.pick("Matrices", "three.csv", text);
  await expect(page.locator("#refusal")).toContainText("Matrix 1 is not positive definite");
  await explorer.proceed("Leave it out");
  expect(apart([3, 0, 0, 2], await answerOf(explorer))).toBeLessThan(1e-9);

  await explorer.pick("Matrices", "three.csv", text);
  const [shrinkage] = numbersIn(await page.getByRole("button", { name: "Shrink" }).innerText());
  await explorer.proceed("Shrink");
  const direct = await page.evaluate(
    async ([file, options]) => {
      const { centroid, read } = await import("riemopt");
      return [...(await centroid(await read(file, { as: "matrices" }), options)).point.data];
    },
    [text, { shrinkage }],
  );
  expect(apart(direct, await answerOf(explorer))).toBeLessThan(1e-7);
});

test("a failed load keeps the data and the result", async ({ page, explorer }) => {
  await explorer.pick("Matrices", "good.csv", "1,0,0,4\n9,0,0,1\n");
  await explorer.proceed();
  const before = await explorer.record();
  await explorer.pick("Table", "bad.csv", "a,b\n1,2\n3,4\n5,x7\n8,9\n");
  await expect(page.locator("#refusal")).toContainText(/Line 4.*x7/);
  await expect(page.getByRole("button", { name: "Run", exact: true })).toBeDisabled();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("good.csv");
  expect(await explorer.record()).toEqual(before);
});

test("a dropped file is read, and a doubt about it is one click to settle", async ({ page, explorer }) => {
  await page.getByLabel("Grassmann PCA").check();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(["a;b\n1,000;2,000\n3,000;2,000\n5,000;2,000\n7.000;2,500\n"], "dropped.csv"),
    );
    return transfer;
  });
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await page.getByRole("button", { name: "Decimal mark: comma" }).click();
  await explorer.proceed();
  expect((await explorer.record()).answer.mean.data).toEqual([(1 + 3 + 5 + 7000) / 4, 2.125]);
});

test("names stay text, in the page and in exported files", async ({ page, explorer }) => {
  const name = "<img src=x onerror=alert(1)>.csv";
  await explorer.pick(
    "Table",
    name,
    'id,"=1+1",<b>é</b>,z,label\n@a,1,2,0,"+x"\nb,2,1,5,"=A1\nB"\nc,4,7,1,"+x"\nd,0,1,1,"+x"\n',
  );
  await page.getByLabel("Standardise the columns").selectOption("yes");
  await explorer.proceed();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  await expect(page.locator("#source")).toContainText("=1+1, <b>é</b>, z");
  const components = rowsOf(await explorer.exported("Components by column"));
  expect(components.map(([column]) => column)).toEqual(["column", "'=1+1", "<b>é</b>", "z"]);
  expect(Number(components[1][2])).toBeCloseTo(Math.sqrt(8.75 / 3), 12);
  const scores = rowsOf(await explorer.exported("Scores of the samples"));
  expect(scores.slice(1, 3).map((row) => row.slice(0, 2))).toEqual([
    ["'@a", "'+x"],
    ["b", "'=A1\nB"],
  ]);
  expect(scores.slice(1).some((row) => /^-\d/.test(row[2]))).toBe(true);
  expect(new URL(page.url()).hash).toBe("");
});

test("a table with gaps, or its list of entries, is filled in", async ({ page, explorer }) => {
  const truth = (i, j) => (i + 1) * (j * j - 7);
  const isGap = (i, j) => (3 * i + j) % 7 === 0;
  const grid = (cell) =>
    Array.from({ length: 30 }, (_, i) => Array.from({ length: 8 }, (_, j) => cell(i, j)));
  async function filled() {
    await explorer.set("Rank r", 1);
    await explorer.settled();
    const [[, ...names], ...rows] = rowsOf(await explorer.exported("Table, filled in"));
    return { names, rows };
  }
  await explorer.pick(
    "Table",
    "gaps.csv",
    ["a,b,c,d,e,f,g,h", ...grid((i, j) => (isGap(i, j) ? "" : truth(i, j)))].join("\n"),
  );
  await page.getByRole("button", { name: "Table with gaps" }).click();
  await explorer.proceed();
  const table = await filled();
  expect(apart(grid(truth).flat(), table.rows.flat())).toBeLessThan(1e-3);

  await explorer.pick(
    "List of entries",
    "list.csv",
    grid((i, j) => (isGap(i, j) ? "" : `u${i},m${j},${truth(i, j)}\n`))
      .flat()
      .join(""),
  );
  await explorer.proceed();
  const { names, rows } = await filled();
  expect(Number(rows.find(([id]) => id === "u7")[1 + names.indexOf("m0")])).toBeCloseTo(truth(7, 0), 3);
});

for (const [kind, shape] of Object.entries({
  Matrices: "60 matrices, 3 × 3",
  Recording: "40 matrices, 4 × 4",
  Table: "150 samples of 6 numbers",
  "Table with gaps": "60 rows, 80 columns",
  "List of entries": "60 rows, 80 columns",
})) {
  test(`the example of “${kind}” runs, and its result opens again`, async ({ page, explorer }) => {
    await page.getByRole("button", { name: "Your data" }).click();
    await page.locator("#kinds").getByLabel(kind, { exact: true }).check();
    const example = await explorer.downloadBy(() =>
      page.getByRole("button", { name: "Download an example" }).click(),
    );
    await page.keyboard.press("Escape");
    await explorer.pick(kind, "example.csv", example);
    await explorer.proceed();
    await expect(page.locator("#source")).toContainText(shape);

    const saved = await explorer.exported("Results with settings");
    expect(JSON.parse(saved).answer.converged).toBe(true);
    await explorer.pick(kind, "saved.json", saved);
    await expect(page.locator("#race-blurb")).toContainText("A saved result");
    expect(await explorer.record()).toEqual(JSON.parse(saved));
  });
}

test("a file and its reading options outlast a change of kind, scene or example", async ({
  page,
  explorer,
}) => {
  await page.getByRole("button", { name: "Your data" }).click();
  await page.locator("#kinds").getByLabel("Table with gaps").check();
  await page.getByText("Reading options").click();
  await page.getByLabel("Each sample is").selectOption("a column");
  await page.locator("#file").setInputFiles({
    name: "wide.csv",
    mimeType: "",
    buffer: Buffer.from("5,2,3,9,4\n1,7,2,2,8\n3,1,6,2,4\n"),
  });
  await page.locator("#kinds").getByLabel("Table", { exact: true }).check();
  await explorer.proceed();
  const summary = page.locator("#status-text");
  await expect(summary).toContainText("5 samples of 3");

  await page.getByLabel("SPD centroid").check();
  await page.getByLabel("Grassmann PCA").check();
  await expect(summary).toContainText("5 samples of 3");
  await page.locator("#preset").selectOption("0");
  await expect(summary).toContainText("400 samples");
  await page.locator("#preset").selectOption({ label: "wide.csv" });
  await page.getByRole("button", { name: "Read it differently" }).click();
  await page.getByLabel("Each sample is").selectOption("a row");
  await explorer.proceed();
  await expect(summary).toContainText("3 samples of 5");
});

test("exported scores keep the file's row numbers past empty and left-out rows", async ({ explorer }) => {
  await explorer.pick("Table", "holes.csv", "a,b\n1,2\n,\n3,7\n4,\n9,1\n2,2\n");
  await explorer.proceed("Leave it out");
  const scores = rowsOf(await explorer.exported("Scores of the samples"));
  expect(scores.map(([index]) => index)).toEqual(["index", "0", "2", "4", "5"]);
});

test("a recording's missing time point can be left out", async ({ page, explorer }) => {
  const lines = Array.from(
    { length: 257 },
    (_, t) => `${t === 9 ? "NaN" : Math.sin(t + 1)},${Math.cos(t * t)}`,
  );
  await explorer.pick("Recording", "signal.csv", lines.join("\n"));
  await explorer.proceed("Leave it out");
  await expect(page.locator("#source")).toContainText(/2 matrices, 2 × 2.*128 of the 256 rows/);
});
