import assert from "node:assert/strict";
import { test } from "node:test";
import { centroid, covariances, generate, pca } from "riemopt";
import { random } from "./files.js";
import { assertRefused, timeless } from "./support.js";

/** A recording of `rank` sources. The other channels are differences of two. */
function recording(length, d, rank, Type = Float64Array) {
  const next = random(length);
  const data = new Float64Array(length * d);
  for (let i = 0; i < data.length; i++)
    data[i] = i % d < rank ? next() - 0.5 : data[i - rank] - data[i - rank + 1];
  return { data: Type.from(data), shape: [length, d] };
}

async function assertAlike(run, what) {
  const alone = await run(1);
  for (const workers of [2, 3, 8]) assert.equal(timeless(await run(workers)), timeless(alone), what);
  return alone;
}

test("a centroid is the same for any workers, at any rank, around the sizes where teams grow", async () => {
  for (const [d, rank, sizes] of [
    [32, 32, [31, 32, 33, 64, 65, 128, 129]],
    [32, 22, [31, 32, 33, 34, 47, 64, 65, 128, 129]],
    [32, 4, [33, 129]],
    [8, 7, [1180, 1181, 2363]],
  ]) {
    for (const n of sizes) {
      const signal = recording(80 * n, d, rank, n % 2 ? Float32Array : Float64Array);
      const matrices = await covariances(signal, { window: 80 });
      const weights = n % 3 ? undefined : Array.from({ length: n }, (_, i) => i % 4);
      const what = `${n} matrices of rank ${rank} of ${d}`;
      const mean = await assertAlike((workers) => centroid(matrices, { workers, weights }), what);
      assert.deepEqual([mean.rank, mean.converged], [rank, true], what);
    }
  }
});

test("so is a PCA, also where the leader takes over to rescale", async () => {
  for (const n of [2200, 2300, 4600, 9200]) {
    for (const [rank, scale] of [
      [64, 1],
      [5, 1],
      [5, 1e-100],
    ]) {
      const { data, shape } =
        rank === 64 ? await generate("pca", { n, d: 64, r: 3 }) : recording(n, 64, rank);
      const samples = { data: data.map((x) => x * scale), shape };
      const fit = await assertAlike(
        (workers) => pca(samples, { rank: 3, workers }),
        `${n} rows of rank ${rank}`,
      );
      assert.ok(fit.converged);
    }
  }
});

test("a team is held to the limit on the number of matrices", async () => {
  const n = 2 ** 24 + 1;
  const matrices = { data: new Float32Array(n).fill(1), shape: [n, 1, 1] };
  await assertRefused(centroid(matrices, { workers: 2 }), "too-large", /16777217 matrices/);
});
