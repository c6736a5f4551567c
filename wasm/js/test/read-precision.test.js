import assert from "node:assert/strict";
import { test } from "node:test";
import { centroid, covariances, read } from "riemopt";
import { csv, npy, random, rowsOf } from "./files.js";
import { assertClose, assertRefused, needsShared, sharedBytes, sharedNpy } from "./support.js";

const significant = (digits) => (x) => String(Number(x.toPrecision(digits)));
const printed = (print) => (array) => csv(rowsOf(array), print);

const WAYS = {
  float64: (array) => npy(array),
  float32: (array) => npy(array, "<f4"),
  "float32 widened": (array) => npy({ ...array, data: array.data.map(Math.fround) }),
  "float32 by savetxt": printed((x) => Math.fround(x).toExponential(18)),
  "float32 with %.9g": printed((x) => significant(9)(Math.fround(x))),
  "%.6e": printed((x) => x.toExponential(6)),
  "%g": printed(significant(6)),
  "MATLAB's csvwrite": printed(significant(5)),
  "R's 15 digits": printed(significant(15)),
  "%.6f": printed((x) => x.toFixed(6)),
  "rounded JSON": (array) => JSON.stringify(rowsOf(array).map((row) => row.map((x) => Number(x.toFixed(4))))),
};

/** Scales an array so that its largest entry is `size`. */
function scaled({ data, shape }, size) {
  const largest = data.reduce((a, b) => Math.max(a, b));
  return { data: data.map((x) => (x / largest) * size), shape };
}

for (const [way, save] of Object.entries(WAYS)) {
  test(`matrices keep their rank when saved as ${way}`, needsShared, async () => {
    for (const [name, rank] of [
      ["spd_eeg8_avgref_rank7", 7],
      ["spd_eeg8", 8],
    ]) {
      for (const size of [30, 5000]) {
        const matrices = await read(save(scaled(sharedNpy(name), size)), { as: "matrices" });
        assert.equal((await centroid(matrices)).rank, rank, `${name} up to ${size}`);
      }
    }
  });

  test(`a recording keeps its rank when saved as ${way}`, async () => {
    const next = random(4);
    const raw = Array.from({ length: 4000 }, () => {
      const common = 100 * next();
      return Array.from({ length: 8 }, () => common + 10 * next());
    });
    const referenced = raw.map((row) => row.map((x) => x - row.reduce((a, b) => a + b) / 8));
    for (const [rows, rank] of [
      [raw, 8],
      [referenced, 7],
    ]) {
      const signal = await read(save({ data: rows.flat(), shape: [4000, 8] }), { as: "samples" });
      for (const window of [20, 1000])
        assert.equal((await centroid(await covariances(signal, { window }))).rank, rank);
    }
  });
}

test("tells significant digits from decimals, and typed numbers from rounded ones", async () => {
  const next = random(5);
  const table = { data: Array.from({ length: 60 }, () => 100 ** (next() - 0.5)), shape: [20, 3] };
  for (const [text, expected] of [
    [WAYS["%g"](table), [1e-5, 0]],
    [WAYS["%.6f"](table), [0, 1e-6]],
    [csv(rowsOf(table)), [0, 0]],
    ["2,0.5\n1.25,7.15", [0, 0]],
    ["2.000000,0.062500\n1.562500,3.187500", [0, 0]],
    ["1,0.999999\n0.999999,1", [0, 0]],
    ["12345,54321\n77777,10001", [0, 0]],
  ]) {
    const { precision, resolution } = await read(text, { as: "samples" });
    assert.deepEqual([precision, resolution], expected, text);
  }
});

test("reads NumPy's own files, and MovieLens", needsShared, async () => {
  const { data, shape } = await read(sharedBytes("data/spd_eeg8.npy"), { as: "matrices" });
  assert.deepEqual({ data, shape }, sharedNpy("spd_eeg8"));
  const ratings = await read(sharedBytes("data/mc_movielens_small.csv"), { as: "entries" });
  assert.deepEqual([ratings.values.length, ratings.shape], [100_836, [610, 9724]]);
});

test("covariances gives each window's, as numpy.cov does", async () => {
  const signal = [
    [1, 2],
    [2, 1],
    [6, 6],
    [4, 2],
    [0, 0],
  ];
  const { data, shape } = await covariances(signal, { window: 3, step: 2 });
  assert.deepEqual(shape, [2, 2, 2]);
  assertClose({ data }, [7, 6.5, 6.5, 7, 28 / 3, 26 / 3, 26 / 3, 28 / 3], 1e-14);
  await assertRefused(covariances(signal, {}), "bad-option", /window is required/);
});
