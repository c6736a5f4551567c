// The dialog that opens a file: its table of roles, its guesses and questions, and what it remembers.

import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { needsShared, sharedBytes } from "../../wasm/js/test/support.js";
import { test } from "./explorer.js";

/** Numbers with no pattern, the same at every run. */
const noise = (i, j) => ((Math.sin(12.9898 * i + 78.233 * j + 1) * 43758.5453) % 1).toFixed(4);
const noises = (i, d) => Array.from({ length: d }, (_, j) => noise(i, j));
const csv = (header, n, row) =>
  [...(header ? [header] : []), ...Array.from({ length: n }, (_, i) => row(i))].join("\n");

const TABLE = csv("a,b,c,d,e,f", 30, (i) => noises(i, 6));
const PATIENTS = csv("row,code,<b>mass</b>,height,pulse,ward", 24, (i) => [
  i + 1,
  `00${5001 + 7 * i}`,
  ...noises(i, 3),
  ["<i>east</i>", "west"][i % 2],
]);
const signal = (n) => csv("time,C3,Cz,C4", n, (i) => [(i / 250).toFixed(3), ...noises(i, 3)]);
/** Without a header, whole numbers that never repeat could be ids or measurements. */
const DOUBTFUL = csv("", 24, (i) => [842302 + ((i * i * 7919) % 90001), ...noises(i, 3)]);

/** Drops files, given as contents by name, on the page. */
async function drop(page, files) {
  const parts = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString("base64")]);
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, bytes] of all)
      transfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0))], name));
    return transfer;
  }, parts);
  await page.locator("body").dispatchEvent("drop", { dataTransfer });
}

const understood = (page) => page.locator("#understood");
const refusal = (page) => page.locator("#refusal");
const kind = (page, name) => page.locator("#kinds").getByLabel(name, { exact: true });
const button = (page, name) => page.getByRole("button", { name, exact: true });
const roles = (page) => page.locator("#preview select").evaluateAll((all) => all.map(({ value }) => value));
const rank = (page) => page.getByRole("textbox", { name: "Rank r", exact: true });

test.beforeEach(async ({ page, explorer }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await explorer.open();
});

test("the first rows are shown as text, under roles that one click changes", async ({ page, explorer }) => {
  await drop(page, { "patients.csv": PATIENTS });
  await expect(understood(page)).toContainText(/24 samples of 3 numbers.*Not analysed.*row.*code.*ward/);
  await expect(page.locator("#preview th")).toHaveText(PATIENTS.split("\n")[0].split(","));
  await expect(page.locator("#preview tbody tr:first-child td")).toHaveText(
    PATIENTS.split("\n")[1].split(","),
  );
  expect(await roles(page)).toEqual(["id", "id", "measurement", "measurement", "measurement", "label"]);

  await page.getByLabel("Analyse row").click();
  await expect(understood(page)).toContainText("24 samples of 4 numbers");
  await expect(page.getByLabel("Analyse row")).toBeFocused();
  await page.getByLabel("Analyse row").click();
  await expect(page.getByLabel("Role of row")).toHaveValue("id");

  await page.getByLabel("Analyse ward").click();
  await expect(refusal(page)).toContainText("<i>east</i>");
  await page.getByLabel("Analyse ward").click();
  await page.getByLabel("Role of height").selectOption("Auxiliary");
  await explorer.proceed();
  await expect(page.locator("#source")).toContainText(/Columns<b>mass<\/b>, pulseNot analysed.*height/);

  await button(page, "Read it differently").click();
  await expect(page.getByLabel("Role of height")).toHaveValue("auxiliary");
  await drop(page, { "next.csv": PATIENTS });
  await expect(page.getByLabel("Role of height")).toHaveValue("measurement");
});

test("a role goes to the column that was clicked, when names repeat or are numbers", async ({ page }) => {
  await drop(page, { "names.csv": csv("x,x,1,y,z,w", 20, (i) => noises(i, 6)) });
  await page.getByText("Reading options").click();
  await page.getByRole("combobox", { name: "First row" }).selectOption("names");
  await page.locator("#use-1").click();
  await page.locator("#use-2").click();
  await expect(understood(page)).toContainText("20 samples of 4 numbers");
  expect((await roles(page)).slice(0, 4)).toEqual(["measurement", "auxiliary", "auxiliary", "measurement"]);
});

test("split evidence is asked about in the table", async ({ page, explorer }) => {
  await drop(page, { "bare.data": DOUBTFUL });
  await expect(refusal(page)).toContainText("does not settle the role of “column 1”");
  await expect(button(page, "Run")).toBeDisabled();
  await page.locator("#preview").getByRole("button", { name: "Id" }).click();
  await explorer.proceed();
  await expect(page.locator("#source")).toContainText("24 samples of 3 numbers");
});

test("the kind is guessed afresh for each file", async ({ page }) => {
  const ratings = (i) => [1 + Math.floor(i / 10), 100 + ((i * 7) % 23), 1 + ((i * i) % 9) / 2];
  for (const [name, contents, shape] of [
    ["Table", TABLE, "30 samples of 6"],
    ["List of entries", csv("userId,movieId,rating", 200, ratings), "20 rows, 23 columns"],
    ["Recording", signal(1280), "10 matrices, 3 × 3"],
    ["Table with gaps", TABLE.replace(noise(4, 2), ""), "179 values"],
    ["Matrices", "1,0,0,4\n2,1,1,3\n9,0,0,1\n", "3 matrices, 2 × 2"],
  ]) {
    await drop(page, { "file.csv": contents });
    await expect(understood(page)).toContainText(shape);
    await expect(kind(page, name)).toBeChecked();
    await expect(page.getByText("Guessed from the file")).toBeVisible();
  }
});

test("a bare 5000 × 8 signal is not taken for matrices", async ({ page }) => {
  const wave = (i) => noises(i, 8).map((x, j) => (Math.sin(i / (9 + j)) + x / 20).toFixed(4));
  await drop(page, { "signal.csv": csv("", 5000, wave) });
  await expect(understood(page)).toContainText("39 matrices, 8 × 8");
  await kind(page, "Matrices").check();
  await button(page, "Open as “Recording”").click();
  await expect(understood(page)).toContainText("39 matrices, 8 × 8");
});

test("a table with no gaps is said to have none", async ({ page, explorer }) => {
  await explorer.pick("Table with gaps", "whole.csv", TABLE);
  await expect(refusal(page)).toContainText("The table has no gaps: all 180 of its values are known");
  await expect(button(page, "Run")).toBeDisabled();
  await button(page, "Open as “Table”").click();
  await expect(understood(page)).toContainText("30 samples of 6");
});

test("two files are data and labels if they fit", async ({ page, explorer }) => {
  const species = (i) => ["owl", "wren", "kite"][i % 3];
  await drop(page, { "y.txt": csv("species", 30, species), "x.csv": TABLE });
  await explorer.proceed();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("x.csv");
  await expect(page.locator("#source-labels li")).toHaveText(["owl", "wren", "kite"]);

  const named = csv("name,a,b,c", 30, (i) => [`s${i}`, ...noises(i, 3)]);
  await drop(page, { "x.csv": named, "y.csv": csv("name,bird", 30, (i) => [`s${29 - i}`, species(29 - i)]) });
  await expect(understood(page)).toContainText("owl, wren, kite, from y.csv");
});

test("files that do not fit together get a message", async ({ page }) => {
  for (const [files, message] of [
    [{ "x.csv": TABLE, "y.txt": csv("", 31, (i) => i % 2) }, "31 lines of labels, but there are 30 samples"],
    [{ "x.csv": TABLE, "y.csv": csv("", 30, (i) => [`s${i}`, i % 2]) }, "does not hold the samples’ ids"],
    [{ "x.csv": TABLE, "y.txt": "a", "z.txt": "b" }, "That is 3 files"],
    [{ "x.csv": TABLE, "y.csv": PATIENTS }, "Neither “x.csv” nor “y.csv” is a list of labels"],
  ]) {
    await drop(page, files);
    await expect(refusal(page)).toContainText(message);
  }
  await button(page, "Open only “y.csv”").click();
  await expect(understood(page)).toContainText("24 samples");
});

test("Run takes what was just typed, at the first click", async ({ page, explorer }) => {
  await drop(page, { "short.csv": signal(1280) });
  await expect(understood(page)).toContainText("10 matrices");
  await page.getByLabel("Window, in rows").fill("5000");
  await expect(refusal(page)).toBeVisible();
  const { x, y } = await button(page, "Run").boundingBox();
  await page.getByLabel("Window, in rows").fill("64");
  // Playwright's own click would wait for the button, and follow it.
  await page.mouse.click(x + 9, y + 9, { delay: 60 });
  await expect(page.getByRole("dialog")).toBeHidden();
  await explorer.settled();
  await expect(page.locator("#source")).toContainText(
    /20 matrices.*64 of the 1,280 rows \(0.256 s\).*250 Hz/,
  );
});

test("the window survives a re-read, another kind and the next file", async ({ page, explorer }) => {
  await drop(page, { "first.csv": signal(1280) });
  await page.getByLabel("Window, in rows").fill("64");
  await explorer.proceed();
  await button(page, "Read it differently").click();
  await kind(page, "Table").check();
  await kind(page, "Recording").check();
  await expect(understood(page)).toContainText("20 matrices");
  await page.keyboard.press("Escape");
  await drop(page, { "second.csv": signal(1920) });
  await expect(understood(page)).toContainText("30 matrices");
});

test("the rank survives a re-read and the next file, as far as it fits", async ({ page, explorer }) => {
  await drop(page, { "first.csv": TABLE });
  await explorer.proceed();
  await explorer.set("Rank r", 4);
  await button(page, "Read it differently").click();
  await explorer.proceed();
  await expect(rank(page)).toHaveValue("4");
  for (const [contents, kept] of [
    [PATIENTS, "2"],
    [TABLE, "4"],
  ]) {
    await drop(page, { "next.csv": contents });
    await explorer.proceed();
    await expect(rank(page)).toHaveValue(kept);
  }
});

test("an encoding stays with the file that it was tried on", async ({ page, explorer }) => {
  const text = TABLE.replace("a,b", "größe,b");
  const tryOldFile = async () => {
    await drop(page, { "old.csv": Buffer.from(text, "latin1") });
    await button(page, "Encoding: Windows-1252").click();
    await expect(understood(page)).toContainText("größe, b");
  };
  await tryOldFile();
  await drop(page, { "new.csv": text });
  await expect(understood(page)).toContainText("größe, b");
  await expect(page.getByLabel("Encoding")).toHaveValue("UTF-8");
  await tryOldFile();
  await explorer.proceed();
  await button(page, "Read it differently").click();
  await expect(understood(page)).toContainText("größe, b");
});

test("a ragged file blames the ragged line", async ({ page }) => {
  for (const [text, line] of [
    ["a,b,c\n1,2,3\n4,5\n6,7,9\n2,2,1\n", 3],
    ["a,b,c\n1,2,3\n4,5\n", 3],
    ["a,b,c\n1,2\n4,5,6\n6,7,9\n", 2],
    ["a,b,c\n1,2,3\n4,5,6,7\n", 3],
    ["1,2,3\n4,5,6\n7,8,2\n1,5,6,7\n", 4],
  ]) {
    await drop(page, { "ragged.csv": text });
    await expect(refusal(page)).toBeVisible();
    await expect(refusal(page)).toContainText(`Line ${line} has`);
  }
});

test("replacing a result asks first, until it has been exported", async ({ page, explorer }) => {
  const title = page.getByRole("heading", { level: 1 });
  const run = async (files) => {
    await drop(page, files);
    await button(page, "Run").click();
  };
  await run({ "first.csv": TABLE });
  await expect(title).toHaveText("first.csv");
  await button(page, "Read it differently").click();
  await button(page, "Run").click();
  await expect(page.getByRole("dialog")).toBeHidden();

  await run({ "second.csv": PATIENTS });
  await expect(page.getByRole("dialog")).toContainText("The result for “first.csv” has not been exported");
  await button(page, "Keep it").click();
  await expect(title).toHaveText("first.csv");
  await run({ "second.csv": PATIENTS });
  await button(page, "Replace it").click();
  await expect(title).toHaveText("second.csv");

  await explorer.settled();
  await explorer.record();
  await run({ "third.csv": TABLE });
  await expect(title).toHaveText("third.csv");
});

test("leaving asks first, only while a result is unsaved", async ({ page, explorer }) => {
  const asked = [];
  page.on("dialog", (prompt) => {
    asked.push(prompt.type());
    return prompt.accept();
  });
  await drop(page, { "saved.csv": TABLE });
  await explorer.proceed();
  await explorer.record();
  await page.reload();
  expect(asked).toEqual([]);

  await explorer.settled();
  await drop(page, { "unsaved.csv": TABLE });
  await explorer.proceed();
  await page.getByLabel("SPD centroid").check();
  await page.reload();
  expect(asked).toEqual(["beforeunload"]);
});

test("a wide file shows a page of columns, and any can be found", async ({ page }) => {
  const names = Array.from({ length: 5000 }, (_, j) => `gene${j}`);
  await drop(page, { "wide.csv": csv(names, 12, (i) => noises(i, 5000)) });
  await expect(understood(page)).toContainText("12 samples of 5,000 numbers");
  await expect(page.locator("#preview th")).toHaveText(names.slice(0, 40));
  await button(page, "Later columns").click();
  await expect(page.locator("#column-range")).toHaveText("41–80 of 5,000");
  await page.getByLabel("Find a column").fill("GENE4321");
  await page.getByLabel("Analyse gene4321").click();
  await expect(understood(page)).toContainText(/4,999 numbers.*Not analysedgene4321/);
});

for (const [colorScheme, width] of [
  ["light", 1440],
  ["dark", 375],
]) {
  test(`the table passes axe and fits, in ${colorScheme} at ${width} px`, async ({ page, explorer }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await explorer.open();
    for (const [contents, outcome] of [
      [PATIENTS, understood],
      [DOUBTFUL, refusal],
    ]) {
      await drop(page, { "file.csv": contents });
      await expect(outcome(page)).toBeVisible();
      const { violations } = await new AxeBuilder({ page }).include("dialog").analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.locator(".dialog-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
        0,
      );
      await expect(button(page, "Run")).toBeInViewport();
    }
  });
}

test.describe("real files", () => {
  test.skip(Boolean(needsShared.skip), "RIEMOPT_SHARED is not set");
  const shared = (...paths) =>
    Object.fromEntries(paths.map((path) => [path.split("/")[1], sharedBytes(path)]));

  test("MovieLens is a list of entries", async ({ page }) => {
    await drop(page, shared("data/mc_movielens_small.csv"));
    await expect(understood(page)).toContainText("610 rows, 9,724 columns");
    await expect(kind(page, "List of entries")).toBeChecked();
  });

  test("arrays of matrices and of their labels go together", async ({ page }) => {
    await drop(page, shared("data/eeg8_labels.npy", "data/spd_eeg8.npy"));
    await expect(understood(page)).toContainText(/474 matrices.*from eeg8_labels.npy/);
  });

  test("EDF and BDF open as recordings, with their rate", async ({ page }) => {
    await drop(page, shared("formats/motor_imagery.edf"));
    await expect(understood(page)).toContainText(/Read asEDF.*Rate\d+ Hz.*Events.*T1/);
    await expect(kind(page, "Recording")).toBeChecked();
    await page.getByLabel("Window, in rows").fill("320");
    await expect(understood(page)).toContainText(/62 matrices, 64 × 64.*\(2 s\)/);
    const channel = await page.locator("#preview th").first().textContent();
    await page.getByLabel(`Analyse ${channel}`).click();
    await expect(understood(page)).toContainText(`Not analysed${channel}`);
    await expect(page.locator("#preview th").first()).toHaveText(channel);
    await drop(page, shared("formats/test_generator.bdf"));
    await expect(page.locator("#preview")).toBeVisible();
    await expect(understood(page)).toContainText(/Read asBDF.*Rate/);
  });

  test("a workbook's sheet is one click, and a .mat file's arrays are listed", async ({ page }) => {
    await drop(page, shared("formats/datasets.xlsx"));
    await page.locator("#keys").getByLabel("mtcars").check();
    await expect(understood(page)).toContainText(/32 samples.*sheet “mtcars”/);
    await page.locator("#keys").getByLabel("quakes").check();
    await expect(understood(page)).toContainText("1,000 samples");
    await expect(page.locator("#preview th").first()).toHaveText("lat");
    await drop(page, shared("formats/matjl_v7_struct.mat"));
    await expect(page.locator("#keys label")).toHaveText(["s.a", "s.b", "s.c", "s2.a"]);
    for (const ending of [".xlsx", ".mat", ".edf", ".bdf"])
      expect((await page.locator("#file").getAttribute("accept")).split(",")).toContain(ending);
  });
});
