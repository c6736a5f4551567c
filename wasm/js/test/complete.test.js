import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { complete, pca, predict, read, transform } from "riemopt";
import { random } from "./files.js";
import { assertClose, assertRefused, timeless } from "./support.js";

const next = random(1);
const truth = Array.from({ length: 60 }, (_, i) =>
  Array.from({ length: 12 }, (_, j) => (i % 7) * (j - 4) + Math.sin(i) * j * j),
);
const gappy = truth.map((row) => row.map((value) => (next() < 0.7 ? value : null)));
const known = gappy.flatMap((row, i) => row.flatMap((value, j) => (value === null ? [] : [[i, j, value]])));

test("a table with gaps is filled in, and so are rows that it has never seen", async () => {
  const fit = await complete(gappy.slice(0, 50), { rank: 2 });
  assert.deepEqual([fit.converged, fit.point.shape], [true, [12, 2]]);
  assertClose(await predict(fit, gappy), truth, 1e-5); // of values up to 160
  assertClose(await predict(fit, { rows: [49, 0], cols: [0, 11] }), [truth[49][0], truth[0][11]], 1e-5);
  const stored = JSON.stringify(fit, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value));
  assert.deepEqual(await predict(JSON.parse(stored), gappy), await predict(fit, gappy));
});

test("a list of entries, in any order, gives the same fit as the table", async () => {
  const [rows, cols, values] = [0, 1, 2].map((k) => known.map((entry) => entry[k]).reverse());
  const listed = await complete({ rows, cols, values, shape: [60, 12] }, { rank: 2 });
  assert.equal(timeless(listed), timeless(await complete(gappy, { rank: 2 })));
});

test("a file of entries with any ids goes straight in", async () => {
  const entries = await read(known.map(([i, j, value]) => `user ${i},film ${j},${value}`).join("\n"), {
    as: "entries",
  });
  const fit = await complete(entries, { rank: 2, solver: "srg+" });
  const [i, j] = [9, gappy[9].indexOf(null)];
  const place = { rows: [entries.rowIds.indexOf(`user ${i}`)], cols: [entries.colIds.indexOf(`film ${j}`)] };
  assertClose(await predict(fit, place), truth[i][j], 1e-5);
});

test("iterates are shaped like the result, and end at it", async () => {
  const seen = [];
  const fit = await complete(gappy, {
    rank: 2,
    ridge: 0.01,
    offsets: "columns",
    scale: false,
    trace: 5,
    onIterate: (it) => seen.push(it),
  });
  for (const { point, columnOffsets } of [seen.at(-1), fit.trace.at(-1)]) {
    assert.deepEqual([point, columnOffsets], [fit.point, fit.columnOffsets]);
  }
  assert.deepEqual([fit.ridge, fit.heldOutError], [0.01, undefined]);
});

test("with no options the rank is chosen, and outliers and each column's error are reported", async () => {
  const noisy = gappy.map((row) => [...row.map((v) => v && v + 0.1 * next()), 1.7e9]);
  const spoilt = noisy.with(5, noisy[5].with(3, 9999));
  const fit = await complete(spoilt);
  assert.deepEqual([fit.rank, fit.point.shape, fit.meanColumns], [2, [13, 2], [12]]);
  assert.deepEqual(fit.outliers, { rows: [5], cols: [3] });
  assert.ok(fit.columnErrors.data[11] < 1 && fit.meanErrors.data[11] > 50);
  const filled = await predict(JSON.parse(JSON.stringify(fit)), spoilt);
  const gap = spoilt[5].indexOf(null);
  assertClose(filled.data[5 * 13 + gap], truth[5][gap], 0.2);
});

test("a start sets the rank", async () => {
  const { point } = await complete(gappy, { rank: 2 });
  assert.deepEqual((await complete(gappy, { start: point })).point.shape, [12, 2]);
});

test("fits stored at format version 1 predict as they did", async () => {
  const stored = JSON.parse(readFileSync(new URL("testdata/fits-v1.json", import.meta.url), "utf8"));
  assert.equal(stored.length, 3);
  for (const { fit, rows, filled, places, values } of stored) {
    assertClose(await predict(fit, rows), filled, 1e-9);
    assertClose(await predict(fit, places), values, 1e-9);
  }
});

test("faults are refused by name", async () => {
  const entries = { rows: [0, 0], cols: [1, 1], values: [1, 2], shape: [2, 2] };
  await assertRefused(complete(gappy, { rank: 0 }), "bad-option", /rank/);
  await assertRefused(complete(gappy, { rank: 13 }), "bad-option", /rank/);
  await assertRefused(complete(gappy, { rank: 1, ridge: -1 }), "bad-option", /ridge/);
  await assertRefused(complete(gappy, { rank: 1, offsets: "rows" }), "bad-option", /offsets/);
  await assertRefused(complete([[null]], { rank: 1 }), "nan", /missing/);
  await assertRefused(complete(entries, { rank: 1 }), "bad-shape", /duplicate/, { index: 1 });
  await assertRefused(complete({ ...entries, rows: [0, 0.5] }, { rank: 1 }), "bad-shape", /whole numbers/);
  await assertRefused(complete({ ...entries, shape: [1e9, 2] }, { rank: 1 }), "too-large", /limits/);
  const fit = await complete(gappy, { rank: 1, ridge: 1 });
  await assertRefused(predict(fit, [[1, null]]), "bad-shape", /2 columns/);
  await assertRefused(predict(fit, { rows: [60], cols: [0] }), "bad-shape", /outside/);
});

test("a second file is matched to the fit by its ids, and new ones get the offsets", async () => {
  const entries = (lines) => read(lines.map((line) => line.join()).join("\n"), { as: "entries" });
  const training = await entries(known.map(([i, j, value]) => [`u${i}`, `f${j}`, value]));
  const fit = await complete(training, { rank: 2 });
  const wanted = await entries([
    ["u40", "f11", 0],
    ["u3", "f2", 0],
    ["new", "f2", 0],
    ["u3", "new", 0],
  ]);
  const offsets = [...fit.columnOffsets.data];
  const typical = offsets.reduce((a, b) => a + b) / offsets.length;
  assertClose(
    await predict(fit, wanted),
    [truth[40][11], truth[3][2], offsets[fit.colIds.indexOf("f2")], typical],
    1e-4,
  );
  await assertRefused(predict({ ...fit, rowIds: undefined }, wanted), "bad-shape", /the fit has none/);
  await assertRefused(
    complete(
      await entries([
        ["a", "x", 1],
        ["b", "y", 1],
        ["b", "y", 2],
      ]),
      { rank: 1 },
    ),
    "bad-shape",
    /"b" and "y"/,
  );
});

test("a second file with its columns in another order is refused", async () => {
  const first = await read("a,b\n1,20\n2,50\n4,10\n", { as: "samples" });
  const second = (options) => read("b,a\n20,1\n", { as: "samples", ...options });
  const fit = JSON.parse(JSON.stringify(await pca(first, { rank: 1 })));
  await assertRefused(transform(fit, await second()), "bad-shape", /"b" is not where/);
  await assertRefused(
    predict(await complete(first, { rank: 1 }), await second()),
    "bad-shape",
    /"b" is not where/,
  );
  assert.deepEqual(
    await transform(fit, await second({ columns: fit.columns })),
    await transform(fit, [[1, 20]]),
  );
});
