import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, pca, read, transform } from "riemopt";

const sum = (values) => values.reduce((a, b) => a + b, 0);

/** A fit of full rank must explain `total`, and give scores of the variances that it states. */
async function assertExplains(fit, samples, total) {
  const variances = fit.explainedVariance.data;
  assert.ok(Math.abs(sum(variances) - total) < 1e-9, `the variances sum to ${sum(variances)}`);
  assert.ok(sum(fit.explainedVarianceRatio.data) <= 1);
  const { data, shape } = await transform(fit, samples);
  const squares = variances.map(() => 0);
  for (const [i, score] of data.entries()) squares[i % shape[1]] += score ** 2 / (shape[0] - 1);
  assert.ok(squares.every((square, j) => Math.abs(square - variances[j]) < 1e-9));
}

test("float32 rounding is no variation, and small variation is kept, with any number of workers", async () => {
  const [n, d] = [40_001, 40];
  const data = Float32Array.from((await generate("pca", { n, d })).data);
  for (let i = 0; i < n; i++) {
    data[i * d + 1] = 1e6 + (i % 3) / 16;
    data[i * d + 2] = 1e6 + (i === n - 1 ? 50.5 : (i % 2) / 16); // only the last worker sees it vary
  }
  const samples = { data, shape: [n, d] };
  const alone = await pca(samples, { rank: d, scale: true, workers: 1 });
  assert.deepEqual(alone.constant, [1]);
  await assertExplains(alone, samples, d - 1);
  for (const workers of [2, 3, 8]) {
    const shared = await pca(samples, { rank: d, scale: true, workers });
    assert.deepEqual([shared.constant, shared.components], [alone.constant, alone.components]);
  }
});

test("a column that varies only in a file's last digit is not constant", async () => {
  const rows = Array.from({ length: 60 }, (_, i) =>
    [Math.sin(i + 1), Math.cos(3 * i), 37.1234 + (i % 2) / 1e4, 100_000 + (i % 4 === 0)]
      .map((value) => value.toPrecision(6))
      .join(),
  );
  const table = await read(new TextEncoder().encode(`a,b,c,d\n${rows.join("\n")}`), { as: "samples" });
  const fit = await pca(table, { rank: 4, scale: true });
  assert.deepEqual(fit.constant, []);
  await assertExplains(fit, table, 4);
});

test("transform refuses a fit whose parts do not agree", async () => {
  const fit = { components: [[1, 0]], mean: [0, 0] };
  for (const part of [{ constant: [2] }, { constant: "a" }, { scale: [1] }, { mean: [0] }]) {
    await assert.rejects(transform({ ...fit, ...part }, [[1, 2]]), { code: "bad-shape" });
  }
  await assert.rejects(transform({ ...fit, scale: [0, 1] }, [[1, 2]]), { code: "bad-option" });
});
