// MATLAB, EDF and Excel files in the page's own build of the library.

import { expect } from "@playwright/test";
import { edf, mat, xlsx } from "../../wasm/js/test/formats.js";
import { test } from "./explorer.js";

const ROWS = Array.from({ length: 40 }, (_, i) => [1, 2, 3].map((j) => Math.round(99 * Math.sin(i * j + j))));
const COLUMNS = [0, 1, 2].map((j) => ROWS.map((row) => row[j]));

for (const [name, file] of Object.entries({
  "table.mat": mat({ X: { dims: [40, 3], items: COLUMNS.flat() } }, { compress: true }),
  "table.edf": edf(COLUMNS.map((column, j) => ({ label: `E${j}`, records: [column] }))),
  "table.xlsx": xlsx({ Sheet: ROWS }),
})) {
  test(`${name} opens, and only a workbook fetches the library for workbooks`, async ({ page, explorer }) => {
    const fetched = [];
    page.context().on("request", (request) => fetched.push(request.url()));
    await explorer.open();
    await explorer.pick("Table", name, file);
    await expect(page.locator("#understood")).toContainText("40 samples of 3 numbers");
    expect(fetched.some((url) => url.endsWith("xlsx-library.js"))).toBe(name.endsWith(".xlsx"));
  });
}
