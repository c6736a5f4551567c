import assert from "node:assert/strict";
import { test } from "node:test";
import { centroid, covariances, distance, exp, log, read } from "riemopt";
import { random } from "./files.js";
import { assertClose, assertRefused } from "./support.js";

const range = (n, f) => Array.from({ length: n }, (_, i) => f(i));
const text = (rows, print) => rows.map((row) => row.map(print).join()).join("\n");

/** I − (1 − least)·uuᵀ, for a unit vector u. */
function withEigenvalue(d, least) {
  const u = range(d, (i) => Math.sin(i + 1));
  const square = u.reduce((sum, x) => sum + x * x, 0);
  return range(d, (i) => range(d, (j) => (i === j) - ((1 - least) * (u[i] * u[j])) / square));
}

test("printed matrices keep a resolved eigenvalue, and lose a null one", async () => {
  for (const d of [5, 8, 20, 40]) {
    for (const digits of [3, 4, 6, 8]) {
      for (const print of [(x) => x.toPrecision(digits), (x) => x.toFixed(digits)]) {
        const load = (least) => read(text(withEigenvalue(d, least), print), { as: "matrices" });
        const least = 10 ** (1 - digits);
        assertClose(await distance(await load(least), await load(4 * least)), [Math.log(4)], 0.15);
        assert.equal((await centroid(await load(0))).rank, d - 1, `${d}×${d} by ${print}, ${digits} digits`);
      }
    }
  }
});

test("a few short numbers were typed, and are exact", async () => {
  const rows = range(99, (i) => [1, (i + 1) / 100, (i + 1) / 100, 1]);
  for (const typed of [rows, rows.slice(-1), [[1, 0.9, 0.9, 1]]]) {
    const matrices = await read(text(typed, String), { as: "matrices", layout: "flat" });
    assert.equal((await centroid(matrices)).rank, 2);
  }
});

test("an average reference is found in one decimal, however the covariances are passed on", async () => {
  const next = random(1);
  const rows = range(2000, () => range(8, () => 60 * next())).map((row) =>
    row.map((x) => x - row.reduce((a, b) => a + b) / 8),
  );
  const signal = await read(
    text(rows, (x) => x.toFixed(1)),
    { as: "samples" },
  );
  const matrices = await covariances(signal, { window: 100 });
  const some = { ...matrices, data: matrices.data.subarray(0, 3 * 64), shape: [3, 8, 8] };
  const single = { ...matrices, data: Float32Array.from(matrices.data) };
  for (const given of [matrices, JSON.parse(JSON.stringify(matrices)), some, single]) {
    const { rank, point } = await centroid(given);
    assert.equal(rank, 7);
    assertClose(await exp(await log(given, point), point), Object.values(given.data), 0.5);
  }
});

test("refusals call channels by their names", async () => {
  const next = random(2);
  const rows = range(300, (i) => {
    const [fz, cz, pz, oz] = range(4, next);
    return [fz, i < 100 ? 0 : cz, pz, i >= 200 ? fz : oz];
  });
  const signal = await read(`Fz,Cz,Pz,Oz\n${text(rows, String)}`, { as: "samples" });
  const matrices = await covariances(signal, { window: 100 });
  const blame = /channel "Cz" is flat in matrix 0, channel "Oz" duplicates channel "Fz" in matrix 2/;
  await assertRefused(centroid(matrices), "singular", blame, { indices: [0, 2], shrinkage: 0.01 });
  await assertRefused(distance(matrices, matrices), "singular", blame, { shrinkage: undefined });
});
