// The user's own tables, given back.

import { expect } from "@playwright/test";
import { test } from "./explorer.js";

const size = (i) => 1 + ((7 * i) % 23) / 4;
const FACTORS = [2, -1, 0.5, 3];
const isGap = (i, j) => (i + 2 * j) % 9 === 4;
const german = (value) => value.toFixed(3).replace(".", ",");

/** As a German spreadsheet saves it. */
const customers = (gap, guard = "") =>
  [
    "\uFEFFKunden März",
    "# Stand: heute",
    "customer_id;Name;Umsatz;Saldo;Rabatt;Kosten;Region",
    ...Array.from({ length: 40 }, (_, i) =>
      [
        `00${5001 + 3 * i}`,
        i === 2 ? `${guard}=1+1` : `"Haus ${i}; ""Nord"""`,
        ...FACTORS.map((factor, j) => (gap !== undefined && isGap(i, j) ? gap : german(factor * size(i)))),
        i % 2 ? "Süd" : "-1",
      ].join(";"),
    ),
    "",
  ].join("\r\n");

test.beforeEach(({ explorer }) => explorer.open());

test("filled.csv is the user's file, with only its gaps changed", async ({ explorer }) => {
  await explorer.pick("Table with gaps", "kunden.csv", customers(""));
  await explorer.proceed();
  const filled = String(await explorer.exported("Table, filled in"));
  const pattern = customers("GAP", "'").replaceAll("+", "\\+").replaceAll("GAP", "(-?\\d+(?:,\\d+)?)");
  expect(filled).toMatch(new RegExp(`^${pattern}$`));

  const truths = Array.from({ length: 40 }, (_, i) =>
    FACTORS.flatMap((factor, j) => (isGap(i, j) ? factor * size(i) : [])),
  ).flat();
  const values = filled.match(pattern).slice(1);
  expect(values).toHaveLength(truths.length);
  for (const [k, text] of values.entries()) expect(Number(text.replace(",", "."))).toBeCloseTo(truths[k], 3);
});

test("scores.csv has every id and label column under its own name", async ({ explorer }) => {
  await explorer.pick("Table", "kunden.csv", customers());
  await explorer.proceed();
  const lines = String(await explorer.exported("Scores of the samples")).split("\n");
  expect(lines[0]).toBe("\uFEFFcustomer_id,Name,Region,PC1,PC2");
  expect(lines[1]).toMatch(/^005001,"Haus 0; ""Nord""",-1,-?\d/);
  expect(lines[3]).toMatch(/^005007,'=1\+1,-1,-?\d/);
});

test("JSON records come back as CSV with all their columns", async ({ explorer }) => {
  const records = Array.from({ length: 40 }, (_, i) => ({
    code: `0${100 + i}`,
    ...Object.fromEntries(FACTORS.map((factor, j) => ["abcd"[j], isGap(i, j) ? null : factor * size(i)])),
    remark: `line ${i}`,
  }));
  await explorer.pick("Table with gaps", "records.json", JSON.stringify(records));
  await explorer.proceed();
  const rows = String(await explorer.exported("Table, filled in"))
    .split("\n")
    .map((line) => line.split(","));
  expect([rows[0], rows[2]].join(" ")).toBe("code,a,b,c,d,remark 0101,5.5,-2.75,1.375,8.25,line 1");
  expect(Number(rows[1][3])).toBeCloseTo(0.5, 3);
});

test("scores keep to their own ids past a left-out row", async ({ explorer }) => {
  await explorer.pick("Table", "holes.csv", "name,a,b\nAda,1.5,2.5\nBo,,7.5\nCy,9.5,1.5\nDi,2.5,2.5\n");
  await explorer.proceed("Leave it out");
  const lines = String(await explorer.exported("Scores of the samples"))
    .trim()
    .split("\n");
  expect(lines.map((line) => line.split(",")[0])).toEqual(["name", "Ada", "Cy", "Di"]);
});
