import assert from "node:assert/strict";
import { test } from "node:test";
import { read } from "riemopt";
import { xlsx } from "./formats.js";
import { assertRefused, needsShared, sharedBytes } from "./support.js";

const as = "samples";
const ROWS = [
  ["id", "mass", "length", "class"],
  ["007", 39.1, 3.125, "a"],
  ["012", null, 1e-9, 'r = "b"'],
  ["003", -0.25, 4, "a"],
];

test("the one sheet with values reads as its CSV would", async () => {
  const result = await read(xlsx({ Empty: [], Birds: [["Survey"], [], ...ROWS] }), { as });
  assert.deepEqual([...result.data], [39.1, 3.125, Number.NaN, 1e-9, -0.25, 4]);
  assert.deepEqual(
    [result.format, result.key, result.columns, result.ids, result.labelNames],
    ["xlsx", "Birds", ["mass", "length"], ["007", "012", "003"], ["a", 'r = "b"']],
  );
});

test("key picks among sheets", async () => {
  const file = xlsx({
    One: ROWS,
    Two: [
      [1.5, 2],
      [7, 0.5],
    ],
  });
  await assertRefused(read(file, { as }), "bad-file", /key/, { option: "key", choices: ["One", "Two"] });
  const { data, leftOut } = await read(file, { as, key: "Two" });
  assert.deepEqual([[...data], leftOut], [[1.5, 2, 7, 0.5], [{ name: "One", reason: "not chosen" }]]);
});

test("dates are text, not serial numbers", async () => {
  const rows = [
    ["day", "city", "value"],
    [new Date("2024-02-29"), "x", 1.5],
    [new Date("2024-03-01T06:00Z"), "y", 2],
  ];
  const { rowIds } = await read(xlsx({ rows }), { as: "entries" });
  assert.deepEqual(rowIds, ["2024-02-29", "2024-03-01 06:00:00"]);
});

const at = (place, row) => `<row r="${row}"><c r="${place}"><v>1.5</v></c></row>`;

test("a far cell with only a format does not count", async () => {
  const sheet = `${at("A1", 1)}<row r="99999"><c r="XFD99999" s="1"/></row>`;
  assert.deepEqual([...(await read(xlsx({ sheet }), { as })).data], [1.5]);
});

const claiming = (size) => xlsx({ ROWS }, { claims: { "xl/styles.xml": { size } } });
for (const [name, file, code, pattern] of [
  ["a far cell", xlsx({ sheet: at("XFD1000000", 1000000) }), "too-large", /stray/],
  ["a row off the sheet", xlsx({ sheet: at("A1", "1e12") }), "bad-file", /off the sheet/],
  ["a column off the sheet", xlsx({ sheet: at("ZZZZZZZZ1", 1) }), "bad-file", /off the sheet/],
  ["an unpacked size past the limit", claiming(2 ** 31), "too-large", /limit/],
  ["an unpacked size that is too small", claiming(10), "bad-file", /damaged/],
  ["a workbook without values", xlsx({ Empty: [] }), "bad-file", /no array or sheet/],
]) {
  test(`refuses ${name}`, () => assertRefused(read(file, { as }), code, pattern));
}

test("files from Excel have the values that openpyxl reads", needsShared, async () => {
  const quakes = await read(sharedBytes("formats/datasets.xlsx"), { as, key: "quakes" });
  assert.deepEqual(
    [quakes.shape, [...quakes.data.subarray(0, 5)]],
    [
      [1000, 5],
      [-20.42, 181.62, 562, 4.8, 41],
    ],
  );
  const inline = await read(sharedBytes("formats/inlineStr.xlsx"), { as, columns: ["NN"], labels: "ID" });
  assert.deepEqual([[...inline.data], inline.labelNames], [[1], ["RQ11610"]]);
});
