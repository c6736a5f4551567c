import assert from "node:assert/strict";
import { test } from "node:test";
import { centroid, generate, pca, transform } from "riemopt";
import { assertClose, diagonal, timeless } from "./support.js";

const pair = [diagonal(1, 4), diagonal(16, 9)];

test("every form of array gives the same mean, and is left as it was", async () => {
  const flat = pair.flat(2);
  const padded = Float64Array.from([7, ...flat, 7]);
  for (const input of [
    pair,
    pair.map((matrix) => matrix.map((row) => Float32Array.from(row))),
    pair.map((matrix) => ({ data: Float64Array.from(matrix.flat()), shape: [2, 2] })),
    ...[flat, Float32Array.from(flat), Int16Array.from(flat), padded.subarray(1, 9)].map((data) => ({
      data,
      shape: [2, 2, 2],
    })),
  ]) {
    const before = structuredClone(input);
    const result = await centroid(input);
    assertClose(result.point, diagonal(4, 6), 1e-12);
    assert.deepEqual(result.point.shape, [2, 2]);
    assert.deepEqual(
      [result.converged, result.status, result.solver, result.rank],
      [true, "converged", "newton", 2],
    );
    assert.deepEqual(input, before);
  }
});

test("weights count", async () => {
  assertClose((await centroid(pair, { weights: [3, 1] })).point, diagonal(2, 4 ** 0.75 * 9 ** 0.25), 1e-12);
});

test("an input may be overwritten as soon as the call is made", async () => {
  const samples = await generate("pca", { n: 40_000, d: 30 });
  const expected = await pca(samples, { rank: 2, borrow: true });
  const pending = pca(samples, { rank: 2 });
  samples.data.fill(0);
  assert.deepEqual((await pending).components, expected.components);
});

test("pca and transform match a worked example", async () => {
  const rows = [
    [4, 5],
    [-2, -3],
    [1.4, 0.7],
    [0.6, 1.3],
  ];
  const fit = await pca(rows, { rank: 2 });
  assertClose(
    fit.components,
    [
      [0.6, 0.8],
      [0.8, -0.6],
    ],
    1e-14,
  );
  assertClose(fit.mean, [1, 1], 1e-15);
  assertClose(fit.explainedVariance, [50 / 3, 0.5 / 3], 1e-13);
  assertClose(fit.explainedVarianceRatio, [100 / 101, 1 / 101], 1e-14);
  assertClose(
    await transform(fit, rows),
    [
      [5, 0],
      [-5, 0],
      [0, 0.5],
      [0, -0.5],
    ],
    1e-14,
  );

  const scaled = await pca(
    [
      [0, 0],
      [2, 200],
      [4, 400],
    ],
    { rank: 1, scale: true },
  );
  assertClose(scaled.scale, [2, 200], 1e-12);
  assertClose(await transform(scaled, [[4, 400]]), [Math.SQRT2], 1e-14);
  assertClose(
    (
      await pca(
        [
          [3, 4],
          [3, 4],
        ],
        { rank: 1, center: false },
      )
    ).components,
    [0.6, 0.8],
    1e-14,
  );
});

test("every solver and option reaches the same answer", async () => {
  const matrices = await generate("spd", { n: 200, d: 3, clusters: 2 });
  const { point } = await centroid(matrices);
  for (const options of [
    ...["srg", "srg+", "svrg", "sd", "cg", "lbfgs"].map((solver) => ({ solver })),
    { solver: "srg", restart: "random" },
    { solver: "svrg", retraction: "exp", step: 0.02, batch: 5, innerSteps: 50, start: diagonal(1, 1, 1) },
  ]) {
    const result = await centroid(matrices, options);
    assert.deepEqual([result.status, result.solver], ["converged", options.solver]);
    assertClose(result.point, point, 1e-7);
  }
  const rough = await centroid(matrices, { solver: "sgd", step: 0.1, decay: 1, maxPasses: 30 });
  assert.deepEqual([rough.status, rough.converged], ["max-passes", false]);
  assertClose(rough.point, point, 0.1);
  assert.equal((await centroid(matrices, { tolerance: 0 })).status, "stalled");
});

test("generate is seeded", async () => {
  for (const kind of ["spd", "pca"]) {
    const [first, again, other] = await Promise.all(
      [1, 1, 2].map((seed) => generate(kind, { n: 6, clusters: 3, seed })),
    );
    assert.deepEqual(first, again);
    assert.notDeepEqual(first.data, other.data);
    assert.deepEqual(first.labels, [0, 1, 2, 0, 1, 2]);
  }
});

test("the number of workers does not change a bit of the result", async () => {
  let started = 0;
  process.on("worker", () => started++);
  const matrices = await generate("spd", { n: 3001, d: 10 });
  const table = await generate("pca", { n: 20_003, d: 40 });
  const wide = await generate("pca", { n: 1001, d: 400, noise: 0.1 });
  const flatChannel = {
    ...matrices,
    data: matrices.data.map((v, i) => (i % 100 < 10 || i % 10 === 0 ? 0 : v)),
  };
  const weights = matrices.labels.map((_, i) => i % 7);
  for (const run of [
    (workers) => centroid(matrices, { weights, workers }),
    (workers) => centroid(matrices, { solver: "cg", maxPasses: 4, trace: 3, onIterate() {}, workers }),
    (workers) => centroid(flatChannel, { workers }),
    (workers) => centroid(matrices, { shrinkage: 0.1, workers }),
    (workers) => pca(table, { rank: 3, scale: true, workers }),
    (workers) => pca({ ...table, data: table.data.map((v) => v * 1e-100) }, { rank: 3, workers }),
    (workers) => pca(wide, { rank: 2, workers }),
  ]) {
    const [alone, ...shared] = (await Promise.all([1, 2, 8].map(run))).map(timeless);
    assert.deepEqual(shared, [alone, alone]);
  }
  assert.ok(started >= 3, `only ${started} more workers started`);
});
